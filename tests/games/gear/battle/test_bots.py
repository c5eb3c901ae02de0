"""What the bots choose in small positions, and that they favour neither side of a symmetric map."""

from copy import copy
from itertools import product
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.scenes import Stack
from sixfold.files.documents import among, build_scenario, stock_scenario
from sixfold.games.gear.battle.actions.moving import MoveTo
from sixfold.games.gear.battle.actions.posture import TurnToFace
from sixfold.games.gear.battle.activation_order import ActFirst, PickUnit
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.bot.estimates import as_attacker, as_target, estimate
from sixfold.games.gear.battle.bot.hex_rating import HexRater
from sixfold.games.gear.battle.bot.positions import MovePlanner
from sixfold.games.gear.battle.bot.veteran import advise
from sixfold.games.gear.battle.declaration import DONE, Declaration, Declare
from sixfold.games.gear.battle.orders import GiveOrder, give_order
from sixfold.games.gear.battle.part import PART
from sixfold.games.gear.catalogue.perks import Fitted, Perk, System
from sixfold.games.gear.combat.modifiers import group_key, shots_at
from sixfold.games.gear.combat.odds import chances
from sixfold.games.gear.combat.situation import Situation, SpeedBand
from tests.games.gear.battle.sandbox import NORTH, SOUTH, at, battle, turn
from tests.games.gear.combat.units import dice, foe, unit


def regular(prompt):
    return PART.tactics.get(type(prompt), type(prompt).default)(prompt)


def veteran(prompt):
    return advice.answer if (advice := advise(prompt)) else regular(prompt)


def orders(fight, bot=regular):
    """The bot's answers in one activation, as a player would type them. Every die shows 2."""
    ref, keys = dice("2" * 99), []

    def ask(seat, prompt):
        keys.append(prompt.write(bot(prompt)))
        return prompt.read(keys[-1])

    ref.ask, activation = ask, turn(fight).activation
    while fight.activation:
        give_order(ref, fight, activation)
    return keys


def test_an_estimate_is_the_attack_rules_own_figure():
    laser, target = unit("Mammoth", weapons=["HGLC"], crew="Veteran"), foe(armor=12)
    laser.guns = laser.guns[:1]
    odds = estimate(as_attacker(laser), as_target(target))
    for distance, cover, rear, speed, moved in product((1, 3, 8, 11, 17), (0, 2), (False, True), SpeedBand, (0, 4, 12)):
        situation = Situation(distance, cover, rear=rear, speed=speed, target_moved=moved)
        best = max((chances(laser, shot, target, situation).worth for shot in shots_at(laser, situation)), default=0)
        assert odds[distance, cover, rear, speed, moved, False] == best


def test_units_share_an_estimate_until_their_condition_differs():
    assert as_target(unit("Hunter", moved=9)) == as_target(foe("Jager"))
    assert as_target(unit(armor=14)) != as_target(unit())
    assert as_attacker(unit(extra_actions=1)) != as_attacker(unit())


@pytest.mark.parametrize("bot", [regular, veteran])
def test_a_unit_with_only_a_blade_charges_home(bot):
    fight = battle((unit(weapons=["VB"]), "0305", SOUTH), (foe(weapons=["APGL"], moved=0), "0310", NORTH))
    keys = orders(fight, bot)
    assert keys[0] == "0310"
    assert "b:vb" in keys


def test_regular_fears_a_hex_that_a_blade_can_reach():
    def score(weapon):
        fight = battle((unit(weapons=["LAC"]), "0305", SOUTH), (foe("Cheetah", weapons=[weapon]), "0310", NORTH))
        return MovePlanner(turn(fight)).score(None)

    assert score("VB") < score("APGL") - 20


def test_a_strider_with_no_gun_that_can_hurt_rams():
    fight = battle(
        (unit("Naga", weapons=["APGL"]), "0305", SOUTH), (foe("Ferret", moved=9, maneuver=-1), "0309", NORTH)
    )
    assert orders(fight)[:2] == ["0309", "b:ram"]


def test_it_saturates_a_hex_that_holds_several_enemies():
    crowd = [(foe(id=id), "0307", NORTH) for id in "bde"]
    fight = battle((unit(weapons=["LAC"], immobile=True), "0305", SOUTH), *crowd)
    assert orders(fight) == ["saturate", "lac", "0307", "end"]


