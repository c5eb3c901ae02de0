"""Buying ships (sections II, VI, VII and VIII). A test's number is its rule's in fleet/rules.md."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixfold.dice.stream import Stream
from sixfold.games.fleet.battle.legal_moves import decks
from sixfold.games.fleet.bot.expected_fire import _losses
from sixfold.games.fleet.fleets.at_random import random_fleet, random_garrison
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.units import Arc
from sixfold.inputs.errors import InputError
from tests.games.fleet.waters import BOOK, COAST, arena, built, faults, muster, playable, ship

# Armed price, speed, hits, armor and toughness.
TABLE = {
    "Gunboat": (4, 3, 1, 0, 4),
    "FAC": (5, 6, 1, 0, 3),
    "Frigate": (8, 3, 2, 0, 5),
    "Destroyer": (14, 5, 3, 1, 5),
    "Light Cruiser": (24, 4, 5, 1, 6),
    "Heavy Cruiser": (33, 4, 6, 2, 6),
    "Pocket-Battleship": (38, 2, 6, 2, 6),
    "Battle-Cruiser": (75, 4, 8, 2, 7),
    "Battleship": (75, 3, 8, 3, 7),
    "Carrier": (16, 3, 7, 1, 6),
    "Submarine": (10, 2, 2, 0, 5),
    "Submarine Cruiser": (19, 2, 3, 1, 5),
    "Landing Craft": (2, 2, 1, 1, 5),
    "Transport": (6, 2, 3, 0, 6),
}
FIGURES = ("cost", "speed", "hits", "armor", "toughness")


def changes(race, *figures):
    """How a race's ships differ from the table."""
    found = {}
    for name, listed in TABLE.items():
        unit = built(name, race)
        change = tuple(getattr(unit, figure) - listed[FIGURES.index(figure)] for figure in figures or FIGURES)
        if any(change):
            found[name] = change if len(change) > 1 else change[0]
    return found


def lacks(race):
    return {name for name in TABLE if "have no" in faults(name, race=race)}


def test_the_fourteen_types_have_the_tables_figures():
    assert [kind.name for kind in BOOK.ships.values()] == list(TABLE)
    assert changes("Saurs") == {}


def test_p01_hulls_and_the_races_own_weapons_are_bought_with_points():
    assert muster(ship("Destroyer", "", "cannon", "torpedo", "empty", "autogun")).cost == 7 + 2 + 1 + 1
    assert "costs 28 points, and the budget is 25" in faults(ship("Destroyer", count=2), points=25)
    assert not faults(ship("Destroyer", count=2), points=28)
    guns = [built("Gunboat", race).mounts[0].gun for race in ("Saurs", "Norx", "Pelgari")]
    assert [(gun.range, gun.power) for gun in guns] == [(5, 2), (4, 3), (6, 2)]
    assert "mount 1 of a Gunboat is medium" in faults(ship("Gunboat", "", "heavy cannon"))
    assert "has 1 mount, not 2" in faults(ship("Gunboat", "", "cannon", "cannon"))


def test_p03_one_price_buys_a_pair():
    gunboat = built("Gunboat")
    walker = muster(troops=["Walker"]).units[0]
    assert (gunboat.cost, gunboat.mounts[0].gun.attacks, walker.mounts[0].gun.attacks) == (2 + 2, 2, 1)


def test_p06_a_warship_of_two_hits_may_give_up_any_one_weapon_for_a_helicopter():
    for fit in (["helicopter", "cannon", "autogun"], ["cannon", "cannon", "helicopter"]):
        fleet = muster(ship("Frigate", "", *fit))
        assert not fleet.review.breaches
        assert (len(fleet.units[0].mounts), fleet.units[1].aboard) == (2, "A1")
    for small in ("Gunboat", "Transport"):
        assert "only a warship of 2 or more hits" in faults(ship(small, "", "helicopter"))
    assert "only one weapon" in faults(ship("Frigate", "", "helicopter", "helicopter"))
    assert "room for 0 aircraft" in faults(ship("Frigate", aircraft=["Helicopter"]))
    assert "needs a carrier" in faults(ship("Frigate", "", "helicopter", aircraft=["Fighter"]))


def test_p07_the_helicopter_and_its_first_load_are_paid_for():
    def cost(load):
        return muster(ship("Frigate", "", "helicopter", aircraft=[{"type": "Helicopter", "load": load}])).cost

    assert (cost([]), cost(["bomb"]), cost(["sonar", "torpedo"])) == (5, 6, 7)


