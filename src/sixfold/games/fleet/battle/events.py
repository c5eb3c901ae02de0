"""Journal lines that the board shows too."""

from collections.abc import Sequence

from sixfold.board.cell_sets import Cell
from sixfold.engine.rules.events import Event, Weight, counted, joined
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.fleet.sea import COMPASS, label
from sixfold.games.fleet.units import Unit


def route(unit: Unit, cells: Sequence[Cell]) -> Effect:
    return Effect(Stroke.MOVE, unit.id, label(cells[0]), via=tuple(map(label, cells[1:-1])))


class Moved(Event, tag="Moved"):
    unit: Unit

    def text(self) -> str:
        unit = self.unit
        heading = f", facing {COMPASS[unit.facing]}" if unit.is_ship else ""
        if unit.submerged:
            return f"{unit.name} logs {', '.join(map(label, unit.wake[1:]))}{heading}."
        return f"{unit.name} {'flies' if unit.flies else 'moves'} to {label(unit.at)}{heading}."

    def weight(self) -> Weight:
        return Weight.MINOR


class SideMoved(Event, tag="SideMoved"):
    """The end of a side's moves. The board shows all the visible ones together."""

    side: str
    units: Sequence[Unit]

    def text(self) -> str:
        return f"{self.side[:1].upper()}{self.side[1:]}: all moves made."

    def effects(self) -> Sequence[Effect]:
        return [route(unit, unit.wake) for unit in self.units if unit.wake and unit.wake[0] != unit.at]


class Pinged(Event, tag="Pinged"):
    reveals = True
    unit: Unit
    reach: int
    found: tuple[Cell, ...]

    def text(self) -> str:
        answer = f"contact at {joined(map(label, self.found))}" if self.found else "no contact"
        return f"{self.unit.name} listens out to range {self.reach}: {answer}."

    def weight(self) -> Weight:
        return Weight.MAJOR if self.found else Weight.MINOR

    def effects(self) -> Sequence[Effect]:
        return [Effect(Stroke.AIM, label(cell), self.unit.id, "contact") for cell in self.found]


class Fired(Event, tag="Fired"):
    """`source` and `mark` are the board ids of the attacker and the target. A hidden submarine's is empty."""

    attacker: str
    source: str
    weapon: str
    target: str
    mark: str
    attacks: int
    hits: int
    hurts: int

    def text(self) -> str:
        result = f"{counted(self.hits, 'hit')}, {self.hurts or 'none'} hurting" if self.hits else "no hits"
        attack = f"{self.attacker} attacks {self.target} ({self.weapon}, {counted(self.attacks, 'die', 'dice')})"
        return f"{attack[:1].upper()}{attack[1:]}: {result}."

    def effects(self) -> Sequence[Effect]:
        stroke = Stroke.HIT if self.hurts else Stroke.MISS
        return [Effect(stroke if self.source else Stroke.BLAST, self.mark, self.source)]


class Dropped(Event, tag="Dropped"):
    reveals = True
    unit: Unit
    torpedoes: int
    cell: Cell

    def text(self) -> str:
        return f"{self.unit.name} puts {counted(self.torpedoes, 'torpedo', 'torpedoes')} into {label(self.cell)}."

    def effects(self) -> Sequence[Effect]:
        return [Effect(Stroke.BLAST, label(self.cell), self.unit.id)]


class Damaged(Event, tag="Damaged"):
    unit: Unit
    result: str
    losses: Sequence[str]

    def text(self) -> str:
        if not self.losses:
            return f"{self.result} on {self.unit.name}."
        crippled = ", and is crippled" if self.unit.crippled else ""
        return f"{self.result}: {self.unit.name} loses {joined(self.losses)}{crippled}."

    def weight(self) -> Weight:
        return Weight.PLAIN if self.losses else Weight.MINOR

    def effects(self) -> Sequence[Effect]:
        words = "crippled" if self.unit.crippled else "damaged"
        return [Effect(Stroke.TAG, self.unit.id, label=words)] if self.losses else []


class Destroyed(Event, tag="Destroyed"):
    unit: Unit
    passengers: Sequence[Unit]

    def text(self) -> str:
        also = f", with {joined(unit.name for unit in self.passengers)} aboard" if self.passengers else ""
        return f"{self.unit.name} is {self._word()}{also}."

    def weight(self) -> Weight:
        return Weight.MAJOR

    def effects(self) -> Sequence[Effect]:
        return [Effect(Stroke.TAG, self.unit.id, label=self._word())]

    def _word(self) -> str:
        return "sunk" if self.unit.is_ship else "shot down" if self.unit.flies else "destroyed"


class Boarded(Event, tag="Boarded"):
    ghoul: Unit
    victim: Unit
    taken: bool

    def text(self) -> str:
        return f"{self.ghoul.name} boards {self.victim.name}, and {'takes it' if self.taken else 'is thrown back'}."

    def effects(self) -> Sequence[Effect]:
        return [Effect(Stroke.CLASH, self.victim.id, self.ghoul.id)]


class LogsOpened(Event, tag="LogsOpened"):
    tracks: Sequence[tuple[Unit, Sequence[Cell]]]

    def text(self) -> str:
        return " ".join(f"The log of {unit.name}: {', '.join(map(label, log))}." for unit, log in self.tracks)

    def effects(self) -> Sequence[Effect]:
        return [route(unit, log) for unit, log in self.tracks]

    def facts(self) -> dict[str, object]:
        return {unit.id: list(map(label, log)) for unit, log in self.tracks}
