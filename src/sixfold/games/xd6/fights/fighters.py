"""What a fight on foot adds to a person: where they stand, and when they act."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.names import Term


class Trigger(Term):
    """What a held action waits for."""

    MOVES = "moves", "a foe moves"
    ATTACKS = "attacks", "a foe attacks"


class Device(Struct, frozen=True):
    """A charge, hovering bomb, missile or sentry gun that a fighter has put out. `index` is that of its attack mode."""

    index: int
    band: int
    spot: int
    until: int = 0  # the round in which a bomb's battery dies
    sentry: bool = False


class Command(Struct, frozen=True):
    """A handler's order to a drone or a robot: to go for one foe, with the handler's Technology."""

    handler: str
    target: str
    skill: int


class Fighter(Person, kw_only=True, omit_defaults=True):
    """A person, with their place in a fight. Fighters with the same `spot` are at Close range to each other."""

    band: int = 0
    spot: int = 0
    anchor: int = 0  # the band where its hose is fixed, if it has one
    initiative: int = 0
    tiebreak: int = 0
    cover: bool = False
    braced: bool = False
    bracing: int = 0  # actions spent setting up, after the first
    moved: bool = False
    devices: tuple[Device, ...] = ()
    riding: str = ""  # the id of the vehicle that it is in
    stride: int = 0  # extra metres from sprinting, saved up toward a whole band
    held: int = 0  # actions held until `waits_for` happens
    waits_for: Trigger | None = None
    suppressing: tuple[int, int] | None = None  # the spot under fire, and the index of the attack mode
    command: Command | None = None
    mending: tuple[str, int] | None = None  # the robot that it is working on, and the rounds still to go
    fitting: str = ""  # the robot whose brain that work moves in, if it is not a repair

    def skill(self, skill: Skill) -> int:
        if self.command and skill is not Skill.PHYSICAL:
            return self.command.skill
        return self.profile.skills.get(skill, 0)

    def stand_down(self) -> None:
        self.command = self.mending = None
        self.cover, self.suppressing, self.held = self.cover and self.up, None, 0

    def launcher(self, arm: AttackMode) -> Device | None:
        """Where this guided missile has been left standing, to be fired from afar."""
        left = (each for each in self.devices if not each.sentry and self.profile.arms[each.index].name == arm.name)
        return next(left, None) if Move.EMPLACED in arm.moves else None

    def can_reload(self, arm: AttackMode) -> bool:
        launcher = self.launcher(arm) if self.devices else None
        return Person.can_reload(self, arm) and (launcher is None or launcher.band == self.band)

    def likeness(self) -> Self:
        return replace(super().likeness(), initiative=0, tiebreak=0)

    def can_fire(self, arm: AttackMode, shots: int = 1) -> bool:
        if self.devices and any(
            each.sentry and self.profile.arms[each.index].weapon == arm.weapon for each in self.devices
        ):
            return False
        carried = self.moved and not self.braced and Move.EMPLACED in arm.moves and not self.launcher(arm)
        return Person.can_fire(self, arm, shots) and not carried
