"""Fleets of one type of ship, in every way of arming it that is worth a try, and the mixed fleets that they meet."""

from itertools import product

from sixfold.engine.registry import load_game
from sixfold.games.fleet.fleets.design import EMPTY, HELICOPTER, MOST_UNITS, Fleet
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.rulebook import Size
from sixfold.inputs.convert import convert

POINTS = 150
BOOK = load_game("fleet").rulebook
# What goes in every mount of a size.
FITS = {
    Size.HEAVY: ("heavy-cannon", "radar-missile", "cannon"),
    Size.MEDIUM: ("cannon", "torpedo", "machine-gun", EMPTY),
    Size.LIGHT: ("autogun", EMPTY),
}
AIR_GROUPS = (("Bomber", ["bomb", "bomb"]), ("Bomber", ["radar-missile", "radar-missile"]), ("Gunship", None))


def _ship(type, *weapons, **more):
    return {"type": type, **({"weapons": list(weapons)} if weapons else {}), **more}


_FLAK_CRUISER = _ship("Heavy Cruiser", "heavy cannon", "radar missile", "cannon", "cannon", "machine gun", "AA missile")
_HUNTER = _ship("Destroyer", "cannon", "torpedo", HELICOPTER, "AA missile")
# Each can answer aircraft and submarines.
MIXED = (
    [
        _ship("Battleship", *["heavy cannon"] * 4, *["cannon"] * 3, "machine gun", "AA missile", "AA missile"),
        _FLAK_CRUISER,
        _ship("Light Cruiser", "heavy cannon", "heavy cannon", "cannon", "AA missile"),
        _ship("Destroyer", "cannon", "cannon", "machine gun", "AA missile"),
        _ship("Frigate", "cannon", "torpedo", "AA missile"),
    ],
    [
        _FLAK_CRUISER,
        _ship("Pocket-Battleship"),
        _ship("Light Cruiser"),
        _HUNTER,
        _ship("Destroyer", "cannon", "cannon", "torpedo", "AA missile"),
        _ship("Frigate", "cannon", "machine gun", "AA missile", count=2),
        _ship("Gunboat", count=5),
    ],
    [
        _ship("Battleship", *["heavy cannon"] * 4, *["cannon"] * 2, "torpedo", "torpedo", "AA missile", "AA missile"),
        _ship("Heavy Cruiser", "heavy cannon", "heavy cannon", "torpedo", "torpedo", "machine gun", "AA missile"),
        _ship("Light Cruiser", "heavy cannon", "heavy cannon", "torpedo", "AA missile"),
        _ship("Frigate", "torpedo", "torpedo", "AA missile", count=5),
    ],
    [
        _ship("Carrier", "machine gun", aircraft=[{"type": "Bomber", "count": 5}, {"type": "Fighter", "count": 3}]),
        _ship("Heavy Cruiser", "heavy cannon", "heavy cannon", "cannon", "torpedo", "torpedo", "AA missile"),
        _ship("Light Cruiser", "heavy cannon", "radar missile", "torpedo", "AA missile", count=2),
        _ship("Destroyer", "cannon", "cannon", "torpedo", "AA missile"),
        _ship("Frigate", "cannon", "torpedo", "AA missile", count=3),
    ],
)


def muster(fleet):
    return Muster(convert(fleet, Fleet), BOOK)


def _entries():
    for key, ship in BOOK.ships.items():
        sizes = list(dict.fromkeys(ship.mounts))
        for weapons in product(*(FITS[size] for size in sizes)):
            entry = {"type": key, "weapons": [weapons[sizes.index(size)] for size in ship.mounts]}
            if not ship.aircraft:
                yield entry
            elif set(weapons) <= {"cannon", "autogun"} or set(weapons) == {EMPTY}:
                for type, load in AIR_GROUPS:
                    yield entry | {"aircraft": [{"type": type, "load": load, "count": ship.aircraft}]}
    for type, load in AIR_GROUPS:
        yield {"type": type, "load": load}


def one_type_fleets(race="StarMarines"):
    """By name. Each is as large as the points allow. Submarines and aircraft add the surface ship that they need."""
    fleets = {}
    for entry in _entries():
        kind = "ships" if "weapons" in entry else "aircraft"
        one = muster({"race": race, kind: [entry]})
        if one.review.breaches or not any(unit.mounts for unit in one.units):
            continue
        escort = [] if any(unit.is_ship and not unit.submerged for unit in one.units) else [_ship("Gunboat")]
        left = BOOK.budget(one.race, POINTS) - (muster({"race": race, "ships": escort}).cost if escort else 0)
        count = min(left // one.cost, (MOST_UNITS - len(escort)) // len(one.units))
        fleet = {"race": race, "ships": escort}
        fleet[kind] = [*fleet.get(kind, ()), entry | {"count": count}]
        arms = [*(entry.get("weapons") or entry.get("load") or ())]
        arms += [word for flown in entry.get("aircraft", ()) for word in flown["load"] or [flown["type"]]]
        fleets[f"{count} {one.units[0].type_name} ({', '.join(dict.fromkeys(arms))})"] = fleet
    return fleets


def mixed_fleet(ships, points):
    """The list, cut or filled out with gunboats until it costs the points, to within one gunboat."""
    ships = [entry | {"count": 1} for entry in ships for _ in range(entry.get("count", 1))]
    while (excess := muster({"ships": ships}).cost - points) > 0:
        ships.remove(min(ships, key=lambda entry: abs(muster({"ships": [entry]}).cost - excess)))
    gunboats = (points - muster({"ships": ships}).cost) // muster({"ships": ["Gunboat"]}).cost
    return {"ships": ships + [_ship("Gunboat")] * gunboats}
