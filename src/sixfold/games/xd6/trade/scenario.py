"""A free trader's start, as its file holds it."""

from collections.abc import Callable, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from sixfold.engine.rules.game import Name, Report, Seat
from sixfold.engine.rules.scenes import Scene
from sixfold.games.xd6.basics.hero_points import Orders
from sixfold.games.xd6.crews.hiring import CrewEntry, group_of, rules_of, shield_dice
from sixfold.games.xd6.designs.base import Choice
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.designs.robot import Robot
from sixfold.games.xd6.designs.ship import Ship
from sixfold.games.xd6.generators.drafts import Draft, reopen
from sixfold.games.xd6.generators.sectors import Sector
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.scenario import XD6Scenario
from sixfold.games.xd6.ships.costs import MORTGAGE_MONTHS, mortgage
from sixfold.games.xd6.ships.summary import summarise_ship
from sixfold.games.xd6.space.starship import Station
from sixfold.games.xd6.tables.adventures import TradeDifficulty
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.trade.campaign import Campaign, best_port, chart
from sixfold.games.xd6.trade.company.cards import bills_card, crew_card, ship_card
from sixfold.games.xd6.trade.company.crew import sign_on
from sixfold.games.xd6.trade.company.ownership import company_ship, principal, vessel_of
from sixfold.games.xd6.trade.company.state import (
    CREW,
    MONTH,
    OTHERS,
    YEAR,
    Account,
    CompanyMember,
    CompanyShip,
    TraderEnding,
    TradingCompany,
)
from sixfold.inputs.convert import OWN_FILE, SHORTHAND, also
from sixfold.inputs.errors import InputError, inside

MOST_CREW = 12
_USUAL_SHIP = "Merchant"


class Shipmate(Struct, frozen=True, kw_only=True):
    """A `character` or a `robot` from the workshop, or a sample `npc`. Empty stations are filled by skill."""

    name: Name = ""
    character: Annotated[Character | None, OWN_FILE] = None
    robot: Annotated[Robot | None, OWN_FILE] = None
    npc: Annotated[Choice, SHORTHAND] = ""
    stations: Annotated[tuple[Station, ...], also("station")] = ()

    @property
    def called(self) -> str:
        return self.name or (self.character.name or self.character.archetype if self.character else "")


