"""Ships, bills, freight and speculation, against the book's own figures."""

from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from sixfold.games.xd6.designs.ship import Category, Ship
from sixfold.games.xd6.tables.trade import Goods, Passage, Tenure
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company import shipping
from sixfold.games.xd6.trade.company.calendar import monthly_bills, pass_time
from sixfold.games.xd6.trade.company.crew import best_throw
from sixfold.games.xd6.trade.company.state import DAY, MONTH, WEEK, Account, CargoLot, Manifest, Market, TraderEnding
from tests.games.xd6.trade.campaigns import FAIL, LIFT_OFF, PASS, RULES, give, odds, orders, script, venture


@pytest.mark.parametrize(
    ("sample", "tenure", "payment"),
    [
        ("Merchant", Tenure.MORTGAGE, 198_334),
        ("Explorer", Tenure.MORTGAGE, 230_834),
        ("Gunship", Tenure.MORTGAGE, 233_334),
        ("Merchant", Tenure.SUBSIDY, 138_834),  # 70% of 23,800,000, doubled, over 240
        ("Merchant", Tenure.FIRE_SALE, 99_167),
    ],
)
def test_mortgages(sample, tenure, payment):
    ship = venture(tenure, sample=sample).firm.ship
    assert (ship.bills[Account.MORTGAGE], ship.payments_left) == (payment, 240)


def test_the_merchant_costs_98_000_a_month_and_no_propellant_if_it_stays_in_orbit():
    for flown, cost in ((True, 98_000), (False, 68_000)):
        firm = venture().firm
        firm.flown = flown
        pass_time(script(), firm, MONTH)
        assert firm.cash == 100_000 - cost


def test_a_half_crewed_merchant_makes_40_000_more_a_month():
    def month(firm):
        firm.market = Market(passengers={Passage.REGULAR: 20})
        return 2 * shipping.revenue(shipping.bookings(firm), RULES.trade) - sum(monthly_bills(firm).values())

    firm = venture().firm
    full = month(firm)
    give(firm, "half-crew")
    assert month(firm) - full == 40_000
    assert best_throw(firm, Skill.COMBAT, None).net == 0
    firm.ship.craft.damage.casualties = 1
    assert best_throw(firm, Skill.COMBAT, None).net == -1


@pytest.mark.parametrize(("travel", "hours"), [("x1.5", 72), ("x0.75", 36)])
def test_a_roll_of_two_days_is_scaled_by_the_travel_multiplier(travel, hours):
    design = Ship(hull="Picket", modifications=("FTL",), travel=travel, steps={Category.GUNS: -4})
    firm = venture(sample="", ship=design).firm
    assert shipping.trip_hours(script(3), firm, RULES.trade.trips["moon"]) == hours


def test_berths_go_to_the_best_fares_and_cryo_tubes_take_steerage():
    design = RULES.ships["merchant"].design
    firm = venture(sample="", ship=replace(design, cryo_tubes=4)).firm
    firm.market = Market(300, {Passage.LUXURY: 4, Passage.REGULAR: 6, Passage.STEERAGE: 12})
    firm.manifest = booked = shipping.bookings(firm)
    assert booked == Manifest(248, {Passage.LUXURY: 4, Passage.REGULAR: 6, Passage.STEERAGE: 2 + 4}, "0101")
    for hex, paid in (("0101", 0), ("0102", 0), ("0103", 248 * 500 + 4 * 5000 + 6 * 2000 + 6 * 800)):
        firm.at = hex
        shipping.deliver(script(), firm)
        assert firm.cash == 100_000 + paid


def test_a_charter_pays_freight_and_100_a_day_for_each_passenger():
    firm = venture().firm
    shipping.open_market(script([6, 6], 1, 1, [1, 1], [3, 4], [2, 2, 2], 4), firm)
    assert (firm.market.freight, firm.market.charter.trip) == (250, "moon")
    give(firm, "charter", 5, 1, LIFT_OFF)
    assert (firm.cash, firm.hour) == (100_000 + 6 * 500 + 4 * 3 * 100, (3 + 1) * DAY)


def test_a_cargo_from_search_to_sale():
    firm = venture().firm
    give(firm, "sellers", FAIL, 4)
    assert (firm.hour, firm.market.asks) == (4 * DAY, None)
    give(firm, "sellers", PASS, [3, 4], [2, 3], [6, 6], 2)
    assert firm.market.asks == {Goods.LUXURY: 7000, Goods.FINISHED: 500, Goods.BULK: 120}
    give(firm, "haggle", PASS, 4)
    assert (orders(firm)["buy-luxury"].most, orders(firm)["buy-finished"].most) == (2, 250)
    give(firm, "buy-finished", 2, answers=["100"])
    assert firm.cash == 100_000 - 100 * 400
    assert not {"buyers", "haggle", "buy-finished"} & set(orders(firm))

    firm.at, firm.market = "0103", Market()
    give(firm, "buyers", PASS, [3, 3])
    assert firm.market.bids == {Goods.FINISHED: 700}
    give(firm, "better-finished", [6, 6], [5, 5])  # at -1D, which cancels the Merchant's die
    give(firm, "better-finished", PASS, [1, 1])
    assert "better-finished" not in orders(firm)
    give(firm, "sell-finished", 2)
    assert (firm.cash, firm.lots) == (60_000 + 100 * 1100, [])


