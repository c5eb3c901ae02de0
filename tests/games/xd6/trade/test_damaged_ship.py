"""What a ship's damage does to a meeting in space, and the length of the longest trips."""

import pytest

from sixfold.games.xd6.generators.terms import Attitude
from sixfold.games.xd6.space.starship import DAMAGED, DISABLED
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.trade.company.shipping import FlyCharter, trip_hours
from sixfold.games.xd6.trade.company.state import MONTH, Charter
from sixfold.games.xd6.trade.encounters import ships
from tests.games.xd6.trade.campaigns import LIFT_OFF, RULES, script, venture


def damaged(hits):
    firm = venture().firm
    firm.ship.craft.damage.hits = hits
    return firm


def test_a_ship_with_no_power_plant_can_still_run_and_poor_power_costs_it_a_die():
    firm = damaged({System.POWER_PLANT: DISABLED, System.INTERNAL_POWER: DAMAGED})
    ref = script(1, 6, answers=["run"])  # the lost die cancels that of the Ace Pilot
    assert (ships.summon(ref, firm, "pirate"), ref.spent) == (None, True)


def test_damaged_communications_must_get_through_before_any_parley():
    ref = script([1, 1, 1], answers=["talk", "yield"])
    ships.summon(ref, damaged({System.COMMS: DAMAGED}), "pirate")
    assert ref.spent


@pytest.mark.parametrize("system", [System.SENSORS, System.POWER_PLANT])
def test_a_blind_ship_detects_nothing(system, monkeypatch):
    monkeypatch.setattr(ships, "meet", lambda ref, firm, met, glitch: met)
    met = ships.traffic(script([6] * 20), damaged({system: DISABLED}))
    assert (met.we_detect, met.they_detect, met.attitude) == (False, True, Attitude.HELPFUL)


def test_the_roll_for_a_far_gas_giant_stands():
    firm = venture(cash=10**7).firm
    firm.market.charter, trip = Charter("far-giant", 1, 1), RULES.trade.trips["far-giant"]
    FlyCharter(firm, RULES).carry_out(script([1, 1, 1], LIFT_OFF))
    assert (firm.hour, trip_hours(script(), firm, trip)) == (6 * MONTH, 3 * MONTH)
