"""The kinds of question that a rule can put to a seat.

A game subclasses a kind for each decision. Rules and bots deal in typed answers; people and saves deal in the
answer's text, which is built from stable keys. Nothing is listed or worded until it is needed.
A prompt is handed to bots as it is, so its fields must hold only what the seat may know.
"""

import re
from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

from sixfold.dice.stream import Faces, Stream
from sixfold.engine.rules.events import counted
from sixfold.engine.tags import Tagged
from sixfold.engine.view.drawing import Card, Effect, Tone
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.plain_text import refuse_control_characters

A = TypeVar("A")
T = TypeVar("T")
_RANDOM_TRIES = 20


class Kind(StrEnum):
    ONE = "one"
    SEVERAL = "several"
    SHARE = "share"
    NUMBER = "number"
    TEXT = "text"
    PATH = "path"
    FACES = "faces"


class Band(Struct, frozen=True, order=True):
    """One labelled stretch of an odds bar."""

    tone: Tone
    label: str


class Odds(Struct, frozen=True):
    """The rule call that gives an option's odds."""

    title: str
    solve: Callable[[], Mapping[Band, Fraction]]


class Option(Struct, frozen=True):
    """A choice as a person sees it."""

    label: str
    detail: str = ""
    points_at: str = ""  # the counter or place that picks it on the board
    odds: Odds | None = None
    preview: Sequence[Effect] = ()
    group: str = ""
    listed: bool = True  # one of very many may be left to the board, and to being typed by its key


class Section(Struct, frozen=True):
    """A group of options that a page shows as a tab, with a `note` under its `title` and a `card` inside."""

    title: str
    note: str = ""
    open: bool = False
    card: Card | None = None


class Prompt(Tagged, Generic[A]):
    """A question whose answer is an `A`."""

    kind: ClassVar[Kind]
    opens_step: ClassVar[bool] = False  # asked before its step changes anything, so a bot can look ahead from it
    follows_up: ClassVar[bool] = False  # only completes the last answer, so the player may cancel both
    reaction: ClassVar[str] = ""  # if it is asked in another's turn: its name in a player's standing orders
    rule_of_thumb: ClassVar[str] = ""  # for hints, if several games share the question; a game's own are in its guide

    @abstractmethod
    def question(self) -> str:
        """What is asked, in a few words."""

    @abstractmethod
    def default(self) -> A:
        """The standard answer. Exact odds assume it, so it spends nothing that is scarce."""

    def on_enter(self) -> A:
        """What a person who just presses Enter gets."""
        return self.default()

    @abstractmethod
    def write(self, answer: A) -> str:
        """The answer as stable text."""

    @abstractmethod
    def _parse(self, text: str) -> A:
        """The reverse of `write`; raises `InputError`."""

    def detail(self) -> str:
        return ""

    def subject(self) -> str:
        """The id of the counter or place that the question is about."""
        return ""

    def routine(self) -> bool:
        """Whether the bot answers this for a player who has asked to see only key decisions."""
        return False

    def is_turn(self) -> bool:
        """Whether play waits for this seat. A standing invitation to act is nobody's turn, and sends no alert."""
        return True

    def problem(self, answer: A) -> str:
        """Why a well-formed answer breaks the rules, if it does."""
        return ""

    def keys(self) -> Sequence[str]:
        return ()

    def options(self) -> Sequence[Option]:
        """One for each of `keys`."""
        return ()

    def brief_options(self) -> Sequence[Option]:
        """The same for a page, which needs no words for an unlisted option. Override it if there are hundreds."""
        return self.options()

    def sections(self, groups: Collection[str]) -> Sequence[Section]:
        """How to show the options' `groups`, if they are places to visit and not one list."""
        return ()

    def limits(self) -> tuple[int, int]:
        """The smallest and largest answer allowed: options picked, a number's value or a text's length."""
        return 1, 1

    def identity(self) -> object:
        """A value that differs between two questions of this class. Override it if listing the keys is slow."""
        return self.subject(), list(self.keys()), self.limits()

    def candidates(self) -> Sequence[A]:
        """Answers worth weighing, for a bot that looks ahead."""
        return (self.default(),)

    def big_choices(self) -> Sequence[A]:
        """The few answers on which the game may turn, if any. A player is shown their chances of winning."""
        return ()

    def quick_to_play_out(self) -> bool:
        """Whether the bots can finish the game from here quickly enough for those chances to be shown unasked."""
        return True

    def read(self, text: str) -> A:
        answer = self._parse(text.strip())
        if problem := self.problem(answer):
            raise InputError(problem)
        return answer

    def at_random(self, rng: Stream) -> A:
        for _ in range(_RANDOM_TRIES):
            if not self.problem(answer := self._guess(rng)):
                return answer
        return self.default()

    def _guess(self, rng: Stream) -> A:
        return rng.choice(self.candidates())


class _Listed(Prompt[A], Generic[A, T]):
    @abstractmethod
    def choices(self) -> Sequence[T]:
        """What there is to choose from; never empty."""

    @abstractmethod
    def key(self, choice: T) -> str:
        """A stable name for the choice, free of spaces, commas and equals signs."""

    @abstractmethod
    def option(self, choice: T) -> Option:
        """The choice as a person sees it."""

    def keys(self) -> Sequence[str]:
        return [self.key(choice) for choice in self.choices()]

    def options(self) -> Sequence[Option]:
        return [self.option(choice) for choice in self.choices()]

    def _choice(self, key: str) -> T:
        for choice in self.choices():
            if self.key(choice) == key:
                return choice
        raise InputError(f"{quoted(key)} is not one of the options")


