"""A section of a catalogue, such as its weapons: entries to search, and to show as a table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from sixfold.engine.rules.tables import Provenance
from sixfold.engine.view.drawing import Card
from sixfold.inputs.names import fold

LEGEND = "ᵖ printed, ʳ restored, ʰ house"
_MARKS = {None: "", Provenance.PRINTED: "ᵖ", Provenance.RESTORED: "ʳ", Provenance.HOUSE: "ʰ"}
_MOST_NARROW_COLUMNS = 5


class SourcedText(NamedTuple):
    """A figure with its provenance. `source` is None for a name, or for what was worked out or chosen."""

    text: str
    source: Provenance | None = None

    def __str__(self) -> str:
        return self.text + _MARKS[self.source] if self.text else ""


Figures = Mapping[str, SourcedText]  # by column heading


def unsourced(texts: Mapping[str, str]) -> Figures:
    return {heading: SourcedText(text) for heading, text in texts.items()}


class Effect(NamedTuple):
    text: str
    judged: bool = False  # by a human referee


class Row(NamedTuple):
    """How an entry is shown."""

    id: str
    name: str
    figures: Figures
    about: Figures = {}  # sentences and lists, which are too long for a column
    source: str = ""  # of the whole entry, where its figures have none of their own
    effects: Sequence[Effect] = ()
    filtered_by: Figures = {}  # columns that the catalogue's filters go by, shown before the figures
    name_heading: str = "Name"

    @property
    def cells(self) -> dict[str, SourcedText]:
        return {**self.filtered_by, **self.figures}


class Line(Protocol):
    """An entry in a game's own terms, as Python users get it."""

    def row(self) -> Row: ...

    def words(self) -> Iterable[str]:
        """The texts that a search looks through."""

    def fields(self) -> Mapping[str, Any]:
        """The entry as JSON."""


L = TypeVar("L", bound=Line)


class Section(NamedTuple, Generic[L]):
    key: str
    title: str
    lines: list[L]

    @property
    def rows(self) -> list[Row]:
        return [line.row() for line in self.lines]

    @property
    def columns(self) -> list[str]:
        """The heading of every figure."""
        return list(dict.fromkeys(heading for row in self.rows for heading in row.figures))

    @property
    def headings(self) -> list[str]:
        """The columns that any line fills."""
        return filled([row.figures for row in self.rows])

    def holding(self, words: str, names_first: bool = False) -> "Section[L]":
        """Only the lines that hold every word. `names_first` puts first those whose names hold them all."""
        wanted = [fold(word) for word in words.split()]
        if not wanted:
            return self

        def hold(texts: Iterable[str]) -> bool:
            text = " ".join(map(fold, texts))
            return all(word in text for word in wanted)

        lines = [line for line in self.lines if hold(line.words())]
        if names_first:
            lines.sort(key=lambda line: not hold([line.row().name]))
        return Section(self.key, self.title, lines)

    def card(self, narrow: bool = False) -> Card:
        """`narrow` runs the figures together in one column, if they would leave a terminal no room for sentences."""
        rows = self.rows
        table = [_cells(row, row.cells) for row in rows]
        marked = any(cell.source for cells in table for cell in cells.values())
        if narrow and len(filled(table)) > _MOST_NARROW_COLUMNS and any(row.about for row in rows):
            table = [_cells(row, {"Figures": _run_together(row.cells)}) for row in rows]
        columns = tuple(filled(table))
        texts = tuple(tuple(str(cells.get(column, "")) for column in columns) for cells in table)
        return Card(f"{self.title} ({LEGEND})" if marked else self.title, columns, texts)


def filled(table: Sequence[Figures]) -> list[str]:
    """The headings, in order, under which any row has something."""
    used = {heading for cells in table for heading, cell in cells.items() if cell.text}
    return [heading for heading in dict.fromkeys(heading for cells in table for heading in cells) if heading in used]


def _cells(row: Row, figures: Figures) -> Figures:
    return {row.name_heading: SourcedText(row.name), **figures, **row.about, "Source": SourcedText(row.source)}


def _run_together(figures: Figures) -> SourcedText:
    return SourcedText("; ".join(f"{heading}: {cell}" for heading, cell in figures.items() if cell.text))


class CardLine(NamedTuple):
    """A row of a card whose first column is the name, and whose last is the provenance."""

    cells: dict[str, str]

    def row(self) -> Row:
        (heading, name), *figures, (_, source) = self.cells.items()
        return Row(fold(name), name, unsourced(dict(figures)), source=source, name_heading=heading)

    def words(self) -> Iterable[str]:
        return [" ".join(self.cells.values())]

    def fields(self) -> Mapping[str, Any]:
        return self.cells


def card_section(card: Card) -> Section[CardLine]:
    """The quickest way to a section, for a game that already has its tables as cards."""
    return Section(card.title, card.title, [CardLine(dict(zip(card.columns, row, strict=True))) for row in card.rows])
