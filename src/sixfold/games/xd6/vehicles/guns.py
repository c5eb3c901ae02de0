"""The weapons in a vehicle: its mounts, and those that its people carry."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.effects import Inflicts
from sixfold.games.xd6.catalogue.vocabulary import Move, State
from sixfold.games.xd6.people.attack_dice import BURST_SHOTS
from sixfold.games.xd6.people.attacks import expend
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.people.setting import Setting


class Mount(Struct):
    """A weapon that is fixed to a vehicle. It has no spare ammunition."""

    id: str
    arm: AttackMode
    loaded: int


class Gun(NamedTuple):
    """A weapon aboard, with its `owner`: the mount, or the person who carries it and its ammunition."""

    id: str
    arm: AttackMode
    owner: Mount | Person

    @property
    def name(self) -> str:
        return self.arm.name

    @property
    def mounted(self) -> bool:
        return isinstance(self.owner, Mount)

    def can(self, move: Move) -> bool:
        return move in self.arm.moves

    def ready(self, shots: int = 1) -> bool:
        if isinstance(self.owner, Mount):
            return self.owner.loaded >= shots or not self.arm.magazine
        return self.owner.can_fire(self.arm, shots)

    def can_burst(self) -> bool:
        return self.can(Move.AUTOMATIC) and self.ready(2 * BURST_SHOTS)

    def fire(self, ref: Referee, setting: Setting, shots: int) -> None:
        if isinstance(self.owner, Mount):
            self.owner.loaded -= min(shots, self.owner.loaded)
        else:
            expend(ref, setting, self.owner, self.arm, shots)


def guns_of(mounts: Sequence[Mount], crew: Sequence[Person]) -> list[Gun]:
    """The mounts, then everyone's attacks that can be made from a vehicle."""
    carried = [(arm, hand) for hand in crew for arm in hand.profile.arms if _usable_aboard(arm)]
    carried.sort(key=lambda each: not each[0].damage)  # saves name the damaging ones by number, so they come first
    numbered = (Gun(f"gun{number}", *each) for number, each in enumerate(carried, len(mounts) + 1))
    return [*(Gun(mount.id, mount.arm, mount) for mount in mounts), *numbered]


def _usable_aboard(arm: AttackMode) -> bool:
    afflicts = isinstance(arm.special, Inflicts) and not (arm.special.when or arm.special.state is State.DRAGGED)
    return bool(arm.damage or afflicts or Move.SMOKE in arm.moves) and Move.EMPLACED not in arm.moves
