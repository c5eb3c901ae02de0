from collections import Counter

import pytest

from sixfold.engine.registry import load_game
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Judgement, advantage_dice
from sixfold.games.xd6.catalogue.vocabulary import Activity, Situation
from sixfold.games.xd6.listings.index import TITLES, catalogue, search
from sixfold.games.xd6.listings.integrity import check_catalogues
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.inputs.errors import InputError
from tests.games.xd6.designs import BOOK

COUNTS = {
    "skills": 7,
    "archetypes": 12,
    "aliens": 4,
    "talents": 67,
    "powers": 35,
    "packages": 12,
    "npcs": 21,
    "wages": 10,
    "living": 5,
    "tech_ages": 14,
    "armor": 14,
    "weapons": 67 + 2,  # one of our own, and the Bayonet as a dagger
    "aspects": 12,
    "accessories": 8,
    "gear": 53 + 2,  # with Food and Water, from the rules for starvation
    "drugs": 6,
    "loss": 12,
    "cybernetics": 31,
    "devices": 19,
    "vehicles": 18,
    "chassis": 5,
    "locomotions": 6 + 2,  # rotors and thrusters, with a tank or a hose, share a row in the book
    "manipulators": 6,
    "brains": 6,
    "brain_mods": 4,
    "fittings": 7,
    "robot_upgrades": 7,
    "robots": 5,
    "hulls": 9,
    "travel": 7,
    "ship_mods": 14,
    "ships": 3,
}


def shown(key, column):
    return {line.entry.name: line.columns[column] for line in catalogue(BOOK, key).lines}


def names(found):
    return [line.entry.name for each in found for line in each.lines]


def test_every_catalogue_has_as_many_entries_as_the_book():
    assert {key: len(catalogue(BOOK, key).lines) for key in TITLES} == COUNTS


def test_groups_within_catalogues_have_the_books_counts():
    assert Counter(t.group for t in BOOK.talents.values()) == {"combat": 21, "character": 20, "professional": 26}
    rows = Counter(weapon.group for weapon in BOOK.weapons.values() if weapon.provenance != "house")
    assert rows == {"melee": 13, "projectile": 16, "energy": 7, "heavy": 12, "grenade": 10, "vehicle": 10}
    media = Counter(vehicle.medium for vehicle in BOOK.vehicles.values())
    assert media == {"ground": 6, "hover": 1, "water": 3, "air": 6, "ionic": 1, "grav": 1}
    assert sum(len(vehicle.variants) for vehicle in BOOK.vehicles.values()) == 3


def test_entries_name_only_entries_that_exist():
    check_catalogues(BOOK)
    plain = [name for name in BOOK.goods if "(" not in name]
    shelves = ("weapons", "armor", "gear", "drugs", "devices", "vehicles", "robots")
    assert len(plain) == sum(COUNTS[key] for key in shelves)


@pytest.mark.parametrize(
    "key", ["archetypes", "aliens", "talents", "powers", "aspects", "accessories", "gear", "drugs", "cybernetics"]
)
def test_every_entry_has_a_typed_effect_or_is_left_to_the_referee(key):
    for entry in getattr(BOOK, key).values():
        assert entry.effects or entry.name == "AV", entry.name  # its dice are a figure of each weapon
        assert all(str(effect) and "{" not in str(effect) for effect in entry.effects)


def test_no_combat_talent_or_drug_is_merely_the_referees():
    entries = [talent for talent in BOOK.talents.values() if talent.group == "combat"] + list(BOOK.drugs.values())
    assert not [entry.name for entry in entries if any(isinstance(effect, Judgement) for effect in entry.effects)]


def test_an_effect_applies_only_on_its_own_terms():
    sneak = BOOK.talents["sneak-attack"].effects
    assert advantage_dice(sneak, Skill.COMBAT, Activity.ATTACK, [Situation.MELEE, Situation.UNAWARE_TARGET]) == 1
    assert advantage_dice(sneak, Skill.COMBAT, Activity.ATTACK, [Situation.MELEE]) == 0
    assert advantage_dice(BOOK.talents["marksman"].effects, None, Activity.DAMAGE, [Situation.RANGED]) == 0
    rig, plugged = BOOK.cybernetics["control-rig-implant"].effects, [Situation.PLUGGED_IN]
    assert advantage_dice(rig, Skill.VEHICLES, Activity.STUNT, plugged) == 1
    assert advantage_dice(rig, Skill.VEHICLES, Activity.POSITION, plugged) == 0