class TraderScenario(XD6Scenario, frozen=True, kw_only=True):
    """The ship is a design, or else a `sample`. With no `sector`, each game rolls its own."""

    name: Annotated[Name, Meta(title="The ship's name")] = ""
    difficulty: Annotated[TradeDifficulty, Meta(title="Difficulty (house)")] = TradeDifficulty.EASY
    years: Annotated[int, Meta(ge=0, le=40, title="Years to play")] = 1
    months: Annotated[int, Meta(ge=0, le=480, title="And months")] = 0
    cash: Annotated[int, Meta(ge=0, le=10**12, title="Cash in hand")] = 100_000
    acquired: Annotated[Tenure, Meta(title="How you came by the ship")] = Tenure.SUBSIDY
    subsidy: Annotated[int, Meta(ge=0, le=100, title="Subsidy, percent of the price")] = 30
    start: Annotated[Name, Meta(title="First port, in a sector of your own")] = ""
    hero_points: Annotated[Orders, Meta(title="Offer Hero Points")] = Orders.VITAL
    local_markets: Annotated[bool, Meta(title="Prices follow each world's Trade Class (house)")] = False
    control_rig: Annotated[bool, Meta(title="The ship is adapted for a control rig")] = False
    force_shield: Annotated[bool, Meta(title="The ship has a Force Shield Generator")] = False
    seat_each: bool = False  # each character fights and advances from a seat of their own
    sample: Choice = ""
    ship: Annotated[Ship | None, OWN_FILE] = None
    sector: Annotated[Draft | None, OWN_FILE] = None
    crew: Annotated[tuple[Shipmate, ...], Meta(min_length=1, max_length=MOST_CREW)]

    def seats(self) -> Sequence[Seat]:
        mates = enumerate(self.crew if self.seat_each else (), 1)
        own = [Seat(f"a{number}", CREW, mate.called or "Shipmate") for number, mate in mates if mate.character]
        return Seat(CREW, CREW, "Crew"), *own, Seat(OTHERS, OTHERS, "Referee")

    def results(self) -> Sequence[str]:
        return [ending.value for ending in TraderEnding]

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        saved = msgspec.json.encode(Campaign(self._firm(rulebook)))
        return lambda: msgspec.json.decode(saved, type=Campaign)

    def report(self, rulebook: Rulebook) -> Report:
        firm = self._firm(rulebook)
        ship = firm.ship
        if payment := mortgage(principal(ship.price, self.acquired, self.subsidy)):
            ship.bills[Account.MORTGAGE], ship.payments_left = payment, MORTGAGE_MONTHS
        fields = {"kind": self.kind, "ship": firm.name, "price": ship.price, "monthly": sum(ship.bills.values())}
        cards = [ship_card(firm), bills_card(firm), crew_card(firm)]
        return Report(self.title or "Free trader", cards, fields | {"crew": [m.person.name for m in firm.crew]})

    def _firm(self, rulebook: Rulebook) -> TradingCompany:
        if not self.years + self.months:
            raise InputError("play for at least a month", ("years",))
        crew = self._crew(rulebook)
        firm = TradingCompany(
            ship=self._ship(rulebook),
            crew=crew,
            group=group_of([member.person for member in crew], self.hero_points),
            cash=self.cash,
            opening_cash=self.cash,
            term=self.years * YEAR + self.months * MONTH,
            subsidy=self.subsidy,
            local_markets=self.local_markets,
            difficulty=self.difficulty,
        )
        firm.ship.tenure = self.acquired
        firm.ship.craft.rigged, firm.ship.craft.shield = self.control_rig, shield_dice(rulebook) * self.force_shield
        if self.sector:
            self._chart(firm, self.sector, rulebook)
        elif self.start:
            raise InputError("a first port can be named only in a sector of your own", ("start",))
        return firm

    def _crew(self, rulebook: Rulebook) -> list[CompanyMember]:
        crew = []
        for index, mate in enumerate(self.crew):
            with inside("crew", index):
                if sum(map(bool, (mate.character, mate.robot, mate.npc))) != 1:
                    raise InputError('give either a "character", a "robot" or an "npc"')
                person = CrewEntry(name=mate.called, character=mate.character, robot=mate.robot, npc=mate.npc)
                crew.append(sign_on(person, f"a{index + 1}", rulebook, mate.stations))
                if self.seat_each and mate.character:
                    crew[-1].person.player = crew[-1].person.id
        if not any(member.character for member in crew):
            raise InputError("at least one of the crew must be a character", ("crew",))
        return crew

    def _ship(self, rulebook: Rulebook) -> CompanyShip:
        if self.ship and self.sample:
            raise InputError('give either a "ship" or a "sample"', ("sample",))
        with inside("ship" if self.ship else "sample"):
            design = self.ship or rulebook.find(rulebook.ships, self.sample or _USUAL_SHIP).design
            summarise_ship(vessel_of(design, rulebook)).refuse_if_illegal()
            return company_ship(design, self.name or design.name or design.hull, rulebook)

    def _chart(self, firm: TradingCompany, draft: Draft, rulebook: Rulebook) -> None:
        with inside("sector"):
            sector = reopen(rules_of(draft, rulebook), draft).result
            if not isinstance(sector, Sector):
                raise InputError(f"this is a {draft.kind}, not a sector", ("kind",))
            chart(firm, sector)
            if not (port := best_port(firm)):
                raise InputError("no two of its inhabited worlds are within one transit of each other")
        with inside("start"):
            firm.at = sector.world(self.start).hex if self.start else port