def test_p27_only_frigates_destroyers_and_submarines_have_sonar():
    assert {name for name in TABLE if built(name).sonar} == {"Frigate", "Destroyer", "Submarine"}
    assert "sonar cannot be added" in faults(ship("Light Cruiser", "", "sonar"))


def test_p28_sonar_and_one_torpedo_are_the_whole_load_of_a_ships_helicopter():
    def carrying(type, *load):
        return faults(ship("Carrier", aircraft=[{"type": type, "load": list(load)}]))

    assert not carrying("Helicopter", "torpedo", "sonar")
    assert all(carrying("Helicopter", *load) for load in (["sonar", "bomb"], ["torpedo"], ["sonar", "torpedo", "bomb"]))
    assert all(carrying(other, "sonar", "torpedo") for other in ("Gunship", "Bomber"))
    assert faults(aircraft=[{"type": "Helicopter", "load": ["sonar", "torpedo"]}])


def test_p36_starmarines():
    assert (lacks("StarMarines"), changes("StarMarines", "cost")) == (set(), {"Battleship": -1, "Battle-Cruiser": -1})


def test_p37_small_norx_warships_are_tougher():
    small = ["Gunboat", "FAC", "Frigate", "Destroyer", "Light Cruiser"]
    assert changes("Norx") == dict.fromkeys(small, (0, 0, 0, 0, 1))


def test_p38_norx_have_no_submarines():
    assert lacks("Norx") == {"Submarine", "Submarine Cruiser"}


def test_p39_pelgari_have_no_pocket_battleship():
    assert lacks("Pelgari") == {"Pocket-Battleship"}


def test_p40_thin_pelgari_ships_gain_armor():
    thin = ["Gunboat", "FAC", "Frigate", "Destroyer", "Light Cruiser", "Carrier", "Landing Craft", "Transport"]
    assert changes("Pelgari") == dict.fromkeys(thin, (0, 0, 0, 1, 0))


def test_p41_fast_victor_ships_trade_speed_for_armor():
    traded = {name for name, change in changes("Victors", "speed", "armor").items() if change == (-1, 1)}
    assert traded == {name for name, figures in TABLE.items() if figures[1] >= 3}


def test_p42_slow_thin_victor_ships_gain_armor_free():
    slow = {name: change for name, change in changes("Victors", "speed", "armor").items() if TABLE[name][1] < 3}
    assert slow == {"Landing Craft": (0, 1), "Transport": (0, 1)}


def test_p43_victors_have_no_battle_cruiser():
    assert lacks("Victors") == {"Battle-Cruiser"}


def test_the_armored_races_get_nine_tenths_of_a_budget():
    assert [muster("Gunboat", race=race, points=55).budget for race in ("Pelgari", "Victors", "Norx")] == [49, 49, 55]


def test_p44_dran():
    assert lacks("Dran") == {"FAC", "Submarine"}
    assert built("Submarine Cruiser", "Dran").torpedoes == built("Submarine Cruiser").torpedoes + 2 == 6


def test_p45_nkakk():
    assert (lacks("N'Kakk"), changes("n’kakk")) == (set(), {"Destroyer": (0, -1, 0, 1, 0)})


def test_p46_zrutes_must_carry_radar_missiles_and_torpedoes():
    assert "must carry a Radar Missile" in faults(ship("Light Cruiser", "", "heavy cannon"), race="Zrutes")
    for escort in ("Destroyer", "Frigate"):
        assert "must carry a Torpedo" in faults(ship(escort, "", "helicopter", "cannon"), race="Zrutes")
        assert not faults(ship(escort, "", "cannon"), race="Ghouls")
    assert not faults(*TABLE, race="Zrutes"), "their standard fits are legal"


def test_p47_zrutes_pay_less_for_two_types():
    def price(name, race):
        return built(ship(name, "", "radar missile"), race).cost

    heavy = [name for name in TABLE if "heavy" in BOOK.ships[_key(name)].main]
    cheaper = {name: change for name in heavy if (change := price(name, "Zrutes") - price(name, "Saurs"))}
    assert cheaper == {"Heavy Cruiser": -1, "Pocket-Battleship": -1}


def _key(name):
    return name.lower().replace(" ", "-")


