"""What rules tell the referee. An event is put into words only when someone will read it."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from enum import Enum, StrEnum
from typing import Any, ClassVar

import msgspec

from sixfold.engine.tags import Tagged
from sixfold.engine.view.drawing import Effect


class Weight(StrEnum):
    """How prominent a line of the journal is."""

    PART = "part"
    CHAPTER = "chapter"
    HEADING = "heading"
    STORY = "story"  # a paragraph that tells its whole chapter so far
    MAJOR = "major"
    PLAIN = "plain"
    MINOR = "minor"
    NOTICE = "notice"
    NOTE = "note"


HEADINGS = (Weight.PART, Weight.CHAPTER, Weight.HEADING)  # largest first
_NUMBERS = "none one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


class Event(Tagged):
    """A fact for the journal. It may hold live state: it is read at once and not kept.

    Saves keep its tag and `facts`, so changing either needs a migration.
    """

    aside: ClassVar[bool] = False  # it comes between a roll and its outcome, and leaves the roll to that line
    reveals: ClassVar[bool] = False  # an undo across a revealed secret is noted, as one across a roll is

    @abstractmethod
    def text(self) -> str:
        """One short sentence."""

    def weight(self) -> Weight:
        return Weight.PLAIN

    def effects(self) -> Sequence[Effect]:
        """How the board shows it."""
        return ()

    def facts(self) -> dict[str, Any]:
        """The fields as plain data, with each unit reduced to its id."""
        return {name: _plain(getattr(self, name)) for name in self.__struct_fields__}


class Sentence(Event, tag="Sentence"):
    """A line that needs no picture: a template and what fills it."""

    template: str
    values: tuple[object, ...]
    set_as: Weight = Weight.PLAIN

    def text(self) -> str:
        text = self.template.format(*map(spell, self.values))
        return text[:1].upper() + text[1:]

    def weight(self) -> Weight:
        return self.set_as

    def facts(self) -> dict[str, Any]:
        return {}


class Shown(Event, tag="Shown"):
    """A sentence, with an effect to draw on the board."""

    template: str
    values: tuple[object, ...]
    mark: Effect
    set_as: Weight = Weight.PLAIN

    def text(self) -> str:
        return Sentence(self.template, self.values).text()

    def weight(self) -> Weight:
        return self.set_as

    def effects(self) -> Sequence[Effect]:
        return (self.mark,)

    def facts(self) -> dict[str, Any]:
        return {"target": self.mark.target, "source": self.mark.source}


def spell(value: object) -> str:
    """Words for a value: its label or name, and a list joined with "and"."""
    if isinstance(value, list | tuple):
        return joined(map(spell, value))
    if hasattr(value, "label"):
        return str(value.label)
    return str(value.value if isinstance(value, Enum) else getattr(value, "name", value))


def joined(words: Iterable[str]) -> str:
    *first, last = list(words) or ["nobody"]
    return f"{', '.join(first)} and {last}" if first else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def in_words(number: int) -> str:
    """A small count as prose has it."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.id if hasattr(value, "id") else msgspec.to_builtins(value)
