import pytest

from sixfold.games.xd6.basics.throws import net_dice
from sixfold.games.xd6.catalogue.vocabulary import Activity, State
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.crews.hiring import CrewEntry
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.members import pets_of
from sixfold.games.xd6.fights.movement import MOVED
from sixfold.games.xd6.fights.turns import begin_turn, end_turn
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.aftermath import tend_the_wounded
from sixfold.games.xd6.people.between_scenes import price_of_restocking
from sixfold.games.xd6.people.clock import HOUR
from sixfold.games.xd6.people.make_profiles import robot_profile
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.people.robot_care import REPAIR, needs_repair, repair_robot, repair_time
from sixfold.games.xd6.people.samples import sample_profile
from sixfold.games.xd6.people.setting import together
from sixfold.games.xd6.people.throws import skill_throw
from sixfold.games.xd6.robots.build import build_robot
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.calendar import MONTH, pass_time
from sixfold.games.xd6.trade.company.crew import gain_experience, sign_on
from sixfold.games.xd6.trade.company.crew_transfer import crew_returns
from sixfold.games.xd6.trade.company.robots import tend_robots
from tests.games.xd6.designs import BOOK, design
from tests.games.xd6.fights.arena import MISS, PISTOL, Arena, person
from tests.games.xd6.people.scenes import script
from tests.games.xd6.trade.campaigns import give, orders, venture


def built(**choices):
    return build_robot(design("robot", chassis="Medium", locomotion="Tracks", **choices), BOOK)


def bot(**choices):
    return Fighter.fresh("", "", robot_profile(built(**choices), BOOK), Tier.REGULAR)


def actions_of(arena, fighter, *faces):
    arena.run(lambda ref: begin_turn(ref, arena.battle, fighter), *faces)
    return arena.battle.turns.pop().actions


def test_chips_count_only_once_they_are_swapped_in():
    chips = {"brain_modifications": ["Skill Board"], "chips": {"stealth": 1, "social": 1}}
    arena = Arena(bot(brain="Limited", skills={"combat": 1}, **chips), person())
    assert arena.a1.profile.skills == {Skill.COMBAT: 1}
    assert arena.a1.profile.unskilled[Skill.STEALTH] == -3
    arena.use("Skill Board", 4, answers=["stealth-1"])
    assert arena.a1.profile.skills == {Skill.STEALTH: 1}
    assert (arena.a1.profile.unskilled[Skill.COMBAT], arena.a1.states[State.INCAPACITATED]) == (-3, 2)


def test_a_high_ai_fits_any_skills_after_a_technology_throw():
    arena = Arena(bot(brain="High AI", skills={"combat": 3}), person())
    arena.use("High Artificial", 1, (4, 4), answers=["social-3", "vehicles-2"])
    assert arena.a1.profile.skills == {Skill.SOCIAL: 3, Skill.VEHICLES: 2}


def test_a_drone_acts_only_on_orders_and_with_its_operators_technology():
    operator = person(skills={"technology": 2}, talents=["Drone Operator"])
    arena = Arena([operator, bot(equipment=[PISTOL])], [person(), person()])
    assert actions_of(arena, arena.a2) == 0
    arena.act("command-1-b2")
    assert actions_of(arena, arena.a2) == 2
    assert [key for key in arena.offered("a2") if key.startswith("attack")] == ["attack-0-b2"]
    assert (arena.a2.skill(Skill.COMBAT), arena.dice("attack-0-b2", "a2")) == (2, ["Operator +1D"])
    arena.a1.fate = Fate.DOWN
    assert actions_of(arena, arena.a2) == 0


@pytest.mark.parametrize(
    ("technology", "brain", "most"), [(0, "", 1), (1, "", 2), (1, "Limited", 3), (1, "Independent", 4)]
)
def test_a_handler_runs_only_so_many(technology, brain, most):
    arena = Arena([person(skills={"technology": technology}), *(bot(brain=brain) for _ in range(5))], person())
    for index in range(1, most + 1):
        arena.act(f"command-{index}-b1")
    assert f"command-{most + 1}-b1" not in arena.offered()


def test_radio_control_can_be_seized_at_minus_one_die_and_laser_cannot():
    arena = Arena(person("OmniComp"), [person(), bot(), bot(upgrades=["Remote Control (laser)"])])
    assert [key for key in arena.offered() if key.startswith("hijack")] == ["hijack-b2"]
    arena.act("hijack-b2", (4, 4, 6))
    assert arena.b2.side == "a"
    arena.act("hijack-b2", (4, 4, 6), who="b1")
    assert (arena.b2.side, arena.b2.states) == ("b", {})


