"""What a ship needs and what can be done with it, against the book's figures."""

import pytest
from msgspec.structs import replace

from sixfold.games.xd6.catalogue.vocabulary import State
from sixfold.games.xd6.crews.craft import AttackResult
from sixfold.games.xd6.designs.ship import Category, Ship, Torpedoes
from sixfold.games.xd6.generators.terms import Attitude
from sixfold.games.xd6.generators.traffic import ShipEncounter
from sixfold.games.xd6.ships.build import build_ship
from sixfold.games.xd6.space.bridge import end_turn
from sixfold.games.xd6.space.damage import apply_ship_damage, lose_air
from sixfold.games.xd6.space.rulings import battle_levers
from sixfold.games.xd6.space.starship import ShipFate, Station
from sixfold.games.xd6.tables.craft import Harm, System
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.terms import TechAge
from sixfold.games.xd6.trade import transit
from sixfold.games.xd6.trade.company.calendar import monthly_bills
from sixfold.games.xd6.trade.company.ledger import LedgerEntry
from sixfold.games.xd6.trade.company.state import DAY, Account, AgendaItem, Stakes
from sixfold.games.xd6.trade.company.stores import stores_left, take_stock
from sixfold.games.xd6.trade.encounters import fights, ships
from sixfold.games.xd6.trade.sheets import ledger_rows
from tests.games.xd6.people.scenes import bridge_orders
from tests.games.xd6.space.test_space_combat import Fight
from tests.games.xd6.trade.campaigns import FAIL, PASS, RULES, give, orders, script, venture


def trader(hull, **changes):
    design = Ship(hull=hull, modifications=("FTL Engines",), steps={Category.GUNS: -1})
    return venture(ship=design, sample="", **changes).firm


def test_a_micro_hull_mounts_one_torpedo_however_much_it_gives_up():
    assert build_ship(Ship(hull="Micro", torpedoes=Torpedoes(from_guns=2)), RULES).tubes == 1


def test_an_assembled_aircraft_takes_three_times_its_tonnage():
    craft = RULES.find(RULES.vehicles, "Helicopter")
    design = Ship(hull="Carrier", vehicles={"Helicopter": 2})
    assert build_ship(design, RULES).free_cargo == 500 - 6 * craft.tons
    assert build_ship(replace(design, crated=True), RULES).free_cargo == 500 - 2 * craft.tons


@pytest.mark.parametrize(("down", "dice"), [(5, 0), (6, -1)])
def test_a_crew_is_short_only_below_half(down, dice):
    fight = Fight()
    fight.them.damage.casualties, fight.them.position = down, 20
    assert fight.reply().aim.net == dice


def test_a_salvo_is_half_the_supply_and_needs_working_weapons():
    fight = Fight({"design": {"hull": "Picket", "torpedoes": {"from_guns": 1, "carried": 9}}})
    fight.us.footing.locks["b1"] = 1
    assert fight.orders("gunner")["launch-torpedoes-b1"].most == 5
    fight.hit(System.WEAPONS, 6)
    assert "launch-torpedoes-b1" not in fight.orders("gunner")


def test_a_shuttle_launches_with_some_of_the_crew():
    fight = Fight({"sample": "Explorer"})
    fight.act("pilot", [], "launch-small-craft")
    (shuttle,) = fight.sky.allies(fight.us)
    assert (shuttle.guns, shuttle.armor, shuttle.short_handed, fight.us.fit_crew) == (4, (14, 17), False, 8)


def test_the_fire_control_quirk_waits_for_the_first_shot():
    fight = Fight()
    fight.us.first_shot = -1
    end_turn(fight.us)
    fight.next_turn()
    fight.act("gunner", FAIL, "fire-guns-b1")
    assert fight.us.conditions(Station.GUNNER, 2) == []


