"""The fields of an action. Each is a prompt, so the terminal asks for it and the browser shows it in a form."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

import msgspec

from sixfold.engine.rules.prompts import Option, PickOne, PickSeveral, WriteText, YesOrNo
from sixfold.games.xd6.designs.base import Design
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import Term, find_key

T = TypeVar("T")
LONG_TEXT = 4000

D = TypeVar("D", bound=Design)


def key_of(name: str) -> str:
    return "-".join("".join(c if c.isalnum() else " " for c in name.lower()).split())


def keyed(named: Iterable[tuple[str, T]]) -> dict[str, T]:
    return {key_of(name): value for name, value in named}


def terms(members: Iterable[Term]) -> dict[str, Option]:
    return {each.value: Option(each.label) for each in members}


class Choose(PickOne[str], tag="Choose"):
    """`library` names the kinds of library item that may be brought in as the answer."""

    label: str
    offers: Mapping[str, Option]
    usual: str = ""
    library: Sequence[str] = ()

    def question(self) -> str:
        return self.label

    def choices(self) -> Sequence[str]:
        return list(self.offers)

    def default(self) -> str:
        return self.usual if self.usual in self.offers else next(iter(self.offers))

    def key(self, choice: str) -> str:
        return choice

    def option(self, choice: str) -> Option:
        return self.offers[choice]

    def _choice(self, key: str) -> str:
        return _find(key, self.offers)


class ChooseDesign(Choose, tag="ChooseDesign"):
    """One of the offers, or a design from the library. Rules read no files, so that comes as its JSON."""

    def _parse(self, text: str) -> str:
        return text if text.startswith("{") else self._choice(text)

    def write(self, answer: str) -> str:
        return answer


def own_design(text: str, kind: type[D]) -> D | None:
    """The design that was given as the answer to a `ChooseDesign`, or None for one of its offers."""
    if not text.startswith("{"):
        return None
    try:
        data = msgspec.json.decode(text, type=dict[str, Any])
    except msgspec.DecodeError:
        raise InputError("this is not a design") from None
    if data.get("kind") != (wanted := kind.__name__.lower()):
        raise InputError(f"this is not a {wanted}")
    return convert(data, kind)


class Tick(PickSeveral[str], tag="Tick"):
    label: str
    offers: Mapping[str, Option]
    usual: Sequence[str] = ()
    least: int = 0

    def question(self) -> str:
        return self.label

    def choices(self) -> Sequence[str]:
        return list(self.offers)

    def limits(self) -> tuple[int, int]:
        return self.least, len(self.offers)

    def default(self) -> Sequence[str]:
        return self.usual

    def key(self, choice: str) -> str:
        return choice

    def option(self, choice: str) -> Option:
        return self.offers[choice]

    def _choice(self, key: str) -> str:
        return _find(key, self.offers)


class Switch(YesOrNo, tag="Switch"):
    label: str
    usual: bool = False

    def question(self) -> str:
        return self.label

    def default(self) -> bool:
        return self.usual

    def option(self, choice: bool) -> Option:
        return Option("Yes" if choice else "No")


class Text(WriteText, tag="Text"):
    """It may be empty. Long text may have several lines."""

    label: str
    usual: str = ""
    most: int = 120

    def question(self) -> str:
        return self.label

    def limits(self) -> tuple[int, int]:
        return 0, self.most

    def default(self) -> str:
        return self.usual

    def _parse(self, text: str) -> str:
        text = "\n".join(text.splitlines()) if self.most >= LONG_TEXT else " ".join(text.split())
        if len(text) > self.most or not "".join(text.split()).isprintable():
            raise InputError(f"write plain text of {self.most:,} characters at most")
        return text


def _find(written: str, offers: Mapping[str, Option]) -> str:
    """An option's key, from that or from its label."""
    if written in offers:
        return written
    by_label = keyed((option.label, key) for key, option in offers.items())
    return by_label.get(key_of(written)) or find_key("option", written, offers)
