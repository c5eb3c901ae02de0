"""Archetype and talent dice, Hero Points and the referee's call, in every kind of scene."""

from functools import partial

import pytest

from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import Orders
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.crews.craft import AttackResult, make_plans, reaches_damage_table, roll_against_armor
from sixfold.games.xd6.fights.morale import check_morale
from sixfold.games.xd6.hacking.goals import Action, HackGoal
from sixfold.games.xd6.hacking.hack import Hack
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.between_scenes import start_evening, wear_off
from sixfold.games.xd6.people.clock import WEEK
from sixfold.games.xd6.people.damage import wound
from sixfold.games.xd6.people.person import Fate, Person, stand_in
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.people.referee_calls import open_calls
from sixfold.games.xd6.people.throws import Throw, skill_throw
from sixfold.games.xd6.space.gunnery import TORPEDO, torpedo_attack
from sixfold.games.xd6.space.pilot import roll_position
from sixfold.games.xd6.space.starship import SpaceState
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.crew import best_throw
from sixfold.games.xd6.trade.company.state import CompanyMember
from sixfold.games.xd6.trade.encounters.law import TALKING_ROUND
from tests.games.xd6.fights.arena import HIT, PISTOL, Arena, hero, person
from tests.games.xd6.people.scenes import bridge_orders, car, named, names, ordeal, orders, road, script, ship
from tests.games.xd6.trade.campaigns import give, venture


@pytest.mark.parametrize(
    ("archetype", "skill", "topic"),
    [
        ("Agent", Skill.KNOWLEDGE, Activity.INVESTIGATE),
        ("Diplomat", Skill.SOCIAL, Activity.NEGOTIATE),
        ("Mystic", Skill.SOCIAL, Activity.READ_PEOPLE),
        ("Outlaw", Skill.STEALTH, Activity.SMUGGLING),
        ("Outsider", Skill.PHYSICAL, Activity.SURVIVAL),
        ("Roughneck", Skill.TECHNOLOGY, Activity.SALVAGE),
        ("Scholar", Skill.KNOWLEDGE, Activity.MEDICINE),
        ("Soldier", Skill.SOCIAL, Activity.COMMAND),
    ],
)
def test_an_archetype_gives_its_die_between_scenes_and_never_on_combat(archetype, skill, topic):
    firm = venture().firm
    firm.crew = [CompanyMember(person(archetype=archetype), [])]
    throws = [
        best_throw(firm, each, Source(""), on) for each, on in ((skill, topic), (skill, None), (Skill.COMBAT, topic))
    ]
    assert [throw.net for throw in throws] == [1, 0, 0]


@pytest.mark.parametrize(("choices", "net"), [({"archetype": "Agent"}, 0), ({"archetype": "Diplomat"}, 1)])
def test_a_diplomat_argues_a_case_better(choices, net):
    firm = venture().firm
    firm.crew = [CompanyMember(person(**choices), [])]
    assert best_throw(firm, Skill.SOCIAL, Source(""), TALKING_ROUND).net == net


def test_cyber_dissociation_costs_a_die_on_friendly_throws_in_a_campaign():
    firm = venture().firm
    implants = [
        {"implant": "Hercules Frame Replacement", "check": "passed"},
        {"implant": "Neural Booster", "check": "passed"},
    ]
    firm.crew = [CompanyMember(person(archetype="Agent", cybernetics=implants), [])]
    assert [best_throw(firm, Skill.SOCIAL, Source(""), on).net for on in (TALKING_ROUND, Activity.INTIMIDATE)] == [
        -1,
        0,
    ]


def test_a_soldier_leads_a_ships_crew():
    sky = SpaceState([ship(person(archetype="Soldier")), ship(person(), side="b")], turn=1)
    assert names(bridge_orders(sky)["lead-crew"].trial().dice) == ["Soldier +1D"]


def test_a_pilots_die_is_on_risky_driving_and_not_on_position():
    ride = car(person(archetype="Pilot"))
    throws = ride.steer("Keep control"), ride.barge("Force"), ride.steer("Position", Activity.POSITION)
    assert [throw.net for throw in throws] == [1, 1, 0]


def test_spacer_and_artillery_get_their_dice():
    adrift = ordeal(person(talents=["Spacer"]), perils=[Peril(hazard=Danger.VACUUM, lasts="3 rounds")])
    adrift.step(script())
    assert names(throw_dice(adrift.battle, adrift.team.fighters[0], Skill.PHYSICAL)) == ["Spacer +1D"]
    chase = road(
        car(person(talents=["Artillery"]), mounts=["Light Cannon", "Heavy Machinegun"]), car(person(), side="b")
    )
    assert [orders(chase, chase.rides[0])[f"fire-gun{n}-car-b"].aim().net for n in (1, 2)] == [1, 0]


def test_a_hero_can_force_a_reroll_on_an_npc_who_holds_hero_points():
    arena = Arena(hero(points=1), person(PISTOL, tier=Tier.VILLAIN, points=1))
    arena.a1.stamina = 5
    arena.act("attack-0-a1", HIT, (6, 6), (1, 1), who="b1", answers=["yes"])
    assert (arena.a1.stamina, arena.a1.hero_points, arena.b1.hero_points) == (3, 0, 1)


