from fractions import Fraction

import pytest

from sixfold import xd6
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import advantage_dice
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, Situation
from sixfold.games.xd6.generators.kinds import KINDS
from sixfold.games.xd6.terms import Skill
from tests.games.xd6.generators.helpers import BOOK, assert_frequencies, dice_odds, field_odds

NICHES = ["Prey"] * 3 + ["Opportunist"] * 2 + ["Herbivore"] * 3 + ["Predator"] * 3
SIZES = ["Tiny", *["Small"] * 3, *["Medium"] * 3, "Large", "Large", "Giant", "Titanic"]
PLAIN = {"trait_1": "Mimic", "trait_2": "Trunk", "abilities": "0"}


def odds(key, **given):
    return field_odds(KINDS["creature"].rule, key, **PLAIN | given)


def sheet(**fields):
    return xd6.generate("creature", 1, **PLAIN | fields)


def test_the_catamount_is_within_the_rules():
    catamount = xd6.generate("creature", 0, **BOOK.fauna.samples["catamount"])
    beast = catamount.result.creature
    assert (beast.niche, beast.size, beast.number, beast.damage) == ("predator", "Giant", "1d6", "3d6")
    assert (beast.stamina, beast.armor, beast.piercing, beast.skills) == (35, 6, 6, {"combat": 2, "physical": 2})
    assert [catamount.lines[key].field.how for key in ("stamina", "armor", "piercing")] == ["7d6", "3d6", "1d6"]


@pytest.mark.parametrize(("terrain", "niche", "size"), [("Desert", -1, -1), ("Ocean", -1, 1), ("River", 1, 0)])
def test_terrain_sways_niche_and_terrain_and_niche_sway_size(terrain, niche, size):
    assert odds("niche", terrain=terrain) == dice_odds(lambda roll: f"{NICHES[roll - 2]} ({roll})", 2, niche)
    found = odds("size", terrain=terrain, niche="Prey (3)")
    assert found == dice_odds(lambda roll: f"{SIZES[roll - 2]} ({roll})", 2, size - 2)


def test_empty_pools():
    runt = {"niche": "Prey (2)", "size": "Tiny (2)"}
    assert odds("stamina", **runt) == dict.fromkeys("123", Fraction(1, 3))
    assert (odds("armor", **runt), odds("damage", **runt), odds("number", **runt)) == ({"0": 1}, {"1d3": 1}, {"7d6": 1})
    assert odds("number", niche="Opportunist (5)", size="Large (9)") == {"1": 1}


def test_armor_and_fur_add_dice_unless_there_is_a_carapace():
    fields = {
        "niche": "Herbivore (8)",
        "size": "Medium (7)",
        "trait_1": "Armor",
        "abilities": 2,
        "ability_1": "Fur/Hide",
    }
    assert sheet(**fields, ability_2="Yummy").lines["armor"].field.how == "3d6"
    assert sheet(**fields, ability_2="Carapace").lines["armor"].field.how == "1d6"


def test_a_herd_doubles_and_a_pair_overrides_it():
    herd = {"niche": "Predator (11)", "size": "Large (9)", "trait_1": "Herd/Pack", "reason": "Grazing"}
    assert odds("count", **herd) == dice_odds(lambda roll: str(2 * roll), 1)
    assert odds("count", **herd, trait_2="Paired") == {"2": 1}
    assert odds("count", **herd | {"reason": "Rogue Bull"}) == {"1": 1}


def test_a_repeated_trait_is_rolled_again():
    second = odds("trait_2", trait_1="Fly")
    assert "Fly" not in second
    assert list(second.values()) == [Fraction(1, 35)] * 35


def test_abilities_are_effects_that_rules_can_apply():
    beast = sheet(trait_1="Great Claws/Teeth", trait_2="Ambushes", abilities=1, ability_1="Triphibious").result.creature
    effects = beast.effects(BOOK)
    assert advantage_dice(effects, None, Activity.DAMAGE) == 2
    assert advantage_dice(effects, None, Activity.DAMAGE, [Situation.UNAWARE_TARGET]) == 3
    assert advantage_dice(effects, Skill.COMBAT, Activity.ATTACK) == 0
    assert {Move.FLY, Move.SWIM} <= {getattr(effect, "move", None) for effect in effects}