def test_the_odds_on_offer_match_a_count_of_the_dice():
    firm = venture().firm
    found = sum(sum(sorted(faces)[1:]) + 2 >= 8 for faces in product(range(1, 7), repeat=3))
    assert odds(firm, "sellers")["Found"] == Fraction(found, 216)
    firm.lots, firm.market = [CargoLot(Goods.BULK, 10, 50, "0103")], Market(bids={Goods.BULK: 80})
    assert odds(firm, "better-bulk")["A higher bid"] == Fraction(26, 36) * Fraction(15, 36)
    assert odds(firm, "0104")["Pirate or hostile ship"] == Fraction(21 + 25 + 21, 216)  # 8, 9 and 13 on 3d6


def test_local_markets_are_a_die_on_the_price():
    firm = venture(local_markets=True).firm
    firm.at = "0103"
    give(firm, "sellers", PASS, [3, 4], [1, 2, 6], [1, 2, 6], 1)
    assert firm.market.asks == {Goods.LUXURY: 7000, Goods.FINISHED: 300, Goods.BULK: 80}


@pytest.mark.parametrize(
    ("way", "faces", "loss", "contraband"),
    [("pay", [], 10_000, False), ("solve", PASS, 0, True), ("solve", FAIL, 20_000, True)],
)
def test_a_haggled_deal_goes_bad_on_a_one(way, faces, loss, contraband):
    firm = venture().firm
    firm.market = Market(asks={Goods.FINISHED: 500}, haggled=True)
    give(firm, "buy-finished", 1, [1, 1], [1, 2], faces, answers=["100", way])  # stolen goods; a crime boss
    assert (firm.cash, firm.lots[0].contraband) == (50_000 - loss, contraband)


def test_unpaid_bills_ground_and_wear_the_ship_and_the_third_month_is_ruin():
    firm = venture(Tenure.MORTGAGE, cash=0).firm
    pass_time(script(5, 1), firm, MONTH + WEEK)  # five weeks' supplies; one week before wear
    assert best_throw(firm, Skill.TECHNOLOGY, None).net == -2
    assert "0103" in orders(firm)
    pass_time(script(), firm, MONTH)
    assert "0103" not in orders(firm)
    assert firm.ending is None
    pass_time(script(), firm, MONTH)
    assert firm.ending is TraderEnding.RUINED


def test_fuel_and_supplies_paid_in_advance_keep_a_penniless_ship_going_for_those_months():
    firm = venture(cash=14_000).firm
    give(firm, "prepay")
    give(firm, "prepay")
    assert (firm.cash, firm.worth) == (0, 14_000)
    assert "prepay" not in orders(firm)
    pass_time(script(1), firm, 2 * MONTH)  # the one roll is for missed maintenance
    assert (firm.owed.get(Account.ENDURANCE), firm.dry_at, firm.ship.prepaid) == (None, None, 0)
    assert monthly_bills(firm)[Account.ENDURANCE] == 7000


def test_a_month_paid_in_advance_costs_no_more_than_one_paid_when_due():
    firm = venture().firm
    give(firm, "prepay")
    pass_time(script(), firm, MONTH)
    assert firm.cash == firm.worth == 100_000 - 68_000


def test_a_sponsored_crew_has_no_supplies_to_pay_for():
    assert "prepay" not in orders(venture(Tenure.SPONSORED).firm)


def test_paying_arrears_lifts_their_penalties():
    firm = venture(cash=0).firm
    pass_time(script(1, 1), firm, MONTH + WEEK)
    firm.cash = 68_000
    give(firm, "pay")
    assert (firm.cash, firm.owed, best_throw(firm, Skill.TECHNOLOGY, None).net) == (0, {}, 0)
    assert "0103" in orders(firm)


@pytest.mark.parametrize(("takings", "kept"), [(298_000, 100_000), (50_000, 0)])
def test_a_sponsor_meets_the_costs_and_takes_half_the_profit(takings, kept):
    firm = venture(Tenure.SPONSORED, cash=takings).firm
    firm.takings, firm.flown = takings, True
    pass_time(script(), firm, MONTH)
    assert (firm.cash, firm.owed) == (kept, {})
    firm.cash = 23_800_000
    give(firm, "pay-off")
    assert (firm.cash, firm.ship.tenure) == (0, Tenure.OWNED)


def test_paying_off_half_the_loan_halves_the_payment():
    firm = venture(Tenure.MORTGAGE, cash=12_000_000).firm
    give(firm, "pay-off", answers=["11900040"])
    assert (firm.ship.bills[Account.MORTGAGE], firm.worth) == (99_167, 12_000_000)


def test_a_salvaged_ship_has_a_refit_loan_flaws_and_quirks():
    firm = venture(Tenure.SALVAGE, [[3, 4], FAIL, 2, 1, [4, 3]], cash=3_000_000).firm  # 15%; brittle armor
    ship = firm.ship
    assert ship.bills[Account.MORTGAGE] == 23_800_000 * 15 // 100 * 2 // 240
    assert (ship.flaws, ship.craft.armor) == ([Category.ENDURANCE] * 2, (17, 21))
    give(firm, "mend-endurance")
    assert (firm.cash, ship.flaws, ship.craft.armor) == (200_000, [Category.ENDURANCE], (17, 21))


def test_a_fire_sale_ship_has_lost_guns():
    assert venture(Tenure.FIRE_SALE).firm.ship.craft.guns < venture().firm.ship.craft.guns
