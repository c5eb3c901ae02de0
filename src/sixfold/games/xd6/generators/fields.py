"""The kinds of field that a generator fills in: text, a number, a choice or a table's row."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta

from sixfold.dice.rolls import Dice, chance
from sixfold.engine.rules.referee import Modifier, Modifiers, Referee
from sixfold.engine.rules.tables import Provenance, RollTable, Row, Source
from sixfold.games.xd6.basics.throws import advantage
from sixfold.games.xd6.generators.form import Field
from sixfold.games.xd6.generators.tables import Setting
from sixfold.inputs.convert import PARAGRAPHS, convert
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import Names, Term, find_key

T = TypeVar("T")
E = TypeVar("E", bound=Term)
Rule = Callable[[Referee[Setting]], T]

_Line = Annotated[str, Meta(max_length=200)]
_Remark = Annotated[str, Meta(max_length=2000)]
_Paragraphs = Annotated[str, Meta(max_length=2000), PARAGRAPHS]


@lru_cache(maxsize=1024)
def _checked(text: str, limits: Any) -> str:
    """Cached, because each change to a sheet reads all of its fields again."""
    return str(convert(text, limits))


@dataclass
class Named(Field[T]):
    label: str
    _: KW_ONLY
    how: str = ""
    provenance: Provenance = Provenance.PRINTED
    rolled: bool = True
    explain: Callable[[T], str] | None = None

    def note(self, value: T) -> str:
        return self.explain(value) if self.explain else ""


@dataclass
class Words(Named[str]):
    """A field that takes any text. `offered` gives suggestions."""

    rule: Rule[str]
    offered: Callable[[], Sequence[str]] = tuple
    optional: bool = False
    free = True

    def roll(self, ref: Referee[Setting]) -> str:
        return self.rule(ref)

    def write(self, value: str) -> str:
        return value

    def read(self, text: str) -> str:
        if not (text.strip() or self.optional):
            raise InputError("cannot be empty")
        return _checked(text, _Remark if self.optional else _Line)

    def choices(self) -> Sequence[str]:
        return self.offered()


class Notes(Words):
    """The referee's own paragraphs."""

    def __init__(self) -> None:
        super().__init__("Notes", lambda _: "", optional=True, rolled=False)

    def read(self, text: str) -> str:
        return _checked(text, _Paragraphs)


@dataclass
class Number(Named[int]):
    rule: Rule[int]
    least: int = 0
    most: int = 999
    free = True

    def roll(self, ref: Referee[Setting]) -> int:
        return self.rule(ref)

    def write(self, value: int) -> str:
        return f"{value:,}"

    def read(self, text: str) -> int:
        head, *thousands = text.strip().split(",")
        number = convert("".join([head, *thousands]) if all(len(group) == 3 for group in thousands) else text, int)
        if not self.least <= number <= self.most:
            raise InputError(f"{number:,} is out of range: it must be from {self.least:,} to {self.most:,}")
        return number


@dataclass
class OneOf(Named[T]):
    """One of some named options."""

    rule: Rule[T]
    options: Mapping[str, T]

    def roll(self, ref: Referee[Setting]) -> T:
        return self.rule(ref)

    def write(self, value: T) -> str:
        return next(name for name, option in self.options.items() if option == value)

    def read(self, text: str) -> T:
        if text in self.options:
            return self.options[text]
        spelled = ((name, [name, *getattr(option, "spellings", ())]) for name, option in self.options.items())
        return self.options[Names(self.label.lower(), spelled).find(text)]

    def choices(self) -> Sequence[str]:
        return list(self.options)


class YesNo(OneOf[bool]):
    def read(self, text: str) -> bool:
        return convert(text, bool)