def test_the_autocannon_gets_through_the_apcs_armor_as_often_as_worked_out():
    regular, critical = BOOK.vehicles["armored-personnel-carrier"].armor
    totals = pool(BOOK.weapons["light-autocannon"].av).roll().weights()
    results = Counter()
    for total, weight in totals:
        results[(total > regular) + (total > critical)] += weight
    assert results == {0: 135, 1: 71, 2: 10}


def test_packages_cost_what_their_contents_do():
    costs = [1850, 1250, 6250, 2150, 250, 1560, 740, 4600, 3000, 5100, 5150, 2290]
    assert list(shown("packages", "Cost").values()) == [f"{cost:,} Cr" for cost in costs]


def test_fittings_cost_what_the_book_prints():
    assert list(shown("fittings", "Cost").values()) == [f"{c:,} Cr" for c in (10000, 200, 5000, 600, 100, 1000, 6000)]


def test_hulls_monthly_totals_are_the_books_but_for_the_carriers_misprint():
    totals = [4660, 7200, 22500, 39000, 98000, 264000, 875000, 2150000, 5700000]
    assert [hull.monthly for hull in BOOK.hulls.values()] == totals
    for hull in BOOK.hulls.values():
        assert (hull.supplies * 4000, hull.maintenance, hull.salaries) == (
            hull.cost,
            3 * hull.supplies,
            4000 * hull.crew,
        )


def test_npcs_have_stamina_and_the_books_space_skill_is_vehicles():
    assert shown("npcs", "Stamina")["Elite Bodyguard"] == "23"
    assert shown("npcs", "Skills")["Belter"] == "Combat 1, Knowledge 1, Physical 2, Vehicles 2, Technology 2"


def test_search_needs_every_word_in_any_case():
    assert names(search(BOOK, ["weapons"], "LASER pistol")) == ["Laser Pistol", "Blaster Pistol"]
    assert names(search(BOOK, TITLES, "cutlass")) == ["Sword"]
    assert search(BOOK, TITLES, "xyzzy") == []


def test_the_age_filter_keeps_what_can_be_had_by_then():
    assert names(search(BOOK, ["armor"], age=TechAge.LATE_PRIMITIVE)) == ["Leather", "Chainmail", "Plate Mail"]
    assert names(search(BOOK, ["robots"], age=TechAge.EARLY_INTERSTELLAR)) == ["Moto-Bot", "Ingot"]
    assert len(names(search(BOOK, ["talents"], age=TechAge.NONE))) == 67


def test_provenance_is_shown():
    sources = {row[0]: row[-1] for row in catalogue(BOOK, "weapons").card().rows}
    assert (sources["Cudgel"], sources["Axe"], sources["Laser Cannon"]) == (
        "house",
        "restored",
        "restored; house: cost",
    )


def test_a_house_rule_adds_an_entry_with_effects():
    lucky = {"name": "Lucky", "group": "character", "effects": [{"does": "bonus", "stat": "Hero Points", "plus": 2}]}
    talent = load_game("xd6", {"talents": {"lucky": lucky}}).rulebook.talents["lucky"]
    assert (talent.source, str(talent.effects[0])) == ("house", "Hero Points +2")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"weapons": {"axe": {"damage": "2d8"}}}, "weapons, axe, damage: expected dice"),
        ({"packages": {"pilot": {"contents": ["Lazer Pistol"]}}}, 'packages, pilot: .* mean "Laser Pistol"'),
        ({"ship_mods": {"automation": {"needs": ["FTL"]}}}, 'in full, as "FTL Engines"'),
        ({"robot_upgrades": {"humanoid": {"prices": [1]}}}, "prices: give one for each of its 3"),
    ],
)
def test_a_faulty_house_rule_is_refused_with_its_place(rules, message):
    with pytest.raises(InputError, match=message):
        load_game("xd6", rules)