def test_a_die_can_be_bought_out_of_turn_with_a_hero_point_or_from_the_plan():
    arena = Arena(hero(points=1), person())
    arena.battle.teams[0].group.plan = 1
    arena.run(lambda ref: wound(ref, arena.battle, arena.a1), (1, 1, 4, 4), answers=["yes", "yes"])
    assert (arena.a1.up, arena.a1.hero_points, arena.battle.teams[0].group.plan) == (True, 0, 0)


def lucky(craft):
    craft.group.orders, craft.crew[0].hero_points = Orders.ALWAYS, 1
    return craft


def test_an_npcs_shot_and_position_can_be_rerolled_aboard():
    sky = SpaceState([ship(person(), side="b"), lucky(ship(hero()))], turn=1)
    sky.ships[0].position = 9
    assert bridge_orders(sky)["fire-guns-ship-a"].attack(script(6, 6, 1, 1, answers=["yes"])) is AttackResult.MISS
    lucky(sky.ships[1])
    assert roll_position(script(6, 1, answers=["yes"]), sky, sky.ships[0]) == 1 + sky.ships[0].agility


def test_a_torpedos_critical_can_be_rerolled():
    aim = Throw(stand_in("Torpedo", "b", {}), Skill.COMBAT, TORPEDO, against=ship(hero(points=1)).luck)
    assert torpedo_attack(script(6, 6, 5, 5, 1, 1, answers=["yes"]), aim, 2, (4, 8)) is AttackResult.NO_DAMAGE


def test_a_foes_morale_can_be_rerolled():
    arena = Arena(hero(points=1, archetype="Agent"), person())
    arena.battle.teams[0].group.orders = Orders.ALWAYS
    arena.run(lambda ref: check_morale(ref, arena.battle, "b", [arena.b1], ""), (6, 6), (1, 1), (4, 4), answers=["yes"])
    assert arena.b1.fate is Fate.FLED


def test_heavy_hitter_tactics_and_a_passengers_evasive_action_work_aboard():
    ride = car(hero(talents=["Heavy Hitter"]), hero(talents=["Evasive Action"]), hero(talents=["Tactics"]))
    aim = Throw(ride.driver, Skill.COMBAT, Source(""))
    blows = [roll_against_armor(script(1, 1, answers=["yes"]), aim, 2, 0, (4, 8), (), None) for _ in range(2)]
    assert blows == [AttackResult.CRITICAL, AttackResult.NO_DAMAGE]
    reached = [reaches_damage_table(script(answers=["yes"]), ride, ride.driver, AttackResult.REGULAR) for _ in range(2)]
    assert reached == [False, True]
    make_plans(script(5, 5), ride)
    assert ride.group.plan == 3


def test_each_hero_can_call_on_a_tinker_once_an_evening():
    arena = Arena([hero(archetype="Agent"), hero(talents=["Tinker"]), person()], person())

    def offered():
        return [
            "Tinker" in [k.source for k in open_calls(arena.battle, each)] for each in arena.battle.teams[0].fighters
        ]

    assert offered() == [True, True, False]
    arena.act("referee", answers=["tinker", "helps"])
    assert names(throw_dice(arena.battle, arena.a1, Skill.TECHNOLOGY)) == ["Tinker +1D"]
    arena.a1.forget_scene()
    wear_off(arena.a1, WEEK)
    assert offered() == [False, True, False]
    start_evening(arena.a1)
    assert offered() == [True, True, False]


def test_the_referees_call_gives_a_die_for_one_throw_in_every_kind_of_scene():
    call = ["referee", "ingenious", "helps"]

    def clever():
        return hero(talents=["Ingenious"], archetype="Agent")

    chase = road(car(clever()), car(person(), side="b"))
    orders(chase, chase.rides[0])["referee"].carry_out(script(answers=call[1:]))
    sky = SpaceState([ship(clever()), ship(person(), side="b")], turn=1)
    bridge_orders(sky)["referee"].carry_out(script(answers=call[1:]))
    fall = ordeal(clever(), perils=[Peril(hazard=Danger.FALL, meters=2)])
    for answers in ((), (), call):
        fall.step(script(answers=answers))
    hack = Hack(
        "", ordeal(clever(), perils=[]).battle, [HackGoal(id="g", name="", action=Action.QUESTION)], 9, 9, begun=True
    )
    hack.step(script(answers=call))
    firm = venture().firm
    firm.crew = [CompanyMember(named(Person.of(clever()), "a1"), [])]
    give(firm, "referee-a1", answers=call[1:])
    for setting in (chase.setting, sky.ships[0].setting, fall.battle, hack.battle, firm.setting):
        throw = partial(skill_throw, setting, setting.everyone[0], Skill.TECHNOLOGY, Source(""))
        exact_odds(throw().run)
        assert names(throw().dice) == ["Ingenious +1D"]
        throw().run(script(1, 1, 1))
        assert throw().dice == []