def test_drones_alone_cannot_hold_the_field():
    arena = Arena(bot(equipment=["Pulse Rifle"]), person())
    arena.step()
    assert arena.fight.result == "b"


def test_self_repair_mends_one_point_a_round_and_only_above_zero():
    arena = Arena(bot(brain="Low AI", upgrades=["Self-Repair"]), person())
    arena.a1.stamina = 0
    assert not [key for key in arena.offered() if key.startswith("use")]
    arena.a1.stamina = 5
    arena.use("Self-Repair")
    assert arena.a1.stamina == 6
    assert not [key for key in arena.offered() if key.startswith("use")]


@pytest.mark.parametrize(("held", "spare"), [(False, 0), (True, 1)])
def test_only_a_built_in_weapon_reloads_itself(held, spare):
    gun = {"item": PISTOL, "magazines": 1, "held": held}
    arena = Arena(bot(brain="High AI", arms={"Work Arm": 2}, equipment=[gun]), person())
    arena.a1.loaded[PISTOL] = 1
    arena.act("attack-0-b1", MISS)
    assert (bool(arena.a1.loaded[PISTOL]), arena.a1.magazines[PISTOL]) == (not held, spare)


def test_held_gear_is_at_the_list_price_and_needs_arms():
    kit = [{"item": "Omnitool", "held": True}]
    assert built(arms={"Work Arm": 2}, equipment=kit).price == 10_000 + 2000 + 500
    assert built(equipment=kit).review.breaches


def test_a_built_in_auto_doc_works_anywhere():
    assert "Auto Doc" in [knack.source for knack in bot(brain="Low AI", equipment=["Auto Doc"]).knacks]


ADAPTED = {"item": "Technical Toolkit", "adapted": True}


@pytest.mark.parametrize(
    ("who", "dice"),
    [
        (lambda: bot(brain="High AI", arms={"Work Arm": 2}), -2),
        (lambda: bot(brain="High AI", arms={"Work Arm": 1, "Light Arm": 1}), -1),
        (lambda: bot(brain="High AI", arms={"Work Arm": 2}, equipment=[{**ADAPTED, "held": True}]), 0),
        (lambda: person(ADAPTED), -1),
    ],
)
def test_tools_suit_either_human_hands_or_a_robots(who, dice):
    worker = who()
    assert net_dice(throw_dice(together([worker]), worker, Skill.TECHNOLOGY, Activity.REPAIR)) == dice


@pytest.mark.parametrize(("left", "time", "rounds", "price"), [(3, (2, 3), 5, 735), (0, (2, 3, 4), 9 * HOUR, 7350)])
def test_repairs_take_time_and_a_share_of_the_price(left, time, rounds, price):
    robot, mechanic = bot(brain="Limited"), person()  # 10,500 Cr
    robot.stamina = left
    assert repair_time(script(*time), robot) == rounds
    throw = skill_throw(together([mechanic]), mechanic, Skill.TECHNOLOGY, REPAIR)
    assert (repair_robot(script(4, 4, 3, 4), robot, throw), robot.stamina) == (price, 14)


def test_a_repair_in_a_fight_takes_the_mechanics_turns():
    arena = Arena([person(), bot(brain="Limited")], person())
    arena.a2.stamina = 3
    arena.act("mend-a2", (1, 1))
    assert [actions_of(arena, arena.a1), actions_of(arena, arena.a1, (4, 4), (3, 4))] == [0, 0]
    assert (arena.a2.stamina, arena.a2.parts_owed, actions_of(arena, arena.a1)) == (14, 735, 2)


def test_only_an_artificial_intelligence_advances():
    rank = {"xp": 5, "advances": [{"gain": "skill", "name": "Combat"}], "skills": {"combat": 2}}
    assert bot(brain="Low AI", **rank).skill(Skill.COMBAT) == 3
    assert not built(brain="Low AI", **rank).review.breaches
    assert built(brain="High SI", **rank).review.breaches


def test_a_character_can_own_and_carry_a_sample_robot_with_its_printed_figures():
    owner = build_character(design("character", archetype="Diplomat", equipment=["Jewel"]), BOOK)
    assert (owner.load, owner.spent, sample_profile("Jewel", BOOK).stamina) == (2, 12_120, 6)
    assert [each.profile.name for each in pets_of([person("Jewel")])] == ["Jewel"]


def with_a_robot(**choices):
    scene = venture()
    entry = CrewEntry(name="Jeeves", robot=design("robot", chassis="Medium", locomotion="Tracks", **choices))
    scene.firm.crew.append(sign_on(entry, "jeeves", BOOK))
    return scene.firm, scene.firm.crew[-1]