def test_creatures_follow_the_tables_and_spend_four_points():
    sightings = [xd6.generate("creature", seed).result for seed in range(720)]
    beasts = [sighting.creature for sighting in sightings]
    assert_frequencies((beast.niche.label for beast in beasts), dice_odds(lambda roll: NICHES[roll - 2]))
    assert_frequencies((len(beast.features) - 2 for beast in beasts), dice_odds(lambda roll: (roll > 7) + (roll > 9)))
    for results, table in (
        ((beast.features[1] for beast in beasts), BOOK.features.traits),
        ((beast.features[2] for beast in beasts if beast.features[2:]), BOOK.features.abilities),
        ((sighting.reason for sighting in sightings), BOOK.fauna.reason),
    ):
        assert_frequencies(results, {row.result: Fraction(1, 36) for row in table.rows})
    for beast in beasts:
        assert sum(beast.skills.values()) == 4 + 3 * ("stealth" in beast.features)
        assert max(beast.skills.values()) <= 3
        assert set(beast.skills) <= {"combat", "physical", "stealth", "social"}


@pytest.mark.parametrize(
    ("layout", "rows"),
    [
        ("bell", "prey prey opportunist opportunist herbivore herbivore herbivore predator event predator predator"),
        (
            "even",
            "prey prey opportunist opportunist herbivore event herbivore herbivore predator event predator predator",
        ),
    ],
)
def test_an_encounter_table_fills_the_books_template(layout, rows):
    for seed, terrain in enumerate(BOOK.fauna.terrains):
        lines = xd6.generate("encounter-table", seed, terrain=terrain, layout=layout).result.table.lines
        assert [line.creature.niche if line.creature else "event" for line in lines] == rows.split()
        assert all(line.reason if line.creature else terrain not in line.event.not_in for line in lines)


def test_a_row_keeps_the_odds_of_its_niche():
    # Prey are rolls 2, 3 and 4, which come up 1, 2 and 3 times in 36.
    found = field_odds(KINDS["encounter-table"].rule, "niche")
    assert found == {"Prey (2)": Fraction(1, 6), "Prey (3)": Fraction(2, 6), "Prey (4)": Fraction(3, 6)}


@pytest.mark.parametrize(("terrain", "sixths"), [("Desert", 2), ("Mixed", 3), ("Jungle", 4)])
def test_the_chance_of_meeting_something(terrain, sixths):
    assert field_odds(KINDS["encounter-table"].rule, "met", terrain=terrain)["Yes"] == Fraction(sixths, 6)


def test_what_is_met_is_the_row_that_was_rolled():
    wild = xd6.generate("encounter-table", 1).edit({"next.met": "yes", "next.roll": "7", "7.name": "Moa"}).result
    assert wild.next.creature.name == "Moa"


@pytest.mark.parametrize(("armor", "damage", "met"), [(6, "3d6", (5, "3d6+1")), (0, "1d3", (0, "1d3+1"))])
def test_a_rogue_bull_has_one_less_armor_and_one_more_damage(armor, damage, met):
    bull = sheet(armor=armor, damage=damage, reason="Rogue Bull")
    assert (bull.result.creature.armor, bull.result.creature.damage) == met
    assert f"Armor {met[0]}, damage {met[1]}" in xd6.export_sheet(bull, "markdown")
    grazing = bull.edit({"reason": "Grazing"}).result.creature
    assert (grazing.armor, grazing.damage) == (armor, damage)


def test_a_d3_takes_a_flat_bonus_and_advantage_dice():
    assert dict(pool("1d3+1").roll().weights()) == {2: 2, 3: 2, 4: 2}
    # The better of two dice is at most 2 in 4 throws of 36, and at most 4 in 16.
    assert dict(pool("1d3").roll(1).weights()) == {1: 4, 2: 12, 3: 20}
    assert dict(pool("1d3").roll(-1).weights()) == {1: 20, 2: 12, 3: 4}


def test_a_rogue_bull_on_a_table_is_changed_once_and_only_for_that_reason():
    row = {"7.armor": 6, "7.damage": "3d6", "7.reason": "Rogue Bull", "next.met": "yes", "next.roll": "7"}
    table = xd6.generate("encounter-table", 1).edit(row)
    assert "armor 5, damage 3d6+1" in table.result.table.roll_table(BOOK).at(7).detail
    met = [table.edit({"next.reason": reason}).result.next.creature for reason in ("Rogue Bull", "Grazing")]
    assert [(beast.armor, beast.damage) for beast in met] == [(5, "3d6+1"), (6, "3d6")]
