"""Scenario files, and seeded games over every kind, list and option."""

from collections import Counter
from random import Random

import pytest

from sixfold.api.matches import seating, start_match
from sixfold.dice.stream import Stream
from sixfold.engine.match.record import Pace
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.scenes import Snapshot, Stack
from sixfold.engine.view.seat_view import seat_view
from sixfold.files.documents import stock_scenario
from sixfold.games.marine.model.figures import standing
from sixfold.games.marine.model.terms import Status
from sixfold.inputs.errors import InputError
from sixfold.lab.simulation import simulator
from tests.games.marine.helpers import BOOK, opening, scenario
from tests.games.marine.soak import BOTS, MOST_STEPS, Explorer

KINDS = ("defend", "escort", "raid", "questioning", "rescue", "phoebe")
PDF = {"list": "pdf"}


def any_mission(seed):
    rng, kind = Random(seed), KINDS[seed % len(KINDS)]
    ours = {"list": rng.choice(list(BOOK.lists)), "count": rng.choice([1, 2, 6, 6, 9, 18])}
    ours["star"] = rng.choice(["none", "leader", "private"])
    theirs = {"list": rng.choice(["xenos", "bugs"] if kind == "phoebe" or rng.random() < 0.3 else list(BOOK.lists))}
    keys = {"options": {"grenades": rng.random() < 0.5, "medics": rng.random() < 0.8}, "dark": rng.random() < 0.1}
    if kind != "phoebe":
        theirs |= {"morale": rng.randint(1, 5), "count": rng.choice([None] * 5 + [8])}
        keys |= {"planet_class": rng.randint(1, 3), "mixed": rng.random() < 0.5, "enemy_controls": rng.random() < 0.5}
    if kind in ("escort", "rescue"):
        keys["errand"] = rng.choice(["civilians", "diplomats", "soldiers", "supplies"])
    return scenario(kind, ours, {key: value for key, value in theirs.items() if value}, **keys)


def play_checked(playable, seed, bot):
    game, document = playable
    stack = Stack([mission := opening(playable)])
    ref = Silent(game, stack, seed, seated(game.seats(document), {"us": bot, "them": game.bot}))
    assert any(not stack.advance(ref) for _ in range(MOST_STEPS)), f"game {seed} did not end"
    debrief = mission.debrief()
    assert Counter(figure.id for figure in debrief.figures) == {
        f"a{n + 1}": 1 for n in range(mission.armies[0].figures)
    }
    assert debrief.won == (stack.result == "us") == bool(debrief.won and standing(debrief.figures))
    assert all(figure.status is not Status.DUCKED for figure in debrief.figures)
    return stack


@pytest.mark.parametrize("first", range(0, 360, 120))
def test_every_mission_ends_with_every_figure_accounted_for(first):
    for seed in range(first, first + 120):
        assert play_checked(any_mission(seed), seed, BOTS[seed // 6 % 4]).result in ("us", "them")


@pytest.mark.parametrize("seed", range(12))
def test_every_prompt_can_be_shown_and_a_saved_game_ends_as_its_simulation_does(seed):
    playable = any_mission(seed)
    match = start_match(playable, seating(playable, ["us"], pace=Pace.EVERY), seed)
    for turn in range(25):
        if match.result is None:
            offers, (prompt, _) = seat_view(match, "us").decision.options, match.now.prompts["us"]
            assert all(sum(chance.fraction for chance in offer.odds) == 1 for offer in offers if offer.odds)
            match.answer("us", prompt.write(Explorer().decide(None, prompt, Stream(seed, "us", turn))))
    saved = start_match(playable, seating(playable, []), seed)
    assert saved.now.step.start == Snapshot.of(play_checked(playable, seed, playable.game.bot))


@pytest.mark.parametrize("name", ["defend", "escort", "raid", "rescue"])
def test_each_stock_mission_is_a_real_contest(name):
    playable = stock_scenario(f"marine/{name}")
    play, player = simulator(*playable), playable.scenario.sides[0]
    assert player.star.value != "none"
    assert 0.35 < sum(play(seed) == player.name for seed in range(120)) / 120 < 0.88


def test_morale_is_the_factions_unless_the_scenario_gives_it():
    briefing = opening(scenario("raid", PDF, {"list": "Pirates"})).briefing
    assert (briefing.own_morale, briefing.enemy_morale) == (4, 3)
    assert opening(scenario("raid", PDF, {"list": "Pirates", "morale": 5})).briefing.enemy_morale == 5


@pytest.mark.parametrize(
    ("kind", "ours", "theirs", "keys", "cause"),
    [
        ("raid", PDF, {"figures": [{"rep": 4}]}, {}, "to roll its contacts from"),
        ("raid", {**PDF, "suits": False}, PDF, {"planet_class": 3}, "hostile air without suits"),
        ("raid", PDF, PDF, {"errand": "supplies"}, "errand"),
        ("defend", PDF, PDF, {"planet_class": 4}, "3"),
        ("phoebe", PDF, PDF, {}, "overrun"),
        ("phoebe", PDF, {"list": "Bugs", "count": 6}, {}, "contacts decide"),
        ("phoebe", {"figures": [{"rep": 4}]}, {"list": "Bugs"}, {}, "leader's Section"),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused(kind, ours, theirs, keys, cause):
    with pytest.raises(InputError, match=cause):
        opening(scenario(kind, ours, theirs, **keys))


def test_the_books_own_scenario_is_usually_won_and_can_be_lost():
    play = simulator(*stock_scenario("marine/phoebe-vii"))
    assert 60 < sum(play(seed) == "mercenaries" for seed in range(120)) < 120
