"""A ship in a fight: its figures, its crew's stations, and what its damage does to them."""

from msgspec import Struct, field

from sixfold.engine.rules.referee import Modifier
from sixfold.games.xd6.basics.throws import named_dice
from sixfold.games.xd6.catalogue.effects import Effect, Special, advantage_dice, special
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move
from sixfold.games.xd6.crews.craft import Craft
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.tables.craft import Harm, System
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.names import Term

DAMAGED, DISABLED, DESTROYED = 1, 2, 3
STATES = ("Working", "Damaged", "Disabled", "Destroyed")
NEEDS_SENSOR_OPERATOR = 4  # a crew this large cannot leave the sensors to its Pilot


def too_few(fit: int, complement: int) -> bool:
    """Whether a crew is at -1D for being under half its strength."""
    return complement > 1 and 2 * fit < complement


class Station(Term):
    """In the order that they act unless someone waits: those who help others go first."""

    CAPTAIN = "captain", "Captain"
    ENGINEER = "engineer", "Engineer"
    SENSORS = "sensors", "Sensors", "Sensor Operator"
    PILOT = "pilot", "Pilot"
    GUNNER = "gunner", "Gunner"


_WORKED_FROM: dict[Station | None, System] = {Station.SENSORS: System.SENSORS, Station.GUNNER: System.FIRE_CONTROL}


class ShipFate(Term):
    """Whether a ship is still in the fight and, if not, why not."""

    FIGHTING = "fighting", "Fighting"
    ESCAPED = "escaped", "Escaped"
    SURRENDERED = "surrendered", "Surrendered"
    ADRIFT = "adrift", "No crew left"
    KNOCKED_OUT = "knocked-out", "Knocked Out"
    DESTROYED = "destroyed", "Destroyed"


class ShipDamage(Struct):
    """Damage that outlasts a battle. Hull hits are Breaches. `patched` hits are ignored until the battle ends."""

    hits: dict[System, int] = {}
    patched: dict[System, int] = {}
    armor_rows_lost: int = 0
    casualties: int = 0  # among the unnamed crew
    passengers_hurt: int = 0
    holds: int = 0  # Cargo hits that have not been mended

    def open_hits(self, system: System) -> int:
        return self.hits.get(system, 0) - self.patched.get(system, 0)


class BattleStatus(Struct):
    """A ship's bonuses, penalties and used actions, which last only for a battle. It is the ship's `footing`.

    A field whose name ends in `_turn` or `_until` holds a turn's number.
    """

    acted: list[str] = []  # this turn: a crew member's id for each action that they took
    boosted: list[str] = []  # this turn: those who go twice
    waited: list[str] = []
    done: list[str] = []  # this turn: the titles of the actions taken
    fired: bool = False
    bonus: dict[Station, int] = {}
    position_bonus: int = 0
    vector: int = 0
    evasion: int = 0
    jammed: int = 0
    overcharged: bool = False
    aimed_at: dict[str, Harm] = {}
    locks: dict[str, int] = {}  # the turn in which each target was locked
    braced: bool = False
    redlined: bool = False
    optimized: System | None = None
    optimized_for: Station | None = None  # the station that uses an optimized system unique to the ship
    edge_turn: int = -1
    ftl_turns: int = 0
    plotting: bool = False  # the first of a route's two turns is done
    breach_until: int = -1
    blackout_until: int = -1
    bastardo_used: bool = False
    sacrifice_used: bool = False
    scanned: bool = False
    airless_turn: int = 0  # when a Breach will have emptied the hull


