"""The odds on screen include a referee's modifier to the next roll, and only while it waits."""

from fractions import Fraction
from itertools import product

import pytest

from sixfold.api.matches import viewpoint
from sixfold.dice.rolls import D6
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.referees.pending_modifiers import OWN_SIDE, pending_modifiers
from sixfold.engine.rules.tables import Source
from sixfold.engine.rulings.making import rule
from sixfold.engine.rulings.undoing import undo_ruling
from sixfold.engine.view.previews import outlook
from sixfold.engine.view.seat_view import decision
from sixfold.files.documents import stock_scenario
from sixfold.games.xd6.basics.throws import chance
from tests.playing import everyone_plays


def test_it_changes_the_first_roll_of_the_first_calculation_only():
    def two_dice(ref):
        return ref.roll(D6, Source(""), OWN_SIDE) + ref.roll(D6, Source(""), OWN_SIDE)

    with pending_modifiers("us", {"us": 2}):
        first, second = exact_odds(two_dice), exact_odds(two_dice)
    ways = sum(min(a + 2, 6) + b == 12 for a, b in product(range(1, 7), repeat=2))
    assert (first[12], second[12]) == (Fraction(ways, 36), Fraction(1, 36))


def test_an_xd6_throw_at_plus_two_needs_a_six():
    with pending_modifiers("us", {"us": 2, "them": -5}):
        assert chance(0) == Fraction(26, 36)
    assert chance(0) == Fraction(15, 36)


@pytest.mark.parametrize(
    ("id", "worst"),
    [("marine/firefight", "Missed"), ("xd6/shootout", "Miss"), ("gear/duel", "Miss"), ("fleet/action", "No damage")],
)
def test_a_bonus_makes_an_attack_less_likely_to_fail_in_every_game(id, worst):
    def failures():
        options = decision(match, viewpoint(match)).options
        return [odds.fraction for option in options for odds in option.odds if odds.label == worst]

    match = everyone_plays(stock_scenario(id), seed=6)
    while not failures():
        match.answer(seat := viewpoint(match), match.hint(seat))
    before = failures()
    rule(match, f"modifier.{match.seat(viewpoint(match)).side}", "2")
    assert sum(failures()) < sum(before)
    undo_ruling(match)
    assert failures() == before


@pytest.mark.parametrize("id", ["marine/firefight", "xd6/shootout", "gear/duel", "fleet/action"])
def test_the_figures_on_the_board_include_each_sides_own_modifier(id):
    def figures():
        looks = (outlook(match, seat, target=each.enemy) for each in outlook(match, seat).preview.prospects)
        pairs = [(each.ours, each.theirs) for look in looks for each in look.preview.prospects if each.theirs]
        return [(ours.chance, theirs.chance) for ours, theirs in pairs if ours.chance and theirs.chance]

    match = everyone_plays(stock_scenario(id), seed=6)
    while (seat := viewpoint(match)) and not figures():
        match.answer(seat, match.hint(seat))
    before, sides = figures(), list(match.game.sides(match.scenario))
    sides.sort(key=lambda side: side != match.seat(seat).side)
    for firer, side in enumerate(sides):
        rule(match, f"modifier.{side}", "1")
        assert sum(pair[firer] for pair in figures()) > 1.1 * sum(pair[firer] for pair in before)
        undo_ruling(match)
    assert figures() == before
