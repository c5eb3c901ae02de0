"""Running drones and robots in a fight: commands, hijacking and repairs (Robot Brains and Drones; Remote Control)."""

from collections.abc import Iterator
from fractions import Fraction

from sixfold.engine.rules.prompts import Odds, Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.xd6.basics.throws import extra, net_dice
from sixfold.games.xd6.catalogue.effects import Advantage
from sixfold.games.xd6.catalogue.machines import Link
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, Reach, Situation, State
from sixfold.games.xd6.fights.fighters import Command, Fighter
from sixfold.games.xd6.fights.state import ActionKind, FightAction, FightState
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.odds import throw_odds
from sixfold.games.xd6.people.person import WHOLE_FIGHT, TemporaryEffect
from sixfold.games.xd6.people.profiles import Body, SourcedEffect
from sixfold.games.xd6.people.robot_care import (
    REPAIR,
    inoperable,
    move_brain,
    needs_repair,
    repair_robot,
    repair_time,
    takes_brain,
    transfer_time,
)
from sixfold.games.xd6.people.throws import Throw, skill_throw
from sixfold.games.xd6.terms import Skill

HANDLING = (ActionKind.COMMAND, ActionKind.HIJACK, ActionKind.MEND, ActionKind.TRANSFER)
_DRONES_A_LEVEL = 2
_OPERATOR = "Operator"
_HIJACK = Source("Seizing control")


def can_handle(person: Fighter) -> bool:
    """A person can, and so can a robot that needs no handler itself."""
    machine = person.profile.machine
    return person.profile.body is not Body.CREATURE and not (machine and (machine.drone or machine.minded))


def _linked(battle: FightState, handler: Fighter, robot: Fighter) -> bool:
    """A remote control reaches Far, and a voice only Near (house)."""
    machine, distance = robot.profile.machine, battle.reach(handler, robot)
    if not (machine and robot.up and handler is not robot):
        return False
    if machine.link is None:
        return machine.minded > 0 and distance in (Reach.CLOSE, Reach.NEAR)
    return distance is not Reach.DISTANT and not (machine.link is Link.LASER and battle.smoke_between(handler, robot))


def _has_room(battle: FightState, handler: Fighter, robot: Fighter) -> bool:
    """Anyone can run one. Beyond that, each takes its share of the handler's Technology."""
    others = [f for f in battle.everyone if f.command and f.command.handler == handler.id and f is not robot]
    machines = filter(None, (each.profile.machine for each in (robot, *others)))
    load = sum(Fraction(1, machine.minded or _DRONES_A_LEVEL) for machine in machines)
    return not others or load <= handler.skill(Skill.TECHNOLOGY)


def handling_actions(battle: FightState, actor: Fighter) -> Iterator[FightAction]:
    """For a command or a transfer, `index` is the robot's place among everyone in the fight."""
    everyone = battle.everyone
    for index, robot in enumerate(everyone):
        if not ((machine := robot.profile.machine) and can_handle(actor)):
            continue
        if robot.side != actor.side:
            own = battle.home(robot).side == actor.side
            if machine.link is Link.RADIO and _linked(battle, actor, robot) and (own or actor.having(Move.COMPUTER)):
                yield FightAction(ActionKind.HIJACK, target=robot.id)
            continue
        if _linked(battle, actor, robot) and _has_room(battle, actor, robot):
            yield from (FightAction(ActionKind.COMMAND, index, foe.id) for foe in battle.foes(actor))
        if robot is not actor and robot.band == actor.band and needs_repair(robot) and not inoperable(robot):
            yield FightAction(ActionKind.MEND, target=robot.id)
        if robot is not actor and robot.band == actor.band:
            bodies = (each for each in battle.standing(actor.side) if each.band == actor.band)
            yield from (FightAction(ActionKind.TRANSFER, index, each.id) for each in bodies if takes_brain(each, robot))


def handle(ref: Referee, battle: FightState, actor: Fighter, action: FightAction) -> int:
    """Returns the number of actions used."""
    target = battle.fighter(action.target)
    if action.deed is ActionKind.COMMAND:
        _command(ref, battle, actor, battle.everyone[action.index or 0], target)
    elif action.deed is ActionKind.HIJACK:
        _hijack(ref, battle, actor, target)
    else:
        actor.fitting = battle.everyone[action.index or 0].id if action.deed is ActionKind.TRANSFER else ""
        actor.mending = target.id, (transfer_time if actor.fitting else repair_time)(ref, target)
        announce(ref, actor, "Repairs", "{} sets to work on {}.", target)
    return 1


def _command(ref: Referee, battle: FightState, handler: Fighter, robot: Fighter, foe: Fighter) -> None:
    release(robot)
    robot.command = Command(handler.id, foe.id, handler.skill(Skill.TECHNOLOGY))
    if dice := net_dice(throw_dice(battle, handler, Skill.TECHNOLOGY, Activity.DRONES)):
        knack = SourcedEffect(_OPERATOR, Advantage(dice, (Activity.ATTACK,)))
        robot.passing.append(TemporaryEffect(knack, WHOLE_FIGHT))
    announce(ref, handler, "Orders", "{} sends {} against {}.", robot, foe)


