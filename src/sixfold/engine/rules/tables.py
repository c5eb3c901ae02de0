"""Where a roll comes from, and tables that turn a roll into a result."""

import re
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from typing import Any, Generic, TypeVar

from msgspec import Struct, structs

from sixfold.dice.rolls import D3, D26, D36, D66, Dice, total
from sixfold.engine.rules.events import spell
from sixfold.engine.view.drawing import Card
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import Term

T = TypeVar("T")


class Provenance(Term):
    """Whose a rule or a value is."""

    PRINTED = "printed"
    RESTORED = "restored"
    HOUSE = "house"

    def cite(self, page: int) -> str:
        return f"{self.value}, p. {page}" if page and self is Provenance.PRINTED else self.value


class Source(Struct, frozen=True):
    """Why dice are rolled: the rule's name and page, and what each reading means."""

    name: str
    page: int = 0
    rows: Mapping[Any, str] = {}
    provenance: Provenance = Provenance.PRINTED

    def row(self, reading: Hashable) -> tuple[str, Provenance]:
        return self.rows.get(reading, ""), self.provenance


class Row(Struct, Generic[T], frozen=True, forbid_unknown_fields=True):
    """`roll` is "4", "1-3", or open at one end as in "8+" and "2-"."""

    roll: str
    result: T
    text: str = ""
    provenance: Provenance | None = None

    @property
    def words(self) -> str:
        return self.text or spell(self.result)

    @property
    def detail(self) -> str:
        """What the result says of itself, if it is an entry with its own text."""
        return str(getattr(self.result, "text", ""))


class RollTable(Struct, Generic[T], frozen=True, dict=True, forbid_unknown_fields=True):
    """A table that covers every throw of its dice once. A modified roll beyond its ends reads the end row."""

    name: str
    rows: tuple[Row[T], ...]
    dice: str = "1d6"
    page: int = 0
    provenance: Provenance = Provenance.PRINTED

    def __post_init__(self) -> None:
        for reading, _ in self.pool().weights():
            if reading not in self._by_roll:
                raise InputError(f"the table {quoted(self.name)} has no row for a roll of {reading}", ("rows",))

    def pool(self, modifier: int = 0) -> Dice[int]:
        if self.dice in _TOTALLED:
            return total(_TOTALLED[self.dice], modifier)
        if self.dice not in _UNMODIFIED:
            cause = f"a table is rolled on 1d6 to 6d6, 1d3, d26, d36 or d66, not {quoted(self.dice)}"
            raise InputError(cause, ("dice",))
        if modifier:
            raise ValueError(f"{self.dice} takes no modifier")
        return _UNMODIFIED[self.dice]

    def at(self, roll: int) -> Row[T]:
        rows = self._by_roll
        return rows.get(roll) or rows[min(rows, key=lambda listed: abs(listed - roll))]

    def span(self, row: Row[T]) -> tuple[int, int]:
        """The lowest and highest rolls that read a row."""
        rolls = [roll for roll, listed in self._by_roll.items() if listed is row]
        return min(rolls), max(rolls)

    def row(self, reading: Hashable) -> tuple[str, Provenance]:
        assert isinstance(reading, int)
        row = self.at(reading)
        return f"{row.roll}: {row.words}", row.provenance or self.provenance

    def card(self) -> Card:
        rows = ((row.roll, row.words, (row.provenance or self.provenance).cite(self.page)) for row in self.rows)
        return Card(self.name, (self.dice, "Result", "Source"), tuple(rows))

    @cached_property
    def _by_roll(self) -> dict[int, Row[T]]:
        throws = [reading for reading, _ in self.pool().weights()]
        rows: dict[int, Row[T]] = {}
        for index, row in enumerate(self.rows):
            span = _SPAN.fullmatch(row.roll.replace("–", "-").replace(" ", ""))
            if not span:
                raise InputError(f"{quoted(row.roll)} is not a roll such as 4, 1-3 or 8+", ("rows", index, "roll"))
            low, high = int(span["low"]), int(span["high"] or span["low"])
            low = min(low, *throws) if span["open"] == "-" else low
            high = max(high, *throws) if span["open"] == "+" else high
            for roll in range(low, high + 1):
                if rows.setdefault(roll, row) is not row:
                    raise InputError(f"two rows of {quoted(self.name)} cover {roll}", ("rows", index, "roll"))
        return rows


def roll_tables(data: object) -> Iterator[RollTable[Any]]:
    """Every table in a rulebook, however deep."""
    return (table for _, table in tables_by_path(data))


def tables_by_path(data: object, path: str = "") -> Iterator[tuple[str, RollTable[Any]]]:
    """As `roll_tables`, each after the dotted keys that lead to it."""
    if isinstance(data, RollTable):
        yield path, data
    elif isinstance(data, Struct | Mapping):
        for key, value in (data if isinstance(data, Mapping) else structs.asdict(data)).items():
            yield from tables_by_path(value, f"{path}.{key}".lstrip("."))


_TOTALLED = {f"{count}d6": count for count in range(1, 7)}
_UNMODIFIED = {"1d3": D3, "d26": D26, "d36": D36, "d66": D66}
_SPAN = re.compile(r"(?P<low>-?[0-9]{1,3})(?:-(?P<high>[0-9]{1,3})|(?P<open>[-+]))?")
