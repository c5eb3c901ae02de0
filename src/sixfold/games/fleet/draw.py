"""A battle as one side knows it, in the table's terms."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from sixfold.board.cell_sets import Cell, cells_in
from sixfold.board.hexes import Hex
from sixfold.engine.objectives.display import objective_card, objective_facts, objective_zones, role
from sixfold.engine.objectives.mission import Fate, Situation
from sixfold.engine.view.drawing import Board, Card, Counter, Effect, Fact, Ground, HexMap, Stance, Stroke, Tone, Zone
from sixfold.games.fleet.battle.sonar import BEST_REACH
from sixfold.games.fleet.battle.state import Battle, Clue, ClueKind, Phase
from sixfold.games.fleet.battle.victory import briefing, situation
from sixfold.games.fleet.fleets.cards import HOUSE_NOTICE, fleet_card, traits_of, weapons_of
from sixfold.games.fleet.glyphs import CONTACT, glyph
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.sea import (
    COMPASS,
    IN_ARC,
    RANGE,
    Chart,
    Terrain,
    column_of,
    disc,
    hex_of,
    label,
    sea_of,
)
from sixfold.games.fleet.units import NOWHERE, Arc, Unit
from sixfold.games.fleet.whereabouts import whereabouts

GROUNDS = {
    Terrain.DEEP: Ground.DEEP,
    Terrain.SHALLOW: Ground.SHALLOWS,
    Terrain.RIVER: Ground.RIVER,
    Terrain.LAND: Ground.LAND,
}
_STANCES = {Fate.DESTROYED: Stance.DESTROYED, Fate.ESCAPED: Stance.GONE, Fate.WITHDRAWN: Stance.GONE}
_PHASES = {Phase.DEPLOY: "Deployment", Phase.DECLARE: "Declaring targets", Phase.END: "End phase"}
_LONGEST_NAME = 11


@lru_cache(maxsize=16)
def hex_map(chart: Chart) -> HexMap:
    sea = sea_of(chart)
    return HexMap(sea.grid, tuple(GROUNDS[terrain] for terrain in sea.terrain.values()))


def draw(rules: Rulebook, battle: Battle, viewer: str) -> Board:
    map, now = hex_map(battle.chart), situation(battle)
    shown = [unit for unit in battle.units if unit.at != NOWHERE and not unit.aboard]
    pieces = [*_contacts(battle), *((unit.at, _counter(battle, unit, role(now, unit.id))) for unit in shown)]
    cells = [cell for cell, _ in pieces]
    counters = []
    for index, (cell, counter) in enumerate(pieces):
        at, size = map.spot(hex_of(cell), cells[:index].count(cell), cells.count(cell))
        counters.append(replace(counter, at=at, size=size))
    cards = [
        fleet_card(f"{force.side}: {rules.races[force.race].name}", units, index)
        for index, force in enumerate(battle.forces)
        for units in [[unit for unit in battle.units if unit.side == force.side]]
    ]
    notes = Card("This battle", ("Note",), ((briefing(battle),), (HOUSE_NOTICE,)))
    deciding = battle.acting == viewer and battle.phase in (Phase.MOVE, Phase.DECLARE)
    zones = [
        *objective_zones(now),
        *_tracks(battle),
        *_sonar_zones(battle, viewer),
        *(_reach_zones(battle, shown) if deciding else ()),
    ]
    return Board(
        f"Turn {battle.turn} of {battle.mission.last_round}" if battle.turn else battle.title,
        *map.size,
        counters=tuple(counters),
        facts=tuple(_facts(battle, now, viewer)),
        cards=(*cards, objective_card(now), notes),
        hexes=map,
        zones=tuple(zones),
        orders=tuple(Effect(Stroke.AIM, order.target or label(order.drop), order.unit) for order in battle.orders),
    )


def _counter(battle: Battle, unit: Unit, objective: str) -> Counter:
    heading = f", facing {COMPASS[unit.facing]}" if unit.is_ship else ""
    figures = f"Hits {unit.hits} of {unit.full_hits}, speed {unit.speed}, armor {unit.armor}"
    passengers = [each.name for each in battle.passengers(unit)]
    notes = [
        f"{unit.name}: {unit.type_name} at {label(unit.at)}{heading}",
        f"{figures}, toughness {unit.toughness}",
        f"Weapons: {weapons_of(unit)}",
        ", ".join(traits_of(unit, battle.units)).capitalize(),
        f"Aboard: {', '.join(passengers)}" if passengers else "",
        objective,
    ]
    troubles = {"crippled": unit.crippled, "shaken": unit.shaken, "disarmed": unit.disarmed}
    troubles["overwatch"] = any(mount.watching for mount in unit.mounts)
    return Counter(
        id=unit.id,
        at=(0, 0),
        side=battle.sides.index(unit.side),
        name=unit.id if unit.name.endswith(unit.id) else _shortened(unit.name),
        glyph=glyph(unit),
        value=str(unit.hits) if unit.hits < unit.full_hits and unit.in_play else "",
        badge=f"+{len(passengers)}" if passengers else "",
        stance=_STANCES.get(unit.fate, Stance.HIDING if unit.submerged else Stance.READY),
        status=next((trouble for trouble, holds in troubles.items() if holds and unit.in_play), ""),
        facing=battle.sea.grid.degrees(unit.facing) if unit.is_ship and unit.in_play else None,
        note=". ".join(filter(None, notes)) + ".",
    )


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name.split()[-1][:_LONGEST_NAME]


def last_known(battle: Battle, side: str) -> dict[Cell, Clue]:
    """A side's newest contacts, no more of them than there are boats left to find."""
    latest: dict[Cell, Clue] = {}
    for clue in battle.clues:
        if clue.side == side and clue.sign is ClueKind.WRECK:
            latest = {cell: old for cell, old in latest.items() if not _could_be(old, cell, clue, clue.at)}
        for cell in clue.found if clue.side == side and clue.sign is not ClueKind.ARRIVAL else ():
            latest = {was: old for was, old in latest.items() if not _could_be(old, was, clue, cell)} | {cell: clue}
    return dict(list(latest.items())[::-1][: len(battle.hidden_enemies(side))])


