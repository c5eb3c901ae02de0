"""Carrying for others: freight, passengers and charters (Passengers, Trade, and Shipping; Real-Space Travel)."""

from fractions import Fraction
from math import ceil

from sixfold.dice.rolls import D6, total
from sixfold.engine.rules.events import counted, joined
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits, pool
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.crews.craft import odds_of
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.tables.trade import Passage, TradeTables, Trip, spell_span
from sixfold.games.xd6.trade.company.calendar import grounded, pass_minutes, pass_time
from sixfold.games.xd6.trade.company.decisions import PortOrder, two_bands
from sixfold.games.xd6.trade.company.ledger import duration, record_money, spaces_at
from sixfold.games.xd6.trade.company.ports import freight_shift, glut
from sixfold.games.xd6.trade.company.repairs import flies
from sixfold.games.xd6.trade.company.state import DAY, Account, Charter, Manifest, Market, TradingCompany
from sixfold.games.xd6.trade.company.stores import cast_off, stores_left, take_stock

_FREIGHT = Source("Freight on offer, in tenths of the hold", provenance=Provenance.HOUSE)
_PASSENGERS = Source("Passengers waiting", provenance=Provenance.HOUSE)
_CHARTER = Source("Size of a charter", provenance=Provenance.HOUSE)
_TRAVEL, _LIFT_OFF = Source("Travel time"), Source("Minutes to lift off")
_USUAL_LIFT_OFF = 4  # house: dice
_WAITING = {Passage.LUXURY: total(1, -3), Passage.REGULAR: total(1), Passage.STEERAGE: total(2)}
_HALF_BERTHS = {Passage.LUXURY: 4, Passage.REGULAR: 2, Passage.STEERAGE: 1}


def trip_hours(ref: Referee, firm: TradingCompany, trip: Trip) -> int:
    return _hours(firm, trip, _travel_roll(ref, firm, trip))


def _travel_roll(ref: Referee, firm: TradingCompany, trip: Trip) -> int:
    dice = pool(trip.roll)
    return firm.far_trips.get(_far_trip(firm, trip)) or (
        ref.roll(dice.roll(), _TRAVEL, firm) if dice.dice else dice.plus
    )


def _far_trip(firm: TradingCompany, trip: Trip) -> str:
    return f"{firm.at} {trip.name}"


def _hours(firm: TradingCompany, trip: Trip, roll: int) -> int:
    return ceil(roll * trip.hours * Fraction(firm.ship.pace))


def lift_off(ref: XD6Referee, firm: TradingCompany) -> None:
    """A ship that stays in orbit, and sends a hired shuttle down, has none to make."""
    if firm.ship.lands:
        dice = ref.rulebook.trade.house.lift_off.get(firm.world.characteristic, _USUAL_LIFT_OFF)
        pass_minutes(ref, firm, ceil(ref.roll(total(dice), _LIFT_OFF, firm) * Fraction(firm.ship.pace)))


def open_market(ref: XD6Referee, firm: TradingCompany) -> None:
    firm.market = market = Market()
    if not firm.in_port:
        return
    tenths = ref.roll(total(2), _FREIGHT) + freight_shift(firm, firm.world, ref.rulebook)
    market.freight, taken = firm.ship.hold * max(min(tenths, 10), 0) // 10, glut(firm, firm.world, ref.rulebook)
    market.passengers = {kind: max(ref.roll(dice, _PASSENGERS) - taken, 0) for kind, dice in _WAITING.items()}
    ref.say("On offer: {}.", spell_manifest(Manifest(market.freight, market.passengers)))
    trip = ref.consult(ref.rulebook.trade.house.charter)
    market.charter = Charter(trip, ref.roll(total(3), _CHARTER), ref.roll(D6, _CHARTER))
    ref.say("A charter is posted for {}.", ref.rulebook.trade.trips[trip])


