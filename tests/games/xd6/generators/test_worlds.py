import re
from fractions import Fraction
from functools import cache

import pytest

from sixfold import xd6
from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.referees.solitary import Solitary
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.names import place_name
from sixfold.games.xd6.generators.worlds import lone_world, roll_world
from tests.games.xd6.generators.helpers import BOOK, assert_frequencies, dice_odds, field_odds


def column(words):
    """A 2d6 column of the book, from 2 to 12."""
    return lambda roll: words.split(",")[roll - 2]


TRADE = column(
    "Garden,Resource,Poor,Poor,Non-Agricultural,Non-Industrial,Agricultural,Agricultural,Rich,Rich,Industrial"
)
UNEXPLORED = column("Poor,Garden,Garden,Garden,Resource,Resource,Poor,Poor,Poor,Poor,Poor")
TECH = column(
    "Early Primitive,Late Primitive,Late Mechanical,Late Atomic,Early Space,Late Space,Early Interstellar,"
    "Late Interstellar,Early Interstellar,Early Galactic,Late Galactic"
)
CLASSES = {
    "Agricultural": ("Prime Prime Tainted Tainted Marginal Ocean", 1, 0, 50_000_000),
    "Garden": ("Prime Tainted Marginal Ocean Desert Primordial", 1, 0, 0),
    "Industrial": ("Asteroid Rockball Marginal Tainted Tainted Iceball", 2, 0, 500_000_000),
    "Non-Agricultural": ("Asteroid Rockball Iceball Marginal Tainted Inert", 1, 0, 200_000_000),
    "Non-Industrial": ("Asteroid Rockball Rockball Iceball Marginal Inert", 2, 0, 50_000),
    "Poor": ("Rockball Rockball Iceball Asteroid Inert Corrosive", 2, -8, 500),
    "Resource": ("Asteroid Rockball Iceball Marginal Inert Corrosive", 1, 0, 0),
    "Rich": ("Prime Prime Tainted Tainted Marginal Ocean", 4, 0, 100_000_000),
}


@cache
def rolled(seed, **settings):
    return xd6.sector(seed, **settings).result


def sectors(count=100, **settings):
    return [rolled(seed, **settings) for seed in range(count)]


def worlds(count=100, **settings):
    return [world for sector in sectors(count, **settings) for world in sector.worlds]


@pytest.mark.parametrize(
    ("region", "read", "dice"),
    [
        ("Unknown", TRADE, 0),
        ("Core", TRADE, 2),
        ("Settled", TRADE, 0),
        ("Frontier", TRADE, -1),
        ("Contested", TRADE, 1),
        ("Unexplored", UNEXPLORED, 0),
    ],
)
def test_settlement_sways_the_trade_class(region, read, dice):
    assert field_odds(lone_world, "trade_class", region=region) == dice_odds(read, 2, dice)


@pytest.mark.parametrize("name", CLASSES)
def test_each_trade_class_has_its_surfaces_and_its_population(name):
    surfaces, dice, plus, times = CLASSES[name]
    people = dice_odds(lambda roll: f"{max(0, roll + plus) * times:,}", dice)
    assert field_odds(lone_world, "population", trade_class=name) == people
    assert field_odds(lone_world, "characteristic", trade_class=name) == dice_odds(lambda d: surfaces.split()[d - 1], 1)


def test_tech_stays_near_the_average_and_short_of_cosmic():
    odds = field_odds(lone_world, "tech_age", average_tech="Early Galactic")
    ways = {"Early Interstellar": 1, "Late Interstellar": 9, "Early Galactic": 20, "Late Galactic": 6}
    assert odds == {age: Fraction(count, 36) for age, count in ways.items()}


def test_a_world_from_real_dice():
    ref = Scripted([5, 5, 6, 1, 2, 3, 4, 3, 4, 4, 4, 6, 6], rulebook=BOOK)
    world = roll_world(Form(ref))
    assert (world.trade_class, world.characteristic, world.population) == ("rich", "ocean", 1_000_000_000)
    assert (world.tech_age, world.tags, world.settlement) == ("late-space", ("Police State", "Zombies"), "settled")
    assert ref.spent


@pytest.mark.parametrize(("density", "sixths"), [("normal", 3), ("cluster", 5), ("rift", 1)])
def test_stars_are_as_frequent_as_the_density(density, sixths):
    stars = len(worlds(20, density=density))
    odds = {True: Fraction(sixths, 6), False: Fraction(6 - sixths, 6)}
    assert_frequencies([True] * stars + [False] * (1600 - stars), odds)


def test_sectors_follow_the_tables():
    advanced = worlds(20, average_tech="Late Space")
    assert_frequencies((world.trade_class.label for world in advanced), dice_odds(TRADE))
    assert_frequencies((world.tech_age.label for world in worlds() if world.population), dice_odds(TECH))
    mines = (world.population for world in worlds() if world.trade_class == "non-industrial")
    assert_frequencies(mines, dice_odds(lambda roll: roll * 50_000))
    for index, table in enumerate((BOOK.world_tags.first, BOOK.world_tags.second)):
        assert_frequencies(
            (world.tags[index] for world in worlds()), {row.words: Fraction(1, 36) for row in table.rows}
        )


def test_a_primitive_world_is_agricultural_unless_the_referee_says_otherwise():
    primitive = [world for world in worlds() if "primitive" in world.tech_age]
    assert {world.trade_class for world in primitive} == {"agricultural"}
    assert {world.characteristic for world in primitive} == {"prime", "tainted", "marginal", "ocean"}
    assert {world.population for world in primitive} == {die * 50_000_000 for die in range(1, 7)}
    sheet, hex = next((xd6.sector(n), w.hex) for n in range(100) for w in rolled(n).worlds if w is primitive[0])
    assert sheet.edit({f"{hex}.name": "Eden"}).result.at(hex).population == primitive[0].population
    assert sheet.edit({f"{hex}.trade_class": "Rich"}).result.at(hex).trade_class == "rich"


def test_the_frequency_test_can_fail():
    with pytest.raises(AssertionError):
        assert_frequencies((world.trade_class.label for world in worlds()), dice_odds(TRADE, advantage=1))


def test_only_the_inhabited_have_technology_and_nobody_lives_unexplored():
    assert all((world.tech_age == "no-technology") == (world.population == 0) for world in worlds())
    assert {world.population for world in worlds(5, region="unexplored")} == {0}


def test_a_mixed_sector_has_regions_that_its_worlds_follow():
    sector = xd6.sector(1, region="mixed", heart="0101", front="0810").result
    expected = {"0101": "core", "0105": "settled", "0107": "frontier", "0110": "unexplored", "0809": "conflict"}
    assert {hex: sector.regions[hex] for hex in expected} == expected
    assert all(world.settlement == sector.regions[world.hex] for world in sector.worlds)


def test_names_can_be_said_and_differ_within_a_sector():
    for sector in sectors():
        names = [world.name for world in sector.worlds]
        assert len(set(names)) == len(names)
        assert all(re.fullmatch(r"[A-Z][a-z]{3,8}", name) for name in names)
        assert not any(re.search(r"[^aeiou]{3}|[aeiou]{3}", name.lower()) for name in names)


def test_a_name_in_use_is_drawn_again():
    first = place_name(Solitary(1, BOOK))
    assert place_name(Solitary(1, BOOK), [first]) != first