def _could_be(old: Clue, was: Cell, new: Clue, now: Cell) -> bool:
    return RANGE[now - was] <= 2 * (new.moves - old.moves)


def _contacts(battle: Battle) -> Iterator[tuple[Cell, Counter]]:
    for index, side in enumerate(battle.sides if battle.phase is not Phase.OVER else ()):
        for cell, clue in last_known(battle, side).items():
            fresh = clue.turn == battle.turn and clue.sign is ClueKind.PING
            name, stance = ("Contact", Stance.READY) if fresh else (f"Turn {clue.turn}", Stance.HIDING)
            note = f"A submarine was at {label(cell)} on turn {clue.turn}, as far as is known to {side}."
            id = f"contact-{index}-{label(cell)}"
            yield cell, Counter(id, (0, 0), 1 - index, name, CONTACT, stance=stance, note=note)


def _facts(battle: Battle, now: Situation, viewer: str) -> Iterator[Fact]:
    """The status lines. They name the hexes that matter, since the terminal's map shows no zones."""
    phase = battle.phase
    if phase is not Phase.OVER:
        yield Fact(_PHASES.get(phase, phase.capitalize()) + (f": {battle.first} first" if phase is Phase.MOVE else ""))
    yield from objective_facts(now, viewer)
    if hidden := sum(boat.at == NOWHERE for boat in battle.hidden_enemies(viewer)):
        yield Fact(f"Hidden submarines: {hidden}{_possible_columns(battle, viewer)}", Tone.BAD)
    yield Fact("House base rules")


def _possible_columns(battle: Battle, viewer: str) -> str:
    if viewer not in battle.sides or not (
        columns := set(map(column_of, cells_in(whereabouts(battle, viewer).possible)))
    ):
        return ""
    return f", in columns {min(columns)} to {max(columns)}" if len(columns) > 1 else f", in column {min(columns)}"


def _hexes(cells: Sequence[Cell] | Iterator[Cell]) -> tuple[Hex, ...]:
    return tuple(map(hex_of, cells))


def _tracks(battle: Battle) -> Iterator[Zone]:
    for id, log in sorted(battle.logs.items()):
        if len(log) > 1:
            boat = battle.unit(id)
            yield Zone(f"Track of {boat.name}", _hexes(sorted(set(log))), side=battle.sides.index(boat.side))


def _sonar_zones(battle: Battle, viewer: str) -> Iterator[Zone]:
    if battle.phase is Phase.OVER:
        return
    pings = [clue for clue in battle.clues if clue.turn == battle.turn and clue.sign is ClueKind.PING]
    if swept := {cell for clue in pings for cell in battle.sea.within(clue.at, clue.reach)}:
        yield Zone("Swept by sonar this turn", _hexes(sorted(swept)), Tone.GOOD)
    if viewer in battle.sides and battle.hidden_enemies(viewer):
        yield Zone(
            "Submarines could be here",
            _hexes(sorted(cells_in(whereabouts(battle, viewer).possible))),
            Tone.WORST,
            filled=False,
        )


def _reach_zones(battle: Battle, units: Sequence[Unit]) -> Iterator[Zone]:
    for unit in (unit for unit in units if unit.in_play):
        mounts = [mount for mount in unit.mounts if not (mount.wrecked or mount.spent) and mount.tube >= unit.submerged]
        arcs = tuple(sorted({(mount.gun.range, mount.arc) for mount in mounts}))
        some, main = _fields_of_fire(battle.chart, unit.at, unit.facing, arcs)
        yield Zone("In range and arc", some, Tone.BAD, filled=False, owner=unit.id)
        if unit.is_ship:
            yield Zone("All main weapons bear", main, Tone.BAD, owner=unit.id)
        if unit.sonar and battle.hidden_enemies(unit.side):
            reach = battle.sea.within(unit.at, BEST_REACH)
            yield Zone("Sonar reach from here", _hexes(reach), Tone.GOOD, filled=False, owner=unit.id)


@lru_cache(maxsize=512)
def _fields_of_fire(
    chart: Chart, at: Cell, facing: int, arcs: tuple[tuple[int, Arc], ...]
) -> tuple[tuple[Hex, ...], tuple[Hex, ...]]:
    """Where any of the weapons bears, and where all of the longest-ranged do."""
    hexes = sea_of(chart).hexes
    some, main = (tuple([hexes[at + o] for o in offsets if at + o in hexes]) for offsets in _bearing(facing, arcs))
    return some, main


@lru_cache(maxsize=512)
def _bearing(facing: int, arcs: tuple[tuple[int, Arc], ...]) -> tuple[list[int], list[int]]:
    """The same as offsets, which all ships of one fit share."""
    farthest = arcs[-1][0] if arcs else -1
    covers = [(reach, IN_ARC[arc][facing]) for reach, arc in arcs]
    main = [cover for reach, cover in covers if reach == farthest]
    some = [o for o in disc(farthest) if any(RANGE[o] <= reach and cover[o] for reach, cover in covers)]
    return some, [o for o in disc(farthest) if all(cover[o] for cover in main)]
