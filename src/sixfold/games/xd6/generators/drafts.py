"""A generator's result as the referee works on it: any field can be rerolled, locked or edited.

Each field has its own stream of dice, so no change moves an unrelated field. A draft holds its values and not only its
seed, so a corrected table never rewrites what someone has kept.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, Generic, NamedTuple, Self, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from sixfold.engine.referees.solitary import Solitary
from sixfold.engine.rules.game import Document
from sixfold.engine.rules.tables import Provenance
from sixfold.games.xd6.generators.form import Field, Form
from sixfold.games.xd6.generators.kinds import Kind, kind_named
from sixfold.games.xd6.generators.tables import Setting
from sixfold.inputs.convert import PARAGRAPHS
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key

T = TypeVar("T")
EDITED = "edited"


class Draft(Document, frozen=True, kw_only=True):
    """A generator's result as it is saved: each field's text, by key.

    A key is a field's name, with its group's name in front if it has one: "0304.population".
    """

    seed: int = 0
    fields: dict[str, Annotated[str, PARAGRAPHS]] = {}
    locked: tuple[str, ...] = ()
    edited: tuple[str, ...] = ()
    rerolls: dict[str, int] = {}
    rules: dict[str, Any] = {}


class Filled(NamedTuple):
    """A line of a sheet. One with no `field` is worked out from the others, and cannot be rolled or edited."""

    key: str
    label: str
    text: str
    field: Field[Any] | None = None
    value: Any = None
    remark: str = ""
    provenance: Provenance = Provenance.PRINTED

    @property
    def note(self) -> str:
        return self.field.note(self.value) if self.field else self.remark


class Group(Struct):
    key: str
    title: str
    lines: list[Filled] = []


class _Part(NamedTuple):
    group: Group
    given: object
    result: Any


class Sheet(Generic[T]):
    """A filled-in generator: its typed `result`, and its lines by group. Each change returns a new sheet."""

    def __init__(self, kind: Kind[T], form: "_DraftForm") -> None:
        self.kind, self.book, self.groups = kind, form.book, form.groups
        self.result = kind.rule(form)
        self._parts = form.parts
        title, self.summary = kind.headline(self.result)
        self.title = self.lines[kind.title_key].text or title
        draft = form.draft
        # A locked value is kept when its field goes, as when a star is removed, in case the field comes back.
        waiting = {key: text for key, text in draft.fields.items() if key in draft.locked}
        fields = waiting | {key: line.text for key, line in self.lines.items()}
        edited = tuple(key for key in draft.edited if key in fields and key not in form.rolled)
        self.draft = replace(draft, kind=kind.id, fields=fields, edited=edited)

    @cached_property
    def lines(self) -> dict[str, Filled]:
        """The lines that have a field, by key."""
        return {line.key: line for group in self.groups.values() for line in group.lines if line.field}

    def source(self, line: Filled) -> str:
        """Where a line's value comes from: "printed", "restored", "house" or "edited". Empty for a setting."""
        if line.field is None:
            return line.provenance.value
        if not line.field.rolled:
            return ""
        return EDITED if line.key in self.draft.edited else line.field.source(line.value).value

    def reroll(self, *keys: str) -> "Sheet[T]":
        """Roll fields or groups again, or everything if none is named. What is locked stays."""
        chosen = self._rolled_fields(keys)
        if not (free := [key for key in chosen if not self._held(key)]):
            raise InputError("is locked; unlock it to roll it again", place=", ".join(keys) or self.title)
        turns = [self._key(key) for key in keys] or [""]
        turns = [f"{key}." if key and key in self.groups else key for key in turns]
        rerolls = self.draft.rerolls | {key: self.draft.rerolls.get(key, 0) + 1 for key in turns}
        return self._next(replace(self.draft, rerolls=rerolls), dropped=free)

    def edit(self, values: Mapping[str, object]) -> "Sheet[T]":
        """Set fields, and lock those that are rolled. A field may be set that exists only after another is set."""
        sheet, waiting = self, {key.strip().lower().replace("-", "_"): str(value) for key, value in values.items()}
        while waiting:
            # In the sheet's order, since a field's choices may depend on those before it.
            written = next((key for key in sheet.lines if key in waiting), next(iter(waiting)))
            sheet = sheet._set(find_key("field", written, sheet.lines), waiting.pop(written))
        return sheet

    def lock(self, *keys: str) -> "Sheet[T]":
        return self._next(replace(self.draft, locked=_joined(self.draft.locked, self._rolled_fields(keys))))

    def unlock(self, *keys: str) -> "Sheet[T]":
        freed = [*self._rolled_fields(keys), *map(self._key, keys)]
        return self._next(replace(self.draft, locked=tuple(key for key in self.draft.locked if key not in freed)))

    def _set(self, key: str, text: str) -> "Sheet[T]":
        field = self.lines[key].field
        assert field
        with inside(key):
            draft = replace(self.draft, fields=self.draft.fields | {key: field.write(field.read(text))})
        if field.rolled:
            draft = replace(draft, locked=_joined(draft.locked, [key]), edited=_joined(draft.edited, [key]))
        elif "." in key:  # a world's notes are locked while there are any, so that a reroll keeps its star
            others = tuple(other for other in draft.locked if other != key)
            draft = replace(draft, locked=(*others, key) if draft.fields[key] else others)
        return self if draft == self.draft else self._next(draft)

    def _key(self, written: str) -> str:
        return (
            written if written in self.lines else find_key("field", written, [*self.lines, *filter(None, self.groups)])
        )

    def _rolled_fields(self, keys: Collection[str]) -> list[str]:
        rolled = [key for key, line in self.lines.items() if line.field and line.field.rolled]
        found: list[str] = []
        for key in map(self._key, keys):
            if key not in self.groups and key not in rolled:
                raise InputError("is a setting, which is chosen and never rolled", place=key)
            found += [other for other in rolled if other.startswith(f"{key}.")] if key in self.groups else [key]
        return found if keys else rolled

    def _held(self, key: str) -> bool:
        return _is_held(key, self.draft.locked)

    def _next(self, draft: Draft, dropped: Collection[str] = ()) -> "Sheet[T]":
        fields = {key: text for key, text in draft.fields.items() if key not in dropped}
        before = {key: line.field.how for key, line in self.lines.items() if line.field}
        return Sheet(self.kind, _DraftForm(self.book, replace(draft, fields=fields), before, self._parts))


