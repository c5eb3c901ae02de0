"""A `Builder` makes one kind of design, such as a ship. Its page, its command and its Python functions all use it."""

from collections.abc import Callable, Container, Mapping
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

import msgspec
from msgspec import Struct, structs

from sixfold.engine.registry import game_type, load_game
from sixfold.engine.rules.designs import Summary, written
from sixfold.engine.rules.game import Document
from sixfold.engine.rules.rulebook import Overrides, overlay
from sixfold.files.documents import HouseRules, Neighbours, among, beside, given_rules, placed_in, read_document
from sixfold.files.library import Item, Library, Work
from sixfold.files.text import TextFile, read_text
from sixfold.inputs.convert import convert, field_names
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key
from sixfold.kit.templates import sheet_template
from sixfold.render.export import as_json, as_toml, markdown

FORMATS = ("toml", "markdown", "json", "html")
_KEEPING = Lock()  # a double click sends two uploads at once


class Made(Protocol):
    """A `Build`, or a game's own class that holds more."""

    @property
    def design(self) -> Any: ...
    @property
    def summary(self) -> Summary: ...
    @property
    def as_written(self) -> dict[str, Any]: ...
    @property
    def fields(self) -> dict[str, Any]: ...


D = TypeVar("D", bound=Document)
M = TypeVar("M", bound=Made)


class Build(NamedTuple, Generic[D]):
    """A design, priced and checked, whether or not it is legal."""

    design: D
    summary: Summary

    @property
    def legal(self) -> bool:
        return self.summary.legal

    @property
    def as_written(self) -> dict[str, Any]:
        """What its file holds."""
        return {"game": self.design.game, "kind": self.design.kind, **written(self.design)}

    @property
    def fields(self) -> dict[str, Any]:
        """What `sixfold check --json` prints, with the design itself under "design"."""
        return fields_of(self)


def fields_of(made: Made) -> dict[str, Any]:
    return {**msgspec.to_builtins(dict(made.summary.report().fields)), "design": made.as_written}


def standard_sheet(made: Made, served: bool = False, template: str = "design-sheet.html", **shown: object) -> str:
    """A page that stands alone. `served` adds what works only inside Sixfold: the theme and a Print button."""
    game = made.design.game
    usual = {"game": game, "game_title": game_type(game).title, "kind": made.design.kind, "credit": ""}
    return sheet_template(template).render(usual | shown, summary=made.summary, served=served)


@dataclass(frozen=True)
class Builder(Generic[M]):
    """`shape` is one of the game's `documents`, with defaults for `game` and `kind`.

    `check(design, rulebook)` returns a `Summary`, or the game's own kind of `Build` around one. It lists the rules
    that a design breaks, and raises `InputError` only for one that cannot be priced.
    """

    shape: type[Document]
    check: Callable[[Any, Any], Summary | M]
    _: KW_ONLY
    title: str = ""  # of its page
    blurb: str = ""
    blank: Mapping[str, Any] = field(default_factory=dict)  # the fields that a new design starts with in the browser
    combine: Callable[[Any, Any], Any] = lambda earlier, later: later  # when `build` is given a field that `start` has
    sheet: Callable[[M, bool], str] = standard_sheet

    @property
    def game(self) -> str:
        return str(field_names(self.shape).find("game").default)

    @property
    def kind(self) -> str:
        return str(field_names(self.shape).find("kind").default)

    @property
    def takes_rules(self) -> bool:
        """Whether house rules travel with its designs, in a field called `rules`."""
        return "rules" in self.shape.__struct_fields__

    def build(self, start: M | None = None, /, *, rules: HouseRules = None, **choices: object) -> M:
        """Build a design from the fields of its file. Those that are not given come from `start`."""
        return self.from_data(self.merged(start, rules, choices))

    def merged(self, start: M | None, rules: HouseRules, choices: Mapping[str, object]) -> dict[str, Any]:
        if start and start.design.kind != self.kind:
            raise InputError(f"cannot start a {self.kind} from a {start.design.kind}")
        data = start.as_written if start else {}
        for spelled, value in choices.items():
            name = field_names(self.shape).find(spelled).name
            data[name] = self.combine(data[name], value) if name in data else value
        if rules or self.takes_rules:
            data["rules"] = overlay(data.get("rules", {}), given_rules(rules, self.game), mark=False)
        return data

    def from_data(self, data: Mapping[str, Any]) -> M:
        return self.checked(structs.replace(convert(data, self.shape), game=self.game, kind=self.kind))

    def from_item(self, item: Item) -> M:
        return self.from_data(kept_design(item, [self.kind]))

    def checked(self, design: Document) -> M:
        result = self.check(design, rulebook(self.game, getattr(design, "rules", None)))
        return cast(M, Build(design, result)) if isinstance(result, Summary) else result

    def export(self, made: M, format: str) -> str:
        format = find_key("format", format, FORMATS)
        if format == "toml":
            return as_toml(made.as_written)
        if format == "markdown":
            return markdown(made.summary.title, made.summary.report().cards, made.summary.subtitle)
        return as_json(made.fields) if format == "json" else self.sheet(made, False)

    def work(self, made: M) -> Work:
        """What the library keeps of it."""
        summary = made.summary
        line = summary.subtitle + ("" if summary.legal else " (breaks a rule)")
        return Work(self.game, self.kind, summary.title, made.fields, line, summary.report().cards)

    def keep(self, made: M, id: int | None = None, revision: int | None = None) -> int:
        work = self.work(made)
        return (Library().add(work) if id is None else Library().update(id, work, revision)).id


