"""Attacks as the map sets them up. The rolls themselves are tested with the combat rules."""

from fractions import Fraction

import pytest

from sixfold.games.gear.battle.orders import finish_activation
from sixfold.games.gear.battle.strikes import calls_open, offer_strike
from sixfold.games.gear.catalogue.perks import Fitted, Perk
from sixfold.games.gear.catalogue.terrain import Terrain
from sixfold.games.gear.catalogue.units import StrikeType
from sixfold.games.gear.combat.damage import suffer
from sixfold.games.gear.combat.harm import Harm
from sixfold.games.gear.combat.unit import CombatStatus
from tests.games.gear.battle.sandbox import NORTH, SOUTH, battle, offered, order, turn, ways
from tests.games.gear.combat.units import dice, foe, gun, unit


def duel(attacker=None, target=None, *others, hex="0307", facing=NORTH, **more):
    return battle((attacker or unit(), "0305", SOUTH), (target or foe(), hex, facing), *others, **more)


def test_an_attack_shows_each_modifier_and_its_exact_odds():
    option = offered(duel(hex="0309", facing=SOUTH, h0309="w"))["b:lac"]
    assert "2d6+1 (Attribute +1, Medium range -1, Stationary +2, Obscurement -1)" in option.detail
    assert "2d6-1 (From the rear -1)" in option.detail
    ways_to = dict(zip(range(2, 8), (3, 5, 7, 9, 10, 1), strict=True))
    defenses = {0: 1} | {roll - 1: count for roll, count in ways_to.items()}
    heavy = sum(a * d for roll, a in ways_to.items() for total, d in defenses.items() if roll + 1 - total in (4, 5))
    assert {band.label: chance for band, chance in option.odds.solve().items()}["Heavy"] == Fraction(heavy, 36 * 36)


def test_an_action_is_spent_by_a_shot_and_a_command_point_buys_another():
    fight = duel(points=1)
    assert "extra-action" not in offered(fight)
    order(fight, "b:lac-burst", faces="11")
    assert "b:lac" not in offered(fight)
    order(fight, "extra-action", "reload:lac")
    assert (gun(fight.pieces["a"].unit, "LAC").bursts, fight.commands["north"].points) == (2, 0)


def test_a_called_shot_hits_its_system_on_a_six():
    fight = duel()
    order(fight, "called-shot", "b:lac", "movement", faces="32 32 6")
    assert str(fight.pieces["b"].unit.speeds["walk"]) == "3/6"


def test_an_area_effect_catches_friend_and_foe():
    fight = duel(None, foe("Rifle Squad"), (unit("Rifle Squad", id="c"), "0306", SOUTH), hex="0306")
    assert "It also catches Rifle Squad." in offered(fight)["b:apgl"].detail
    order(fight, "b:apgl", faces="32 32 42")
    assert [fight.pieces[id].unit.troopers for id in "bc"] == [(), (2,) * 10]


def test_saturation_fire_meets_whoever_enters_the_hex_once_and_routes_go_round_it():
    fight = duel(hex="0310")
    order(fight, "saturate", "lac", "0308", faces="22")
    assert ways(fight, "b")["0307"][1] == 4
    assert order(fight, "0308", id="b", faces="66")[-1] == "Hunter's LAC misses Jager: attack 4 against defense 5."
    finish_activation(ref := dice(answers=["end"]), fight, fight.activation)
    assert not ref.journal


def test_each_unit_in_a_saturated_hex_keeps_its_own_cover():
    fight = duel(None, None, (foe(id="d"), "0307", NORTH), hex="0307")
    fight.pieces["b"].hull_down = True
    journal = "\n".join(order(fight, "saturate", "lac", "0307", faces="32 22 4 22 4"))  # 3, +1, and +2 standing still
    assert "by 2: 16 damage" in journal  # 6, less 2 for hull down, against 2
    assert "by 4: 32 damage" in journal


def test_walking_fire_goes_along_neighbouring_targets():
    fight = duel(None, None, (foe(id="d"), "0308", NORTH), (foe(id="e"), "0310", NORTH))
    journal = order(fight, "walking-fire", "b:lac-burst", "d", faces="22 42 22 66")
    assert "hits Jager by 1: 9 damage" in journal[0]
    assert "misses" in journal[1]


