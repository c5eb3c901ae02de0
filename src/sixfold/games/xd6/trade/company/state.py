"""A campaign's state: the crew, its ship, its money and where it is. The past is in the journal, not here."""

from enum import StrEnum

from msgspec import Struct, field

from sixfold.games.xd6.basics.hero_points import GroupPoints
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.designs.robot import Robot
from sixfold.games.xd6.designs.ship import Category, Ship
from sixfold.games.xd6.generators.sectors import Sector
from sixfold.games.xd6.generators.tables import Drive
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.hazards.perils import Peril
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.setting import Gathering, together
from sixfold.games.xd6.space.starship import Starship, Station
from sixfold.games.xd6.tables.adventures import TradeDifficulty
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.tables.trade import Goods, JobKind, Passage, Quirk, Tenure
from sixfold.games.xd6.trade.company.story import Story
from sixfold.inputs.names import Term

CREW, OTHERS = "crew", "strangers"
REFEREE = OTHERS  # the seat that plays everyone else also runs the campaign, when a person takes it
DAY, WEEK, MONTH, YEAR = 24, 7 * 24, 30 * 24, 360 * 24  # the clock counts hours


class TraderEnding(Term):
    AHEAD = "ahead", "Ahead"
    BEHIND = "behind", "Behind"
    RUINED = "ruined", "Ruined"
    BEACHED = "beached", "Beached"
    DEAD = "dead", "Dead"


class Account(Term):
    """A heading in the ledger."""

    FREIGHT = "freight", "Freight"
    FARES = "fares", "Fares"
    SALES = "sales", "Sales"
    PURCHASES = "purchases", "Purchases"
    JOBS = "jobs", "Jobs and prizes"
    PROPELLANT = "propellant", "Propellant"
    ENDURANCE = "endurance", "Fuel and supplies"
    SALARIES = "salaries", "Salaries"
    MAINTENANCE = "maintenance", "Maintenance"
    MORTGAGE = "mortgage", "Mortgage"
    CAPITAL = "capital", "Capital"
    SPONSOR = "sponsor", "Sponsor"
    REPAIRS = "repairs", "Repairs"
    TROUBLE = "trouble", "Trouble"
    DUES = "dues", "Port dues"
    SUNDRIES = "sundries", "Sundries"
    REFEREE = "referee", "Referee"


class AgendaItem(StrEnum):
    """What is to happen before the crew next gives orders."""

    TRAFFIC = "traffic"
    TRANSIT = "transit"
    LAND = "land"
    ASHORE = "ashore"
    WILDS = "wilds"
    PATRON = "patron"
    LAW = "law"
    MUGGING = "mugging"
    BEAST = "beast"
    PIRATE = "pirate"
    PATROL = "patrol"
    BAD_DEAL = "bad-deal"
    HACK = "hack"
    CHASE = "chase"
    ARRIVAL = "arrival"
    JOB = "job"
    COMPLICATION = "complication"


class ChartedWorld(World, frozen=True, kw_only=True, array_like=True):
    """A world, saved without its field names to keep saves small."""


class CompanyMember(Struct, omit_defaults=True):
    """One of the campaign's crew: a `person`, made from a `character`, a `robot` or a sample `npc`."""

    person: Person
    training: list[str]
    character: Character | None = None
    npc: str = ""
    stations: tuple[Station, ...] = ()
    robot: Robot | None = None
    living: str = "ordinary"  # their standard of living while they have no ship
    wage: int | None = None  # a day, for a companion: one who joined on the way, and has no place on the ship's books
    unequipped: bool = False  # saved in format 1, which kept no kit; the next step makes it from the design


class CargoLot(Struct):
    """Goods that the crew owns. `price` was paid for each space."""

    goods: Goods
    spaces: int
    price: int
    origin: str
    contraband: bool = False


class Job(Struct, frozen=True):
    patron: str
    task: str
    foe: str
    errand: JobKind
    fee: int
    plot: str = ""
    calling: str = ""  # the patron's


class JobUnderWay(Struct, omit_defaults=True):
    job: Job
    stage: int = 0
    edge: int = 0  # dice on the next stage
    busy: str = ""  # the id of whoever threw at the last one


class Charter(Struct, frozen=True):
    trip: str
    spaces: int
    passengers: int


class Market(Struct, omit_defaults=True):
    """What this port offers. `asks` and `bids` stay None until the broker has found someone to deal with."""

    freight: int = 0
    passengers: dict[Passage, int] = {}
    asks: dict[Goods, int] | None = None
    luxuries: int = 0
    haggled: bool = False
    bids: dict[Goods, int] | None = None
    rerolls: dict[Goods, int] = {}
    job: Job | None = None
    posted: list[Job] = []
    charter: Charter | None = None
    canvassed: bool = False
    hunted: bool = False


class Manifest(Struct, omit_defaults=True):
    """What is carried for others, to be paid for at the next port."""

    freight: int = 0
    passengers: dict[Passage, int] = {}
    origin: str = ""


class Stakes(Struct, frozen=True, omit_defaults=True):
    """What is gained by winning a fight, a chase or a hack, and what is lost by losing it."""

    reward: int = 0
    forfeit: int = 0
    job: Job | None = None
    lawless: bool = False  # the foes are the law
    prize: Tenure | None = None
    enemy: str = ""  # a win ends the feud with them


