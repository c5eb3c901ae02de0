import json
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from benchmarks.icepool_duel import Gear, solve
from sixfold.cli.main import build_app
from sixfold.engine.referees.solitary import Solitary
from sixfold.games.gear.combat.attacks import attack
from sixfold.games.gear.combat.leadership import roll_initiative
from sixfold.games.gear.combat.modifiers import shots_at
from sixfold.games.gear.combat.odds import chances
from sixfold.games.gear.combat.situation import Situation
from sixfold.games.gear.combat.unit import fresh_unit
from sixfold.games.gear.forces.design import UnitDesign
from sixfold.games.gear.forces.profile import Post
from sixfold.games.gear.forces.units import build_unit
from sixfold.games.gear.ui.api import duel_odds
from sixfold.inputs.errors import InputError
from tests.games.gear.combat.units import BOOK

HUNTER = Gear(15, 0, 0, 4, ((2, 0, 8, 2), (1, -1, 12, 3), (1, -1, 3, 0)))
JAGUAR = Gear(16, 1, 1, 5, ((3, 0, 10, 1), (1, -1, 12, 4), (1, -1, 3, 0)))


def test_a_duel_equals_icepools_chain():
    assert duel_odds("Jaguar", "Hunter", range=4) == solve(JAGUAR, HUNTER, 4)


def test_twins_are_even():
    assert duel_odds("Hunter", "Jager", range=1) == {"a-wins": Fraction(1, 2), "b-wins": Fraction(1, 2)}


def test_the_longer_gun_wins_and_beyond_both_nobody_does():
    assert duel_odds("Hunter", "Jaguar", range=17) == {"b-wins": 1}
    assert duel_odds("Hunter", "Jaguar", range=25) == {"stalemate": 1}


def played(ref, profiles, situation):
    units = {side: fresh_unit(profile, side, side, "", BOOK, simplified=True) for side, profile in profiles.items()}
    while True:
        first = roll_initiative(ref, {side: [unit] for side, unit in units.items()}, {})
        for side, other in ("ab", "ba") if first == "a" else ("ba", "ab"):
            firer, target = units[side], units[other]
            firer.new_round()
            while firer.actions:
                worth = {shot: chances(firer, shot, target, situation).worth for shot in shots_at(firer, situation)}
                attack(ref, firer, max(worth, key=worth.get), target, situation)
                if not target.fighting:
                    return side
                target.moved = target.speeds[target.mode].combat


def test_the_odds_are_those_of_attacks_as_played_with_haywire_two_actions_and_a_better_leader():
    designs = {"a": ("Kodiak", "Veteran"), "b": ("Naga", "Qualified")}
    profiles = {
        side: build_unit(UnitDesign(chassis=chassis, crew=crew, post=Post.COMMANDER), BOOK)
        for side, (chassis, crew) in designs.items()
    }
    ref = Solitary(1, BOOK)
    wins = sum(played(ref, profiles, Situation(9)) == "a" for _ in range(600))
    assert wins / 600 == pytest.approx(duel_odds("Kodiak", "Naga", range=9, a_crew="Veteran")["a-wins"], abs=0.05)


@pytest.mark.parametrize(
    ("field", "value"), [("a", "Huntr 9"), ("b", "Rifle Squad"), ("b_crew", "Ace"), ("range", 0), ("range", "far")]
)
def test_a_bad_entry_is_named(field, value):
    with pytest.raises(InputError) as refused:
        duel_odds(**{"a": "Hunter", "b": "Jager"} | {field: value})
    assert refused.value.place == field.replace("_", "-")


def test_the_command_and_the_page_give_the_same_fractions(client):
    expected = duel_odds("Jaguar", "Hunter", range=4, b_crew="Elite")
    printed = CliRunner().invoke(
        build_app(), ["odds", "gear", "duel", "jaguar", "hunter", "--range", "4", "--b-crew", "elite", "--json"]
    )
    assert {name: Fraction(chance) for name, chance in json.loads(printed.output)["outcomes"].items()} == expected
    assert str(expected["a-wins"]) in client.get("/gear/odds?a=Jaguar&b=Hunter&b_crew=Elite&range=4").text
    refused = client.get("/gear/odds?range=far")
    assert (refused.status_code, 'value="far"' in refused.text) == (422, True)
