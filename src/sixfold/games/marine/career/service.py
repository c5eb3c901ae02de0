"""The state of a career. It holds only the present: what has happened lives in the journal."""

from msgspec import Struct, field

from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import COMMAND, Gravity, Rank
from sixfold.games.marine.squads.muster import Army
from sixfold.games.marine.tables.career import BigEvent, Empire
from sixfold.inputs.names import Term

SQUAD, ENEMY = "squad", "enemy"  # the two sides
HEADQUARTERS = 0  # the unit of a Platoon Leader's Section; squads count from 1
LEAST_REP = 3


class BoardRule(Term):
    DEFERRABLE = (
        "deferrable",
        "Gentler: may be put off; failures count for one rank",
        "May be put off; failures count for one rank",
    )
    COMPULSORY = "compulsory", "Compulsory; failures count for life"


class MedalRule(Term):
    DEEDS = "deeds", "Gentler: automatic, for any logged deed", "For logged deeds"
    NOMINATED = "nominated", "The player nominates"
    OFF = "off", "No medals", "none", "no", "false"


class CareerEnding(Term):
    RETIRED = "retired", "Retired with honour"
    INVALIDED = "invalided", "Invalided out"
    DISHONOURED = "dishonoured", "Dishonourably discharged"
    KILLED = "killed", "Killed in action"
    MISSING = "missing", "Missing in action"
    EXECUTED = "executed", "Executed"
    JAILED = "jailed", "Jailed for gun running"


class CareerRules(Struct, frozen=True):
    """The rules that this career is played by."""

    options: Options = Options()
    review_board: BoardRule = BoardRule.COMPULSORY
    medals: MedalRule = MedalRule.NOMINATED
    xenos: bool = False
    tabletop: bool = False
    friends: int = 0


class Planet(Struct, frozen=True):
    name: str
    ring: int
    sector: int
    grade: int  # its Class
    gravity: Gravity = Gravity.NORMAL

    @property
    def label(self) -> str:
        gravity = "" if self.gravity is Gravity.NORMAL else f", {self.gravity.value} gravity"
        return f"{self.name} (Ring {self.ring}, Sector {self.sector}, Class {self.grade}{gravity})"


class Conflict(Struct):
    """A Big Event at a planet. A war goes on until one side has won enough campaigns there (R49)."""

    event: BigEvent
    planet: Planet
    enemy: str  # the list that the enemy's squads are rolled on
    enemy_name: str
    enemy_controls: bool
    won: int = 0
    lost: int = 0


class Soldier(Struct, eq=False):
    """A member of the Star's unit. `figure` is its state between missions; each mission gets a copy."""

    figure: Figure
    best_rep: int
    unit: int = 1
    since: int = 0
    missions: int = 0
    kills: int = 0
    medals: int = 0
    major_medals: int = 0
    wounds: int = 0

    @property
    def id(self) -> str:
        return self.figure.id

    @property
    def name(self) -> str:
        return self.figure.name

    @property
    def title(self) -> str:
        return f"{self.figure.rank.label} {self.figure.name}"


class PersonalHistory(Struct):
    """Who the Star was before enlisting."""

    born: int  # the month, counted from January 2220, and so negative
    home: Planet | None = None
    profession: str = ""
    social: int = 2
    family: list[str] = []


class PromotionProspects(Struct):
    """What the Review Board will weigh (p. 13)."""

    next_board: int = 0  # the first month in which one may sit
    failures: dict[Rank, int] = {}
    passed_over: Rank | None = None
    busted: int = 0
    highest_rank: Rank = Rank.PRIVATE
    assumed_command: bool = False
    met_member: int = 0


class Service(Struct):
    empire: Empire
    ways: CareerRules
    army: Army
    roster: list[Soldier]  # the Star first
    story: PersonalHistory
    base: Planet
    ring: int
    sector: int
    month: int = 0  # from January 2220
    served: int = 0  # months in uniform
    term_ends: int = 96
    fame: int = 0
    spouse_helps: bool = False
    prospects: PromotionProspects = field(default_factory=PromotionProspects)
    resting: dict[int, int] = {}  # squads stood down, and the month that each returns
    war: Conflict | None = None
    summons: BigEvent | None = None  # the next campaign's Big Event, if it is fixed rather than rolled
    to_the_bugs: bool = False
    recalled: bool = False
    extended: bool = False  # has stayed on after a recall
    campaigns_won: int = 0
    campaigns_lost: int = 0
    missions_won: int = 0
    fallen: int = 0
    ending: CareerEnding | None = None  # set once the Star can serve no longer
    grath_squad: bool = False  # the 3rd Squad of a Hishen platoon (p. 20)
    extra_grath: bool = False  # a 4th Squad, instead
    bans: dict[str, int] = {}  # for a planet, or "" for everywhere, the month in which the Star may carouse again
    reserve_ends: int = 0  # the month in which the Star can no longer be recalled
    prison_years: int = 0

    @property
    def star(self) -> Soldier:
        return self.roster[0]

    @property
    def rank(self) -> Rank:
        return self.roster[0].figure.rank

    @property
    def officer(self) -> bool:
        return COMMAND[self.rank] >= COMMAND[Rank.LIEUTENANT]

    @property
    def age(self) -> int:
        return (self.month - self.story.born) // 12

    def unit(self, number: int) -> list[Soldier]:
        return [soldier for soldier in self.roster if soldier.unit == number]

    def squads(self) -> range:
        return range(1, 4 + self.extra_grath if self.officer else 2)

    def gain_fame(self, points: int) -> None:
        self.fame += points
        if self.ways.options.fame_floor:
            self.fame = max(self.fame, 0)
