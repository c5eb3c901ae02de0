"""Weapons (pp. 5-6), and how they are carried."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.games.gear.catalogue.entry import Bonus, Entry, Figure, Price
from sixfold.games.gear.catalogue.perks import Facing
from sixfold.inputs.names import Term


class Family(Term):
    MACHINE_GUN = "machine-gun", "Machine gun"
    RIFLE = "rifle", "Rifle"
    PACK_GUN = "pack-gun", "Pack gun"
    AUTOCANNON = "autocannon", "Autocannon"
    CANNON = "cannon", "Cannon"
    SNUB_CANNON = "snub-cannon", "Snub cannon"
    PANZERFAUST = "panzerfaust", "Panzerfaust"
    BAZOOKA = "bazooka", "Bazooka"
    ROCKETS = "rockets", "Rocket pack"
    MISSILE = "missile", "Missile"
    FLAMER = "flamer", "Flamer"
    MORTAR = "mortar", "Mortar"
    LAUNCHER = "launcher", "Grenade launcher"
    PARTICLE = "particle", "Particle accelerator"
    RAILGUN = "railgun", "Railgun"
    LASER = "laser", "Laser"
    REINFORCEMENT = "reinforcement", "Chassis reinforcement"
    MELEE = "melee", "Close-combat weapon"
    BLADE = "blade", "Blade"
    GRENADE = "grenade", "Grenade"
    SMALL_ARM = "small-arm", "Infantry weapon"


class Trait(Term):
    ANTI_INFANTRY = "anti-infantry", "Anti-Infantry", "AI"
    INDIRECT = "indirect", "Indirect Fire", "IF"
    GUIDED = "guided", "Guided"
    HAYWIRE = "haywire", "Haywire"
    ARMOR_PIERCING = "armor-piercing", "Armor Piercing", "AP"
    ARMOR_CRUSHING = "armor-crushing", "Armor Crushing", "AC"
    BURN = "burn", "Slow Burn", "Incendiary"
    ENTANGLE = "entangle", "Entangle"
    DISPOSABLE = "disposable", "Disposable"
    THROWN = "thrown", "Thrown"


class Arc(Term):
    FORWARD = "forward", "F", "FF", "front"
    REAR = "rear", "Rr"
    LEFT = "left", "L"
    RIGHT = "right", "Rt"
    TURRET = "turret", "T"

    def covers(self, ahead: bool, flank: Facing | None = None) -> bool:
        """Each but a turret is half of the circle. `flank` is None dead ahead or astern, which both sides cover."""
        if self is Arc.FORWARD or self is Arc.REAR:
            return ahead == (self is Arc.FORWARD)
        return self is Arc.TURRET or flank is None or flank.value == self.value

    @classmethod
    def toward(cls, facing: Facing | None) -> "Arc":
        return cls.FORWARD if facing in (None, Facing.FRONT) else cls(str(facing))


_BOUGHT_SINGLY = {Family.GRENADE, Family.PANZERFAUST}
_PHYSICAL = {Family.REINFORCEMENT, Family.MELEE, Family.BLADE, Family.GRENADE}
_MISSILES = {Family.ROCKETS, Family.MISSILE}
_NO_RELOAD = _BOUGHT_SINGLY | _MISSILES | {Family.MORTAR}
_HAND_HELD = _BOUGHT_SINGLY | {
    *(Family.RIFLE, Family.AUTOCANNON, Family.PACK_GUN, Family.SNUB_CANNON, Family.BAZOOKA, Family.BLADE)
}
_HEAT = _MISSILES | {Family.BAZOOKA, Family.MORTAR, Family.GRENADE, Family.LAUNCHER, Family.LASER, Family.PARTICLE}


class Weapon(Entry, frozen=True, kw_only=True):
    code: str = ""  # its key in the catalogue
    family: Family
    tv: Price = 0
    br: Figure = 0
    ranges: Annotated[tuple[Figure, ...], Meta(max_length=4)] = ()  # the four bands, where they don't double
    acc: Bonus = 0
    dm: Figure
    rof: Annotated[int, Meta(ge=0, le=20)] = 0
    min_size: Figure = 0
    ammo_tv: float = 0.0
    rounds: Figure = 0  # the usual load, which for a rocket pack is the only one; 0 if it takes no ammunition
    traits: tuple[Trait, ...] = ()
    area: Annotated[int, Meta(ge=0, le=5)] | None = None  # AE: the radius in hexes
    min_range: Figure = 0
    fade: Figure = 0  # DM lost for each band past Short

    @property
    def bands(self) -> tuple[int, ...]:
        """The last hex of Short, Medium, Long and Extreme range. A band that ends at 0 does not exist."""
        return self.ranges or (self.br, 2 * self.br, 4 * self.br, 8 * self.br)

    @property
    def indirect(self) -> bool:
        return Trait.INDIRECT in self.traits or Trait.GUIDED in self.traits

    @property
    def physical(self) -> bool:
        """It attacks with Piloting, at point blank or thrown."""
        return self.family in _PHYSICAL

    @property
    def bought_singly(self) -> bool:
        """Each one costs the weapon's TV, and they are counted however many there are."""
        return self.family in _BOUGHT_SINGLY

    @property
    def reloads(self) -> bool:
        return self.rounds > 0 and self.family not in _NO_RELOAD and Trait.DISPOSABLE not in self.traits

    @property
    def hand_held(self) -> bool:
        return self.family in _HAND_HELD

    @property
    def heat(self) -> bool:
        """Heat Resistant Armor counts against it."""
        return self.family in _HEAT


class Mount(Struct, frozen=True, omit_defaults=True):
    """A weapon as a unit carries it."""

    weapon: Weapon
    ammo: int = 0
    arc: Arc = Arc.FORWARD
    link: int = 0  # mounts that share a number above 0 fire together, given a Weapon Link
    carriers: int = 1  # how many troopers of a squad have one

    @property
    def counted(self) -> bool:
        """Whether shots are tracked (p. 1)."""
        return self.weapon.bought_singly or 0 < self.ammo <= 5