def release(robot: Fighter) -> None:
    robot.command = None
    robot.passing = [each for each in robot.passing if each.knack.source != _OPERATOR]


def hijack_throw(battle: FightState, actor: Fighter) -> Throw:
    return skill_throw(battle, actor, Skill.TECHNOLOGY, _HIJACK, Activity.DRONES, extra("Hijacking", -1), vital=True)


def _hijack(ref: Referee, battle: FightState, actor: Fighter, robot: Fighter) -> None:
    if not hijack_throw(battle, actor).run(ref):
        ref.say("{} cannot seize {}.", actor, robot)
        return
    release(robot)
    robot.stand_down()
    robot.side, robot.master = actor.side, ""
    robot.states.pop(State.DOMINATED, None)
    if battle.home(robot).side != actor.side:
        robot.master, robot.states[State.DOMINATED] = actor.seat, WHOLE_FIGHT
    announce(ref, robot, "Seized", "{} is now under {}'s control.", actor, major=True)


def is_occupied(ref: Referee, battle: FightState, actor: Fighter) -> bool:
    """At the start of a turn: whether it has no actions, being a drone with no orders or a mechanic at work."""
    if command := actor.command:
        handler, foe = battle.fighter(command.handler), battle.fighter(command.target)
        supervised = handler.able and handler.side == actor.side and _linked(battle, handler, actor)
        if not (supervised and foe.up and foe.side != actor.side):
            release(actor)
    if actor.mending:
        return _keep_mending(ref, battle, actor, *actor.mending)
    if idle := actor.profile.drone and actor.able and not actor.command:
        ref.say("{} has no orders, and stands idle.", actor)
    return idle


def _keep_mending(ref: Referee, battle: FightState, actor: Fighter, id: str, left: int) -> bool:
    robot, actor.mending = battle.fighter(id), None
    donor = battle.fighter(actor.fitting) if actor.fitting else None
    spoiled = inoperable(robot) or (donor and not (takes_brain(robot, donor) and donor.band == actor.band))
    if not actor.able or robot.band != actor.band or spoiled or Situation.AFTER_HURT in actor.flags:
        ref.say("{} has to leave the {} undone.", actor, "transfer" if donor else "repair")
        return False
    if left > 1:
        actor.mending = id, left - 1
    elif donor:
        release(robot)
        release(donor)
        move_brain(ref, donor, robot)
    else:
        throw = skill_throw(battle, actor, Skill.TECHNOLOGY, REPAIR, (Activity.REPAIR, Activity.ELECTRONICS))
        robot.parts_owed += repair_robot(ref, robot, throw)
    return True


def handling_option(battle: FightState, actor: Fighter, action: FightAction) -> Option:
    target, group = battle.fighter(action.target), "Robots and drones"
    if action.deed is ActionKind.COMMAND:
        robot = battle.everyone[action.index or 0]
        detail = f"On its own turns, with Technology {actor.skill(Skill.TECHNOLOGY)}, until that foe is out"
        preview = (Effect(Stroke.AIM, target.id, robot.id),)
        return Option(f"Send {robot.name} against {target.name}", detail, preview=preview, group=group)
    if action.deed is ActionKind.TRANSFER:
        label = f"Move {battle.everyone[action.index or 0].name}'s brain into {target.name}"
        return Option(label, "The next 1d6 turns, unless hurt. No throw", group=group)
    if action.deed is ActionKind.MEND:
        return Option(f"Repair {target.name}", "The next 2d6 turns, unless hurt; then a Technology throw", group=group)
    throw = hijack_throw(battle, actor)
    odds = Odds("Technology throw", lambda: throw_odds(throw.chance))
    return Option(f"Seize control of {target.name}", str(throw), odds=odds, group=group)


def advised_handling(battle: FightState, actor: Fighter) -> FightAction | None:
    """A bot gives an idle drone the nearest foe, and tries a hijack that has a fair chance."""
    actions = list(handling_actions(battle, actor))
    commands = [(a, battle.everyone[a.index or 0]) for a in actions if a.deed is ActionKind.COMMAND]
    if idle := [(a, robot) for a, robot in commands if robot.profile.drone and not robot.command]:
        return min(idle, key=lambda pair: _awkwardness(battle, pair[1], battle.fighter(pair[0].target)))[0]
    hijack = next((action for action in actions if action.deed is ActionKind.HIJACK), None)
    return hijack if hijack and hijack_throw(battle, actor).chance > Fraction(1, 3) else None


def _awkwardness(battle: FightState, robot: Fighter, foe: Fighter) -> tuple[bool, int]:
    return battle.shut_in(foe), abs(foe.band - robot.band)
