"""Ships' part in an operation (house): what lasts of a ship, what a captain adds, and how both go to a battle."""

from collections.abc import Sequence
from itertools import islice
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from sixfold.dice.stream import Stream
from sixfold.engine.objectives.mission import Fate
from sixfold.engine.operations import scenario
from sixfold.engine.operations.arms import Arms, Condition, Engagement, Recruit, Returned
from sixfold.engine.operations.scene import Operation
from sixfold.engine.operations.tasks import orders_for
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.game import Name, Seat
from sixfold.engine.rules.scenes import Scene
from sixfold.engine.view.drawing import Board, Ground
from sixfold.games.fleet.battle.scene import NavalBattle
from sixfold.games.fleet.fleets.cards import summarise
from sixfold.games.fleet.fleets.design import AircraftEntry, Fleet, ShipEntry
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.glyphs import glyph
from sixfold.games.fleet.random_maps import charted
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.scenario import BattleScenario, MapEntry, Side, set_up
from sixfold.games.fleet.sea import sea_of
from sixfold.games.fleet.units import Unit
from sixfold.inputs.convert import OWN_FILE, convert
from sixfold.inputs.errors import InputError, inside

_OPEN_SEA = "open sea"
_MAP = MapEntry(columns=21, rows=13)
_POINTS_A_SUPPLY = 1.5
_REGULAR = 2
_MAIN_GUN, _OTHER_GUNS, _ARMOR = (-1, 0, 1, 1, 1), (0, 0, 0, 1, 1), (0, 0, 0, 0, 1)  # by the crew's level
_A_SYSTEM = 0.15  # of a ship, for each wrecked weapon, point of speed or aircraft lost


class Vessel(Struct, frozen=True):
    """A ship between battles, with the aircraft that it has left. `design` lists each aircraft singly."""

    model: str
    race: str
    design: ShipEntry
    cost: int  # with its aircraft
    built: Unit
    hull: Unit
    flight: tuple[AircraftEntry, ...]


class FleetArms(Arms[Vessel]):
    officer = "captain"
    levels = ("Green", "Regular", "Seasoned", "Crack", "Legendary")
    ranks = ("Lieutenant", "Commander", "Captain", "Commodore", "Admiral")
    power = (0.93, 1, 1.07, 1.2, 1.35)
    grounds: ClassVar = {_OPEN_SEA: Ground.DEEP, "islands": Ground.SHALLOWS, "strait": Ground.RIVER}
    places: ClassVar = {
        _OPEN_SEA: ("Deep", "Bank", "Roads"),
        "islands": ("Keys", "Isles", "Reef"),
        "strait": ("Strait", "Narrows", "Sound"),
    }

    def __init__(self, rulebook: Rulebook) -> None:
        self.book = rulebook

    def condition(self, unit: Vessel) -> Condition:
        built, hull = unit.built, unit.hull
        wrecked, slowed = sum(mount.wrecked for mount in hull.mounts), built.engines - hull.engines
        downed = len(unit.design.aircraft or ()) - len(unit.flight)
        spent = sum(mount.spent for mount in hull.mounts) + built.torpedoes - hull.torpedoes
        notes = {
            f"{hull.hits} of {hull.full_hits} hits": hull.hits < hull.full_hits,
            f"{counted(wrecked, 'weapon')} wrecked": wrecked,
            f"speed {hull.engines} of {built.engines}": slowed,
            f"{downed} aircraft lost": downed,
            f"{counted(spent, 'shot')} spent": spent,
        }
        return Condition(
            unit.model,
            built.type_name,
            unit.cost / _POINTS_A_SUPPLY,
            glyph(built),
            damage=min(1 - hull.health + _A_SYSTEM * (wrecked + slowed + downed), 1),
            spent=spent > 0,
            words=", ".join(words for words, applies in notes.items() if applies).capitalize(),
            fit=not hull.disarmed or bool(unit.flight),
            leads=not built.dives,
        )

    def repaired(self, unit: Vessel) -> Vessel:
        return replace(unit, hull=unit.built.in_port(), flight=unit.design.aircraft or ())

    def rearmed(self, unit: Vessel) -> Vessel:
        mounts = [replace(mount, spent=False) for mount in unit.hull.mounts]
        return replace(unit, hull=replace(unit.hull, mounts=mounts, torpedoes=unit.built.torpedoes))

    def design(self, data: object, like: Vessel) -> Vessel:
        return legal_vessel(convert(data, ShipEntry), like.race, self.book)

    def battle(self, engagement: Engagement[Vessel], miniatures: bool = False) -> Scene:
        mission, sides = engagement.mission, []
        waters = _MAP if mission.ground == _OPEN_SEA else charted(mission.ground, _MAP, Stream(engagement.seed))
        for index, (name, recruits) in enumerate(engagement.forces.items()):
            ships = tuple(replace(each.unit.design, name=each.name, aircraft=each.unit.flight) for each in recruits)
            orders = orders_for(mission.task, index, len(ships), sea_of(waters.chart()).grid)
            fleet = Fleet(race=recruits[0].unit.race, ships=ships)
            sides.append(Side(name=name, fleet=fleet, defending=True, **asdict(orders)))
        fought = BattleScenario(
            game="fleet", kind="battle", title=mission.name, map=waters, turns=engagement.rounds, sides=tuple(sides)
        )
        battle = set_up(fought, self.book)
        for ship, (_, vessel, level) in zip((u for u in battle.units if u.is_ship), engagement.lent, strict=True):
            _wear(ship, vessel.hull)
            self._crew(ship, level)
        return NavalBattle(battle)

    def _crew(self, ship: Unit, level: int) -> None:
        """Its main gun is the one that reaches furthest."""
        guns = [mount for mount in ship.mounts if not (mount.one_use or mount.wrecked)]
        main = max(guns, key=lambda mount: mount.gun.range, default=None)
        for mount in ship.mounts:
            if bonus := (_MAIN_GUN if mount is main else _OTHER_GUNS)[level - 1]:
                name = f"{mount.gun.name}, {self.levels[level - 1]} crew"
                mount.gun = replace(mount.gun, name=name, to_hit=mount.gun.to_hit + bonus)
        ship.armor += _ARMOR[level - 1]

    def returned(self, battle: Scene, lent: Sequence[Vessel]) -> list[Returned[Vessel]]:
        assert isinstance(battle, NavalBattle)
        units, returned = iter(battle.end_states().values()), []
        for vessel in lent:
            ship, *aircraft = islice(units, 1 + len(vessel.flight))
            flown = zip(vessel.flight, aircraft, strict=True)
            flight = tuple(entry for entry, unit in flown if unit.fate is not Fate.DESTROYED)
            _wear(hull := vessel.built.in_port(), ship)
            kills = sum(unit.sinkings for unit in (ship, *aircraft))
            returned.append(
                Returned(replace(vessel, hull=hull, flight=flight), ship.fate is Fate.DESTROYED, kills=kills)
            )
        return returned


