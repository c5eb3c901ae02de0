"""The tracker's picture: both forces drawn up, or the two cards of an attack."""

from collections.abc import Iterator

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Card, Counter, Fact, Ground, Place, Point, Stance, box
from sixfold.games.gear.combat.cards import figures, force_card, status, unit_card
from sixfold.games.gear.combat.glyphs import glyph_of
from sixfold.games.gear.combat.leadership import losses
from sixfold.games.gear.combat.unit import CombatStatus, Unit
from sixfold.games.gear.rulebook import Rulebook
from sixfold.games.gear.tracker.ledger import Ledger
from sixfold.games.gear.tracker.tracker import Tracker

_COLUMNS, _PITCH, _ROW, _SIZE, _MARGIN = 5, 150, 150, 92, 14
_WIDTH = _COLUMNS * _PITCH + 2 * _MARGIN
_STANCES = {CombatStatus.FIGHTING: Stance.READY, CombatStatus.GONE: Stance.GONE}


def draw_tracker(tracker: Tracker, sight: DrawContext[Rulebook]) -> Board:
    ledger = tracker.ledger
    places, counters, top = [], [], 0
    pair = [ledger.unit(id) for id in (ledger.acting, ledger.target)] if ledger.target else []
    for units in [pair] if pair else [army.units for army in ledger.armies]:
        rows = [units[start : start + _COLUMNS] for start in range(0, len(units), _COLUMNS)]
        height = len(rows) * _ROW + 2 * _MARGIN
        places.append(Place("", box(4, top + 4, _WIDTH - 8, height - 8, 18), ground=Ground.BACKDROP))
        for number, row in enumerate(rows):
            pitch, y = _PITCH * (2 if pair else 1), top + _MARGIN + number * _ROW + 62
            across = (_WIDTH / 2 + (place - (len(row) - 1) / 2) * pitch for place in range(len(row)))
            counters += [_counter(ledger, unit, (x, y)) for unit, x in zip(row, across, strict=True)]
        top += height
    facts, cards = tuple(_facts(ledger)), force_cards(ledger)
    return Board(tracker.title, _WIDTH, top, tuple(places), counters=tuple(counters), facts=facts, cards=cards)


def force_cards(ledger: Ledger) -> tuple[Card, ...]:
    """A summary of each force, and then every unit's card, with the acting unit and its target first."""
    sided = [(unit, side) for side, army in enumerate(ledger.armies) for unit in army.units]
    sided.sort(key=lambda pair: pair[0].id not in (ledger.acting, ledger.target))
    forces = (force_card(army.name, army.units, side) for side, army in enumerate(ledger.armies))
    return (*forces, *(unit_card(unit, side) for unit, side in sided))


def _facts(ledger: Ledger) -> Iterator[Fact]:
    yield Fact(f"Round {max(ledger.round, 1)} of {ledger.rounds}")
    for army, enemy in zip(ledger.armies, ledger.armies[::-1], strict=True):
        strikes = f" · {counted(len(army.strikes), 'strike')}" if army.strikes else ""
        jammed = f" · jammed at {ecm}" if (ecm := ledger.ecm_against(army.name)) else ""
        yield Fact(f"{army.name}: score {losses(enemy.units)} · {army.command.points} CP{strikes}{jammed}")


def _counter(ledger: Ledger, unit: Unit, at: Point) -> Counter:
    spent = unit.id in ledger.activated and unit.id != ledger.acting and unit.fighting
    return Counter(
        id=unit.id,
        at=at,
        side=ledger.armies.index(ledger.army_of(unit)),
        name=unit.name,
        glyph=glyph_of(unit.profile),
        size=_SIZE,
        value=str(len(unit.troopers) if unit.infantry else unit.armor),
        badge="Done" if spent else "",
        stance=_STANCES.get(unit.fate, Stance.DESTROYED),
        status=status(unit),
        note=f"{unit.name}: {figures(unit)}",
    )
