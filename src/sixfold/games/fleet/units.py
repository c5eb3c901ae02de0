"""Ships, aircraft and land units, as they are built and as they stand in a battle."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from sixfold.board.cell_sets import Cell
from sixfold.engine.objectives.mission import Fate
from sixfold.games.fleet.rulebook import TargetType, Weapon

NOWHERE: Cell = -1


class Arc(StrEnum):
    FORE = "front/left/right"
    AFT = "rear/left/right"
    BEAM = "left/right"
    BOW = "front"
    ALL = "all round"


class Gun(Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    """A weapon as it is mounted, with the race's changes and any doubling."""

    name: str
    range: int
    power: int
    attacks: int
    targets: tuple[TargetType, ...]
    to_hit: int
    ignores_armor: bool
    anti_air: bool

    @classmethod
    def of(cls, weapon: Weapon, on_ship: bool = False) -> "Gun":
        attacks = weapon.attacks * (2 if on_ship and weapon.doubled else 1)
        figures = weapon.range, weapon.power, attacks, weapon.targets
        return cls(weapon.name, *figures, weapon.to_hit, weapon.ignores_armor, weapon.anti_air)

    @property
    def torpedo(self) -> bool:
        return TargetType.SUBMARINES in self.targets


class Mount(Struct, array_like=True, gc=False):
    gun: Gun
    arc: Arc = Arc.ALL
    one_use: bool = False
    tube: bool = False  # fires from the boat's stock of torpedoes
    spent: bool = False
    wrecked: bool = False
    watching: bool = False  # on overwatch, and yet to fire
    busy: bool = False  # kept out of this turn's Fire phase by overwatch


class Unit(Struct, omit_defaults=True, kw_only=True, gc=False):
    """`cost` covers its weapons, but not the aircraft or cargo that are `aboard` it."""

    id: str
    side: str
    name: str
    type: str  # its key in the rulebook
    type_name: str
    element: TargetType
    cost: int
    engines: int  # its speed, unless it is crippled
    full_hits: int
    hits: int
    armor: int
    toughness: int
    mounts: list[Mount]

    sonar: bool = False
    rivers: bool = False
    dives: bool = False
    surfaces: bool = False
    torpedoes: int = 0
    deck: int = 0  # places for aircraft
    carrier: bool = False  # its places take more than helicopters
    helipad: bool = False  # one of its places takes only a helicopter
    helicopter: bool = False
    load: tuple[str, ...] = ()  # what an aircraft was last armed with; one bought with none never carries any
    modular: bool = False  # loses its weapons with its hits
    morale: bool = False
    controller: bool = False

    at: Cell = NOWHERE
    facing: int = 0
    wake: tuple[Cell, ...] = ()  # this turn's move, from where it began
    aboard: str = ""
    resting: bool = False  # on deck since the turn began
    submerged: bool = False
    shaken: bool = False
    bloodied: bool = False  # lost a hit this turn
    fate: Fate = Fate.IN_PLAY
    sinkings: int = 0  # the ships that it has sunk in this battle

    @property
    def is_ship(self) -> bool:
        return self.element is TargetType.SHIPS

    @property
    def flies(self) -> bool:
        return self.element is TargetType.AIR

    @property
    def in_play(self) -> bool:
        return self.fate is Fate.IN_PLAY

    @property
    def exposed(self) -> bool:
        """On the map, where it can be seen and fired at."""
        return self.fate is Fate.IN_PLAY and not self.aboard and not self.submerged and self.at != NOWHERE

    @property
    def health(self) -> float:
        return self.hits / self.full_hits

    @property
    def crippled(self) -> bool:
        return self.hits == 1 and self.can_be_crippled

    @property
    def can_be_crippled(self) -> bool:
        """A ship of 3 hits or more is crippled when it has 1 left (section IV)."""
        return self.full_hits >= 3 and self.is_ship

    @property
    def speed(self) -> int:
        return 1 if self.crippled else self.engines

    @property
    def disarmed(self) -> bool:
        return bool(self.mounts) and all(mount.wrecked for mount in self.mounts)

    def has_room_for(self, aircraft: Sequence["Unit"]) -> bool:
        """Whether all of these fit on its deck together."""
        planes = sum(not each.helicopter for each in aircraft)
        return len(aircraft) <= self.deck and planes <= (self.deck - self.helipad if self.carrier else 0)

    def working(self) -> list[int]:
        """The numbers of the mounts that are whole and have ammunition."""
        return [
            number
            for number, mount in enumerate(self.mounts)
            if not (mount.wrecked or mount.spent or (mount.tube and not self.torpedoes))
        ]

    def mount_name(self, number: int) -> str:
        mount = self.mounts[number]
        place = "" if mount.arc is Arc.ALL else f" ({mount.arc})"
        return f"{'Tube' if mount.tube else mount.gun.name} {number + 1}{place}"

    def in_port(self) -> "Unit":
        """A copy that keeps what lasts from one battle to the next."""
        mounts = [replace(mount, watching=False, busy=False) for mount in self.mounts]
        calm = {"resting": False, "shaken": False, "bloodied": False, "submerged": False}
        return replace(self, mounts=mounts, at=NOWHERE, facing=0, wake=(), **calm)

    def as_enemy_sees_it(self) -> "Unit":
        """A submerged boat as its enemy knows it: as built, with the damage that was reported, and no more."""
        return Unit(
            id=self.id,
            side=self.side,
            name=self.name,
            type=self.type,
            type_name=self.type_name,
            element=self.element,
            cost=self.cost,
            engines=self.engines,
            full_hits=self.full_hits,
            hits=self.hits,
            armor=self.armor,
            toughness=self.toughness,
            mounts=self.mounts,
            sonar=self.sonar,
            dives=True,
            surfaces=self.surfaces,
            deck=self.deck,
            controller=self.controller,
            submerged=True,
        )
