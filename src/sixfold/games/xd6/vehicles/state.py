"""A vehicle in a fight, its weapons, and the road that it is on."""

from msgspec import Struct, field
from msgspec.structs import replace

from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import named_dice
from sixfold.games.xd6.catalogue.effects import Topic
from sixfold.games.xd6.catalogue.machines import Going, Medium
from sixfold.games.xd6.catalogue.vocabulary import Activity, Reach, State
from sixfold.games.xd6.crews.craft import CONTROL_RIG_PERCENT, TURN_LIMIT, Craft
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.setting import Gathering, Light, Party, Surroundings, through_smoke
from sixfold.games.xd6.people.throws import Throw, skill_throw
from sixfold.games.xd6.tables.craft import Harm
from sixfold.games.xd6.tables.ranges import REACHES
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.guns import Gun, Mount, guns_of
from sixfold.inputs.names import Term

WRECKED = 2  # hits on one part
FARTHEST = len(REACHES) - 1  # bands between two vehicles at Distant
PARTS = {
    Harm.ENGINE: "Locomotion",
    Harm.POWER_PLANT: "Power Plant",
    Harm.ELECTRONICS: "Electronics",
    Harm.BREACH: "Hull",
}
_CLOSED_ARMOR = 9  # house: a vehicle this well armored has no window to shoot through


class VehicleFate(Term):
    """Whether a vehicle is still in the fight and, if not, why not."""

    RUNNING = "running", "Running"
    ESCAPED = "escaped", "Escaped"
    SURRENDERED = "surrendered", "Surrendered"
    STOPPED = "stopped", "Stopped"
    ABANDONED = "abandoned", "Abandoned"
    KNOCKED_OUT = "knocked-out", "Knocked Out"
    SUNK = "sunk", "Sunk"
    DESTROYED = "destroyed", "Destroyed"


class Flames(Term):
    DYING = "dying", "Dying down"
    OUTSIDE = "outside", "Burning"
    INSIDE = "inside", "Burning inside"


class Stretch(Struct, kw_only=True):
    """One turn's worth of road. `av` is the dice of its obstacle, and `stunts` the referee's dice on a stunt."""

    name: str
    obstacle: str
    av: int
    stunts: int = 0
    boggy: bool = False
    water: bool = False
    perilous: bool = False
    strange_air: bool = False
    going: Going = Going.GOOD


class TurnRecord(Struct):
    """What has been done aboard in this turn. `acted` and `attacked` hold a crew member's id once for each action."""

    acted: list[str] = []
    attacked: list[str] = []
    manned: dict[str, str] = {}
    stunted: bool = False
    repaired: bool = False
    suppressed: list[str] = []
    boosted: list[str] = []  # those who go twice
    bought: list[str] = []  # an id for each action that a Hero Point has bought
    skidding: bool = False


class ManeuverGains(Struct):
    """What a stunt or Force won for one turn: Position `over` some foes, and foes whose fire the vehicle `evades`."""

    over: list[str] = []
    evades: list[str] = []


