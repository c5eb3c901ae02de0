"""Vehicle Combat, against the book's figures. Faces are listed in the order that they are rolled."""

from fractions import Fraction
from itertools import product

import pytest

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.rules.scenes import Finished
from sixfold.files import documents
from sixfold.games.xd6.basics.throws import net_dice
from sixfold.games.xd6.basics.triage import Injury
from sixfold.games.xd6.catalogue.vocabulary import Situation
from sixfold.games.xd6.crews.craft import AttackResult
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.attack_dice import attack_dice
from sixfold.games.xd6.vehicles.collisions import ForceOutcome, collide
from sixfold.games.xd6.vehicles.damage import apply_end_of_turn, apply_vehicle_damage, ignite, reroll_fire
from sixfold.games.xd6.vehicles.repairs import repair
from sixfold.games.xd6.vehicles.state import Flames, VehicleFate
from sixfold.games.xd6.vehicles.turns import orders_for, take_action
from sixfold.inputs.errors import InputError
from sixfold.lab.simulation import simulate

PASS, FAIL = [6, 6], [1, 1]
BREACH, CARGO, CREW, WEAPON, LOCOMOTION, ELECTRONICS, POWER = [1, 1], [2, 3], [3, 3], [3, 4], [4, 4], [5, 5], [5, 6]
HIT = Fraction(26, 36)  # 8 or more at skill 2


def person(name, *weapons, **more):
    return {"name": name, "skills": {"combat": 2, "vehicles": 2, "technology": 2}, "weapons": weapons, **more}


def vehicle(model="Ground Car", *weapons, **more):
    return {"model": model, "crew": [person("Driver"), person("Mate", *weapons)], **more}


def read(ours, theirs, fleeing=True, **options):
    sides = [
        {"name": "us", "vehicles": ours, "hero_points": "never", "fleeing": fleeing},
        {"name": "them", "vehicles": theirs, "hero_points": "never"},
    ]
    return documents.build_scenario({"game": "xd6", "kind": "chase", "sides": sides, **options}, documents.among({}))


class Run:
    """Turn 1, with our vehicle, the quarry, in Position."""

    def __init__(self, ours=None, *theirs, **options):
        game, scenario = read([ours or vehicle()], theirs or [vehicle()], **options)
        self.rulebook, self.chase = game.rulebook, game.opening(scenario)()
        self.road = self.chase.road
        self.us, self.them = self.road.rides[:2]
        self.road.turn, self.us.position = 1, 9

    def script(self, rule, faces=(), *answers):
        ref = Scripted(faces, answers, rulebook=self.rulebook)
        result = rule(ref)
        assert ref.spent
        return result

    def act(self, who, faces, key, ride=None):
        ride = ride or self.us
        self.script(lambda ref: take_action(ref, self.road, ride, ride.crew[who]), faces, key)

    def orders(self, who, ride=None):
        ride = ride or self.us
        return {order.key: order for order in orders_for(self.road, ride, ride.crew[who])}

    def blow(self, faces, blow=AttackResult.REGULAR):
        self.script(lambda ref: apply_vehicle_damage(ref, self.road, self.us, blow), faces)

    def on_us(self, rule, faces=()):
        self.script(lambda ref: rule(ref, self.road, self.us), faces)

    def next_turn(self, faces=()):
        self.road.queue = []
        return self.script(self.chase.step, faces)


def test_a_light_autocannon_against_an_apc_is_the_books_example():
    run = Run(vehicle(mounts=["Light Autocannon"]), vehicle("APC"))
    assert run.orders(1)["fire-gun1-b1"].trial().chances() == {
        AttackResult.MISS: 1 - HIT,
        AttackResult.NO_DAMAGE: HIT * Fraction(135, 216),
        AttackResult.REGULAR: HIT * Fraction(71, 216),
        AttackResult.CRITICAL: HIT * Fraction(10, 216),
    }


