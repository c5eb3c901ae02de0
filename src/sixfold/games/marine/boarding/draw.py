"""A deck plan: a ship's, bow to the right, or a station's."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import (
    Board,
    Card,
    Counter,
    Fact,
    Ground,
    Link,
    Place,
    Point,
    Tone,
    bounds,
    box,
    centre,
)
from sixfold.games.marine.boarding.assault import BoardingAssault
from sixfold.games.marine.boarding.parties import BoardingParty
from sixfold.games.marine.boarding.repel import RepelBoarders
from sixfold.games.marine.boarding.ship import ShipInterior, ShipSection
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.common.reports import roster_card
from sixfold.games.marine.draw.glyphs import SECTIONS, portrait
from sixfold.games.marine.draw.lineup import fight_in, side_index
from sixfold.games.marine.model.figures import Figure, leader, standing
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.tables.deck_plans import BRIDGE, DeckPlan, SectionKind

_ROOM_WIDTH, _ROOM_HEIGHT, _GAP = 160, 150, 30
_LEFT, _TOP, _BOW, _SKIN = 66, 44, 96, 20


class _Group(NamedTuple):
    id: str
    at: str
    figures: Sequence[Figure]


def draw_assault(assault: BoardingAssault, sight: DrawContext[Rulebook]) -> Board:
    boarding, fight, rulebook = assault.boarding, fight_in(sight), sight.rulebook
    if boarding is None:
        return Board(assault.title, 800, 480)
    facts = [Fact(f"Turn {boarding.turn}"), Fact(f"Enemy morale {boarding.morale}")]
    facts.append(Fact(f"Enemy losses {boarding.enemy_losses}"))
    if escorted := sum(len(party.captives) for party in boarding.parties):
        facts.append(Fact(f"Escorting {counted(escorted, 'captive')}", Tone.GOOD))
    if boarding.rescued:
        facts.append(Fact(f"{boarding.rescued} rescued", Tone.GOOD))
    if boarding.doomed:
        when = f" in {counted(boarding.countdown, 'turn')}" if boarding.countdown else ""
        facts.append(Fact(f"Self-destruct{when}", Tone.WORST))
    everyone = [figure for party in boarding.parties for figure in party.figures] + boarding.ashore
    cards = [roster_card(boarding.attacker.name, sorted(everyone, key=lambda figure: figure.section), 0, True)]
    groups = groups_on(boarding.ship, boarding.parties, fight, assault.fight_at)
    plan = rulebook.ships[boarding.ship.model]
    return draw_plan(f"Aboard the {plan.name}", boarding.ship, plan, groups, facts, cards if everyone else [])


def draw_repel(repel: RepelBoarders, sight: DrawContext[Rulebook]) -> Board:
    defence, fight, rulebook = repel.defence, fight_in(sight), sight.rulebook
    if defence is None:
        return Board(repel.title, 800, 480)
    ship, facts = defence.ship, [Fact(f"Enemy morale {repel.morale}")] if repel.morale else []
    if defence.unsearched:
        facts.append(Fact(f"{counted(len(defence.unsearched), 'section')} to clear"))
    if defence.waves:
        facts.append(Fact(f"{counted(len(defence.waves), 'wave')} to come"))
    facts.append(Fact(f"Enemy losses {defence.enemy_losses}"))
    cards = [roster_card(defence.defender.name, sorted(defence.crew, key=lambda figure: figure.section), 0, True)]
    groups = groups_on(ship, [party for party in (defence.guard, *defence.raiders) if party], fight, repel.fight_at)
    plan = rulebook.ships[ship.model]
    return draw_plan(f"Aboard our {plan.name}", ship, plan, groups, facts, cards)


def groups_on(
    ship: ShipInterior, parties: Sequence[BoardingParty], fight: Firefight | None, fight_at: str
) -> list[_Group]:
    groups = [_Group(party.id, party.at, party.figures) for party in parties if standing(party.figures)]
    groups += [_Group(f"crew-{id}", id, section.defenders) for id, section in ship.sections.items()]
    groups += [_Group(f"force-{n}", fight_at, force.figures) for n, force in enumerate(fight.forces if fight else ())]
    return [group for group in groups if standing(group.figures)]


def draw_plan(
    title: str,
    ship: ShipInterior,
    plan: DeckPlan,
    groups: Sequence[_Group],
    facts: Sequence[Fact],
    cards: Sequence[Card],
) -> Board:
    rooms = {
        id: box(*_corner(part.column, part.row), _ROOM_WIDTH, _ROOM_HEIGHT, 14) for id, part in plan.sections.items()
    }
    flies = BRIDGE in plan.sections
    middles = {id: centre(outline) for id, outline in rooms.items()}
    places = (_hull(plan) if flies else [_walls(rooms.values())]) + [
        Place(
            id, rooms[id], ship.name(id).removeprefix("the "), _ground(id, part), _marks(ship, id), SECTIONS[part.kind]
        )
        for id, part in ship.sections.items()
    ]
    links = [
        Link((middles[id], middles[door]), barred=_shut(section) or _shut(ship.sections[door]))
        for id, section in ship.sections.items()
        for door in section.doors
        if id < door
    ]
    counters = []
    for group in groups:
        here = [other for other in groups if other.at == group.at]
        x, y = middles[group.at]
        spacing = min(74, 148 / len(here))
        at = x + (here.index(group) - (len(here) - 1) / 2) * spacing, y + 4
        counters.append(group_counter(group.id, at, group.figures))
    right, bottom = _corner(*(max(getattr(p, axis) for p in plan.sections.values()) + 1 for axis in ("column", "row")))
    size = right - _GAP + (_BOW if flies else _LEFT), bottom - _GAP + _TOP
    return Board(title, *size, tuple(places), tuple(links), (), tuple(counters), tuple(facts), tuple(cards))


def group_counter(id: str, at: Point, figures: Sequence[Figure]) -> Counter:
    chief, strength = leader(figures), len(standing(figures))
    note = f"{chief.name} and {counted(strength - 1, 'other')}" if strength > 1 else chief.name
    return Counter(id, at, side_index(chief), "", portrait(chief), 62, value=f"×{strength}", note=note)


def _walls(rooms: Iterable[tuple[Point, ...]]) -> Place:
    left, top, right, bottom = bounds(tuple(corner for room in rooms for corner in room))
    outline = box(left - _SKIN, top - _SKIN, right - left + 2 * _SKIN, bottom - top + 2 * _SKIN, 2 * _SKIN - 12)
    return Place("", outline, ground=Ground.SOLID)


def _corner(column: int, row: int) -> Point:
    return _LEFT + column * (_ROOM_WIDTH + _GAP), _TOP + row * (_ROOM_HEIGHT + _GAP)


def _hull(plan: DeckPlan) -> list[Place]:
    """A skin that follows the rooms column by column, a pointed bow, and a nozzle behind each Thruster at the stern."""
    rows: dict[int, list[int]] = {}
    for part in sorted(plan.sections.values(), key=lambda part: part.column):
        rows.setdefault(part.column, []).append(part.row)
    upper: list[Point] = []
    lower: list[Point] = []
    for column, filled in rows.items():
        left, top = _corner(column, min(filled))
        bottom = _corner(column, max(filled))[1] + _ROOM_HEIGHT
        reach = 0 if column == min(rows) else _GAP / 2
        spans = left - _SKIN + reach / 3, left + _ROOM_WIDTH + _GAP / 2
        if upper and top - _SKIN > upper[-1][1]:  # narrowing towards the bow: slope down to the column's far end
            spans = spans[1], spans[1]
        upper += [(x, top - _SKIN) for x in spans]
        lower += [(x, bottom + _SKIN) for x in spans]
    bow = upper[-1][0] + _BOW - _GAP, (upper[-1][1] + lower[-1][1]) / 2
    nozzles = []
    for part in plan.sections.values():
        if part.kind is SectionKind.THRUSTER and part.column == min(rows):
            x, y = _corner(part.column, part.row)
            nozzles.append(((x, y + 45), (x - 58, y + 20), (x - 58, y + 130), (x, y + 105)))
    skin = tuple(dict.fromkeys([*upper, bow, *reversed(lower)]))
    return [Place("", outline, ground=Ground.SOLID) for outline in (*nozzles, skin)]


def _shut(section: ShipSection) -> bool:
    return bool(section.lock) or section.exploded


def _ground(id: str, section: ShipSection) -> Ground:
    if section.exploded:
        return Ground.RUINED
    if section.dark or section.vacuum:
        return Ground.DARK if section.dark else Ground.HAZARD
    return Ground.GOAL if id == BRIDGE else Ground.PLAIN if section.visited else Ground.UNKNOWN


def _marks(ship: ShipInterior, id: str) -> tuple[str, ...]:
    section = ship.sections[id]
    if section.exploded:
        return ("Destroyed",)
    marks = {
        "Entry": id in ship.entries,
        f"Sealed {section.lock}": section.lock,
        "Dark": section.dark,
        "Vacuum": section.vacuum,
        counted(len(section.captives), "captive"): section.captives,
    }
    return tuple(mark for mark, applies in marks.items() if applies)