class CrewedVehicle(Craft, kw_only=True):
    """A vehicle in a fight. Fields and variables call one a `ride`.

    `hits` and `patches` (the turns that a quick repair has left) are keyed by a part or by a mounted gun's id. A
    campaign reads the fields down to `bill` after the fight.
    """

    medium: Medium
    armor: tuple[int, ...]
    force: int
    cost: int
    wired: bool  # of an age that an EMP can harm
    speed: int = 0  # km/h
    seats: int = 0
    posts: int = 0  # the seats that are for its crew, and not for passengers
    afoot: bool = False  # one runner, who takes the place of a vehicle in a chase
    mounts: list[Mount] = []
    fate: VehicleFate = VehicleFate.RUNNING
    hits: dict[str, int] = {}
    stuck: bool = False
    sinking: int = 0
    bill: int = 0

    patches: dict[str, int] = {}
    flames: Flames | None = None
    burns_for: int = 0
    away: dict[str, str] = {}  # by the id of each who jumped off: the vehicle that they cling to, or "" if they fell
    band: int = 0
    shaken: bool = False
    edge: ManeuverGains = field(default_factory=ManeuverGains)
    next_edge: ManeuverGains = field(default_factory=ManeuverGains)
    doings: TurnRecord = field(default_factory=TurnRecord)

    @property
    def running(self) -> bool:
        return self.fate is VehicleFate.RUNNING

    @property
    def guns(self) -> list[Gun]:
        return guns_of(self.mounts, self.crew)

    @property
    def aboard(self) -> list[Person]:
        return [hand for hand in self.crew if hand.id not in self.away]

    @property
    def able(self) -> list[Person]:
        free = (hand for hand in self.crew if hand.up and hand.id not in self.away)
        return [hand for hand in free if State.IN_STASIS not in hand.states and State.PARALYSED not in hand.states]

    def may_act(self, hand: Person) -> bool:
        """A boarder still may; someone who fell off is out of the chase."""
        return self.running and hand.able and self.away.get(hand.id) != ""

    @property
    def driver(self) -> Person:
        """The first of the crew who is fit."""
        return (self.able or self.crew)[0]

    @property
    def flies(self) -> bool:
        return self.medium in (Medium.AIR, Medium.IONIC, Medium.GRAV)

    @property
    def closed(self) -> bool:
        return self.armor[0] >= _CLOSED_ARMOR

    @property
    def mobile(self) -> bool:
        return not self.stuck and max(self.state(Harm.ENGINE), self.state(Harm.POWER_PLANT)) < WRECKED

    def adapt_for_control_rig(self) -> None:
        self.rigged, self.cost = True, percent_of(self.cost, 100 + CONTROL_RIG_PERCENT)

    def slowed_by(self, going: Going) -> int:
        """How many times the ground halves its speed."""
        return tuple(Going).index(going) if self.medium is Medium.GROUND and not self.afoot else 0

    def state(self, part: str) -> int:
        return self.hits.get(part, 0) - (part in self.patches)

    def part_name(self, part: str) -> str:
        return next((mount.arm.name for mount in self.mounts if mount.id == part), None) or PARTS[Harm(part)]

    def technology(self, part: str) -> Activity:
        return (Harm.WEAPON if any(mount.id == part for mount in self.mounts) else Harm(part)).technology

    def mendable(self) -> list[str]:
        """The damaged parts that can be repaired. A weapon or the electronics cannot be after a second hit."""
        lasting = (Harm.ENGINE, Harm.POWER_PLANT, Harm.BREACH)
        return [part for part, hits in self.hits.items() if 0 < hits < WRECKED or (hits and part in lasting)]

    def throw(
        self,
        hand: Person,
        skill: Skill,
        title: str,
        activity: Topic = None,
        *named: tuple[str, int],
        plus: int = 0,
        vital: bool = False,
    ) -> Throw:
        """A throw by someone aboard, with what the vehicle's damage and any fire take from it."""
        if self.afoot and skill is Skill.VEHICLES:
            skill, activity = Skill.PHYSICAL, (Activity.ATHLETICS, Activity.RACE)
        driving = skill is Skill.VEHICLES
        troubles = named_dice(
            ("Locomotion", -(driving and self.state(Harm.ENGINE) > 0)),
            ("Power Plant", -((driving or skill is Skill.TECHNOLOGY) and self.state(Harm.POWER_PLANT) > 0)),
            ("On fire", -bool(self.flames)),
            *named,
        )
        why, now = Source(title), self.at_the_controls if driving else ()
        return skill_throw(self.setting, hand, skill, why, activity, troubles, situations=now, plus=plus, vital=vital)

    def steer(
        self, title: str, activity: Activity = Activity.DRIVING, *named: tuple[str, int], vital: bool = False
    ) -> Throw:
        """The driver's throw of Vehicles plus Agility."""
        return self.throw(self.driver, Skill.VEHICLES, title, activity, *named, plus=self.agility, vital=vital)

    def barge(self, title: str, vital: bool = False) -> Throw:
        """The driver's throw of Vehicles plus Force."""
        throw = self.throw(self.driver, Skill.VEHICLES, title, Activity.DRIVING, plus=self.force, vital=vital)
        return replace(throw, plus_from=(("Force", self.force),))


