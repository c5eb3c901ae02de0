"""A side's objectives and reinforcements as rows of the scenario editor's form."""

from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from typing import Any, NamedTuple

from sixfold.board.regions import Region
from sixfold.engine.objectives.mission import Decides, Goal
from sixfold.engine.rules.designs import written
from sixfold.kit.editor_places import as_region, as_typed, listed
from sixfold.kit.setup_fields import Field, Section, menu, number, terms, text

PLACE = "place"
_WHERE = text(PLACE, "Where", "An edge, or mark the map")


class Rows(NamedTuple):
    """A row's fields are named like "objectives-0-2-goal": by side, then by row. Its first field makes it count."""

    key: str
    title: str
    fields: Sequence[Field]
    first_choice: str  # for the first field, when a blank row is marked on the map

    def prefix(self, side: int, row: int) -> str:
        return f"{self.key}-{side}-{row}-"

    def read(self, answers: dict[str, str], side: int) -> list[dict[str, str]]:
        lead, prefixes = self.fields[0].name, (self.prefix(side, row) for row in count())
        rows = (
            {each.name: answers.get(prefix + each.name, "") for each in self.fields}
            for prefix in takewhile(lambda prefix: prefix + lead in answers, prefixes)
        )
        return [row for row in rows if row[lead]]

    def write(self, answers: dict[str, str], side: int, rows: Sequence[dict[str, str]]) -> None:
        for name in [name for name in answers if name.startswith(f"{self.key}-{side}-")]:
            del answers[name]
        answers |= {self.prefix(side, at) + name: value for at, row in enumerate(rows) for name, value in row.items()}

    def sections(self, answers: dict[str, str], side: int) -> Iterator[Section]:
        """With a blank row at the end."""
        for row in range(len(self.read(answers, side)) + 1):
            path, fields = f"sides.{side}.{self.key}.{row}", []
            for each in self.fields:
                fills = f"{path}.hexes {path}.edge" if each.name == PLACE else f"{path}.{each.name}"
                fields.append(each._replace(name=self.prefix(side, row) + each.name, fills=fills))
            yield Section(f"{self.title} {row + 1}", fields)

    def entries(self, answers: dict[str, str], side: int) -> list[dict[str, Any]]:
        """As a scenario file holds them."""
        return [
            {
                name: listed(value) if name == "units" else value
                for name, value in row.items()
                if value and name != PLACE
            }
            | as_region(row[PLACE])
            for row in self.read(answers, side)
        ]

    def typed(self, entry: Region) -> dict[str, str]:
        """The reverse of `entries`, for one entry."""
        given = {each.name: getattr(entry, each.name) for each in self.fields if each.name in written(entry)}
        row = {name: ", ".join(value) if isinstance(value, tuple) else str(value) for name, value in given.items()}
        return row | {PLACE: as_typed(entry)}


_DECIDES = {
    "": "The battle, if no points",
    Decides.BATTLE: "The battle",
    Decides.VICTORY: "Meeting it wins",
    Decides.DEFEAT: "Failing it loses",
    Decides.NOTHING: "Nothing",
}
OBJECTIVES = Rows(
    "objectives",
    "Objective",
    [
        menu("goal", "Objective", [("", "None"), *terms(Goal)]),
        _WHERE,
        number("needed", "Needed", "Usual"),
        text("units", "Units", "Any; or names, with commas"),
        number("points", "Points", "None"),
        menu("decides", "It decides", [(str(value), label) for value, label in _DECIDES.items()]),
        text("title", "Its name"),
        number("rounds", "Rounds to hold it", "Only the last"),
        number("within", "Within", "Usual"),
        number("by", "By round", "The last"),
    ],
    Goal.HOLD.value,
)
REINFORCEMENTS = Rows(
    "reinforcements",
    "Reinforcement",
    [
        number("round", "Reinforcements in round", "None"),
        text("units", "Units that arrive", "Names or types, with commas"),
        _WHERE._replace(label="They enter at", hint="The start area"),
    ],
    "2",
)