def test_a_breach_kills_the_unsuited_who_fail_their_throw():
    fight = Fight({"sample": "Gunship", "unsuited": True})
    fight.blow(fight.us, AttackResult.REGULAR, [2], chosen=Harm.BREACH)
    fight.script(lambda ref: lose_air(ref, fight.us, 2))
    fight.script(lambda ref: lose_air(ref, fight.us, 3), [1] * 3 + [6] * (4 * 3 + 5 * 2))
    assert [hand.dead for hand in fight.us.crew] == [True, False, False, False, False]


def test_a_referee_edits_a_dogfight():
    fight = Fight({"design": {"hull": "Picket", "torpedoes": {"from_guns": 1, "carried": 9}}})
    levers = {lever.key: lever for lever in battle_levers(fight.battle, None)}
    for key, value in {"b1.weapons": 2, "a1.torpedoes": 1, "a1-1.wounds": 1, "a1-1.hero_points": 7}.items():
        levers[key].pull(None, value)
    hand = fight.us.crew[0]
    assert (fight.them.guns, fight.us.torpedoes, hand.wounds, hand.hero_points) == (4, 1, 1, 7)


@pytest.mark.parametrize(
    ("bound_for", "charged_at", "ready"), [("0103", 0, (True, True)), ("", 0, (True, False)), ("", 1, (False, False))]
)
def test_engaging_ftl_needs_a_charge_and_a_route(bound_for, charged_at, ready):
    firm = venture().firm
    firm.bound_for, firm.charged_at = bound_for, charged_at
    ours = fights.fight_in_space(script(), firm, Fight().them, Stakes(), "", True).sky.ships[0]
    assert (ours.drive_ready, ours.has_route) == ready


def test_a_route_takes_two_turns_and_a_vehicles_throw_to_plot():
    fight = Fight({"sample": "Gunship", "has_route": False})
    for faces, plotted in (([], False), ([2, 3], False), ([], False), ([3, 3], True)):
        assert "engage-ftl" not in bridge_orders(fight.sky, 3)
        fight.script(bridge_orders(fight.sky, 3)["plot-a-route"].carry_out, faces)
        assert fight.us.has_route == plotted
    assert "engage-ftl" in bridge_orders(fight.sky, 3)


def test_a_ship_that_jumps_on_a_route_plotted_under_fire_leaves_the_system():
    firm = venture().firm
    battle = fights.fight_in_space(script(), firm, Fight().them, Stakes(), "", True)
    ours = battle.sky.ships[0]
    ours.fate, ours.footing.ftl_turns = ShipFate.ESCAPED, 1
    fights.after_battle(script(), firm, battle)
    assert (firm.bound_for, firm.agenda[0]) == ("0103", AgendaItem.TRANSIT)


def test_advanced_sensors_add_a_die_to_a_scan():
    fights = Fight({"sample": "Gunship"}), Fight({"sample": "Explorer"})
    assert [bridge_orders(each.sky, 2)["scan-b1"].trial().net for each in fights] == [0, 1]


@pytest.mark.parametrize(
    ("changes", "lands"),
    [({}, False), ({"craft": {"Small": 1}}, True), ({"tech_age": TechAge.EARLY_GALACTIC}, True)],
)
def test_a_hull_above_a_picket_reaches_the_surface_only_by_shuttle_before_the_galactic_age(changes, lands):
    design = Ship(hull="Destroyer", modifications=("FTL Engines",), steps={Category.GUNS: -1}, **changes)
    firm, ref = venture(ship=design, sample="").firm, script([1] * 12)
    transit.make_port(ref, firm)
    assert ("hunt" in orders(firm), any("hired shuttle" in line for line in ref.journal)) == (lands, not lands)
    assert "hunt" in orders(trader("Picket"))


def test_nothing_that_the_yard_fits_is_free_and_a_control_rig_adds_a_tenth():
    firm = venture(cash=10**8).firm
    prices = {deal.label: -deal.amount for deal in orders(firm)["shipyard"].deals() if deal.group == "Refit"}
    assert min(prices.values()) > 0
    assert prices["Fit Point Defense Grid"] == 21_000  # a Picket's maintenance for a month
    give(firm, "shipyard", answers=["adapt-for-a-control-rig"])
    assert (firm.ship.craft.rigged, firm.cash) == (True, 10**8 - 2_380_000)