def _wear(ship: Unit, like: Unit) -> None:
    ship.hits, ship.engines, ship.torpedoes = like.hits, like.engines, like.torpedoes
    for mount, was in zip(ship.mounts, like.mounts, strict=True):
        mount.wrecked, mount.spent = was.wrecked, was.spent


class FleetOperation(Operation[Vessel], kw_only=True, tag="FleetOperation"):
    @classmethod
    def arms(cls, rulebook: Rulebook) -> FleetArms:
        return FleetArms(rulebook)


class PortView(Struct, gc=False):
    """Between battles, every seat sees everything."""

    seat: Seat
    rules: Rulebook
    operation: FleetOperation

    def draw(self) -> Board:
        return self.operation.draw(self.rules)

    def imagined(self) -> FleetOperation:
        return msgspec.json.decode(msgspec.json.encode(self.operation), type=FleetOperation)


class OperationSide(Struct, frozen=True, kw_only=True):
    """`designs` are what it may buy or refit to, besides those in its fleet."""

    name: Name
    fleet: Annotated[Fleet, OWN_FILE]
    designs: Annotated[tuple[ShipEntry, ...], Meta(max_length=20)] = ()


class FleetOperationPlan(scenario.OperationPlan, frozen=True, kw_only=True):
    scene: ClassVar[type[Operation[Any]]] = FleetOperation

    sides: Annotated[tuple[OperationSide, ...], Meta(min_length=2, max_length=2)]

    def names(self) -> Sequence[str]:
        return [side.name for side in self.sides]

    def muster(self, side: int, rulebook: Rulebook) -> scenario.Muster:
        given, units, designs = self.sides[side], [], []
        fleet = given.fleet
        with inside("fleet"):
            summarise(Muster(fleet, rulebook)).refuse_if_illegal()
            if fleet.aircraft or fleet.troops or any(ship.cargo for ship in fleet.ships):
                raise InputError("an operation takes only ships and the aircraft that they carry")
        for ship in fleet.ships:
            for _ in range(ship.count):
                vessel = legal_vessel(replace(ship, name=""), fleet.race, rulebook)
                units.append(Recruit(ship.name or vessel.built.type_name, vessel, _REGULAR))
        for index, design in enumerate(given.designs):
            with inside("designs", index):
                designs.append(legal_vessel(design, fleet.race, rulebook))
        return scenario.Muster(units, designs)


def legal_vessel(design: ShipEntry, race: str, book: Rulebook) -> Vessel:
    """A design with no name goes by its type, and by its weapons if they are not the standard ones."""
    entry = replace(design, name="", count=1, at="", cargo=())
    try:
        summarise(muster := Muster(Fleet(race=race, ships=(entry,)), book)).refuse_if_illegal()
    except InputError as error:
        raise InputError(error.cause, error.path[2:]) from None
    ship, *aircraft = muster.units
    flight = tuple(AircraftEntry(type=each.type, load=each.load) for each in aircraft)
    fit = [*(entry.weapons or ()), *([f"{len(flight)} aircraft"] if entry.aircraft else [])]
    model = design.name or (f"{ship.type_name} ({', '.join(fit)})" if fit else ship.type_name)
    return Vessel(
        model, muster.race, replace(entry, aircraft=flight), muster.cost, ship.in_port(), ship.in_port(), flight
    )
