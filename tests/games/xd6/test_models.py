"""Other versions of items, their add-ons, and vehicles as things to buy."""

import pytest

from tests.games.xd6.designs import broken, summary


def shopper(*equipment, age="Cosmic", **more):
    return summary("character", archetype="Scout", tech_age=age, earned=10**7, equipment=equipment, **more)


@pytest.mark.parametrize(
    ("equipment", "cost", "load"),
    [
        (["led flashlight (Clip-On)"], 20, 0),
        (["Disguise Kit", *(f"Disguise Kit ({x})" for x in ("latex masks", "retina spoofer", "holograms"))], 2000, 1),
        (["Cold Weather Clothing (lightweight)"], 800, 0),
        (["Sleeping Bag (cold weather)"], 50, 1),
        (["Encased Armor (chameleon)"], 10_000 + 10_000, 2),
        (["FTL Communicator (6 parsecs)"], 6 * 120_000, 1),
        (["Gravitic Communicator (handset)"], 700, 1),
        (["Survey Drones", "Survey Drones (spare)"], 12_000 + 4000, 2),
        (["Rocket Launcher", {"item": "Rocket Launcher (piercing rocket)", "count": 3}], 2000 + 3 * 500, 2 + 3),
        ([{"item": "Revolver", "accessories": ["Smart Weapon (implant link)"]}], 150 + 100, 1),
        (["APC"], 177_250, 0),
        (["Cabin Cruiser (civilian)"], 13_600, 0),
        (["Pickup Truck", "Mounted Rocket Launcher"], 15_000 + 2000, 0),
    ],
)
def test_each_is_sold_at_the_books_price(equipment, cost, load):
    made = shopper(*equipment)
    assert (broken(made), made.fields["spent"], made.fields["load"]) == ([], cost, load)


def test_an_add_on_needs_its_item_which_a_package_may_supply():
    assert broken(shopper("Disguise Kit (holograms)")) == ["Disguise Kit (holograms)"]
    assert broken(shopper("Disguise Kit (holograms)", package="Agent")) == []


def test_a_model_and_a_vehicle_have_their_own_ages():
    assert broken(shopper("Sleeping Bag", "Ground Car", age="Late Mechanical")) == []
    assert broken(shopper("Sleeping Bag (cold weather)", "Sky Car", age="Late Mechanical")) == ["Tech Age"] * 2
    assert broken(shopper(age="Late Space", cybernetics=["Gekko Implants"])) == []


def test_the_sheet_has_the_attacks_of_a_piercing_rocket_and_a_bayonet():
    rifle = {"item": "Rifle", "accessories": ["Bayonet"]}
    attacks = {a.name: a for a in shopper("Rocket Launcher (piercing rocket)", rifle).fields["attacks"]}
    rocket, bayonet = attacks["Rocket Launcher (piercing rocket)"], attacks["Bayonet"]
    assert (rocket.damage, rocket.traits) == ("4d6", ("Blast", "Bulky", "AV 4d6"))
    assert (bayonet.range, bayonet.damage) == ("Melee", "3d6")


def test_the_sheet_gives_a_vehicles_figures():
    (row,) = next(card for card in shopper("Jump Jet (Commercial)").cards if card.title == "Equipment").rows
    assert row[1] == "Agility +1, armor 7/10, Force +1, seats 1/8, 1,500 kg, 800 km/h."


@pytest.mark.parametrize("item", ["Ground Car", "Heavy Cannon"])
def test_a_robot_cannot_hold_a_vehicle_or_its_guns(item):
    assert broken(summary("robot", chassis="Giant", equipment=[item])) == ["Equipment"]


def test_a_rocket_takes_no_accessories():
    rocket = {"item": "Rocket Launcher (piercing rocket)", "accessories": ["Scope"]}
    assert broken(shopper("Rocket Launcher", rocket)) == ["Accessories"]
