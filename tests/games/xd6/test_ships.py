import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixfold.games.xd6.ships.costs import mortgage
from sixfold.games.xd6.workshop import summarise
from tests.games.xd6.designs import BOOK, broken, summary

COLUMNS = ["endurance", "armor", "crew", "cargo", "guns", "agility"]


def ship(hull="Picket", **data):
    return summary("ship", hull=hull, **data)


def figures(summary, *names):
    return tuple(summary.fields[name] for name in names)


@pytest.mark.parametrize(
    ("name", "money", "stats"),
    [
        ("merchant", (23_800_000, 98_000, 198_334), (90, 250, 4, 0)),
        ("explorer", (27_700_000, 138_500, 230_834), (180, 40, 4, 0)),
        ("gunship", (28_000_000, 98_000, 233_334), (90, 32, 6, 1)),
    ],
)
def test_the_sample_ships(name, money, stats):
    sample = summarise(BOOK.ships[name].design, BOOK)
    assert figures(sample, "price", "monthly", "mortgage") == money
    assert figures(sample, "endurance_days", "free_cargo", "guns", "agility") == stats
    assert figures(sample, "armor", "crew", "berths", "spare_payload") == ([18, 21], 10, 15, 0)
    assert sample.legal


def test_a_mortgage_rounds_up():
    assert mortgage(8_000_000) == 66_667


def test_the_merchant_with_its_printed_hold_is_cheaper_and_has_a_step_to_spare():
    merchant = ship(modifications=["FTL"], steps={"armor": -1, "crew": 1, "cargo": 2, "guns": -2, "agility": -2})
    assert figures(merchant, "cargo", "price", "spare_payload") == (125, 22_400_000, 1)
    assert merchant.legal


@pytest.mark.parametrize(
    ("data", "price", "monthly", "changed"),
    [
        ({"mods": ["Advanced Sensors"]}, 29_400_000, 98_000, {"spare_payload": -1}),
        ({"mods": ["Antimatter Fuel"]}, 28_000_000, 135_000, {"agility": 3, "travel": "3/4"}),
        ({"mods": ["Automation"]}, 30_800_000, 74_000, {"crew": 4, "berths": 0, "spare_payload": 1}),
        ({"cryo_tubes": 6}, 28_006_000, 98_000, {"free_cargo": 29}),
        ({"mods": ["Disintegrators"]}, 29_400_000, 98_000, {"spare_payload": 0}),
        ({"mods": ["FTL Engines", "Double FTL Drive"]}, 33_600_000, 98_000, {"spare_payload": -2}),
        ({"mods": ["Easy to Maintain"]}, 30_800_000, 87_500, {}),
        ({"mods": ["FTL Engines"]}, 30_800_000, 98_000, {"spare_payload": -1, "agility": 2}),
        ({"mods": ["Lowest Bidder"]}, 25_200_000, 108_500, {}),
        ({"mods": ["Mining Equipment"]}, 28_000_000, 98_000, {"guns": 4, "spare_payload": 0}),
        ({"mods": ["Organic Hull"]}, 33_600_000, 98_000, {}),
        ({"mods": ["Point Defense Grid"]}, 28_000_000, 98_000, {"guns": 5}),
        ({"torpedoes": {"from_cargo": 1, "carried": 14}}, 28_140_000, 98_000, {"tubes": 6, "free_cargo": 15}),
        ({"craft": {"Pod": 2, "Micro": 1}}, 28_820_000, 114_520, {"free_cargo": 20}),
    ],
)
def test_each_modification(data, price, monthly, changed):
    built = ship(tech_age="Late Galactic", **data)
    assert figures(built, "price", "monthly", *changed) == (price, monthly, *changed.values())


@pytest.mark.parametrize(
    ("travel", "spare", "price", "propellant"),
    [("x3", 6, 70, 7500), ("x1.5", 1, 90, 30_000), ("x0.75", -3, 110, 52_500), ("x1/3", -15, 130, 240_000)],
)
def test_the_travel_multiplier_trades_payload_price_and_propellant(travel, spare, price, propellant):
    expected = (spare, 280_000 * price, 68_000 + propellant)
    assert figures(ship(travel=travel), "spare_payload", "price", "monthly") == expected


