"""The state of a fight: the ground, the two sides and whose turn it is."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.games.xd6.basics.hero_points import GroupPoints
from sixfold.games.xd6.catalogue.vocabulary import Reach
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.people.person import stand_in
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.people.setting import Setting, Surroundings, through_smoke
from sixfold.games.xd6.people.throws import Throw

BANDS = 8  # each is one Move action deep
BAND_METRES = 10
FARTHEST_FAR = 4  # bands; the book gives Far as two to four actions
STARTS = {Reach.CLOSE: (4, 4), Reach.NEAR: (4, 5), Reach.FAR: (3, 6), Reach.DISTANT: (1, 8)}
BandNumber = Annotated[int, Meta(ge=1, le=BANDS)]


class Battlefield(Surroundings, frozen=True, kw_only=True):
    """Where a fight takes place. With no `range`, the Surprise throws settle it. `cover` lists the bands with cover."""

    range: Reach | None = None
    surprise: bool = True
    indoors: bool = False
    extinguisher: bool = False
    cover: Annotated[tuple[BandNumber, ...], Meta(max_length=BANDS)] = (3, 6)
    rounds: Annotated[int, Meta(ge=1, le=99)] = 30

    @property
    def douses(self) -> bool:
        """Whether flames can be put out with no throw."""
        return self.extinguisher or self.water


class Team(Struct, kw_only=True):
    """One side of a fight. `checked` lists the causes for which it has already checked morale."""

    side: str
    fighters: list[Fighter]
    group: GroupPoints
    ambush: bool = False
    vehicles: bool = False
    in_cover: bool = False
    bunched: bool = False
    surprised: bool = False
    checked: list[str] = []

    @property
    def name(self) -> str:
        return self.side[:1].upper() + self.side[1:]


class ActionKind(StrEnum):
    ATTACK = "attack"
    AUTOMATIC = "auto"
    SUPPRESS = "suppress"
    AIM = "aim"
    RELOAD = "reload"
    BRACE = "brace"
    READY = "ready"
    MOVE = "move"
    CHARGE = "charge"
    DISENGAGE = "disengage"
    COVER = "cover"
    DROP = "drop"
    STAND = "stand"
    DOUSE = "douse"
    FETCH = "fetch"
    RISE = "rise"
    LAND = "land"
    SCREEN = "screen"
    PLANT = "plant"
    LAUNCH = "launch"
    STEER = "steer"
    DETONATE = "detonate"
    POST = "post"
    EMPLACE = "emplace"
    COMMAND = "command"
    HIJACK = "hijack"
    MEND = "mend"
    TRANSFER = "transfer"
    USE = "use"
    HERO_DIE = "hero-die"
    PLAN_DIE = "plan-die"
    HOLD = "hold"
    REFEREE = "referee"
    THROW = "throw"
    ORDERS = "orders"
    FLEE = "flee"
    SURRENDER = "surrender"
    PASS = "pass"


class FightAction(Struct, frozen=True, omit_defaults=True):
    """One action that a fighter can choose, of the kind `deed`.

    `index` points into the profile's `arms` (its attack modes) or, for `USE`, into its `knacks` (its effects).
    """

    deed: ActionKind
    index: int | None = None
    target: str = ""
    band: int = 0

    @property
    def key(self) -> str:
        parts = (self.deed.value, "" if self.index is None else str(self.index), self.target, str(self.band or ""))
        return "-".join(filter(None, parts))


class FighterTurn(Struct):
    """A turn in progress.

    One that `cuts_in` interrupts the turn below it in `FightState.turns`. That turn's `declared` action goes ahead
    afterwards if it is still legal.
    """

    who: str
    actions: int
    cuts_in: bool = False
    declared: FightAction | None = None


class FightState(Setting[Fighter], kw_only=True):
    """Round 0 is the free round of a side with surprise. `smoke` holds the rounds left, by band."""

    teams: list[Team]
    field: Battlefield = Battlefield()
    round: int = 0
    queue: list[str] = []
    turns: list[FighterTurn] = []
    smoke: dict[int, int] = {}
    spots: int = 0

    @property
    def everyone(self) -> list[Fighter]:
        return self.teams[0].fighters + self.teams[1].fighters

    def fighter(self, id: str) -> Fighter:
        return next(fighter for team in self.teams for fighter in team.fighters if fighter.id == id)

    def team(self, side: str) -> Team:
        return self.teams[0 if side == self.teams[0].side else 1]

    def home(self, fighter: Fighter) -> Team:
        """The team that it began in, whoever controls its mind now."""
        return self.teams[0 if any(each.id == fighter.id for each in self.teams[0].fighters) else 1]

    def rival(self, side: str) -> Team:
        return self.teams[1 if side == self.teams[0].side else 0]

    def standing(self, side: str) -> list[Fighter]:
        return [fighter for fighter in self.everyone if fighter.side == side and fighter.up]

    def foes(self, of: Fighter) -> list[Fighter]:
        return self.standing(self.rival(of.side).side)

    def engaged(self, fighter: Fighter) -> list[Fighter]:
        return [foe for foe in self.foes(fighter) if foe.spot == fighter.spot]

    def new_spot(self) -> int:
        self.spots += 1
        return self.spots

    def open_ground(self, band: int) -> bool:
        """Whether wheels run freely there. A band with cover is broken ground (house)."""
        return band not in self.field.cover and not self.field.water

    def settle(self) -> None:
        """Put everyone where they belong after a change of places. A fight with vehicles extends this, and the next."""

    def initiative_of(self, fighter: Fighter) -> Throw | None:
        """The throw that sets a fighter's initiative, if it is not their own of Combat."""
        return None

    def comrades(self, person: Fighter) -> list[Fighter]:
        return self.team(person.side).fighters

    def group(self, person: Fighter) -> GroupPoints:
        return self.team(person.side).group

    def reach(self, one: Fighter, other: Fighter) -> Reach:
        return reach(one, other)

    def range_of(self, attacker: Fighter, target: Fighter, arm: AttackMode) -> Reach:
        if attacker.devices and (launcher := attacker.launcher(arm)):
            return reach_of(abs(launcher.band - target.band))
        return self.reach(attacker, target)

    def side_by_side(self, one: Fighter, other: Fighter) -> bool:
        return one.band == other.band

    def in_cover(self, person: Fighter) -> bool:
        return person.cover

    def riding(self, person: Fighter) -> bool:
        return bool(person.riding)

    def braced(self, person: Fighter) -> int:
        return 1 + person.bracing if person.braced else 0

    def within(self, one: Fighter, other: Fighter, metres: int) -> bool:
        return abs(one.band - other.band) * BAND_METRES <= metres

    def landing(self, target: Fighter, overshoot: int) -> Fighter:
        return self.ground(min(max(target.band + overshoot, 1), BANDS), target.side)

    def ground(self, band: int, side: str, spot: int = -1) -> Fighter:
        """A place to aim at, as someone who stands there."""
        mark = Fighter.of(stand_in(f"band {band}", side, {}, band_id(band)))
        mark.band, mark.spot = band, spot
        return mark

    def surprised(self, person: Fighter) -> bool:
        return self.round == 0 and self.team(person.side).surprised

    def smoke_between(self, one: Fighter, other: Fighter) -> bool:
        return bool(self.smoke) and through_smoke(self.smoke, one.band, other.band)

    def lay_smoke(self, around: Fighter, rounds: int) -> None:
        self.smoke[around.band] = rounds

    def take_cover(self, person: Fighter) -> None:
        person.cover = True

    def drag(self, person: Fighter, to: Fighter) -> None:
        person.band, person.spot, person.cover, person.braced = to.band, to.spot, False, False


def reach_of(gap: int) -> Reach:
    return Reach.NEAR if gap <= 1 else Reach.FAR if gap <= FARTHEST_FAR else Reach.DISTANT


def reach(one: Fighter, other: Fighter) -> Reach:
    return Reach.CLOSE if one.spot == other.spot else reach_of(abs(one.band - other.band))


def band_id(band: int) -> str:
    return f"band{band}"
