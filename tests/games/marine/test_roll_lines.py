"""A roll says who made it, against whom, and what came of it."""

import pytest

from sixfold.engine.view.seat_view import journal
from tests.playing import begin

GAMES = ("firefight", 1), ("firefight", 2), ("firefight", 3), ("phoebe-vii", 1), ("phoebe-vii", 2), ("phoebe-vii", 3)
OPPOSED = {
    "Shooting": "against",
    "Shooting Damage": "against",
    "Melee": "against",
    "Melee, won by one": "against",
    "Check for Dead": "on",
    "Unlucky": "for the hit on",
    "Medic": "for",
    "Interaction": "with",
}


@pytest.fixture(scope="module")
def rolls():
    games = [begin(f"marine/{name}", seed, people=[]) for name, seed in GAMES]
    return [roll for match in games for line in journal(match, match.seats[0].id) for roll in line.rolls]


@pytest.mark.parametrize(("rule", "link"), OPPOSED.items())
def test_a_roll_that_concerns_two_figures_names_both(rolls, rule, link):
    made = [roll for roll in rolls if roll.rule == rule]
    assert made
    for roll in made:
        assert roll.title == f"{roll.who} rolls {rule} {link} {roll.target}"
        assert roll.target not in ("", roll.who)


def test_no_roll_reads_as_a_bare_yes_or_no(rolls):
    assert {roll.reading for roll in rolls if roll.rule == "Unlucky"} <= {"Is spared", "Takes the hit instead"}
    assert not [roll.title for roll in rolls if roll.reading in ("yes", "no")]
