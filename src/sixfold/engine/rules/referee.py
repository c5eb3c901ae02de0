"""The Referee: the only way for a rule to roll dice, ask a player or write in the journal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol

from typing_extensions import TypeVar

from sixfold.dice.rolls import Dice
from sixfold.engine.rules.events import Event, Sentence, Weight
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.tables import Provenance, RollTable

A = TypeVar("A")
T = TypeVar("T", bound=Hashable)
Book = TypeVar("Book", covariant=True, default=object)  # a game's rulebook


class Reason(Protocol):
    """Why dice are rolled: a `Source` or a `RollTable`."""

    @property
    def name(self) -> str: ...
    @property
    def page(self) -> int: ...
    def row(self, reading: Hashable) -> tuple[str, Provenance]: ...


class Roller(Protocol):
    """Whose roll it is: a unit or a force."""

    @property
    def side(self) -> str: ...
    @property
    def name(self) -> str: ...


class Combatant(Roller, Protocol):
    """A unit, as the lab counts it. One whose name is drawn by lot may have a `credited_as`, which is used instead."""

    @property
    def id(self) -> str: ...


def seat_of(roller: Roller) -> str:
    """The seat that plays a unit. One with no `seat` of its own is its side's."""
    return getattr(roller, "seat", "") or roller.side


class Modifier(NamedTuple):
    """A named change to a roll. `unit` says what it changes, such as "d6"; none means the total."""

    name: str
    amount: int
    unit: str = ""

    def __str__(self) -> str:
        return f"{self.name} {self.amount:+}{self.unit}"


class Explanation(Modifier):
    """Words for a figure that is already in the roll, such as a skill. It adds nothing."""

    def __str__(self) -> str:
        return self.name


def explained(words: str) -> Modifier:
    return Explanation(words, 0)


Modifiers = Sequence[Modifier]


class Against(NamedTuple):
    """A reason for a roll, with the name of whom it is made against."""

    why: Reason
    target: str
    link: str = "against"  # or "for", "on" or "with", where the roll is no attack

    @property
    def name(self) -> str:
        return self.why.name

    @property
    def page(self) -> int:
        return self.why.page

    def row(self, reading: Hashable) -> tuple[str, Provenance]:
        return self.why.row(reading)


class Referee(ABC, Generic[Book]):
    """Rules are written once against this, and run unchanged in play, tests, odds and simulation.

    A rule that reads `rulebook` takes a `Referee[ItsRulebook]`. A plain `Referee` only rolls, asks and tells.
    """

    crediting = False  # whether hits are being counted; if not, a rule need not name its weapon
    seats: Collection[str] = ()  # the ids of a match's seats, to which some may be added in play; none in a simulation

    def __init__(self, rulebook: Any = None) -> None:
        self.rulebook: Book = rulebook  # the game's tables, with the match's house rules applied
        self.listening = True  # whether anyone reads what is told; if not, a rule need not build its event

    @abstractmethod
    def roll(self, dice: Dice[T], why: Reason, by: Roller | None = None, modifiers: Modifiers = ()) -> T:
        """Roll and return the reading. `modifiers` explain the dice to the journal; they are already in them."""

    @abstractmethod
    def draw(self, lots: int) -> int:
        """A random number from 0 to `lots` - 1, for chance that the rules give no dice for, such as a name."""

    @abstractmethod
    def ask(self, seat: str, prompt: Prompt[A]) -> A:
        """Put a decision to a seat."""

    def tell(self, event: Event, to: Collection[str] | None = None) -> None:
        """Report a fact, to everyone or only to the named sides and seats."""

    def say(self, template: str, *values: object, weight: Weight = Weight.PLAIN) -> None:
        """Tell everyone a plain sentence. Users' text goes in the values, never in the template."""
        self.tell(Sentence(template, values, weight))

    def chapter(self, template: str, *values: object, weight: Weight = Weight.CHAPTER) -> None:
        """Begin a battle, or as a `Weight.PART` a month. Undo never reaches back past this."""
        self.say(template, *values, weight=weight)

    def count_round(self) -> None:
        """A round of a fight begins. The lab measures a game's length by these."""

    def count_hit(self, target: Combatant, weapon: str, by: Combatant | None = None) -> None:
        """Harm is about to be done. The lab credits a loss to the last hit. With no attacker, `weapon` is the cause."""

    def count_loss(self, side: str, unit: Combatant | None = None) -> None:
        """One of the side's units is put out of a fight."""

    def roll_secretly(self, dice: Dice[T], why: Reason, by: Roller, modifiers: Modifiers = ()) -> T:
        """Roll without any other side learning that a roll was made. It leaves the open dice as they were."""
        return self.roll(dice, why, by, modifiers)

    def roll_with_second_chance(
        self, dice: Dice[T], why: Reason, by: Roller, modifiers: Modifiers, again: Callable[[T], bool]
    ) -> T:
        """Roll, and reroll if `again` returns true. `again` also spends the reroll's cost. Exact odds never reroll."""
        reading = self.roll(dice, why, by, modifiers)
        return self.roll(dice, why, by, modifiers) if again(reading) else reading

    def consult(self, table: RollTable[A], by: Roller | None = None, modifiers: Modifiers = ()) -> A:
        """Roll on a table, adding the modifiers."""
        dice = table.pool(sum([modifier.amount for modifier in modifiers]) if modifiers else 0)
        return table.at(self.roll(dice, table, by, modifiers)).result

    def pick(self, items: Sequence[A]) -> A:
        return items[self.draw(len(items))] if len(items) > 1 else items[0]

    def offer(self, prompts: Mapping[str, Prompt[A]]) -> tuple[str, A] | None:
        """Wait for whichever of several people acts first, and return their seat and answer.

        Bots are never asked. Unless a person plays the first seat, nobody is, and the result is None.
        """
        return None

    def ask_all(self, prompts: Mapping[str, Prompt[A]]) -> dict[str, A]:
        """Put sealed decisions to several seats at once. None learns another's answer."""
        return {seat: self.ask(seat, prompt) for seat, prompt in prompts.items()}
