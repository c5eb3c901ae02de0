"""Make a ship that can fight from a design and a crew."""

from collections.abc import Mapping, Sequence
from itertools import islice

from sixfold.games.xd6.designs.ship import Category, Ship
from sixfold.games.xd6.people.person import Person, stand_in
from sixfold.games.xd6.ships import table
from sixfold.games.xd6.ships.build import BuiltShip, build_ship
from sixfold.games.xd6.space.starship import Starship, Station
from sixfold.games.xd6.tables.craft import NpcCrew
from sixfold.games.xd6.terms import Skill

_MOST_LAUNCHED = 6  # house: from one ship in one fight


def crewed_ship(
    vessel: BuiltShip, id: str, name: str, crew: Sequence[Person], stations: Mapping[Station, Sequence[str]]
) -> Starship:
    """`stations` lists the ids of the crew at each station. The rest of the hull's crew is aboard, unnamed."""
    armor_rows = range(max(vessel.row_index(Category.ARMOR), 0), -1, -1)
    return Starship(
        id=id,
        name=name,
        side=crew[0].side,
        model=vessel.hull.name,
        agility=vessel.agility,
        crew=list(crew),
        cargo=100 if vessel.row(Category.CARGO).cargo else 0,
        armor_rows=tuple(table.row(row, vessel.rulebook).armor for row in armor_rows),
        base_guns=vessel.row(Category.GUNS).guns,
        stations={station: list(ids) for station, ids in stations.items()},
        complement=vessel.crew_row.crew,
        unnamed=max(vessel.crew_row.crew - len(crew), 0),
        tubes=vessel.tubes,
        torpedoes=vessel.design.torpedoes.carried,
        full_supply=vessel.design.torpedoes.carried,
        effects=tuple(effect for mod in vessel.modifications for effect in mod.effects),
        fittings=tuple(mod.name for mod in vessel.modifications),
    )


def npc_ship(vessel: BuiltShip, id: str, name: str, side: str, grade: NpcCrew) -> Starship:
    """A Non-Player Character Vessel: so many actions a turn, all at one skill level."""
    crew = stand_in(name, side, dict.fromkeys(Skill, grade.skill), f"{id}-crew")
    ship = crewed_ship(vessel, id, name, [crew], {})
    ship.npc_actions, ship.unnamed = grade.actions, max(ship.complement, 1)
    return ship


def carried_craft(vessel: BuiltShip, carrier: Starship) -> list[Starship]:
    """Each is a bare hull, flown as a fighter by the fewest people who can work it without penalty (house)."""
    rules, docked = vessel.rulebook, list[Starship]()
    hulls = (hull for hull, count in vessel.craft for _ in range(count))
    for number, hull in enumerate(islice(hulls, _MOST_LAUNCHED), 1):
        bare = build_ship(Ship(hull=hull.name, tech_age=vessel.design.tech_age), rules)
        id, name = f"{carrier.id}c{number}", f"{carrier.name} {hull.name} {number}"
        craft = npc_ship(bare, id, name, carrier.side, rules.craft.npc_crews["civilian"])
        craft.carrier, craft.unnamed, craft.cargo = carrier.id, -(-craft.complement // 2), 0
        docked.append(craft)
    return docked
