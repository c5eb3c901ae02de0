"""The rows of a fight's set-up form. Each is a sample, something from the library, or a design held in the form."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from sixfold.files.library import Library
from sixfold.files.text import TextFile
from sixfold.files.toml import parse_toml, placed_in
from sixfold.games.xd6.designs.base import as_written
from sixfold.games.xd6.fights.members import DESIGN_KINDS, Member, design_profile, sample_names
from sixfold.games.xd6.generators.drafts import Draft
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.ui.api.builders import design_of, rulebook
from sixfold.games.xd6.ui.api.generators import GAME
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call

SAMPLE, KEPT, HELD = "sample:", "library:", "held"


class Row(NamedTuple):
    """`design` is JSON, for a row whose `who` is held in the form. A `player` gives it a seat of its own."""

    who: str = ""
    design: str = ""
    called: str = ""
    number: str = "1"
    tier: str = ""
    points: str = ""
    player: str = ""

    @classmethod
    def of(cls, member: Member) -> "Row":
        row = cls.holding(member.design) if member.design else cls(SAMPLE + member.sample)
        points = "" if member.hero_points is None else str(member.hero_points)
        return row._replace(called=member.name, number=str(member.count), tier=member.tier or "", points=points)

    @classmethod
    def holding(cls, design: dict[str, Any]) -> "Row":
        return cls(HELD, msgspec.json.encode(design).decode())

    @property
    def held_name(self) -> str:
        try:
            return _name_in(self._held())
        except InputError:
            return "A design"

    def member(self) -> dict[str, Any]:
        """As a scenario file writes it."""
        member: dict[str, Any] = {"name": self.called, "count": self.number, "tier": self.tier}
        if self.who.startswith(SAMPLE):
            member["sample"] = name = self.who.removeprefix(SAMPLE)
        else:
            member["design"] = self._held() if self.who == HELD else _kept(self.who.removeprefix(KEPT))
            name = _name_in(member["design"])
        return member | {"hero_points": self.points, "seat": (self.called or name) if self.player else ""}

    def _held(self) -> dict[str, Any]:
        try:
            return msgspec.json.decode(self.design, type=dict[str, Any])
        except msgspec.DecodeError:
            raise InputError("a design in the form is damaged; choose its file again") from None


def _name_in(design: dict[str, Any]) -> str:
    fields = design.get("fields")
    return str((fields if isinstance(fields, dict) else design).get("name") or design.get("kind", "A design"))


def _kept(id: str) -> dict[str, Any]:
    item = Library().get(convert(id, int), GAME)
    if item.kind == "creature":
        draft: dict[str, Any] = msgspec.to_builtins(item.read(Draft))
        return {key: draft[key] for key in ("game", "kind", "seed", "fields", "rules")}
    return as_written(design_of(item).design)


def posted_rows(call: Call, side: int) -> list[Row]:
    columns = [call.all(f"{side}.{field}") for field in Row._fields]
    return [row for row in map(Row._make, zip(*columns, strict=False)) if row.who]


def uploaded(file: TextFile) -> Row:
    """Refuses a file that could not fight, naming the place in it."""
    with placed_in(file):
        design = parse_toml(file)
        rules = convert(design.get("rules", {}), dict[str, Any])
        design_profile(design, rulebook(rules), rules)
    return Row.holding(design)


def menus(book: Rulebook) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    for kind in DESIGN_KINDS:
        if items := Library().items(GAME, kind):
            yield f"Your {kind}s", [(f"{KEPT}{item.id}", item.title) for item in items]
    for title, names in sample_names(book).items():
        yield title, [(SAMPLE + name, name) for name in names]
