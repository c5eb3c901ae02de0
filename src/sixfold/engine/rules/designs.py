"""What any game's builders share: the rules that a design breaks, its summary, and how its file is written."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct, field, structs

from sixfold.engine.rules.game import Report
from sixfold.engine.view.drawing import Card
from sixfold.inputs.convert import shorthand_field
from sixfold.inputs.errors import InputError, KeyPath
from sixfold.inputs.names import Term


class Breach(Struct, frozen=True):
    """A rule that a design breaks. `path` leads to the field at fault."""

    rule: str
    text: str
    path: KeyPath

    def __str__(self) -> str:
        return f"{self.rule}: {self.text}"


class Review(Struct):
    """Gathers the rules that a design breaks, and remarks on what is legal but worth knowing."""

    breaches: list[Breach] = []
    remarks: list[str] = []

    def require(self, holds: object, rule: str, text: str, *path: str | int) -> None:
        if not holds:
            self.breaches.append(Breach(rule, text, path))

    def remark(self, applies: object, text: str) -> None:
        if applies:
            self.remarks.append(text)


class Gauge(Struct, frozen=True):
    """A budget and how much of it is used."""

    label: str
    used: float
    limit: float


class Summary(Struct, frozen=True, kw_only=True):
    """A design worked out for people (`figures`, `gauges`, `cards`) and for scripts (`fields`).

    `tracks` are the rows of tick boxes on its printed sheet.
    """

    title: str
    subtitle: str = ""
    figures: Mapping[str, str] = {}
    gauges: Sequence[Gauge] = ()
    cards: Sequence[Card] = ()
    tracks: Mapping[str, int] = {}
    review: Review = field(default_factory=Review)
    notes: str = ""
    fields: Mapping[str, Any] = {}

    @property
    def legal(self) -> bool:
        return not self.review.breaches

    @property
    def paragraphs(self) -> list[str]:
        """Of its notes."""
        return list(filter(None, self.notes.splitlines()))

    def report(self) -> Report:
        cards = [
            Card("Broken rules", ("Rule", "Why"), tuple((breach.rule, breach.text) for breach in self.review.breaches)),
            Card("Figures", ("Figure", "Value"), tuple(self.figures.items())),
            *self.cards,
            Card("Remarks", ("Remark",), tuple((text,) for text in (*self.review.remarks, *self.paragraphs))),
        ]
        verdict = {"legal": self.legal, "breaches": self.review.breaches, "remarks": self.review.remarks}
        return Report(
            f"{self.title}: {self.subtitle}", [card for card in cards if card.rows], {**self.fields, **verdict}
        )

    def refuse_if_illegal(self) -> None:
        if self.review.breaches:
            first, *others = self.review.breaches
            raise InputError("".join([str(first), *(f"\n  also {other}" for other in others)]), first.path)


def written(value: Any) -> Any:
    """Data as a person would write it: labels for ids, names for plain entries, and no defaults."""
    if isinstance(value, Struct):
        given = {
            each.name: written(item)
            for each in structs.fields(value)
            if (item := getattr(value, each.name)) not in (each.default, {})
        }
        main = shorthand_field(type(value))
        return given[main] if main and list(given) == [main] else given
    if isinstance(value, dict):
        return {str(key): written(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [written(item) for item in value]
    return value.label if isinstance(value, Term) else value
