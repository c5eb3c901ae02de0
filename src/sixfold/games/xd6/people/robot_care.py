"""Changing a robot's skills, moving its brain and repairing it (Robot Brains; Repairs and Maintenance)."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sixfold.dice.rolls import total
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.amounts import credits, pool
from sixfold.games.xd6.catalogue.effects import Special
from sixfold.games.xd6.catalogue.vocabulary import Move, State
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.people.clock import HOUR
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.person import Fate, Person
from sixfold.games.xd6.people.profiles import Profile
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import Throw, passes_throw
from sixfold.games.xd6.terms import Skill

REPAIR = Source("Repairing a robot")
_PRICE, _TIME = Source("Price of the repair"), Source("Time for the repair")
_TRANSFER = Source("Rounds to move a brain")
_SWAP = Source("Changing skills")


class Load(NamedTuple):
    skill: Skill
    level: int


class FitSkill(PickOne[Load], tag="FitSkill"):
    robot: Person
    loads: Sequence[Load]
    left: int

    def question(self) -> str:
        return f"{self.robot.name} has {counted(self.left, 'skill point')} to fit. Which skill next?"

    def subject(self) -> str:
        return self.robot.id

    def choices(self) -> Sequence[Load]:
        return self.loads

    def key(self, choice: Load) -> str:
        return f"{choice.skill.value}-{choice.level}"

    def option(self, choice: Load) -> Option:
        return Option(f"{choice.skill.label} {choice.level}")


def can_swap_skills(robot: Person) -> bool:
    return bool(robot.profile.machine and robot.profile.machine.loads)


def swap_skills(ref: Referee, setting: Setting, robot: Person, effect: Special) -> None:
    """Fit the brain's points afresh. The robot can do nothing else for the rounds that it takes."""
    profile, machine = robot.profile, robot.profile.machine
    assert machine
    rounds = robot.states[State.INCAPACITATED] = ref.roll(pool(effect.amount).roll(), _SWAP, robot)
    if effect.throw and not passes_throw(ref, setting, robot, effect.throw, _SWAP):
        ref.say("{} spends {}, and its skills stay as they were.", robot, counted(rounds, "round"))
        return
    skills: dict[Skill, int] = {}
    left = machine.points
    while loads := [Load(s, n) for s, levels in machine.loads.items() for n in levels if n <= left and s not in skills]:
        load = ref.ask(robot.seat, FitSkill(robot, loads, left))
        skills[load.skill], left = load.level, left - load.level
    untrained = [*profile.unskilled, *profile.skills] if machine.untrained else []
    unskilled = {skill: machine.untrained for skill in untrained if skill not in skills}
    robot.profile = replace(profile, skills=skills, unskilled=unskilled)
    fitted = [f"{skill.label} {level}" for skill, level in skills.items()]
    ref.say("{} takes {} to fit {}.", robot, counted(rounds, "round"), fitted)


def takes_brain(body: Person, robot: Person) -> bool:
    """Whether this is a working, empty body with a Shell, and the robot's brain can be moved to it."""
    empty = body.profile.drone and body.up and Move.SHELL in body.profile.moves
    return empty and robot.present and Move.MODULAR_BRAIN in robot.profile.moves


def transfer_time(ref: Referee, body: Person) -> int:
    """In rounds."""
    return ref.roll(pool(body.having(Move.SHELL)[0][1].amount).roll(), _TRANSFER, body)


def move_brain(ref: Referee, robot: Person, body: Person) -> None:
    """Each body keeps its own Durability, damage and gear, and the one that is left is a drone."""
    robot.profile, body.profile = _with_mind(robot.profile, body.profile), _with_mind(body.profile, robot.profile)
    for own in ("name", "tier", "hero_points", "player"):
        mine, theirs = getattr(robot, own), getattr(body, own)
        setattr(robot, own, theirs)
        setattr(body, own, mine)
    announce(ref, body, "New body", "{} wakes in the body of {}.", robot, major=True)


def _with_mind(body: Profile, donor: Profile) -> Profile:
    old, new = body.machine, donor.machine
    assert old
    assert new
    knacks = (*(k for k in body.knacks if k.source not in old.mind), *(k for k in donor.knacks if k.source in new.mind))
    machine = replace(new, price=old.price, link=old.link, built_in=old.built_in)
    mind = {"skills": donor.skills, "unskilled": donor.unskilled, "hero_points": donor.hero_points}
    return replace(body, knacks=knacks, machine=machine, **mind)


def needs_repair(robot: Person) -> bool:
    damaged = robot.stamina < robot.profile.stamina or robot.fate is Fate.SHUT_DOWN
    return robot.profile.machine is not None and robot.present and damaged


def inoperable(robot: Person) -> bool:
    return robot.stamina <= 0 or robot.fate is Fate.SHUT_DOWN


def repair_price(robot: Person, rolled: int) -> int:
    """The roll of 2d6 is a percentage of the robot's price, or tens of percent if it is inoperable."""
    assert robot.profile.machine
    return percent_of(robot.profile.machine.price, rolled * (10 if inoperable(robot) else 1))


def repair_time(ref: Referee, robot: Person) -> int:
    """In rounds."""
    return ref.roll(total(3), _TIME, robot) * HOUR if inoperable(robot) else ref.roll(total(2), _TIME, robot)


def repair_robot(ref: Referee, robot: Person, throw: Throw) -> int:
    """Make the throw, once the time is spent. Returns the price of the parts, which a failure does not use (house)."""
    if not throw.run(ref):
        ref.say("{} cannot repair {}.", throw.who, robot)
        return 0
    price = repair_price(robot, ref.roll(total(2), _PRICE, robot))
    robot.stamina, robot.hits, robot.fate = robot.profile.stamina, 0, Fate.FIGHTING
    ref.say("{} repairs {}, with {} in parts.", throw.who, robot, credits(price))
    return price