def test_the_pursuer_wins_a_tie_and_the_other_fires_at_two_dice_down():
    armed = vehicle(mounts=["Light Cannon"])
    run = Run(armed, armed)
    run.next_turn([4, 4])
    assert (run.us.position, run.road.queue) == (6, ["b1", "a1"])
    assert run.orders(1)["fire-gun1-b1"].aim().net == -2
    assert run.orders(1, run.them)["fire-gun1-a1"].aim().net == 0
    assert "force-b1" in run.orders(0)
    assert "force-a1" in run.orders(0, run.them)
    assert "jump-across-a1" not in run.orders(1, run.them)


def test_position_adds_agility_and_an_ace_keeps_the_better_of_two_dice():
    run = Run({"model": "Sky Car", "crew": [person("Ace", talents=["Ace Pilot"], archetype="Pilot")]})
    run.next_turn([1, 5, 3])
    assert (run.us.position, run.them.position) == (9, 5)


def test_the_quarry_escapes_after_five_turns():
    run = Run()
    run.road.turn = 5
    assert run.next_turn() == Finished("us")
    assert run.us.fate is VehicleFate.ESCAPED


def test_the_odds_of_force_match_a_count_of_the_dice():
    throws = [sum(faces) for faces in product(range(1, 7), repeat=2)]
    wins = Fraction(sum(mine + 1 > theirs for mine, theirs in product(throws, throws)), 1296)
    odds = Run(vehicle("Pickup Truck")).orders(0)["force-b1"].trial().chances()
    assert (odds[ForceOutcome.CRASHES], odds[ForceOutcome.SWERVES]) == (wins * (1 - HIT), wins * HIT)


def test_the_loser_of_force_has_no_position_next_turn_whatever_the_dice():
    run = Run()
    run.act(0, FAIL + PASS + PASS, "force-b1")
    run.next_turn([1, 6])
    assert run.road.has_position(run.us, run.them)
    run.next_turn([1, 6])
    assert not run.road.has_position(run.us, run.them)


def test_a_crash_rolls_the_obstacles_dice_and_two_failures_leave_it_stuck():
    run = Run(route=["Brick walls"])
    run.on_us(collide, [2, 2, 2, *FAIL, *PASS])
    assert run.us.running
    run.on_us(collide, [2, 2, 3, *CARGO, 2, *FAIL, *FAIL, *CARGO, 3])
    assert (run.us.cargo, run.us.stuck, run.us.fate) == (50, True, VehicleFate.STOPPED)


def test_a_light_obstacle_only_costs_a_die_of_position():
    run = Run(route=["Market stalls"])
    run.on_us(collide, FAIL)
    run.next_turn([6, 2, 1])
    assert run.us.position == 4


def test_an_aircraft_that_hits_anything_is_lost_and_its_people_must_bail_out():
    run = Run(vehicle("Helicopter"))
    run.on_us(collide, PASS + FAIL + PASS)
    assert (run.us.fate, [hand.wounds for hand in run.us.crew]) == (VehicleFate.DESTROYED, [0, 1])


def test_a_stunt_stops_fire_and_each_further_foe_is_a_die_down():
    run = Run(vehicle("Ground Car", "Laser Rifle"), vehicle(), vehicle())
    run.act(0, [3, 3, 4, 4, 1], "evade-fire")
    assert not [key for key in run.orders(1) if key.startswith(("fire", "strike"))]
    assert run.us.next_edge.evades == []
    run.us.doings.stunted = False
    run.act(0, [3, 3, 4, 4, 3], "gain-position")
    assert run.us.next_edge.over == ["b1", "b2"]


def test_evading_fire_lasts_for_the_next_turn():
    run = Run(vehicle(), vehicle(mounts=["Light Cannon"]))
    run.act(0, FAIL + PASS, "evade-fire")
    assert "fire-gun1-a1" in run.orders(1, run.them)
    run.next_turn([1, 6])
    assert "fire-gun1-a1" not in run.orders(1, run.them)