def test_a_cargo_hit_spoils_the_stores_and_leaves_a_hold_to_mend():
    firm = venture().firm
    firm.stocked_at, firm.manifest.freight = 0, 10
    battle = fights.fight_in_space(script(), firm, Fight().them, Stakes(), "", True)
    apply_ship_damage(script(4, 4), battle.sky.ships[0], AttackResult.REGULAR, 1, Harm.CARGO)
    fights.after_battle(script(), firm, battle)
    assert (stores_left(firm), firm.manifest.freight) == (36 * DAY, 4)
    give(firm, "repair-hold", 2, 3, PASS)
    assert (firm.cash, firm.free_hold) == (97_000, 246)


def test_heroes_who_are_the_whole_crew_draw_no_wages():
    assert Account.SALARIES not in monthly_bills(trader("Scout"))
    assert monthly_bills(trader("Picket"))[Account.SALARIES] == 40_000


def test_a_pod_cannot_last_a_transit_and_a_cruiser_cannot_land():
    assert "0103" in orders(trader("Scout"))
    assert "0103" not in orders(trader("Pod"))
    assert "hunt" in orders(trader("Picket"))
    assert "hunt" not in orders(trader("Cruiser"))


def test_the_crew_goes_hungry_once_the_stores_are_gone():
    firm = trader("Scout")
    firm.stocked_at, firm.hour = 0, 35 * DAY
    take_stock(script(), firm)
    assert ([peril.lasts for peril in firm.perils], stores_left(firm)) == (["5 days"], 30 * DAY)


def test_an_empty_system_has_no_new_engine_and_long_repairs_there_are_tiring():
    firm = venture().firm
    firm.at, firm.ship.craft.damage.hits = "0102", {System.ENGINE: 3}
    assert "repair-engine" not in orders(firm)
    assert "tow" in orders(firm)
    firm.ship.craft.damage.hits = {System.ENGINE: 1}
    give(firm, "repair-engine", 3, 3, 1, 1, 1, 1, PASS)
    assert sum(State.FATIGUED in member.person.states for member in firm.crew) == 1


def test_a_patrol_that_has_not_seen_the_crew_can_be_avoided():
    patrol = RULES.space.vessels["patrol"]
    met = ShipEncounter(
        name="Law",
        vessel=patrol,
        stance=None,
        we_detect=True,
        they_detect=False,
        attitude=Attitude.HOSTILE,
        boards=True,
    )
    ref = script(1, 1, answers=["run"])
    assert ships.meet(ref, venture().firm, met) is None
    assert ref.spent


def test_a_ship_is_refitted_and_sold_and_another_is_bought():
    firm = venture(cash=2_000_000).firm
    give(firm, "shipyard", answers=["lower-cargo-a-step"])
    assert (firm.ship.hold, firm.ship.price) == (125, 22_400_000)
    give(firm, "shipyard", answers=["fit-advanced-sensors"])
    assert firm.cash == 2_000_000 - 21_000 - 1_400_000
    firm.ship.craft.name = "Dray"
    give(firm, "shipyard", answers=["sell-the-dray"])
    assert (firm.ship.lost, firm.cash) == (True, 579_000 + 11_900_000)
    other = venture().firm
    give(other, "shipyard", [1] * 12, answers=["mortgage-the-gunship"])
    assert (other.ship.tenure, other.ship.craft.guns, other.ship.payments_left) == (Tenure.MORTGAGE, 6, 240)


def test_a_traders_ship_keeps_its_rig_and_shield():
    craft = venture(control_rig=True, force_shield=True).firm.ship.craft
    assert (craft.rigged, craft.shield) == (True, 5)


def test_the_ledger_opens_with_the_cash_in_hand():
    entry = {"hour": 5, "account": "sundries", "words": "A route", "amount": -200, "balance": 800}
    assert [row[3] for row in ledger_rows({LedgerEntry: [entry]})] == [1000, -200]