class RoadSetting(Gathering, kw_only=True):
    """The people in a chase, for an attack on one of them. Those on one vehicle are Close, and the rest Far."""

    places: dict[str, str]  # the id of the vehicle that each is in or on
    enclosed: tuple[str, ...] = ()
    smoky: bool = False

    def reach(self, one: Person, other: Person) -> Reach:
        if one.id != other.id and one.id in self.pair and other.id in self.pair:
            return self.apart
        return Reach.CLOSE if self.places[one.id] == self.places[other.id] else Reach.FAR

    def shut_in(self, person: Person) -> bool:
        return person.id in self.enclosed

    def smoke_between(self, one: Person, other: Person) -> bool:
        return self.smoky


class ChaseState(Struct, kw_only=True):
    """Every vehicle in a fight, and the route: together, the `road`.

    The `quarry` side wins by lasting `turns` turns. With `bands`, range takes the place of Position.
    """

    rides: list[CrewedVehicle]
    route: list[Stretch]
    quarry: str = ""
    bands: bool = False
    turns: int = TURN_LIMIT
    light: Light = Light.BRIGHT
    turn: int = 0
    queue: list[str] = []
    smoke: dict[int, int] = {}  # turns left, by band. In a chase by Position, all are in band 0

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(ride.side for ride in self.rides))

    @property
    def stretch(self) -> Stretch:
        return self.stretch_at(max(self.turn, 1))

    def stretch_at(self, turn: int) -> Stretch:
        return self.route[(turn - 1) % len(self.route)]

    def actions(self, ride: CrewedVehicle, hand: Person) -> int:
        """In each turn: one in a chase, and two over bands."""
        return (2 if self.bands else 1) * (2 if hand.id in ride.doings.boosted else 1) + ride.doings.bought.count(
            hand.id
        )

    def ride(self, id: str) -> CrewedVehicle:
        return next(ride for ride in self.rides if ride.id == id)

    def running(self, side: str) -> list[CrewedVehicle]:
        return [ride for ride in self.rides if ride.running and ride.side == side]

    def foes(self, of: CrewedVehicle) -> list[CrewedVehicle]:
        return [ride for ride in self.rides if ride.running and ride.side != of.side]

    def clinging_to(self, ride: CrewedVehicle) -> list[tuple[CrewedVehicle, Person]]:
        """Everyone who has jumped on to this vehicle, as (their own vehicle, the boarder)."""
        boarders = ((home, hand) for home in self.rides if home.away for hand in home.crew)
        return [(home, hand) for home, hand in boarders if home.away.get(hand.id) == ride.id and hand.up]

    @property
    def setting(self) -> Gathering:
        """Everyone in the chase, as one party for each vehicle."""
        parties = [Party(ride.crew, ride.group) for ride in self.rides]
        return Gathering(field=Surroundings(light=self.light), parties=parties)

    def facing(self, attacker: Person, victim: Person, apart: Reach, cover: bool) -> RoadSetting:
        """The setting for one attack on a person. With `cover`, those in a vehicle have the cover of it."""
        seated = [(ride, hand.id) for ride in self.rides if not ride.afoot for hand in ride.aboard]
        places = {hand.id: ride.away.get(hand.id, ride.id) or hand.id for ride in self.rides for hand in ride.crew}
        bands = [ride.band for ride in self.rides if ride.id in (places.get(attacker.id), places.get(victim.id))]
        return RoadSetting(
            field=Surroundings(light=self.light),
            parties=self.setting.parties,
            pair=(attacker.id, victim.id),
            apart=apart,
            covered=tuple(id for _, id in seated if cover),
            places=places,
            smoky=through_smoke(self.smoke, *bands),
            enclosed=tuple(id for ride, id in seated if ride.closed and id != attacker.id),
        )

    def lead(self, ride: CrewedVehicle, foe: CrewedVehicle) -> int:
        """Above 0 if `ride` has the better Position, and 0 for a tie."""
        settled = (foe.id in ride.edge.over) - (ride.id in foe.edge.over)
        return settled or ride.position - foe.position

    def has_position(self, ride: CrewedVehicle, foe: CrewedVehicle) -> bool:
        lead = self.lead(ride, foe)
        return lead > 0 or (lead == 0 and foe.side == self.quarry)


def reach(one: CrewedVehicle, other: CrewedVehicle) -> Reach:
    return REACHES[min(abs(one.band - other.band), FARTHEST)]