class Starship(Craft, kw_only=True):
    """A ship in a fight.

    `armor_rows` holds its armor, then each weaker row down to the Pod's. An NPC crew is a single crew member who has
    `npc_actions` actions a turn.
    """

    armor_rows: tuple[tuple[int, ...], ...]
    base_guns: int
    stations: dict[Station, list[str]] = {}
    complement: int = 1  # the crew that the hull needs
    unnamed: int = 0
    worn: bool = False  # for want of maintenance
    passengers: int = 0
    unsuited: bool = False  # its people did not expect a fight
    drive_ready: bool = True  # its FTL drive is charged
    has_route: bool = True
    first_shot: int = 0  # a quirk's dice, until it has fired
    glitch: int = 0  # a quirk's dice on the sensors
    carrier: str = ""  # the id of the ship that it launches from
    full_supply: int = 0  # of torpedoes
    npc_actions: int = 0
    tubes: int = 0
    torpedoes: int = 0
    effects: tuple[Effect, ...] = ()
    fittings: tuple[str, ...] = ()
    fate: ShipFate = ShipFate.FIGHTING
    damage: ShipDamage = field(default_factory=ShipDamage)
    footing: BattleStatus = field(default_factory=BattleStatus)

    @property
    def fighting(self) -> bool:
        return self.fate is ShipFate.FIGHTING

    @property
    def fit_crew(self) -> int:
        return self.unnamed - self.damage.casualties + (0 if self.npc_actions else len(self.able))

    @property
    def short_handed(self) -> bool:
        return too_few(self.fit_crew, self.complement)

    def special(self, move: Move) -> Special | None:
        return special(self.effects, move)

    @property
    def sensor_suite(self) -> tuple[str, int]:
        """The dice that its fittings give to detecting and scanning."""
        return "Sensor suite", advantage_dice(self.effects, Skill.TECHNOLOGY, Activity.SURVEY)

    @property
    def power_fault(self) -> tuple[str, int]:
        """The dice that damaged Internal Power takes from all of the ship's actions."""
        return "Internal Power", -min(self.state(System.INTERNAL_POWER), DISABLED)

    def state(self, system: System) -> int:
        """A system's state, as an index into `STATES`.

        Weapons work while a Guns die is left. A hull is at worst damaged.
        """
        hits = self.damage.open_hits(system)
        if system is System.WEAPONS and hits:
            return DAMAGED if hits < self.base_guns else DISABLED if hits == self.base_guns else DESTROYED
        return min(hits, DAMAGED if system is System.HULL else DESTROYED)

    def works(self, *systems: System) -> bool:
        return all(self.state(system) < DISABLED for system in systems)

    @property
    def armor(self) -> tuple[int, ...]:
        return self.armor_rows[min(self.damage.armor_rows_lost, len(self.armor_rows) - 1)]

    @property
    def guns(self) -> int:
        lost = self.damage.open_hits(System.WEAPONS) + bool(self.state(System.POWER_PLANT))
        return max(self.base_guns - lost, 0)

    @property
    def can_shoot(self) -> bool:
        return self.works(System.FIRE_CONTROL, System.POWER_PLANT)

    def engine_state(self, turn: int) -> int:
        return min(self.state(System.ENGINE) + (turn <= self.footing.blackout_until), DESTROYED)

    def handling(self, turn: int) -> int:
        """The Agility that counts now."""
        if self.engine_state(turn) >= DISABLED:
            return 0
        return self.agility + self.footing.redlined - bool(self.state(System.POWER_PLANT))

    def at(self, station: Station) -> list[Person]:
        """Who can work a station. The Pilot covers for a Gunner, and on a small ship for a Sensor Operator."""
        able = self.able
        posted = able if self.npc_actions else [hand for hand in able if hand.id in self.stations.get(station, ())]
        if posted or station is Station.PILOT:
            return posted or able[:1]
        small = self.complement < NEEDS_SENSOR_OPERATOR
        return self.at(Station.PILOT) if station is Station.GUNNER or (station is Station.SENSORS and small) else []

    def first_at(self, station: Station) -> Person | None:
        return next(iter(self.at(station)), None)

    def posts(self, hand: Person) -> list[Station]:
        return [station for station in Station if any(each is hand for each in self.at(station))]

    def actions_left(self, hand: Person) -> int:
        return (self.npc_actions or 1) + (hand.id in self.footing.boosted) - self.footing.acted.count(hand.id)

    def conditions(self, station: Station | None, turn: int) -> list[Modifier]:
        """The dice that the ship's state gives every throw at a station or, with none, any throw aboard."""
        system = _WORKED_FROM.get(station)
        quirk = self.first_shot if station is Station.GUNNER else self.glitch if station is Station.SENSORS else 0
        return named_dice(
            ("Breach", -(turn <= self.footing.breach_until)),
            ("No maintenance", -self.worn),
            ("Short-handed", -self.short_handed),
            ("Quirk", quirk),
            self.power_fault,
            ("Engine", -(station is Station.PILOT and self.engine_state(turn) > 0)),
            (system.label if system else "", -bool(system and self.state(system))),
            ("Optimized", int(system is not None and self.footing.optimized is system)),
            ("Unique system", int(station is not None and self.footing.optimized_for is station)),
        )


class TorpedoSalvo(Struct):
    """Torpedoes in flight. They attack at the end of the turn when they are `due`, as their Gunner launched them."""

    source: str
    target: str
    count: int
    combat: int
    damage: str
    due: int
    dice: int = 0  # the net advantage of the launch
    aimed_at: Harm | None = None


class SpaceState(Struct):
    """Every ship and torpedo in a fight, known as the `sky`. `queue` holds the ships still to act in this turn."""

    ships: list[Starship]
    salvos: list[TorpedoSalvo] = []
    turn: int = 0
    free_turns: int = 0
    queue: list[str] = []
    docked: list[Starship] = []  # carried craft that have not launched

    def ship(self, id: str) -> Starship:
        return next(ship for ship in self.ships if ship.id == id)

    def foes(self, ship: Starship) -> list[Starship]:
        return [other for other in self.ships if other.fighting and other.side != ship.side]

    def allies(self, ship: Starship) -> list[Starship]:
        return [other for other in self.ships if other.fighting and other.side == ship.side and other is not ship]

    def incoming(self, ship: Starship) -> int:
        return sum(salvo.count for salvo in self.salvos if salvo.target == ship.id)