def generate(book: Setting, kind: str, seed: int, rules: Mapping[str, Any] | None = None) -> Sheet[Any]:
    """`rules` are the house rules that `book` was loaded with, to be kept with the draft."""
    return reopen(book, Draft(game="xd6", kind=kind, seed=seed, rules=dict(rules or {})))


def reopen(book: Setting, draft: Draft) -> Sheet[Any]:
    """The sheet of a saved draft. Any field that the draft lacks is rolled."""
    return Sheet(kind_named(draft.kind), _DraftForm(book, draft, {}, {}))


class _DraftForm(Form):
    """A form that keeps a draft's values, and rolls only the fields that are missing or out of date."""

    def __init__(self, book: Setting, draft: Draft, before: Mapping[str, str], parts: Mapping[str, _Part]) -> None:
        super().__init__(Solitary(draft.seed, book))
        self.draft = draft
        self.groups = {"": Group("", "")}
        self.rolled: set[str] = set()
        self._before = before  # how each field was rolled until this change
        self.parts: dict[str, _Part] = {}
        self._parts_before = parts
        self._places: dict[str, int] = {}  # of each field's line, which it keeps if it is filled again

    def part(self, group: str, title: str = "") -> Self:
        self.groups[group] = Group(group, title)
        return super().part(group, title)

    def fill_part(self, group: str, title: str, rule: Callable[[Self], T], given: object) -> T:
        """A part that this change does not touch is taken as it was, so that rerolling a world builds only that one."""
        part, fields = self._parts_before.get(group), self.draft.fields
        if (
            part
            and part.given == given
            and all(fields.get(each.key) == each.text for each in part.group.lines if each.field)
        ):
            self.groups[group] = part.group
        else:
            result = super().fill_part(group, title, rule, given)
            part = _Part(self.groups[group], given, result)
        self.parts[group] = part
        return cast(T, part.result)

    def show(self, label: str, text: str, note: str = "", provenance: Provenance = Provenance.PRINTED) -> None:
        self.groups[self.group].lines.append(Filled("", label, text, remark=note, provenance=provenance))

    def fill(self, key: str, field: Field[T]) -> T:
        key, draft = self._full(key), self.draft
        stale = self._before.get(key, field.how) != field.how
        if key in draft.fields and (not stale or _is_held(key, draft.locked)):
            value = self._kept(key, field, stale)
        else:
            value = self._roll(key, field)
        lines = self.groups[self.group].lines
        place = self._places.setdefault(key, len(lines))
        lines[place : place + 1] = [Filled(key, field.label, field.write(value), field, value)]
        return value

    def just_rolled(self, key: str) -> bool:
        return self._full(key) in self.rolled

    def _full(self, key: str) -> str:
        return f"{self.group}.{key}" if self.group else key

    def _kept(self, key: str, field: Field[T], stale: bool) -> T:
        try:
            with inside("fields", key):
                return field.read(self.draft.fields[key])
        except InputError as error:
            if not stale:
                raise
            text = self.draft.fields[key]
            raise InputError(f'is locked at "{text}", which this change rules out; unlock it first', (key,)) from error

    def _roll(self, key: str, field: Field[T]) -> T:
        self.rolled.add(key)
        turn = sum(self.draft.rerolls.get(scope, 0) for scope in ("", f"{self.group}.", key))
        return field.roll(Solitary(self.draft.seed, self.book, f"{self.draft.kind}/{key}/{turn}"))


def _is_held(key: str, locked: Iterable[str]) -> bool:
    """Whether a field is locked. A hex's star counts as locked if any field of its world is."""
    return any(other == key or other.startswith(f"{key}.") for other in locked)


def _joined(keys: Iterable[str], more: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*keys, *more)))