def test_an_escape_takes_a_success_their_failure_and_another_success():
    run = Run()
    assert run.orders(0)["escape"].trial().chances()[True] == HIT * (1 - HIT) * HIT
    assert "escape" not in run.orders(0, run.them)
    run.act(0, PASS + FAIL + PASS, "escape")
    assert run.next_turn() == Finished("us")


def test_locomotion_costs_a_die_then_control_then_the_chase():
    run = Run(route=["Market stalls"])
    run.blow([*LOCOMOTION, 1, 1, 6])
    assert run.us.doings.skidding
    run.next_turn([6, 6, 6, 3, 5, 1])
    assert run.us.position == 5
    run.blow(LOCOMOTION)
    assert run.us.fate is VehicleFate.STOPPED
    assert run.next_turn() == Finished("them")


def test_weapon_electronics_and_power_plant_hits():
    run = Run(vehicle(mounts=["Light Cannon", "Laser Cannon"]))
    run.blow(ELECTRONICS)
    assert run.orders(1)["fire-gun2-b1"].aim().net == -2
    run.blow(POWER)
    assert [key for key in run.orders(1) if key.startswith("fire")] == ["fire-gun1-b1"]
    run.blow(WEAPON)
    assert "quick-repair-gun1" in run.orders(1)
    run.blow(WEAPON)
    assert not [key for key in run.orders(1) if "gun1" in key]


@pytest.mark.parametrize(
    ("faces", "fate"),
    [
        ([3, 3], VehicleFate.KNOCKED_OUT),
        ([5, 5, *PASS * 2], VehicleFate.RUNNING),
        ([5, 6, *PASS * 2], VehicleFate.DESTROYED),
    ],
)
def test_the_critical_column(faces, fate):
    run = Run()
    run.blow(faces, AttackResult.CRITICAL)
    assert run.us.fate is fate


def test_a_quick_repair_fails_in_time_unless_a_rigger_made_it():
    run = Run({"model": "Ground Car", "crew": [person("Driver"), person("Rigger", talents=["Rigger"])]})
    run.blow(ELECTRONICS)
    run.blow(POWER)
    run.act(0, [6, 6, 6, 1], "quick-repair-power-plant")
    assert "quick-repair-electronics" not in run.orders(1)
    run.us.doings.repaired = False
    run.act(1, [1, 6, 6], "quick-repair-electronics")
    for state in (0, 1):
        run.on_us(apply_end_of_turn)
        assert (run.us.state("power-plant"), run.us.state("electronics")) == (state, 0)


def test_a_repair_afterwards_takes_parts_at_a_hundredth_of_the_price():
    run = Run()
    run.blow(ELECTRONICS)
    run.script(lambda ref: repair(ref, run.us), [4, *PASS], "yes")
    assert (run.us.hits, run.us.bill) == ({}, 400)


def test_fire_goes_out_or_spreads_inside_and_costs_a_die():
    run = Run()
    run.on_us(ignite, [3])
    run.on_us(apply_end_of_turn)
    assert run.us.flames is None
    run.on_us(ignite, [4])
    run.next_turn([6, 2, *CARGO, 1, 6, 1, 1])
    assert (run.us.flames, run.us.cargo, run.us.position) == (Flames.INSIDE, 90, 3)
    run.act(1, [3, 3], "put-out-the-fire")
    assert run.us.flames is None


@pytest.mark.parametrize(("second", "flames"), [(ignite, Flames.OUTSIDE), (reroll_fire, Flames.DYING)])
def test_only_a_fires_own_roll_can_put_it_out(second, flames):
    run = Run()
    run.on_us(ignite, [4])
    run.on_us(second, [1])
    assert run.us.flames is flames


def test_npcs_who_fail_morale_bail_out_of_a_fire():
    run = Run({"model": "Ground Car", "crew": ["Guard"]})
    run.on_us(ignite, [6, 2, *BREACH, 3, 3])
    assert run.us.fate is VehicleFate.ABANDONED