def test_p51_a_saur_ship_may_upgrade_one_light_weapon():
    upgraded = ship("Carrier", "", "cannon", "cannon", "autogun")
    assert (lacks("Saurs"), faults(upgraded), built(upgraded).cost) == (set(), "", 12 + 2 + 2 + 1)
    assert built(upgraded).mounts[1].gun.name == "Cannon"
    assert "mount 2" in faults(upgraded, race="Dran")
    assert "mount 3" in faults(ship("Carrier", "", "cannon", "cannon", "cannon"))
    assert "mount 2" in faults(ship("Carrier", "", "cannon", "heavy cannon"))


def test_p52_the_swarm_has_no_ships():
    assert lacks("Swarm") == set(TABLE)
    with pytest.raises(InputError, match="needs a surface ship"):
        playable(["Gunboat"], {"race": "Swarm", "aircraft": ["Bomber"]})


def test_p53_colonials_sail_only_in_defence_and_without_capital_ships():
    assert lacks("Colonials") == {"Battleship", "Battle-Cruiser"}
    colonials = {"race": "Colonials", "ships": [ship("Landing Craft", cargo=["Infantry"])]}
    landing = {"areas": COAST, "victory": "objectives", "objectives": ["1403"], "west_side": {"defending": True}}
    with pytest.raises(InputError, match="only when defending"):
        playable(colonials, ["Gunboat"])
    with pytest.raises(InputError, match="never invade"):
        playable(colonials, ["Gunboat"], **landing)
    assert playable(colonials, ["Gunboat"], west_side={"defending": True})
    assert playable(colonials["ships"], colonials, **landing)


def test_p54_colonial_carriers_are_smaller_and_cheaper():
    assert (changes("Colonials", "cost"), built("Carrier", "Colonials").deck) == ({"Carrier": -3}, 4)


def test_p55_the_gunboat_is_the_cheapest_warship_and_the_fac_is_faster_and_frailer():
    gunboat, fac = built("Gunboat"), built("FAC")
    assert min(BOOK.ships.values(), key=lambda kind: kind.cost).name == "Gunboat"
    assert (fac.speed > gunboat.speed, fac.toughness < gunboat.toughness, fac.hits) == (True, True, gunboat.hits)
    assert [(m.gun.name, m.gun.attacks, m.one_use) for m in fac.mounts[:2]] == [("Radar Missile", 2, True)] * 2


def test_p56_the_larger_warships_stand_to_each_other_as_described():
    names = ("Destroyer", "Light Cruiser", "Heavy Cruiser", "Pocket-Battleship", "Battle-Cruiser", "Battleship")
    destroyer, light, heavy, pocket, hybrid, battleship = map(built, names)

    def weight(unit):
        return sum(mount.gun.power * mount.gun.attacks for mount in unit.mounts)

    assert destroyer.speed > light.speed
    assert weight(destroyer) * 1.5 < weight(light) < weight(heavy) < weight(pocket) < weight(battleship)
    assert (pocket.speed < heavy.speed, pocket.hits, pocket.armor) == (True, heavy.hits, heavy.armor)
    assert (hybrid.mounts, hybrid.cost) == (battleship.mounts, battleship.cost)
    assert (hybrid.armor, hybrid.speed) == (heavy.armor, heavy.speed)


def test_p57_a_carrier_holds_eight_aircraft_bought_separately():
    wing = [{"type": "Bomber", "count": 5}, "Fighter", "Gunship", "Helicopter"]
    fleet = muster(ship("Carrier", aircraft=wing))
    assert (fleet.review.breaches, fleet.cost) == ([], 16 + 5 * 4 + 3 + 4 + 4)
    assert {unit.aboard for unit in fleet.units[1:]} == {"A1"}
    assert "room for 8 aircraft, not 9" in faults(ship("Carrier", aircraft=[*wing, "Fighter"]))


def holds(type, *cargo, race="Victors"):
    return not faults(ship(type, cargo=list(cargo)), race=race)


def test_p60_a_landing_craft_holds_one_load_but_no_tank():
    assert all(holds("Landing Craft", *cargo) for cargo in (["Infantry"], ["Walker"], ["Buggy"] * 4))
    assert not any(holds("Landing Craft", *cargo) for cargo in (["Tank"], ["Infantry", "Buggy"], ["Buggy"] * 5))


def test_p61_a_transport_holds_four_loads():
    train = {"type": "Battle Train", "modules": 3}
    assert holds("Transport", "Infantry", "Tank", "Walker", *["Buggy"] * 4)
    assert not holds("Transport", "Infantry", "Tank", "Walker", *["Buggy"] * 5)
    assert (holds("Transport", "Supertank", "Supertank"), holds("Transport", train, "Tank")) == (True, True)
    assert not holds("Transport", train, "Supertank")
    assert not holds("Transport", train, race="Norx")
    assert not holds("Transport", "Shore battery")