def bookings(firm: TradingCompany) -> Manifest:
    """What would be aboard after loading here: freight in any free space, and the best fares in the berths."""
    aboard, market = firm.manifest, firm.market
    if aboard.origin:
        return aboard
    room, passengers = 2 * firm.berths, dict[Passage, int]()
    tubes = firm.ship.design.cryo_tubes if firm.ship.craft.special(Move.CRYO_BERTH) else 0
    for kind, size in _HALF_BERTHS.items():
        taken = min(market.passengers.get(kind, 0), room // size + tubes * (kind is Passage.STEERAGE))
        room -= taken * size
        passengers |= {kind: taken} if taken else {}
    freight = min(market.freight, firm.free_hold)
    return Manifest(freight, passengers, firm.at if freight or passengers else "")


def fares(manifest: Manifest, tables: TradeTables) -> int:
    return sum(tables.fares[kind] * count for kind, count in manifest.passengers.items())


def revenue(manifest: Manifest, tables: TradeTables) -> int:
    return manifest.freight * tables.freight + fares(manifest, tables)


def spell_manifest(manifest: Manifest) -> str:
    people = [f"{count} {kind.value}" for kind, count in manifest.passengers.items() if count]
    passengers = (
        f"{joined(people)} passenger{'s' if sum(manifest.passengers.values()) > 1 else ''}"
        if people
        else "no passengers"
    )
    freight = f"{counted(manifest.freight, 'space')} of freight" if manifest.freight else "no freight"
    return f"{freight}, plus {passengers}" if people else f"{freight} and {passengers}"


def deliver(ref: XD6Referee, firm: TradingCompany) -> None:
    manifest, tables = firm.manifest, ref.rulebook.trade
    if firm.in_port and manifest.origin != firm.at:
        firm.manifest, freight = Manifest(), spaces_at(manifest.freight, tables.freight)
        record_money(ref, firm, Account.FREIGHT, manifest.freight * tables.freight, "Freight delivered, {}", freight)
        people = counted(sum(manifest.passengers.values()), "passenger")
        record_money(ref, firm, Account.FARES, fares(manifest, tables), "Fares from {}", people)


class FlyCharter(PortOrder):
    """Out and back inside the system. The drive recharges on the way."""

    verb = "charter"

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list["FlyCharter"]:
        """Only if the stores would last for a round trip of the usual length."""
        if not cls.possible(firm):
            return []
        order = cls(firm, rules)
        hours = 2 * pool(order.trip.roll).mean * order.trip.hours * Fraction(firm.ship.pace)
        return [order] if hours <= stores_left(firm) else []

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return bool(firm.market.charter and (firm.free_hold or firm.berths)) and flies(firm) and not grounded(firm)

    @property
    def trip(self) -> Trip:
        assert self.firm.market.charter
        return self.rules.trade.trips[self.firm.market.charter.trip]

    def load(self) -> tuple[int, int]:
        """Spaces and passengers."""
        charter = self.firm.market.charter
        assert charter
        return min(charter.spaces, self.firm.free_hold), min(charter.passengers, self.firm.berths)

    def _rolls(self, ref: Referee) -> tuple[int, int]:
        """Out and back. Each is a trip of its own, unless the roll stands."""
        out = _travel_roll(ref, self.firm, self.trip)
        return out, out if self.trip.stands else _travel_roll(ref, self.firm, self.trip)

    def _round_trip(self, ref: Referee) -> int:
        return sum(_hours(self.firm, self.trip, roll) for roll in self._rolls(ref))

    def option(self) -> Option:
        firm, trip, tables, (spaces, people) = self.firm, self.trip, self.rules.trade, self.load()
        time = spell_span(trip.roll, trip.hours) + (f" × {firm.ship.pace}" if firm.ship.pace != "1" else "")
        pay = f"{credits(spaces * tables.freight)}, and {credits(people * tables.ticket_a_day)} a day in fares"
        bands = two_bands("Before the drive is charged", "Later")
        odds = odds_of("Back", lambda ref: firm.hour + self._round_trip(ref) <= firm.charged_at, bands)
        return Option(f"Fly a charter to {trip.name}", f"{time} each way. {pay}.", odds=odds, group="Work")

    def carry_out(self, ref: XD6Referee) -> None:
        firm, trip, tables, (spaces, people) = self.firm, self.trip, self.rules.trade, self.load()
        rolls = self._rolls(ref)
        hours, back = (_hours(firm, trip, roll) for roll in rolls)
        if trip.stands:
            firm.far_trips[_far_trip(firm, trip)] = rolls[0]
        firm.market.charter, firm.flown = None, True
        ref.say("The {} flies to {} and back, in {}.", firm, trip, duration(hours + back))
        record_money(ref, firm, Account.FREIGHT, spaces * tables.freight, "Charter freight")
        record_money(ref, firm, Account.FARES, people * tables.ticket_a_day * ceil(hours / DAY), "Charter fares")
        cast_off(firm)
        lift_off(ref, firm)
        pass_time(ref, firm, hours + back)
        take_stock(ref, firm)
