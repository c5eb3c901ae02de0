"""The shape of `data/trade.toml`."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from sixfold.engine.rules.tables import RollTable, roll_tables
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.catalogue.amounts import check_pools, credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.generators.tables import Data, Shift
from sixfold.games.xd6.generators.terms import Characteristic, Settlement, TradeClass
from sixfold.games.xd6.tables.craft import Harm
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import Term, find_key

Money = Annotated[int, Meta(ge=0, le=10**9)]
Percent = Annotated[int, Meta(ge=0, le=1000)]
Hours = Annotated[int, Meta(ge=1, le=1000)]

_LIFT_OFF = ("Lift-off", "2d6 to 6d6 minutes", "printed")


class Goods(Term):
    LUXURY = "luxury", "luxury items"
    FINISHED = "finished", "finished products"
    BULK = "bulk", "bulk goods"


class Passage(Term):
    LUXURY = "luxury"
    REGULAR = "regular"
    STEERAGE = "steerage"


class Tenure(Term):
    """How the crew came by its ship."""

    SUBSIDY = "subsidy", "Subsidized mortgage", "subsidized"
    MORTGAGE = "mortgage", "Mortgage"
    FIRE_SALE = "fire-sale", "Government fire sale"
    SALVAGE = "salvage", "Salvage"
    SPONSORED = "sponsored", "Sponsorship"
    PATRON = "patron", "A patron's payment"
    STOLEN = "stolen", "Theft", "piracy"
    OWNED = "owned", "Owned outright"


class Mishap(Term):
    FLUNG = "flung", "Months late and far away"
    SHORT = "short", "Thrown out at the nearest star"
    ROUGH = "rough", "A rough arrival"
    OFF_COURSE = "off-course", "Off course"
    SLOW = "slow", "Twice as long"
    LUCKY = "lucky", "No harm done"


class Trip(Data, frozen=True):
    name: str
    roll: str
    hours: Hours
    stands: bool = False  # one roll serves for the whole campaign

    def __post_init__(self) -> None:
        check_pools(self, "roll")


class RepairCost(Data, frozen=True):
    time: str
    hours: Hours
    cost: str
    credits: Money

    def __post_init__(self) -> None:
        check_pools(self, "time", "cost")

    def __str__(self) -> str:
        return f"{spell_span(self.time, self.hours)}, {self.cost} × {credits(self.credits)}"


class RepairCosts(Data, frozen=True):
    damaged: RepairCost
    disabled: RepairCost | None = None


class Quirk(Data, frozen=True):
    name: str
    armor: Shift = 0
    first_shot: Shift = 0
    wild_landing: Shift = 0
    glitches: bool = False
    jams: bool = False
    sickens: bool = False


class BadDeal(Data, frozen=True):
    """`percent` of the deal is lost unless the problem is solved. A `windfall` is gained if it is.

    With `germs`, whoever fails to solve it is exposed to a disease.
    """

    name: str
    skill: Skill
    percent: Percent
    contraband: bool = False
    windfall: bool = False
    germs: bool = False


class Antagonist(Data, frozen=True):
    """Who is behind a bad deal. `price` is the bribe, as a percentage of what is at stake; at 0 they take none."""

    name: str
    gang: str = ""
    dice: Shift = 0
    price: Percent = 50


class JobKind(Data, frozen=True):
    skill: Skill
    wild: bool = False
    topics: tuple[Activity, ...] = ()


class HouseTables(Data, frozen=True):
    lift_off: dict[Characteristic, Annotated[int, Meta(ge=2, le=6)]]  # its dice in minutes, where they are not 4
    route_a_parsec: Money
    months_of_grace: Annotated[int, Meta(ge=1, le=24)]
    fee_a_pip: Money
    fine_a_pip: Money
    tribute_percent: Percent
    least_tribute: Money
    prize_percent: Percent
    specimen_a_stamina: Money
    care_a_day: Money
    markets: dict[TradeClass, dict[Goods, Shift]]
    terrains: dict[Characteristic, str]
    jobs: dict[str, JobKind]
    gangs: dict[str, Annotated[tuple[str, ...], Meta(min_length=1, max_length=12)]]
    opposition: RollTable[str]
    payment: RollTable[Percent]
    second_ship: RollTable[Tenure]
    charter: RollTable[str]


class TradeTables(Data, frozen=True, dict=True):
    freight: Money
    ticket_a_day: Money
    fares: dict[Passage, Money]
    prices: dict[Goods, Annotated[int, Meta(ge=1, le=10**9)]]
    weak_wells: tuple[str, ...]  # the World Tags of a system that is hard to plot a route to
    house: HouseTables
    trips: dict[str, Trip]
    repairs: dict[Harm, RepairCosts]
    mishap: RollTable[Mishap]
    quirks: RollTable[Quirk]
    bad_deals: RollTable[BadDeal]
    antagonists: RollTable[Antagonist]

    def __post_init__(self) -> None:
        gangs = [row.result for row in self.house.opposition.rows] + [row.result.gang for row in self.antagonists.rows]
        check_ids("gang", filter(None, gangs), self.house.gangs)
        check_ids("trip", (row.result for row in self.house.charter.rows), self.trips)

    @cached_property
    def dangers(self) -> dict[tuple[Settlement, TradeClass], Fraction]:
        """Each kind of system's chance of a raider, kept once it has been worked out."""
        return {}

    def cards(self) -> list[Card]:
        rates = [
            ("Freight, a space", credits(self.freight)),
            *((f"{kind.label.capitalize()} passage", credits(fare)) for kind, fare in self.fares.items()),
            ("Passage inside a system, a day", credits(self.ticket_a_day)),
            *((f"{goods.label.capitalize()}, a space", f"2d6 × {credits(n)}") for goods, n in self.prices.items()),
        ]
        trips = ((trip.name.capitalize(), spell_span(trip.roll, trip.hours), "printed") for trip in self.trips.values())
        repairs = ((harm.label, str(r.damaged), str(r.disabled or ""), "printed") for harm, r in self.repairs.items())
        return [
            Card("Freight, fares and goods", ("For", "Price", "Source"), tuple((*rate, "printed") for rate in rates)),
            Card("Travel inside a system", ("To", "Time", "Source"), (_LIFT_OFF, *trips)),
            Card("Spacecraft repairs", ("System", "Damaged", "Disabled", "Source"), tuple(repairs)),
            *(table.card() for table in roll_tables(self)),
        ]


def spell_span(roll: str, hours: int) -> str:
    unit = {1: "hour", 24: "day", 168: "week", 720: "month"}.get(hours)
    return f"{roll} {unit}{'' if roll == '1' else 's'}" if unit else f"{roll} × {hours} hours"


def check_ids(what: str, ids: Iterable[str], known: Mapping[str, object]) -> None:
    for id in ids:
        if id not in known:
            raise InputError(f'write this {what} as its id, "{find_key(what, id, known)}"')
