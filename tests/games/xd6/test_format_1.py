"""A format-1 campaign, stored in the middle of another scene, plays on with its crew's kit and history."""

import shutil
from contextlib import closing
from copy import deepcopy

import msgspec
import pytest

import sixfold
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.migration.scenes import upgrade_format_1
from sixfold.games.xd6.people.between_scenes import rest
from sixfold.games.xd6.people.clock import HOUR
from sixfold.games.xd6.trade.campaign import Campaign
from tests.games.xd6.format_1 import check_format_1
from tests.games.xd6.trade.campaigns import script, venture
from tests.test_stored_games import FIXTURES, as_stored, lost

OLD = FIXTURES / "format-1"


@pytest.mark.parametrize("scene", ["chase", "fight"])
def test_the_crew_comes_back_from_an_old_scene_with_its_own_sheets_and_kit(scene, tmp_path):
    with closing(sixfold.resume(shutil.copy(OLD / f"xd6-free-trader-in-a-{scene}.sixfold", tmp_path))) as game:
        while game.decision.question != "At Brasetis. What next?":
            game.answer(game.usual_answer())
        stack = game._match.now.stack.scenes
    assert [m.person.profile for m in stack[0].firm.crew] == [m.person.profile for m in venture().firm.crew]


def test_a_person_can_referee_an_old_trader_and_hand_it_back(tmp_path):
    with closing(sixfold.resume(shutil.copy(OLD / "xd6-free-trader-in-a-fight.sixfold", tmp_path))) as game:
        game._match.hand_over({"strangers": None})
        referee = sixfold.xd6.campaign(game)
        referee.rule({"scene.end": "the-party-wins"})
        while not referee.actions():
            game.answer(game.usual_answer())
        referee.do("reward", xp=2)
        game._match.hand_over({"strangers": "regular"})
        assert "Each hero gains 2 XP." in game.journal
        assert game.decision.question == "At Brasetis. What next?"


def test_an_injury_scars_rads_and_the_days_fight_outlast_the_upgrade_and_a_scene_under_way():
    campaign, fight = as_stored(OLD / "xd6-free-trader-in-a-fight.sixfold")[1][-1]
    firm = campaign["firm"]
    firm["rested_at"] = 5
    firm["crew"][0] |= {"scars": ["scarred"], "rads": 40}
    firm["crew"][1] |= {"fit_at": 30}
    firm["crew"][1]["hand"] |= {"wounds": 2, "prognosis": {"injury": "severe", "days": 21, "lasting": ""}}
    opened = msgspec.convert(upgrade_format_1(deepcopy(campaign)), Campaign)
    check_format_1(campaign, opened, lost)
    hurt = opened.firm.crew[1].person
    rest(script(), hurt, 29 * HOUR)
    assert hurt.wounds == 2
    rest(script(), hurt, HOUR)
    assert hurt.wounds == 0
    opened.resume(script(), msgspec.convert(upgrade_format_1(fight), Fight))
    assert (opened.firm.crew[0].person.scars, opened.firm.crew[0].person.rads) == (("scarred",), 40)
