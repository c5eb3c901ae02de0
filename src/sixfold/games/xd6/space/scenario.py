"""A dogfight as its file holds it."""

from collections.abc import Callable, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from sixfold.engine.rules.game import Name, Report, Seat
from sixfold.engine.rules.scenes import Scene
from sixfold.games.xd6.basics.hero_points import Orders
from sixfold.games.xd6.crews.hiring import CrewEntry, check_side_names, group_of, hire, name_of, rules_of, shield_dice
from sixfold.games.xd6.designs.base import Choice
from sixfold.games.xd6.designs.ship import Ship
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.scenario import XD6Scenario
from sixfold.games.xd6.ships.build import BuiltShip, build_ship
from sixfold.games.xd6.ships.summary import summarise_ship
from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.space.draw import ship_cards
from sixfold.games.xd6.space.fitting_out import carried_craft, crewed_ship, npc_ship
from sixfold.games.xd6.space.starship import SpaceState, Starship, Station
from sixfold.inputs.convert import OWN_FILE, SHORTHAND, also
from sixfold.inputs.errors import InputError, inside

_MOST_AT_A_STATION = 2
_ENGINEERS = ("Engineer", "Spacer", "Rigger")
_USUAL_NPC_CREW = "Military"


class Officer(CrewEntry, frozen=True, kw_only=True):
    stations: Annotated[tuple[Station, ...], also("station")] = ()


class DogfightShip(Struct, frozen=True, kw_only=True):
    """A `design` or a `sample`, with a named `crew` or else an `npc_crew`."""

    name: Name = ""
    design: Annotated[Ship | None, OWN_FILE] = None
    sample: Annotated[Choice, SHORTHAND] = ""
    crew: Annotated[tuple[Officer, ...], Meta(max_length=12)] = ()
    npc_crew: Choice = ""
    empty_hold: bool = False
    control_rig: bool = False
    force_shield: bool = False
    passengers: Annotated[int, Meta(ge=0, le=1000)] = 0
    unsuited: bool = False
    drive_ready: bool = True
    has_route: bool = True


class DogfightSide(Struct, frozen=True, kw_only=True):
    """With `seat_each`, each named member of a crew is a seat of its own."""

    name: Name
    ships: Annotated[tuple[DogfightShip, ...], Meta(min_length=1, max_length=6)]
    fleeing: bool = False
    surprise: bool = False
    seat_each: bool = False
    hero_points: Orders = Orders.VITAL


class DogfightScenario(XD6Scenario, frozen=True, kw_only=True):
    sides: Annotated[tuple[DogfightSide, ...], Meta(min_length=2, max_length=2)]

    def seats(self) -> Sequence[Seat]:
        seats = {}
        for side, fleet in enumerate(self.sides):
            for number, entry in enumerate(fleet.ships):
                if not (fleet.seat_each and entry.crew):
                    seats[fleet.name] = Seat(fleet.name, fleet.name, fleet.name.title())
                for place, officer in enumerate(entry.crew if fleet.seat_each else ()):
                    id = _hand_id(_ship_id(side, number), place)
                    seats[id] = Seat(id, fleet.name, name_of(officer))
        return list(seats.values())

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        saved = msgspec.json.encode(self._battle(rulebook))
        return lambda: msgspec.json.decode(saved, type=SpaceBattle)

    def report(self, rulebook: Rulebook) -> Report:
        battle = self._battle(rulebook)
        ships = [
            {"name": s.name, "side": s.side, "guns": s.guns, "armor": s.armor, "agility": s.agility}
            for s in battle.sky.ships
        ]
        return Report(battle.title, ship_cards(battle), {"kind": self.kind, "ships": ships})

    def _battle(self, rulebook: Rulebook) -> SpaceBattle:
        check_side_names([fleet.name for fleet in self.sides])
        if all(fleet.fleeing for fleet in self.sides):
            raise InputError("only one side can be fleeing", ("sides", 1, "fleeing"))
        if all(fleet.surprise for fleet in self.sides):
            raise InputError("only one side can have surprise", ("sides", 1, "surprise"))
        ships: list[Starship] = []
        docked: list[Starship] = []
        for side, fleet in enumerate(self.sides):
            for number, entry in enumerate(fleet.ships):
                with inside("sides", side, "ships", number):
                    vessel = _vessel(entry, rulebook)
                    ship = _starship(entry, vessel, _ship_id(side, number), fleet, rulebook)
                if any(other.name == ship.name for other in ships):
                    ship.name = f"{ship.name} {len(ships) + 1}"
                ships.append(ship)
                docked += carried_craft(vessel, ship)
        fleeing = next((fleet.name for fleet in self.sides if fleet.fleeing), "")
        surprise = next((fleet.name for fleet in self.sides if fleet.surprise), "")
        return SpaceBattle(self.title or "Dogfight", SpaceState(ships, docked=docked), fleeing, surprise)


