"""Each game's guided first game."""

import html
import re

import pytest
from typer.testing import CliRunner

from sixfold.api.hints import hint
from sixfold.api.matches import first_game, start_match, viewpoint
from sixfold.cli.main import build_app
from sixfold.engine.match.guides import guidance, guide_of
from sixfold.engine.registry import game_type
from sixfold.engine.rules.prompts import Prompt

GAMES = ["marine", "xd6", "gear", "fleet"]


def kinds_of(prompt):
    return {prompt.stored_tag}.union(*map(kinds_of, prompt.__subclasses__()))


@pytest.mark.parametrize("game", GAMES)
def test_it_is_short_and_has_a_tip_for_every_decision_on_the_way(game):
    match, guide = start_match(*first_game(game)), guide_of(game_type(game))
    seat, given = viewpoint(match), []
    while match.result is None:
        given.append(guidance(match, seat))
        offered = {option.label for option in match.now.prompts[seat].prompt.options()}
        assert set(re.findall("“(.*?)”", " ".join(given[-1]))) <= offered
        match.answer(seat, match.hint(seat))
    assert 4 <= len(given) <= 30
    assert given[0][0] == guide.welcome
    assert all(tips and tips[-1] in guide.tips.values() for tips in given)
    assert guidance(match, seat) == [guide.farewell]
    assert {*guide.tips, *guide.reasons} <= kinds_of(Prompt)


def test_a_marine_who_only_presses_enter_is_taught_orders_and_star_power_and_wins():
    match, met = start_match(*first_game("marine")), set()
    while match.result is None:
        prompt = match.now.prompts["marines"].prompt
        met.add(prompt.stored_tag)
        match.answer("marines", prompt.write(prompt.on_enter()))
    assert (match.result, met) == ("marines", {"ChooseAttribute", "ChooseMove", "Orders", "UseStarPower"})


def test_the_browser_and_the_terminal_give_the_tips_until_told_to_stop(client):
    welcome = guide_of(game_type("marine")).welcome
    table = client.post("/learn", data={"game": "marine"})
    assert welcome in html.unescape(table.text)
    assert welcome not in html.unescape(client.post(f"{table.url.path}/end-guide").text)
    assert welcome[:40] in CliRunner().invoke(build_app(), ["learn", "marine"], input="q\n").output


@pytest.mark.parametrize("game", GAMES)
def test_the_first_hint_gives_a_reason_to_learn_from(game):
    match = start_match(*first_game(game))
    reason = hint(match, viewpoint(match)).reason
    assert len(reason.split()) > 10
    assert "usual move" not in reason