def test_p02_a_ship_is_a_large_vehicle_and_never_a_small_one_to_be_carried():
    with pytest.raises(InputError, match="unknown land unit"):
        holds("Transport", "Gunboat")
    assert all(built(name).is_ship and not built(name).morale for name in TABLE)


def test_p63_main_weapons_split_fore_and_aft():
    def split(name):
        arcs = [mount.arc for mount in built(name).mounts]
        return arcs.count(Arc.FORE), arcs.count(Arc.AFT)

    assert list(map(split, ("Gunboat", "Frigate", "Destroyer", "Battleship"))) == [(1, 0), (1, 1), (2, 1), (2, 2)]


@settings(max_examples=40)
@given(st.sampled_from([race for race in BOOK.races if race != "swarm"]), st.integers(3, 400), st.integers(0, 999))
def test_a_random_fleet_is_legal_and_spends_nearly_all_its_budget(race, points, seed):
    fleet = Muster(random_fleet(BOOK, race, points, Stream(seed), invading=seed % 4 == 0), BOOK)
    assert fleet.review.breaches == []
    assert fleet.budget - 4 <= fleet.cost <= fleet.budget
    assert 3 * sum(unit.cost for unit in fleet.units if unit.dives) <= fleet.budget
    assert not Muster(random_garrison(BOOK, race, points + 1, Stream(seed)), BOOK).review.breaches


@pytest.mark.parametrize(
    ("entry", "arcs"),
    [
        (ship("Frigate", "", "torpedo", "cannon"), "BEAM FORE"),
        (ship("Frigate", "", "helicopter", "cannon", "autogun"), "FORE BEAM"),
        (ship("Destroyer", "", "cannon", "cannon", "torpedo"), "FORE AFT BEAM"),
        (ship("Transport"), "FORE"),
        (ship("Light Cruiser", "", "cannon", "heavy cannon", "cannon"), "BEAM FORE BEAM"),
        (ship("Light Cruiser", "", "empty", "cannon", "cannon", "autogun"), "FORE AFT BEAM"),
        (ship("Frigate", "", "cannon", "cannon", "cannon"), "FORE FORE AFT"),
        (ship("FAC"), "FORE FORE BEAM"),
    ],
)
def test_p63_arcs_go_by_the_biggest_guns_that_are_fitted(entry, arcs):
    assert [mount.arc.name for mount in built(entry).mounts] == arcs.split()


def test_p6_a_carrier_that_gives_up_a_weapon_takes_a_helicopter_besides_its_eight_aircraft():
    def carrier(*aircraft):
        return ship("Carrier", "", "helicopter", aircraft=[{"type": "Bomber", "count": 8}, *aircraft])

    assert faults(carrier("Helicopter")) == ""
    assert "takes only a helicopter" in faults(carrier("Fighter"))
    assert "room for 9 aircraft, not 10" in faults(carrier("Helicopter", "Helicopter"))
    battle, *_, fighter, helicopter, _ = arena(
        {"ships": [carrier()], "aircraft": ["Fighter", "Helicopter"]}, ["Gunboat"]
    )
    battle.place(battle.units[0], battle.sea.find("0505"))
    assert (len(decks(battle, fighter)), len(decks(battle, helicopter))) == (0, 1)


def test_p18_only_a_ship_is_ever_crippled():
    infantry, destroyer = muster("Destroyer", troops=["Infantry"]).units[::-1]
    infantry.hits = destroyer.hits = 1
    assert (infantry.crippled, destroyer.crippled) == (False, True)
    last_hit = [_losses(1, 3, unit.can_be_crippled, 1.0)[-1] for unit in (infantry, destroyer)]
    assert last_hit == pytest.approx([1, 0.5], abs=0.01), "the bot scores a crippled ship as half lost already"


def test_a_radar_missile_on_a_pylon_and_having_no_ship_cost_extra():
    bombers = [{"type": "Bomber", "load": load} for load in (["bomb", "bomb"], ["bomb", "radar missile"])]
    fleet = muster(ship("Carrier", aircraft=bombers), aircraft=bombers)
    assert [unit.cost for unit in fleet.units[1:]] == [2 + 2, 2 + 2 + 3, 2 + 2 + 1, 2 + 2 + 3 + 1]