class CompanyShip(Struct, kw_only=True):
    """The company's ship, with its figures worked out once. `craft` is the ship for a fight, kept without a crew."""

    design: Ship
    craft: Starship
    price: int
    hold: int
    berths: int
    drive: Drive
    pace: str
    bills: dict[Account, int]
    tenure: Tenure = Tenure.OWNED
    payments_left: int = 0
    flaws: list[Category] = []
    quirks: list[Quirk] = []
    condemned: list[System] = []
    lost: bool = False
    endurance: int = 0  # hours, with every place filled; 0 in a format-1 save until its next step
    lands: bool = True  # by itself or by shuttle
    prepaid: int = 0  # Credits paid in advance for fuel and supplies


class LaidUp(Struct):
    """Another ship of the party's, left at a world. It costs nothing but its mortgage (house)."""

    ship: CompanyShip
    at: str
    invested: int = 0


class TradingCompany(Struct, kw_only=True, omit_defaults=True):
    """The crew, its ship and its money. Fields and variables call it the `firm`.

    `owed` counts the unpaid months of each bill. The fields from `charged_at` to `patron_at` whose names end in `_at`
    are hours on the campaign's clock.
    """

    ship: CompanyShip
    crew: list[CompanyMember]
    group: GroupPoints
    cash: int
    opening_cash: int
    term: int
    subsidy: int
    local_markets: bool
    difficulty: TradeDifficulty = TradeDifficulty.EASY
    ports_of_call: list[str] = []  # the latest, oldest first
    plots_played: list[str] = []  # likewise
    tellings: dict[str, int] = {}  # how often each episode of a job has come up
    laid_up: list[LaidUp] = []
    work: JobUnderWay | None = None
    sector: str = ""
    stars: tuple[ChartedWorld, ...] = ()
    at: str = ""
    bound_for: str = ""
    course: list[str] = []
    hour: int = 0
    minutes: int = 0  # toward the next hour
    agenda: list[AgendaItem] = []
    perils: list[Peril] = []  # met before anything else
    market: Market = field(default_factory=Market)
    manifest: Manifest = field(default_factory=Manifest)
    lots: list[CargoLot] = []
    owed: dict[Account, int] = {}
    takings: int = 0  # this month's, before its bills
    invested: int = 0
    worths: list[int] = []  # at the start, and at the end of each month
    charged_at: int = 0
    second_jump: bool = True
    dry_at: int | None = None  # when fuel and supplies run out
    worn_at: int | None = None  # when missed maintenance starts to cost -1D
    patron_at: int = 0
    flown: bool = False
    skimmed: bool = False
    half_crewed: bool = False
    skimping: bool = False
    robots_due: bool = False  # for their half-yearly service
    adventured: bool = False
    interference: bool = False
    tip: bool = False
    wanted: bool = False
    stocked_at: int | None = None  # the hour from which it has lived on its stores; None while it lies in port
    own_routes: bool = False
    far_trips: dict[str, int] = {}  # the rolls that stand for trips to the edge of a system
    stakes: Stakes | None = None
    ending: TraderEnding | None = None
    story: Story = field(default_factory=Story)

    @property
    def name(self) -> str:
        return self.ship.craft.name

    @property
    def title(self) -> str:
        return self.story.party or f"The crew of the {self.name}"

    @property
    def afoot(self) -> bool:
        """Whether they are a party that has no ship, and needs none."""
        return self.ship.lost and bool(self.story.party)

    @property
    def side(self) -> str:
        return CREW

    @property
    def setting(self) -> Gathering:
        return together([member.person for member in self.crew], self.group)

    @property
    def chart(self) -> Sector:
        return Sector(self.sector, self.stars)

    @property
    def world(self) -> ChartedWorld:
        return self.star(self.at)

    def star(self, hex: str) -> ChartedWorld:
        return next(star for star in self.stars if star.hex == hex)

    @property
    def in_port(self) -> bool:
        return self.world.population > 0

    @property
    def free_hold(self) -> int:
        hold = self.ship.hold * max(10 - self.ship.craft.damage.holds, 0) // 10  # house: a tenth for each Cargo hit
        return max(hold - self.manifest.freight - sum(lot.spaces for lot in self.lots), 0)

    @property
    def goods_cost(self) -> int:
        return sum(lot.spaces * lot.price for lot in self.lots)

    @property
    def spare_hands(self) -> int:
        """How many a half-crewed ship leaves behind. The named crew always sails."""
        complement = self.ship.craft.complement
        return max(min(complement // 2, complement - len(self.crew)), 0)

    @property
    def hired_hands(self) -> int:
        """The unnamed crew, fit or not. They leave when they are not paid."""
        wanted = self.ship.craft.complement - len(self.crew) - self.spare_hands * self.half_crewed
        return 0 if self.owed.get(Account.SALARIES) else max(wanted, 0)

    @property
    def berths(self) -> int:
        overflow = max(len(self.crew) - self.ship.craft.complement, 0)
        return max(self.ship.berths + self.spare_hands * self.half_crewed - overflow, 0)

    @property
    def arrears(self) -> int:
        return sum(self.ship.bills.get(account, 0) * months for account, months in self.owed.items())

    @property
    def worth(self) -> int:
        """Cash, goods at cost, and capital and supplies paid for early, less unpaid bills."""
        early = self.invested + self.ship.prepaid + sum(each.invested + each.ship.prepaid for each in self.laid_up)
        return self.cash + self.goods_cost + early - self.arrears