@pytest.mark.parametrize(("hull", "tubes"), [("Cruiser", 8), ("Micro", 1)])
def test_torpedo_tubes_for_a_step(hull, tubes):
    assert ship(hull, torpedoes={"from_guns": 1}).fields["tubes"] == tubes


def test_rows_above_the_carrier_double():
    built = ship("Carrier", steps={"endurance": 1, "armor": 2, "crew": 1, "cargo": 2, "guns": 1})
    assert figures(built, "endurance_days", "armor", "berths", "cargo", "guns") == (2880, [41, 45], 300, 2000, 11)


def test_a_pod_can_lose_its_guns_and_hold():
    pod = ship("Pod", steps={"guns": -1, "cargo": -1, "armor": 2})
    assert figures(pod, "guns", "cargo", "armor", "price") == (0, 0, [14, 17], 75_000)
    assert pod.legal


@pytest.mark.parametrize(
    ("age", "mods", "agility"), [("Late Space", [], 2), ("Late Space", ["FTL"], 3), ("Early Galactic", [], 4)]
)
def test_small_hulls_are_held_to_their_ages_agility(age, mods, agility):
    assert ship("Micro", tech_age=age, mods=mods).fields["agility"] == agility


def test_lowering_a_capped_hulls_agility_really_lowers_it():
    assert ship("Micro", tech_age="Early Space", steps={"agility": -2}).fields["agility"] == 0


def test_large_hulls_land_only_from_the_galactic_age():
    assert [ship("Destroyer", tech_age=age).fields["lands"] for age in ("Late Interstellar", "Early Galactic")] == [
        0,
        1,
    ]


def test_downgrades_never_make_a_hull_free():
    assert ship("Carrier", steps={"guns": -9, "armor": -3}).fields["price"] == 400_000_000


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        ({"steps": {"guns": 1}}, "Payload"),
        ({"steps": {"agility": -3}}, "Agility"),
        ({"steps": {"endurance": -2}}, "Endurance"),
        ({"steps": {"crew": -1}}, "Crew"),
        ({"steps": {"cargo": 4}, "travel": "x3"}, "Cargo"),
        ({"steps": {"guns": 4}, "travel": "x3"}, "Guns"),
        ({"steps": {"armor": -4}}, "Armor"),
        ({"steps": {"guns": -4}, "mods": ["Mining Equipment"]}, "Guns"),
        ({"hull": "Pod", "steps": {"armor": -1}}, "Armor"),
        ({"steps": {"agility": 2}, "travel": "x3"}, "Maximum Agility"),
        ({"mods": ["Automation"]}, "Tech Age"),
        ({"tech_age": "Cosmic"}, "Tech Age"),
        ({"tech_age": "Early Space", "cryo_tubes": 1}, "Tech Age"),
        ({"mods": ["Double FTL"], "travel": "x3"}, "Double FTL Drive"),
        ({"mods": ["Lowest Bidder", "Easy to Maintain"]}, "Easy to Maintain"),
        ({"mods": ["FTL", "FTL Engines"], "travel": "x3"}, "No repeats"),
        ({"mods": ["Cryo-Tubes"]}, "Cryo-Tubes"),
        ({"torpedoes": {"from_guns": 2, "from_cargo": 1}}, "Torpedoes"),
        ({"craft": {"Scout": 1}}, "Cargo space"),
        ({"craft": {"Picket": 1}}, "Shuttles"),
    ],
)
def test_a_design_is_told_the_rule_that_it_breaks(data, rule):
    assert broken(ship(**data)) == [rule]


@given(st.sampled_from(list(BOOK.hulls.values())), st.dictionaries(st.sampled_from(COLUMNS), st.integers(-2, 4)))
def test_any_steps_are_priced_by_the_table_and_balanced(hull, steps):
    up, down = {"guns": 20, "armor": 20, "cargo": 5}, {"cargo": 5}
    percent = 100 + sum(count * (up if count > 0 else down).get(column, 10) for column, count in steps.items())
    built = ship(hull.name, steps=steps)
    assert built.fields["price"] == hull.cost * max(percent, 10) // 100
    assert ("Payload" in broken(built)) == (sum(steps.values()) > 0)


def test_antimatters_agility_is_not_lost_silently():
    made = summary("ship", hull="Micro", tech_age="Early Galactic", modifications=["Antimatter Fuel"])
    assert (made.fields["agility"], "bonus is lost" in " ".join(made.review.remarks)) == (4, True)