def _ship_id(side: int, number: int) -> str:
    return f"{'ab'[side]}{number + 1}"


def _hand_id(ship: str, place: int) -> str:
    return f"{ship}-{place + 1}"


def _vessel(entry: DogfightShip, rulebook: Rulebook) -> BuiltShip:
    if bool(entry.design) == bool(entry.sample):
        raise InputError('give a ship either a "design" or a "sample"')
    with inside("design" if entry.design else "sample"):
        design = entry.design or rulebook.find(rulebook.ships, entry.sample).design
        vessel = build_ship(design, rules_of(design, rulebook))
        summarise_ship(vessel).refuse_if_illegal()
    return vessel


def _starship(entry: DogfightShip, vessel: BuiltShip, id: str, fleet: DogfightSide, rulebook: Rulebook) -> Starship:
    name = entry.name or vessel.design.name or vessel.hull.name
    if entry.crew and entry.npc_crew:
        raise InputError('give a ship either a "crew" or an "npc_crew"', ("npc_crew",))
    if entry.crew:
        ship = crewed_ship(vessel, id, name, *_bridge(entry.crew, id, fleet, rulebook))
    else:
        with inside("npc_crew"):
            grade = rulebook.find(rulebook.craft.npc_crews, entry.npc_crew or _USUAL_NPC_CREW)
        ship = npc_ship(vessel, id, name, fleet.name, grade)
    ship.group = group_of(ship.crew, fleet.hero_points)
    ship.passengers, ship.unsuited, ship.drive_ready = entry.passengers, entry.unsuited, entry.drive_ready
    ship.has_route = entry.has_route
    ship.cargo *= not entry.empty_hold
    ship.rigged, ship.shield = entry.control_rig, shield_dice(rulebook) * entry.force_shield
    return ship


def _bridge(
    officers: Sequence[Officer], ship: str, fleet: DogfightSide, rulebook: Rulebook
) -> tuple[list[Person], dict[Station, list[str]]]:
    hands = []
    stations: dict[Station, list[str]] = {}
    for place, officer in enumerate(officers):
        id = _hand_id(ship, place)
        with inside("crew", place):
            hired = hire(officer, id, fleet.name, id if fleet.seat_each else fleet.name, rulebook)
            qualified = officer.npc or officer.robot or any(name in hired.training for name in _ENGINEERS)
            if Station.ENGINEER in officer.stations and not qualified:
                raise InputError("an Engineer needs that archetype, or the Spacer or Rigger talent", ("stations",))
            for station in dict.fromkeys(officer.stations):
                stations.setdefault(station, []).append(id)
                if len(stations[station]) > _MOST_AT_A_STATION:
                    raise InputError(f"no more than two can share the {station.label} station", ("stations",))
        hands.append(hired.person)
    if Station.PILOT not in stations:
        raise InputError('someone must have "pilot" among their stations', ("crew",))
    return hands, stations
