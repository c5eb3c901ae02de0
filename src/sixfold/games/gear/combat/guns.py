"""A weapon in battle: its ammunition and its damage."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from sixfold.games.gear.catalogue.perks import Mode, Perk
from sixfold.games.gear.catalogue.weapons import Family, Mount, Weapon
from sixfold.games.gear.forces.profile import Profile
from sixfold.inputs.names import fold

PUNCH, KICK = "Punch", "Kick"
ARMS = (Perk.MANIPULATOR_ARM, Perk.BATTLE_ARM, Perk.TOOL_ARM)


class Gun(Struct, frozen=True, omit_defaults=True):
    """Any weapon, fists and feet included."""

    key: str  # stable, and unique on its unit
    mount: Mount
    shots: int | None = None  # None if they are not counted
    bursts: int = 0  # rate-of-fire attacks left
    carriers: int = 1
    penalty: int = 0  # to Accuracy, from damage
    destroyed: bool = False
    thrown: bool = False  # a blade that lies where it was thrown

    @property
    def weapon(self) -> Weapon:
        return self.mount.weapon

    @property
    def name(self) -> str:
        weapon = self.mount.weapon
        return weapon.name if weapon.family is Family.SMALL_ARM else weapon.code

    @property
    def limb(self) -> bool:
        return self.mount.weapon.code in (PUNCH, KICK)

    @property
    def intact(self) -> bool:
        return not (self.destroyed or self.thrown) and self.carriers > 0

    @property
    def ready(self) -> bool:
        return self.intact and self.shots != 0

    @property
    def reloadable(self) -> bool:
        return self.intact and self.weapon.reloads and self != self.reloaded()

    def reloaded(self) -> "Gun":
        mount = self.mount
        return replace(self, shots=mount.ammo if mount.counted else None, bursts=mount.weapon.rof)


def guns_of(profile: Profile, extra: Iterable[Mount] = ()) -> tuple[Gun, ...]:
    mounts = [mount for mount in profile.mounts if mount.weapon.family is not Family.REINFORCEMENT]
    seen: Counter[str] = Counter()
    guns = []
    for mount in (*mounts, *extra, *_limbs(profile)):
        seen[key := fold(mount.weapon.code) or "gun"] += 1
        plain = replace(mount, weapon=replace(mount.weapon, printed=(), restored=()))  # keeps each save small
        guns.append(Gun(f"{key}-{seen[key]}" if seen[key] > 1 else key, plain, carriers=mount.carriers).reloaded())
    return tuple(guns)


def _limbs(profile: Profile) -> Iterator[Mount]:
    reinforced = sum(mount.weapon.dm for mount in profile.mounts if mount.weapon.family is Family.REINFORCEMENT)
    if arm := max(map(profile.rating, ARMS)):
        yield Mount(Weapon(code=PUNCH, family=Family.MELEE, dm=min(arm + reinforced, 999)))
    if Mode.WALK in profile.speeds:
        yield Mount(Weapon(code=KICK, family=Family.MELEE, acc=-1, dm=min(profile.size + reinforced, 999)))