def test_a_breached_boat_sinks_in_3d6_turns_unless_the_leak_is_stopped():
    run, saved = Run(vehicle("Cabin Cruiser")), Run(vehicle("Cabin Cruiser"))
    for each in (run, saved):
        each.blow([*BREACH, 1, 1, 1])
    saved.act(1, PASS, "stop-the-leak")
    for each, _ in product((run, saved), range(3)):
        assert each.us.running
        each.on_us(apply_end_of_turn)
    assert (run.us.fate, saved.us.fate) == (VehicleFate.SUNK, VehicleFate.RUNNING)


def test_small_arms_reach_only_the_driver_and_not_in_a_tank():
    run = Run(vehicle("Ground Car", "Rifle"))
    assert not [key for key in run.orders(1) if key.startswith("fire")]
    run.act(1, [*[6] * 4, 6, 6, 6, *FAIL], "strike-gun2-b1-1-of-b1")
    assert run.them.driver.name == "Mate"
    offered = Run(vehicle("Ground Car", "Rifle"), vehicle("Light Tank")).orders(1)
    assert [key for key in offered if "b1" in key] == ["jump-across-b1"]


def test_a_burst_is_two_rolls_at_a_die_down_for_ten_shots():
    run = Run(vehicle(mounts=["Heavy Machinegun"]))
    run.act(1, [1, 1, 6] * 2, "fire-gun1-burst-b1")
    assert run.us.mounts[0].loaded == 90


def test_a_jumper_clings_on_or_falls_for_4d6():
    run, fell = Run(), Run()
    run.act(1, PASS, "jump-across-b1")
    assert [hand.name for _, hand in run.road.clinging_to(run.them)] == ["Mate"]
    assert any(key.startswith("strike") for key in run.orders(0, run.them))
    fell.act(1, [*FAIL, 3, 3, 3, 3, *PASS], "jump-across-b1")
    assert (fell.us.crew[1].stamina, len(fell.us.able)) == (8, 1)


@pytest.mark.parametrize(("last", "dead"), [(3, False), (4, True)])
def test_a_hit_of_more_than_twice_full_stamina_kills_outright(last, dead):
    run = Run(vehicle("Ground Car", "Plasma Rifle"))
    victim = run.them.driver
    victim.stamina = 1  # of 14, so it takes 29
    run.act(1, [*[6] * 4, *[5] * 5, last, *([] if dead else PASS * 2)], "strike-gun2-b1-1-of-b1")
    assert (victim.dead, not victim.up) == (dead, dead)


@pytest.mark.parametrize(("npc", "protection"), [("Petty Thug", 1), ("Guard", 4), ("Elite Bodyguard", 7 + 4)])
def test_a_sample_npc_has_its_protection_against_firearms_implants_included(npc, protection):
    assert Run(vehicle(), vehicle(crew=[npc])).them.driver.profile.armor == protection


@pytest.mark.parametrize(("combat", "net"), [(2, -2), (3, -3)])
def test_a_driver_with_combat_3_is_a_die_harder_to_hit(combat, net):
    run = Run(vehicle("Ground Car", "Rifle"), vehicle(crew=[person("Wary", skills={"combat": combat})]))
    assert net_dice(attack_dice(*run.orders(1)["strike-gun2-b1-1-of-b1"].terms())) == net


def test_endurance_cancels_the_second_wounds_die_on_triage():
    run = Run(vehicle(crew=[person("Tough", talents=["Endurance"])]))
    run.us.driver.wounds = 2
    run.script(lambda ref: resolve_aftermath(ref, run.us.setting), [5, 6])
    assert run.us.driver.prognosis.injury is Injury.FLESH