def test_a_campaign_pays_to_repair_a_robot_that_is_shut_down():
    firm, member = with_a_robot(brain="Limited")
    member.person.stamina, member.person.fate, cash, hour = 0, Fate.SHUT_DOWN, firm.cash, firm.hour
    throw = [6] * (2 + abs(orders(firm)["repair-robot-jeeves"].throw().net))
    give(firm, "repair-robot-jeeves", [1, 2, 3], throw, [1, 1])
    assert (member.person.up, cash - firm.cash, firm.hour - hour) == (True, 2100, 6)


def test_an_artificial_intelligence_gains_ranks_in_a_campaign():
    firm, member = with_a_robot(brain="Low AI", skills={"combat": 2}, xp=4)
    gain_experience(script(), firm)
    assert tend_robots(script(answers=["skill-combat"]), firm)
    assert (member.person.hero, member.person.skill(Skill.COMBAT)) == (True, 3)
    assert not tend_robots(script(), firm)


def test_a_robot_is_serviced_twice_a_year_in_2d6_hours_on_a_world_that_can_do_it():
    firm = with_a_robot(brain="Limited")[0]
    firm.hour, firm.at = 6 * MONTH - 1, "0102"
    pass_time(script(), firm, 1)
    cash = firm.cash
    assert not tend_robots(script(), firm)
    firm.at = "0101"
    tend_robots(script(3, 4), firm)
    assert (cash - firm.cash, firm.hour, tend_robots(script(), firm)) == (500, 6 * MONTH + 7, False)


def flier(locomotion="Plasma Thrusters", **choices):
    made = build_robot(design("robot", chassis="Medium", locomotion=locomotion, brain="Limited", **choices), BOOK)
    return Fighter.fresh("", "", robot_profile(made, BOOK), Tier.REGULAR)


@pytest.mark.parametrize(("age", "flies_on"), [("Late Atomic", False), ("Early Space", True)])
def test_late_atomic_thrusters_run_dry_after_half_an_hour(age, flies_on):
    arena = Arena(flier(tech_age=age), person())
    arena.a1.drained["Plasma Thrusters"] = 30 * 10 - 2  # ten rounds a minute
    for moves in (False, True, True):
        assert "move-3" in arena.offered()
        arena.a1.this_round = [MOVED] * moves
        arena.run(lambda ref: end_turn(ref, arena.battle, arena.a1))
    assert ("move-3" in arena.offered()) == flies_on


def test_a_ship_refills_thrusters():
    firm, lent = venture().firm, flier()
    lent.id, lent.drained = firm.crew[0].person.id, {"Plasma Thrusters": 300}
    crew_returns(script(), firm, [lent], firm.group)
    assert firm.crew[0].person.drained == {}


def test_a_hose_reaches_30_metres():
    arena = Arena(flier("Tethered Thrusters"), person(), at="distant")
    arena.act("move-3")
    assert [key for key in arena.offered() if key.startswith("move")] == ["move-1", "move-2", "move-4"]


@pytest.mark.parametrize(("locomotion", "again"), [("Multiple Legs", False), ("Anti-Grav", True)])
def test_many_legs_climb_at_half_speed(locomotion, again):
    arena = Arena(flier(locomotion), person(), indoors=True)
    arena.act(next(key for key in arena.offered() if key.startswith("rise")))
    assert ("move-3" in arena.offered()) == again


def test_a_modular_brain_moves_into_a_shell_in_1d6_rounds():
    old = bot(name="Ada", brain="Low AI", brain_modifications=["Modular Brain"], skills={"combat": 2})
    arena = Arena([person(), old, bot(upgrades=["Shell"], extra_armor=3), bot()], person())
    old.fate = Fate.SHUT_DOWN
    assert [key for key in arena.offered() if key.startswith("transfer")] == ["transfer-1-a3"]
    arena.act("transfer-1-a3", 2)
    assert (actions_of(arena, arena.a1), arena.a3.profile.drone) == (0, True)
    assert (actions_of(arena, arena.a1), arena.a3.profile.drone, old.profile.drone) == (0, False, True)
    assert (arena.a3.name, arena.a3.skill(Skill.COMBAT), arena.a3.profile.armor) == ("A2", 2, 7)


def test_a_hardwired_brain_that_survives_leaves_a_wreck_to_rebuild():
    wreck = bot(brain="Low AI", brain_modifications=["Hardwired"])
    wreck.fate, wreck.stamina = Fate.DESTROYED, -14
    tend_the_wounded(script(1, 1, 1, 1, 4, 4), together([wreck]))
    assert needs_repair(wreck)


def test_a_built_in_guns_ammunition_costs_double_to_replace():
    gunner = bot(brain="Limited", equipment=[PISTOL])
    gunner.loaded[PISTOL] = 0
    assert price_of_restocking(gunner, BOOK) == 2 * 7