@dataclass
class Lookup(Generic[T]):
    """A roll on a table, with advantage `dice` and `plus` on the total. Rows not `allowed` are rolled again."""

    table: RollTable[T]
    dice: Modifiers = ()
    plus: Modifiers = ()
    allowed: Callable[[T], bool] | None = None
    limit: str = ""  # what `allowed` means

    def __call__(self, ref: Referee) -> T:
        return self.row(ref).result

    def __str__(self) -> str:
        changes = [str(modifier) for modifier in self._modifiers]
        return ", ".join(filter(None, (f"{self.table.dice} on {self.table.name}", *changes, self.limit)))

    def row(self, ref: Referee) -> Row[T]:
        pool = self._pool()
        row = self.table.at(ref.roll(pool, self.table, modifiers=self._modifiers))
        if self.allowed is None or self.allowed(row.result):
            return row
        # A weighted pick among the allowed rows has the same odds as rerolling until one fits, and cannot loop.
        rows = ((self.table.at(roll), ways) for roll, ways in pool.weights())
        return ref.pick([other for other, ways in rows if self.allowed(other.result) for _ in range(ways)] or [row])

    @property
    def _modifiers(self) -> Modifiers:
        return [modifier for modifier in (*self.dice, *self.plus) if modifier.amount]

    def _pool(self) -> Dice[int]:
        net, plus = (sum(modifier.amount for modifier in modifiers) for modifiers in (self.dice, self.plus))
        if self.table.pool().ordered or self.table.dice == "1d3":  # a house table may be one that takes no modifier
            return self.table.pool()
        return advantage(self.table.pool().count, net, plus)


class FromTable(Field[Row[T]]):
    """A row of a table, written as its words."""

    def __init__(self, label: str, lookup: Lookup[T], explain: Callable[[T], str] | None = None) -> None:
        self.label, self.how, self.provenance = label, str(lookup), lookup.table.provenance
        self._lookup, self._explain = lookup, explain

    def roll(self, ref: Referee) -> Row[T]:
        return self._lookup.row(ref)

    def write(self, value: Row[T]) -> str:
        return value.words

    def read(self, text: str) -> Row[T]:
        rows = {row.words: row for row in reversed(self._lookup.table.rows)}
        return rows.get(text) or rows[find_key(self.label.lower(), text, self.choices())]

    def choices(self) -> Sequence[str]:
        return list(dict.fromkeys(row.words for row in self._lookup.table.rows))

    def note(self, value: Row[T]) -> str:
        return self._explain(value.result) if self._explain else value.detail

    def source(self, value: Row[T]) -> Provenance:
        return value.provenance or self.provenance


def labelled(terms: type[E]) -> dict[str, E]:
    return {term.label: term for term in terms}


def term_from(label: str, lookup: Lookup[E], terms: type[E], explain: Callable[[E], str] | None = None) -> OneOf[E]:
    """A field rolled on a table. The referee may also set it to a term that is not on the table."""
    return OneOf(label, lookup, labelled(terms), how=str(lookup), provenance=lookup.table.provenance, explain=explain)


def happens(label: str, highest: int, provenance: Provenance = Provenance.PRINTED) -> YesNo:
    source = Source(label, provenance=provenance)
    how = f"{highest} in 6"
    return YesNo(label, lambda ref: ref.roll(chance(highest), source), YES_NO, how=how, provenance=provenance)


def setting(label: str, options: Mapping[str, T], default: T, explain: Callable[[T], str] | None = None) -> OneOf[T]:
    """A field that the referee chooses, and that is never rolled."""
    return OneOf(label, lambda _: default, options, rolled=False, explain=explain)


def switch(label: str, default: bool) -> YesNo:
    return YesNo(label, lambda _: default, YES_NO, rolled=False)


def level(label: str, default: int, least: int, most: int) -> Number:
    return Number(label, lambda _: default, least, most, rolled=False)


def remark(label: str) -> Words:
    return Words(label, lambda _: "", optional=True, rolled=False)


def extra_dice(name: str, amount: int) -> Modifier:
    return Modifier(name, amount, "D")


YES_NO = {"Yes": True, "No": False}
