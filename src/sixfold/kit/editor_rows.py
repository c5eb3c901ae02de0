"""A side's objectives and reinforcements as rows of the scenario editor's form."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, takewhile
from typing import Any, NamedTuple

from sixfold.board.regions import Region
from sixfold.engine.objectives.entries import USED_BY
from sixfold.engine.objectives.mission import Decides, Goal
from sixfold.engine.rules.designs import written
from sixfold.kit.editor_places import as_region, as_typed, listed
from sixfold.kit.setup_fields import Field, Section, menu, number, terms, text

PLACE = "place"
_WHERE = text(PLACE, "Where", "An edge, or hexes")


class Rows(NamedTuple):
    """A row's fields are named like "objectives-0-2-goal": by side, then by row. Its first field makes it count."""

    key: str
    title: str
    fields: Sequence[Field]
    first_choice: str  # for the first field, when a blank row is marked on the map
    applies: Callable[[str, str], bool] = lambda field, lead: True  # whether a row that begins so has this field

    def prefix(self, side: int, row: int) -> str:
        return f"{self.key}-{side}-{row}-"

    def read(self, answers: dict[str, str], side: int) -> list[dict[str, str]]:
        lead, prefixes = self.fields[0].name, (self.prefix(side, row) for row in count())
        rows = (
            {each.name: answers.get(prefix + each.name, "") for each in self.fields}
            for prefix in takewhile(lambda prefix: prefix + lead in answers, prefixes)
        )
        return [
            {name: value for name, value in row.items() if self.applies(name, row[lead])} for row in rows if row[lead]
        ]

    def write(self, answers: dict[str, str], side: int, rows: Sequence[dict[str, str]]) -> None:
        for name in [name for name in answers if name.startswith(f"{self.key}-{side}-")]:
            del answers[name]
        answers |= {self.prefix(side, at) + name: value for at, row in enumerate(rows) for name, value in row.items()}

    def sections(self, answers: dict[str, str], side: int) -> Iterator[Section]:
        """With a blank row at the end."""
        lead = self.fields[0].name
        for at, row in enumerate([*self.read(answers, side), {}]):
            path, fields = f"sides.{side}.{self.key}.{at}", []
            for each in self.fields:
                if self.applies(each.name, row.get(lead, "")):
                    fills = f"{path}.hexes {path}.edge" if each.name == PLACE else f"{path}.{each.name}"
                    fields.append(each._replace(name=self.prefix(side, at) + each.name, fills=fills))
            yield Section(self._title(at, row), fields)

    def places(self, answers: dict[str, str], side: int) -> Iterator[tuple[str, str]]:
        """The field and the title of each row that can be marked on the map."""
        for at, row in enumerate([*self.read(answers, side), {}]):
            if PLACE in row or not row:
                yield self.prefix(side, at) + PLACE, self._title(at, row)

    def _title(self, at: int, row: dict[str, str]) -> str:
        return f"{self.title} {at + 1}" if row else f"New {self.title.lower()}"

    def entries(self, answers: dict[str, str], side: int) -> list[dict[str, Any]]:
        """As a scenario file holds them."""
        return [
            {
                name: listed(value) if name == "units" else value
                for name, value in row.items()
                if value and name != PLACE
            }
            | as_region(row.get(PLACE, ""))
            for row in self.read(answers, side)
        ]

    def of(self, scenario: Any, side: int) -> list[dict[str, str]]:
        """The reverse of `entries`."""
        return [self._typed(entry) for entry in getattr(scenario.sides[side], self.key)]

    def _typed(self, entry: Region) -> dict[str, str]:
        given = {each.name: getattr(entry, each.name) for each in self.fields if each.name in written(entry)}
        row = {name: ", ".join(value) if isinstance(value, tuple) else str(value) for name, value in given.items()}
        return row | {PLACE: as_typed(entry)}


def _goal_uses(field: str, goal: str) -> bool:
    """A row with no goal yet has no other field."""
    return field == "goal" or goal in USED_BY.get("hexes" if field == PLACE else field, tuple(Goal))


_DECIDES = {
    "": "If it has no points",
    Decides.BATTLE: "Yes",
    Decides.VICTORY: "Meeting it wins",
    Decides.DEFEAT: "Failing it loses",
    Decides.NOTHING: "No",
}
OBJECTIVES = Rows(
    "objectives",
    "Objective",
    [
        menu("goal", "Goal", [("", "None"), *terms(Goal)]),
        _WHERE,
        number("needed", "How many are needed", "The usual"),
        text("units", "Units", "Any, or their names"),
        number("points", "Points", "None"),
        menu("decides", "Decides the battle", [(str(value), label) for value, label in _DECIDES.items()]),
        text("title", "Its name"),
        number("rounds", "Rounds to hold it", "Only the last"),
        number("within", "Within so many hexes", "The usual"),
        number("by", "By round", "The last"),
    ],
    Goal.HOLD.value,
    _goal_uses,
)
REINFORCEMENTS = Rows(
    "reinforcements",
    "Reinforcement",
    [
        number("round", "Arrives in round", "None"),
        text("units", "Units", "Names or types"),
        _WHERE._replace(label="They enter at", hint="The start area"),
    ],
    "2",
)
