"""What a game shows before a player commits: where units would stand, and the shots to and from there."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from sixfold.engine.rules.prompts import Band, Option
from sixfold.engine.view.drawing import Effect, Tone, Zone


class Pointing(NamedTuple):
    """What the player points at. With neither part, it is the position as it stands."""

    at: str = ""  # a place, or an option's key, in lower case
    target: str = ""  # a counter


class Threat(NamedTuple):
    """The best chance that one unit has of harming another, with its weapon. Or no chance, and the reason."""

    chance: Fraction | None
    words: str
    brief: str = ""  # the reason in a word or two, for the counter


NO_SIGHT = Threat(None, "No line of sight", "no sight")
OUT_OF_ARC = Threat(None, "Out of arc", "no arc")
OUT_OF_RANGE = Threat(None, "Out of range", "too far")


class Prospect(NamedTuple):
    """How the acting unit stands with one enemy. `theirs` supposes that the enemy stays where it is."""

    enemy: str
    ours: Threat
    theirs: Threat | None = None
    blocked_at: str = ""  # the place that blocks the line of sight

    @property
    def matters(self) -> bool:
        """Whether either could harm the other."""
        return any(threat and threat.chance for threat in (self.ours, self.theirs))


class Ghost(NamedTuple):
    """Where a counter would stand."""

    counter: str
    place: str
    facing: float | None = None


class Plan(NamedTuple):
    """Answers to be given one after another, such as a move, a turn and a shot."""

    answers: Sequence[str]
    option: Option


class Arrow(NamedTuple):
    """A way that the first ghost could face."""

    degrees: int
    label: str
    at: str  # what to point at for its preview
    answers: Sequence[str]


class Commit(StrEnum):
    """Which click on the board takes a preview's first plan."""

    FIRST_CLICK = "first-click"
    SECOND_CLICK = "second-click"
    NO_CLICK = "no-click"


class Preview(Struct, frozen=True, kw_only=True):
    """With no `plans`, those shown are the prompt's options at what is pointed at."""

    plans: Sequence[Plan] = ()
    commit: Commit = Commit.SECOND_CLICK
    ghosts: Sequence[Ghost] = ()
    arrows: Sequence[Arrow] = ()
    prospects: Sequence[Prospect] = ()
    effects: Sequence[Effect] = ()
    zones: Sequence[Zone] = ()  # shown in place of the board's overlay
    note: str = ""
    # Only of the position as it stands:
    card: Sequence[tuple[str, str]] = ()  # the acting unit's figures
    card_title: str = ""  # if its counter has room for only part of its name
    places: Sequence[str] = ()  # those that have a preview, though no option points at them


def chance_of(odds: Mapping[Band, Fraction], at_least: Tone) -> Fraction:
    """The chance of a result with this tone or a better one."""
    return sum((chance for band, chance in odds.items() if band.tone <= at_least), Fraction())