def test_it_walks_fire_along_two_neighbours_and_bursts_at_one():
    gunner = unit(weapons=["LRP/24"], immobile=True), "0305", SOUTH
    pair = battle(gunner, (foe(), "0306", NORTH), (foe(id="d"), "0307", NORTH))
    assert orders(pair) == ["walking-fire", "b:lrp24-burst", "d", "end"]
    alone = battle((unit(weapons=["LAC"], immobile=True), "0305", SOUTH), (foe(), "0307", NORTH))
    assert orders(alone) == ["b:lac-burst", "end"]


def test_it_calls_a_shot_at_a_weak_point():
    weak = foe("Jager", Fitted(Perk.WEAK_POINT, 10, system=System.MOVEMENT))
    fight = battle((unit(weapons=["LRF"], immobile=True), "0305", SOUTH), (weak, "0307", NORTH))
    assert orders(fight) == ["called-shot", "b:lrf", "movement", "end"]


def test_it_fires_indirectly_over_a_hill_at_coordinates():
    fight = battle((unit(weapons=["LGM"], immobile=True), "0305", SOUTH), (foe(), "0309", NORTH), h0307=".2")
    fight.sides["north"].coordinates["b"] = 0
    assert orders(fight) == ["b:lgm-indirect", "end"]


@pytest.mark.parametrize(("activated", "clouds"), [(False, 1), (True, 0)])
def test_it_lays_smoke_after_firing_if_an_enemy_has_yet_to_act(activated, clouds):
    smoker = unit("Hunter", Fitted(Perk.SMOKE_LAUNCHERS, 5), weapons=["LAC"], immobile=True)
    fight = battle((smoker, "0305", SOUTH), (foe(), "0309", NORTH))
    fight.pieces["b"].activated = activated
    assert orders(fight)[0] == "b:lac-burst"
    assert fight.clouds == [fight.pieces["a"].cell] * clouds


def test_it_values_a_shot_through_smoke_less():
    fight = battle((unit(), "0305", SOUTH), (foe(), "0309", NORTH))
    clear = MovePlanner(turn(fight)).score(None)
    fight.clouds.append(fight.pieces["b"].cell)
    assert MovePlanner(turn(fight)).score(None) < clear


@pytest.mark.parametrize("bot", [regular, veteran])
def test_it_jumps_a_river_that_it_cannot_cross(bot):
    river = {f"h{column:02}06": "~" for column in range(1, 11)}
    fight = battle((unit("Hunter", Fitted(Perk.JUMP_JETS, 2)), "0305", SOUTH), (foe(), "0320", NORTH), **river)
    assert orders(fight, bot)[0] == "jump"
    assert int(at(fight)[2:]) > 6


@pytest.mark.parametrize(("hex", "evades"), [("1020", True), ("0305", False)])
def test_the_veteran_evades_only_while_it_has_no_good_attack_in_reach(hex, evades):
    fight = battle((unit(), "0301", SOUTH), (foe(), hex, NORTH), h1020="j")
    answer = veteran(Declare(fight, "north", fight.force("north"), 0))
    assert (answer != DONE and answer == Declaration(fight.pieces["a"], 0)) == evades


def test_the_veteran_joins_an_attack_that_its_group_has_begun():
    for marked in "bd":
        fight = battle((unit(weapons=["LRF"]), "0505", SOUTH), (foe(), "0210", NORTH), (foe(id="d"), "0810", NORTH))
        fight.pieces[marked].unit.attackers = ((group_key(fight.pieces["a"].unit), "friend"),)
        assert HexRater(turn(fight)).attempt(fight.pieces["a"].cell, SpeedBand.HALF).foe.id == marked


@pytest.mark.parametrize(("hex", "at_once"), [("0308", True), ("1020", False)])
def test_the_veteran_goes_first_and_out_of_sequence_only_when_a_blow_is_coming(hex, at_once):
    fight = battle((unit(), "0305", SOUTH), (foe(), hex, NORTH), h1020="j", points=2)
    for piece in fight.pieces.values():
        piece.unit.moved = 0 if at_once else 12
    assert veteran(ActFirst(fight, "north")) is at_once
    assert bool(veteran(PickUnit(fight, "north", (), fight.force("north")))) is at_once