def test_aim_is_lost_by_someone_who_is_shot_or_wounded():
    run = Run(vehicle("Ground Car", "Rifle"), range="near")
    everyone = [*run.us.crew, *run.them.crew]
    for hand in run.them.crew:
        hand.flag(Situation.AIMED)
    run.act(1, [*[6] * 4, 1, 1, 1], "strike-gun2-b1-1-of-b1")
    for hand in run.us.crew:
        hand.flag(Situation.AIMED)
    run.blow([*CREW, *PASS, *FAIL, *PASS])
    assert [Situation.AIMED in hand.flags for hand in everyone] == [True, False, False, True]


def test_over_range_bands_distant_is_two_moves_from_close_and_range_dice_count():
    run = Run(vehicle(mounts=["Light Cannon"]), range="distant")
    assert [key for key in run.orders(0) if key.startswith("drive")] == ["drive-back-1"]
    run.act(0, [], "drive-back-1")
    assert {"drive-back-1", "drive-back-2"} <= set(run.orders(0))
    run.act(0, [], "drive-back-1")
    assert run.orders(1)["fire-gun1-b1"].aim().net == -1
    run.act(1, [1, 1, 1], "fire-gun1-b1")
    assert run.orders(1)["fire-gun1-b1"].aim().net == -2
    run.us.band = run.them.band
    assert "fire-gun1-b1" not in run.orders(1)
    assert "force-b1" in run.orders(0)


@pytest.mark.parametrize("bot", ["regular", "random"])
@pytest.mark.parametrize("options", [{"range": "far", "turns": 8}, {"fleeing": False}])
def test_every_kind_of_vehicle_fights_to_an_end(options, bot):
    ours = [vehicle("Cabin Cruiser", "Molotov"), vehicle("Jet Fighter"), vehicle("Hovercraft", "Plasma Rifle", "Sword")]
    theirs = [vehicle("Light Tank"), vehicle("Speedboat", "Grenade Launcher", "EMP Grenade"), vehicle("Biplane")]
    route = [{"obstacle": "Concrete", "water": True, "perilous": True}, {"obstacle": "Fences", "boggy": True}]
    assert simulate(*read(ours, theirs, route=route, **options), games=15, seed=1, jobs=1, bots=[bot]).failures == []


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (vehicle("Grond Car"), "Ground Car"),
        (vehicle("Ground Car", "Heavy Cannon"), "too big to carry"),
        (vehicle(mounts=["Sword"]), "cannot be mounted"),
        ({"model": "Sports Car", "crew": ["Guard"] * 3}, "seats 2, not 3"),
    ],
)
def test_a_bad_vehicle_is_refused(entry, words):
    with pytest.raises(InputError, match=words):
        Run(entry)


@pytest.mark.parametrize(("weapon", "parried"), [("Revolver", True), ("Rifle", False)])
def test_a_rifle_leaves_no_hand_for_a_shield_against_a_boarder(weapon, parried):
    run = Run(vehicle("Ground Car", "Shield", weapon), vehicle("Ground Car", "Sword"))
    mate, boarder = run.us.crew[1], run.them.crew[1]
    (shot, *_) = (key for key, order in run.orders(1).items() if key.startswith("strike") and order.gun.name == weapon)
    run.act(1, [1] * 4, shot)  # a miss, at -2D for cover
    run.them.away[boarder.id] = run.us.id
    strikes = (order for key, order in run.orders(1, run.them).items() if key.startswith("strike"))
    (cut,) = (order for order in strikes if order.victim is mate and order.gun.name == "Sword")
    assert net_dice(attack_dice(*cut.terms())) == -parried


@pytest.mark.parametrize(
    ("pod", "rockets"), [("Mounted Rocket Launcher", 12), ("Mounted Rocket Launcher (24-shot)", 24)]
)
def test_a_mounted_rocket_launcher_holds_12_or_24(pod, rockets):
    run = Run(vehicle(mounts=[pod]))
    run.act(1, FAIL, "fire-gun1-b1")
    assert run.us.mounts[0].loaded == rockets - 1
