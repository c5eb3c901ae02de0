"""Sides, crews and jamming, as the map sets them up. A unit that faces south has the higher columns on its left."""

import pytest

from sixfold.games.gear.battle.bot.side_decisions import call_strike
from sixfold.games.gear.battle.declaration import Declare
from sixfold.games.gear.battle.sight import detection_limit
from sixfold.games.gear.battle.strikes import CallStrike, calls_open
from sixfold.games.gear.catalogue.perks import Facing, Fitted, Perk
from sixfold.games.gear.catalogue.units import Load, StrikeType
from sixfold.games.gear.catalogue.weapons import Arc
from tests.games.gear.battle.sandbox import NORTH, SOUTH, battle, contact, offered, order
from tests.games.gear.combat.units import BOOK, foe, unit


@pytest.mark.parametrize(
    ("hex", "flank", "covered"),
    [("0408", "left", True), ("0402", "left", True), ("0208", "right", False), ("0308", None, True)],
)
def test_a_side_is_the_half_of_the_circle_on_that_hand(hex, flank, covered):
    fittings = Fitted(Perk.SHIELD, 4, Facing.LEFT), Fitted(Perk.SEARCHLIGHT, 9, Facing.LEFT)
    hunter = unit("Hunter", *fittings, weapons=[Load("LAC", arc=Arc.LEFT)])
    fight = battle((hunter, "0305", SOUTH), (foe(), hex, NORTH), night=True)
    assert contact(fight, "b", "a").situation.flank == flank
    assert ("b:lac" in offered(fight)) == covered
    assert detection_limit(fight, fight.pieces["a"], fight.pieces["b"].cell) == (4 if covered else 2)


def test_a_crew_gets_back_in_only_where_it_got_out():
    fight = battle((unit("Hunter", Perk.AUTOPILOT), "0305", SOUTH), (foe(), "0309", NORTH))
    order(fight, "crew-out")
    assert "crew-in" in offered(fight)
    order(fight, "0309")
    assert {"crew-in", "b:ram"} & set(offered(fight)) == {"b:ram"}


def test_a_stunned_unit_has_no_actions_to_pay_for_evasion():
    fight = battle((stunned := unit(stuns=1), "0305", SOUTH), (unit(id="c"), "0405", SOUTH))
    stunned.new_round()
    keys = Declare(fight, "north", list(fight.pieces.values()), 0).keys()
    assert [key for key in keys if key.endswith("evade")] == ["c:evade"]


@pytest.mark.parametrize(("ecm", "advised"), [(0, True), (9, False)])
def test_no_strike_is_advised_that_cannot_get_through(ecm, advised):
    fight = battle((unit(), "0305", SOUTH), (foe("Iguana", moved=0), "0309", NORTH))
    fight.sides["north"].strikes, fight.pieces["b"].jamming = [StrikeType.AIR], ecm
    prompt = CallStrike(fight, BOOK, calls_open(fight, "north"))
    assert bool(call_strike(prompt)) == advised
    assert ("Jammed" in [band.label for band in prompt.options()[1].odds.solve()]) != advised