def test_buildings_fall_into_rubble():
    fight = duel(unit(weapons=["SC"], actions=2), hex="0309", h0306="u")
    order(fight, "shell", "sc", "0306", faces="22")  # a margin of 3, at x28
    assert fight.field.terrain[fight.field.find("0306")] is Terrain.ROUGH
    assert "Obscurement" not in offered(fight)["b:sc"].detail


@pytest.mark.parametrize(
    ("facing", "words", "speed"), [(NORTH, "head on", 6), (1, "from the side", 3), (SOUTH, "from the rear", 2)]
)
def test_a_ram_goes_by_the_hexside_that_it_comes_through_and_ends_the_move(facing, words, speed):
    fight = duel(None, foe(moved=2), hex="0309", facing=facing)
    order(fight, "0309")
    option = offered(fight)["b:ram"]
    assert (option.label, option.detail.split(".")[0]) == (f"Ram Jager {words}", f"Impact speed {speed}")
    order(fight, "b:ram", faces="11")
    assert not ways(fight)


def test_an_autopilot_rams_once_with_no_crew_and_no_action():
    drone = unit("Hunter", Perk.AUTOPILOT, actions=0)
    drone.crew = 0
    fight = duel(drone, foe(), hex="0309")
    order(fight, "0309")
    order(fight, "b:ram", faces="1")
    assert "b:ram" not in offered(fight)


def test_a_thrown_blade_is_recovered_where_it_fell_in_a_later_round():
    fight = duel(unit(actions=2), hex="0306")
    order(fight, "speed-half", "b:vb", "0306", faces="11")
    assert not {"b:vb", "recover:vb"} & set(offered(fight))
    fight.round += 1
    order(fight, "recover:vb")
    assert gun(fight.pieces["a"].unit, "VB").ready


def test_a_gun_is_picked_up_in_the_wreck_s_hex():
    fight = duel(None, foe("Black Mamba", fate=CombatStatus.DESTROYED))
    assert "take:b:mac" not in offered(fight)
    order(fight, "0307", "take:b:mac")
    assert gun(fight.pieces["a"].unit, "MAC").ready


def test_anti_personnel_charges_take_no_action():
    fight = duel(unit("Hunter", Fitted(Perk.ANTI_PERSONNEL_CHARGES, 1)), foe("Rifle Squad"), hex="0305")
    order(fight, "b:charges", faces="11 4")
    assert "b:charges" not in offered(fight)
    assert (fight.pieces["a"].unit.actions, fight.pieces["a"].unit.charges) == (1, 26)


def test_an_entangled_unit_is_free_when_its_captor_leaves():
    fight = duel(None, foe(entangled=("a", 9)), hex="0305")
    assert not ways(fight, "b")
    order(fight, "0306")
    assert ways(fight, "b")


def test_a_strike_needs_a_saved_action_and_line_of_sight():
    for fight, open in ((duel(), True), (duel(unit(actions=0)), False), (duel(h0306=".1"), False)):
        fight.sides["north"].strikes = [StrikeType.AIR]
        assert bool(calls_open(fight, "north")) == open


def test_a_jammed_call_spends_the_action_and_keeps_the_strike():
    fight = duel(None, foe("Iguana"))
    fight.sides["north"].strikes = [StrikeType.AIR]
    order(fight, "ecm", id="b", faces="6")
    assert offer_strike(dice("6", answers=["air:b"]), fight, "north")
    assert (fight.sides["north"].strikes, fight.pieces["a"].unit.actions) == ([StrikeType.AIR], 0)


def test_artillery_goes_on_falling_on_a_unit_that_stays():
    fight = duel()
    fight.sides["north"].strikes = [StrikeType.ARTILLERY]
    offer_strike(dice("3 31 4", answers=["artillery:b"]), fight, "north")
    finish_activation(ref := dice("32", answers=["end"]), fight, turn(fight, "b").activation)
    assert "hits Jager by 4: 48 damage" in ref.journal[0]  # standing still, it defends at -3
    assert not fight.sides["north"].strikes


@pytest.mark.parametrize(("strikes", "next_round"), [([], 0), ([StrikeType.AIR], 1)])
def test_a_stun_costs_an_action_that_could_have_been_used(strikes, next_round):
    fight = duel()
    fight.sides["north"].strikes, hunter = strikes, fight.pieces["a"].unit
    order(fight, "end")
    suffer(dice("3"), hunter, Harm.LIGHT)
    assert not hunter.actions
    hunter.new_round()
    assert hunter.actions == next_round