class PickOne(_Listed[T, T]):
    kind = Kind.ONE

    def default(self) -> T:
        return self.choices()[0]

    def write(self, answer: T) -> str:
        return self.key(answer)

    def candidates(self) -> Sequence[T]:
        return self.choices()

    def _parse(self, text: str) -> T:
        return self._choice(text)


class YesOrNo(PickOne[bool]):
    def choices(self) -> Sequence[bool]:
        return True, False

    def key(self, choice: bool) -> str:
        return "yes" if choice else "no"


class PickSeveral(_Listed[Sequence[T], T]):
    """Different choices, as many as `limits` allows."""

    kind = Kind.SEVERAL

    def limits(self) -> tuple[int, int]:
        return 0, len(self.choices())

    def default(self) -> Sequence[T]:
        return self.choices()[: self.limits()[0]]

    def write(self, answer: Sequence[T]) -> str:
        return ",".join(map(self.key, answer))

    def _parse(self, text: str) -> Sequence[T]:
        keys = _words(text)
        if len(set(keys)) < len(keys):
            raise InputError("pick each option once at most")
        _check_count(len(keys), self.limits(), "pick")
        return [self._choice(key) for key in keys]

    def _guess(self, rng: Stream) -> Sequence[T]:
        least, most = self.limits()
        return rng.shuffled(self.choices())[: least + rng.below(most - least + 1)]


class ShareOut(_Listed[Sequence[T], T]):
    """Share things among the choices. The answer names a choice once for each thing, in order."""

    kind = Kind.SHARE

    @abstractmethod
    def amount(self) -> int:
        """How many things there are."""

    def limits(self) -> tuple[int, int]:
        return self.amount(), self.amount()

    def default(self) -> Sequence[T]:
        amount = self.amount()
        return (list(self.choices()) * amount)[:amount]

    def write(self, answer: Sequence[T]) -> str:
        return ",".join(map(self.key, answer))

    def _parse(self, text: str) -> Sequence[T]:
        keys = _words(text)
        _check_count(len(keys), self.limits(), "share out")
        return [self._choice(key) for key in keys]

    def _guess(self, rng: Stream) -> Sequence[T]:
        choices = self.choices()
        return [rng.choice(choices) for _ in range(self.amount())]


class PickPath(_Listed[Sequence[str], Sequence[str]]):
    """A whole move. The choices are the best route to each place in reach, as place ids.

    An answer is a destination or a route of one's own, so `problem` must judge any route.
    """

    kind = Kind.PATH

    @abstractmethod
    def problem(self, answer: Sequence[str]) -> str:
        """Why the route cannot be taken, if it cannot."""

    def key(self, choice: Sequence[str]) -> str:
        return choice[-1]

    def default(self) -> Sequence[str]:
        return self.choices()[0]

    def write(self, answer: Sequence[str]) -> str:
        return ",".join(answer)

    def candidates(self) -> Sequence[Sequence[str]]:
        return self.choices()

    def _parse(self, text: str) -> Sequence[str]:
        places = _words(text)
        return tuple(places) if len(places) > 1 else self._choice(text)


class PickNumber(Prompt[int]):
    kind = Kind.NUMBER

    @abstractmethod
    def limits(self) -> tuple[int, int]:
        """The lowest and highest answer."""

    def default(self) -> int:
        return self.limits()[0]

    def write(self, answer: int) -> str:
        return str(answer)

    def _parse(self, text: str) -> int:
        if re.fullmatch(r"[+-]?[0-9]{1,3}([,\s][0-9]{3})+", text):
            text = re.sub(r"[,\s]", "", text)
        if not re.fullmatch(r"[+-]?[0-9]{1,18}", text):
            raise InputError(f"{quoted(text)} is not a whole number")
        _check_count(int(text), self.limits(), "give")
        return int(text)

    def _guess(self, rng: Stream) -> int:
        least, most = self.limits()
        return least + rng.below(most - least + 1)


class WriteText(Prompt[str]):
    kind = Kind.TEXT

    def limits(self) -> tuple[int, int]:
        return 1, 60

    def write(self, answer: str) -> str:
        return answer

    def _parse(self, text: str) -> str:
        least, most = self.limits()
        if not least <= len(text) <= most or "\n" in text:
            raise InputError(f"write from {least} to {most} characters, on one line")
        refuse_control_characters(text)
        return text


ROLL_FOR_ME = "roll"
ROLL_UNTIL_DECISION = "roll-on"


class TypeFaces(Prompt[Faces], tag="TypeFaces"):
    """The real-dice referee's question. No faces means that the computer rolls."""

    kind = Kind.FACES

    dice: int
    title: str
    test: str

    def question(self) -> str:
        return self.title

    def detail(self) -> str:
        return f"{self.test}. Give the d6 as it fell: it is halved for you." if "1d3" in self.test else self.test

    def limits(self) -> tuple[int, int]:
        return self.dice, self.dice

    def default(self) -> Faces:
        return ()

    def write(self, answer: Faces) -> str:
        return " ".join(map(str, answer)) or ROLL_FOR_ME

    def _parse(self, text: str) -> Faces:
        if text in (ROLL_FOR_ME, ROLL_UNTIL_DECISION):
            return ()
        faces = "".join(_words(text))
        if wrong := re.search(r"[^1-6]", faces):
            raise InputError(f"{quoted(wrong[0])} is not a face of a six-sided die")
        if len(faces) != self.dice:
            raise InputError(f"this roll takes {counted(self.dice, 'die', 'dice')}, and you gave {len(faces)}")
        return tuple(map(int, faces))


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _check_count(number: int, limits: tuple[int, int], verb: str) -> None:
    least, most = limits
    if not least <= number <= most:
        allowed = f"exactly {least}" if least == most else f"from {least} to {most}"
        raise InputError(f"{verb} {allowed}, not {number}")