class Builders(Generic[M]):
    """A game's builders, as its Python API offers them. `called` names their designs in errors: "a robot or ship"."""

    def __init__(self, *builders: Builder[M], called: str = "") -> None:
        self._by_kind = {builder.kind: builder for builder in builders}
        self._game = builders[0].game
        self._called = called or f"a {' or '.join(self._by_kind)}"

    def __getitem__(self, kind: str) -> Builder[M]:
        return self._by_kind[find_key("kind", kind, self._by_kind)]

    def build(self, kind: str, start: M | None = None, /, *, rules: HouseRules = None, **choices: object) -> M:
        """Build a design of that kind from the fields of its file. Those that are not given come from `start`."""
        return self[kind].build(start, rules=rules, **choices)

    def load_design(self, path: str | Path) -> M:
        """A design from its file."""
        return self.read_design(read_text(Path(path)), beside(Path(path)))

    def export_design(self, made: M, format: str) -> str:
        """As "toml", "markdown", "json", or "html" for a sheet to print."""
        return self[made.design.kind].export(made, format)

    def keep_design(self, made: M, id: int | None = None, revision: int | None = None) -> int:
        """Put a design in the library, in place of item `id` if one is given. Returns its id."""
        return self[made.design.kind].keep(made, id, revision)

    def open_design(self, id: int) -> M:
        """A design from the library."""
        return self.design_of(Library().get(id, self._game))

    def design_of(self, item: Item) -> M:
        kept_design(item, self._by_kind)
        return self[item.kind].from_item(item)

    def read_design(self, file: TextFile, neighbours: Neighbours | None = None) -> M:
        _, document = read_document(file, neighbours or among({}))
        with placed_in(file):
            if document.game != self._game or document.kind not in self._by_kind:
                raise InputError(f"is not {self._called}", ("kind",))
            return self[document.kind].checked(document)


def keep_once(work: Work) -> Item:
    """The library's item that already holds just this, or else a new one. A form may send its upload many times."""
    library, data = Library(), msgspec.json.decode(msgspec.json.encode(work.data))
    with _KEEPING:
        namesakes = (library.get(each.id) for each in library.items(work.game, work.kind) if each.title == work.title)
        return next((item for item in namesakes if item.data == data), None) or library.add(work)


def rulebook(game: str, overrides: Overrides | None) -> Any:
    with inside("rules"):
        return load_game(game, overrides).rulebook


class _Kept(Struct):
    design: dict[str, Any]


def kept_design(item: Item, kinds: Container[str]) -> dict[str, Any]:
    """A library item's design, as its file would hold it."""
    if item.kind not in kinds:
        raise InputError(f"is a {item.kind}, which this builder does not make", place=f"library item {item.id}")
    return item.read(_Kept).design