def test_the_veteran_keeps_a_groups_best_attack_for_last():
    fight = battle((unit(), "0308", SOUTH), (unit(id="c"), "0301", SOUTH), (foe(), "0310", NORTH))
    assert veteran(PickUnit(fight, "north", fight.force("north"), ())).id == "c"


def test_a_veteran_whose_whole_force_must_get_through_spends_points_on_any_damage():
    game, scenario = stock_scenario("gear/breakthrough")
    stack, bot = Stack([game.opening(scenario)()]), SimpleNamespace(decide=lambda view, prompt, rng: veteran(prompt))
    ref = Silent(game, stack, 1, seated(game.seats(scenario), dict.fromkeys(game.sides(scenario), bot)))
    while len(stack.scenes) < 2 or stack.scenes[-1].battle.phase != "initiative":
        stack.advance(ref)
    assert [command.spending for command in stack.scenes[-1].battle.commands.values()] == ["freely", "ask"]


def seen_from_the_other_side(fight):
    field, other = fight.field, copy(fight)
    across, turned = field.opposites, field.opposite_direction
    other.pieces = {
        id: replace(
            piece,
            cell=across.get(piece.cell, 0),
            crest=across.get(piece.crest, 0),
            facing=turned(piece.facing),
            heading=turned(piece.heading),
        )
        for id, piece in fight.pieces.items()
    }
    other.hazards = [replace(hazard, cell=across[hazard.cell]) for hazard in fight.hazards]
    other.activation = replace(fight.activation, swing=fight.activation.swing * (-1) ** field.grid.columns)
    other.use_field(field)
    return ActiveUnit(other, other.activation)


class Mirrored:
    """Gives each order, and checks that the same bot would give its mirror image on the other side."""

    def __init__(self, bot):
        self.bot, self.moves = bot, 0

    def decide(self, view, prompt, rng):
        order = self.bot(prompt)
        if isinstance(prompt, GiveOrder):
            active, field = prompt.active, prompt.active.field
            if field.opposites[active.piece.cell] != active.piece.cell:  # the middle column is its own image
                self.compare(
                    active, order, other := seen_from_the_other_side(active.battle), self.bot(GiveOrder(other))
                )
        return order

    def compare(self, active, order, other, image):
        across, turned = active.field.opposites, active.field.opposite_direction
        assert type(image) is type(order)
        if isinstance(order, MoveTo):
            route = [(across[step.cell], turned(step.facing)) for step in active.route(order.way)]
            assert [step[:2] for step in other.route(image.way)] == route
            self.moves += 1
        elif isinstance(order, TurnToFace):
            assert image.facing == turned(order.facing)
        else:
            assert image.key(other) == order.key(active)


@pytest.mark.parametrize("bot", [regular, veteran])
@pytest.mark.parametrize(("landscape", "columns"), [("badlands", 16), ("forest", 17), ("valley", 18)])
def test_a_mirrored_position_gives_the_mirrored_order(bot, landscape, columns):
    side = {"force": {"agreed": True, "groups": [{"units": ["Jaguar", "Hunter", "Rifle Squad"]}]}}
    plan = {"landscape": landscape, "seed": 7, "columns": columns, "rows": 10, "symmetric": True}
    game, scenario = build_scenario({"game": "gear", "kind": "battle", "map": plan, "sides": [side] * 2}, among({}))
    stack, checker = Stack([game.opening(scenario)()]), Mirrored(bot)
    ref = Silent(game, stack, 1, seated(game.seats(scenario), dict.fromkeys(game.sides(scenario), checker)))
    while len(stack.scenes) < 2 or not stack.scenes[-1].battle.round:
        stack.advance(ref)
    fight = stack.scenes[-1].battle
    west, east = ([(piece.cell, piece.facing) for piece in fight.force(side)] for side in fight.sides)
    assert east == [(fight.field.opposites[cell], fight.field.opposite_direction(facing)) for cell, facing in west]
    stack.play_out(ref)
    assert checker.moves > 8
