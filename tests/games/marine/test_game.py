"""Whole seeded games."""

from fractions import Fraction

import pytest

import sixfold
from sixfold.api.matches import seating, start_match
from sixfold.dice.stream import Stream
from sixfold.engine.match.record import Pace
from sixfold.engine.rules.prompts import Kind
from sixfold.engine.rules.scenes import Snapshot
from sixfold.engine.view.seat_view import seat_view
from sixfold.files.documents import among, build_scenario, stock_scenario
from sixfold.lab.results import mean
from sixfold.lab.simulation import simulator
from tests.games.marine.helpers import BOOK
from tests.games.marine.soak import BOTS, MOST_STEPS, Explorer, any_scenario, play_checked
from tests.playing import begin, sentences


@pytest.mark.parametrize("first", range(0, 600, 100))
def test_every_game_ends_with_every_figure_accounted_for(first):
    for seed in range(first, first + 100):
        stack = play_checked(any_scenario(seed), seed, (BOTS[seed % 4], BOTS[seed // 4 % 4]))
        assert stack.result in ("us", "them", "draw")


@pytest.mark.parametrize("seed", range(24))
def test_every_prompt_can_be_shown_and_its_odds_add_up(seed):
    playable = any_scenario(seed)
    match = start_match(playable, seating(playable, ["us", "them"], pace=Pace.EVERY), seed)
    for turn in range(MOST_STEPS):
        if match.result:
            break
        seat, (prompt, _) = next(iter(match.now.prompts.items()))
        offers = seat_view(match, seat).decision.options
        assert len({offer.key for offer in offers}) == len(offers)
        assert offers or prompt.kind is Kind.TEXT
        assert all(sum(chance.fraction for chance in offer.odds) == Fraction(1) for offer in offers if offer.odds)
        match.answer(seat, prompt.write(Explorer().decide(None, prompt, Stream(seed, seat, turn))))
    assert seat_view(match, "us").result


@pytest.mark.parametrize("seed", range(20))
def test_a_game_saved_at_every_step_ends_as_its_simulation_does(seed):
    playable = any_scenario(seed)
    match = start_match(playable, seating(playable, []), seed)
    silent = play_checked(playable, seed, (playable.game.bot,) * 2)
    assert match.now.step.start == Snapshot.of(silent)


def test_repel_boarders_is_a_real_fight():
    play = simulator(*stock_scenario("marine/repel-boarders"))
    assert 0.5 < sum(play(seed) == "troopers" for seed in range(300)) / 300 < 0.8


@pytest.mark.parametrize("kind", ["firefight", "career"])
def test_a_star_does_without_attributes_where_house_rules_leave_none(kind):
    rules = {"attributes": {name.value: {"table": 0} for name in BOOK.attributes}}
    sides = [{"name": "us", "list": "Rebels", "star": "leader"}, {"name": "them", "list": "Pirates"}]
    keys = {"backstory": False} if kind == "career" else {"sides": sides}
    match = begin(build_scenario({"game": "marine", "kind": kind, "rules": rules, **keys}, among({})))
    if kind == "career":
        match.answer("squad", "gaea-prime")
    assert any(line.endswith(("Attributes: none.", "Star: no Attributes.")) for line in sentences(match))


def test_the_lab_counts_a_turn_on_the_tabletop_as_a_round():
    match = begin("marine/tabletop", 3, [])
    turns = sum(line.startswith("Turn ") for line in sentences(match))
    assert mean(sixfold.simulate("marine/tabletop", 1, seed=3).rounds) == turns > 0
