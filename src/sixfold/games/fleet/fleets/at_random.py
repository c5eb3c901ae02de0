"""A random legal fleet for any race and budget."""

from msgspec.structs import replace

from sixfold.dice.stream import Stream
from sixfold.games.fleet.fleets.design import (
    EMPTY,
    HELICOPTER,
    MOST_POINTS,
    MOST_UNITS,
    AircraftEntry,
    Fleet,
    ShipEntry,
    TroopEntry,
)
from sixfold.games.fleet.fleets.fitting import full_loads, mount_choices, standard_fit, with_required
from sixfold.games.fleet.fleets.former_prices import former_book
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.rulebook import CargoSize, Rulebook, key_of
from sixfold.inputs.errors import InputError

_TRIES = 20  # refusals in a row before the rest of the budget is left unspent
_USUAL_UNITS = 12  # a bigger budget buys bigger ships, rather than more than about this many


def random_fleet(
    book: Rulebook, race: str, points: int, rng: Stream, invading: bool = False, submarine_points: int | None = None
) -> Fleet:
    """Warships, with at most a third of the points on submarines. An `invading` fleet brings troops too."""
    race, name = _checked(book, race, points)
    if not book.ships_of(race):
        raise InputError(f"the {name} have no ships")
    yard = _Shipyard(book, race, book.budget(race, points), rng)
    if submarine_points is not None:
        yard.left_for_submarines = min(yard.left_for_submarines, submarine_points)
    if invading:
        transports = [key for key in book.ships_of(race) if book.ships[key].loads]
        yard.buy(transports, keep=yard.left * 3 // 5)
        if not yard.ships:
            yard.buy_cheapest_landing(transports)
    warships = [key for key in book.ships_of(race) if not book.ships[key].loads]
    yard.buy(warships, keep=0)
    hulls = [ShipEntry(type=book.ships[key].name, weapons=()) for key in warships]
    if not yard.ships and not any(map(yard.take, hulls)):
        yard.book = former_book(book)  # the smallest budgets buy a hull only at the former prices
        if not any(map(yard.take, hulls)):
            raise InputError(f"no ship of the {name} costs as little as {yard.left}")
    return Fleet(name=f"{name} fleet", race=name, points=points, ships=tuple(yard.ships))


def random_garrison(book: Rulebook, race: str, points: int, rng: Stream) -> Fleet:
    """Land units that start ashore."""
    race, name = _checked(book, race, points)
    kinds = [book.troops[key] for key in book.troops_of(race)]
    troops: list[TroopEntry] = []
    left = book.budget(race, points)
    while len(troops) < MOST_UNITS and (within := [kind for kind in kinds if kind.cost * kind.least_modules <= left]):
        kind = rng.choice(within)
        troops.append(TroopEntry(type=kind.name))
        left -= kind.cost * kind.least_modules
    if not troops:
        raise InputError(f"no land unit of the {name} costs as little as {left}")
    return Fleet(name=f"{name} garrison", race=name, points=points, troops=tuple(troops))


def _checked(book: Rulebook, race: str, points: int) -> tuple[str, str]:
    """The race's key and name."""
    key = key_of("race", book.races, race)
    if not 1 <= points <= MOST_POINTS:
        raise InputError(f"a budget is from 1 to {MOST_POINTS:,} points, not {points:,}")
    return key, book.races[key].name


class _Shipyard:
    def __init__(self, book: Rulebook, race: str, budget: int, rng: Stream) -> None:
        self.book, self.race, self.rng = book, race, rng
        self.ships: list[ShipEntry] = []
        self.left, self.left_for_submarines, self.room = budget, budget // 3, MOST_UNITS

    def buy(self, keys: list[str], keep: int) -> None:
        costs = {key: self._muster(ShipEntry(type=key)).cost for key in keys}
        refused, share = 0, (self.left - keep) // _USUAL_UNITS
        while refused < _TRIES and (within := [key for key in keys if costs[key] <= self.left]) and self.left > keep:
            least = min(share, max(map(costs.__getitem__, within)))
            key = self.rng.choice([key for key in within if costs[key] >= least or refused > _TRIES // 2])
            refused = 0 if self.take(self._ship(key)) else refused + 1

    def buy_cheapest_landing(self, keys: list[str]) -> None:
        book = self.book
        troops = [TroopEntry(type=book.troops[key].name) for key in book.troops_of(self.race)]
        laden = [ShipEntry(type=book.ships[key].name, cargo=(troop,)) for key in keys for troop in troops]
        any(map(self.take, sorted(laden, key=lambda entry: self._muster(entry).cost)))

    def take(self, entry: ShipEntry) -> bool:
        muster = self._muster(entry)
        dives = muster.units[0].dives
        if muster.review.breaches or muster.cost > self.left or len(muster.units) > self.room:
            return False
        if dives and (muster.cost > self.left_for_submarines or not self.ships):
            return False
        self.ships.append(entry)
        self.left -= muster.cost
        self.left_for_submarines -= muster.cost * dives
        self.room -= len(muster.units)
        return True

    def _muster(self, entry: ShipEntry) -> Muster:
        return Muster(Fleet(race=self.race, ships=(entry,)), self.book)

    def _ship(self, key: str) -> ShipEntry:
        book, rng, ship = self.book, self.rng, self.book.ship(self.race, key)
        fit = standard_fit(book, self.race, key)
        for number in range(len(fit)):
            if rng.below(4) == 0:
                choices = mount_choices(book, self.race, key, number)
                apt = [c for c in choices if c not in book.weapons or book.weapons[c].size.holds(ship.mounts[number])]
                fit[number] = rng.choice([choice for choice in apt if choice != EMPTY] or [EMPTY])
        fit = with_required(book, self.race, key, fit)
        kinds = [name for name, kind in book.aircraft.items() if ship.aircraft or kind.helicopter]
        places = ship.aircraft - rng.below(ship.aircraft // 2 + 1) if ship.aircraft else int(HELICOPTER in fit)
        aircraft = tuple(self._aircraft(rng.choice(kinds)) for _ in range(places if kinds else 0))
        entry = ShipEntry(type=ship.name, weapons=self._names(fit), aircraft=aircraft or None)
        troops = [key for key in book.troops_of(self.race) if book.troops[key].size in ship.carries]
        for _ in range(ship.loads if troops else 0):
            troop = book.troops[rng.choice(troops)]
            more = TroopEntry(type=troop.name, count=2 if troop.size is CargoSize.SMALL else 1)
            if not self._muster(laden := replace(entry, cargo=(*entry.cargo, more))).review.breaches:
                entry = laden
        return entry

    def _aircraft(self, key: str) -> AircraftEntry:
        kind = self.book.aircraft[key]
        loads = full_loads(kind, shipborne=True)
        return AircraftEntry(type=kind.name, load=self._names(list(self.rng.choice(loads))) if loads else None)

    def _names(self, keys: list[str]) -> tuple[str, ...]:
        return tuple(self.book.weapons[key].name if key in self.book.weapons else key for key in keys)
