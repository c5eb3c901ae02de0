"""The follow-up question of an action that needs more than one click: which hex, which weapon, which system."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.battle.state import Battle, Piece

T = TypeVar("T")


class OpenOrder(NamedTuple):
    """The order that a follow-up completes, so that a bot can weigh the answers."""

    word: str
    battle: Battle


class FollowUp(PickOne[str], tag="Specify"):
    follows_up = True

    asked: str
    about: str
    answers: Sequence[str]
    describe: Callable[[str], Option]
    order: OpenOrder | None = None

    def question(self) -> str:
        return self.asked

    def subject(self) -> str:
        return self.about

    def choices(self) -> Sequence[str]:
        return self.answers

    def key(self, choice: str) -> str:
        return choice

    def option(self, choice: str) -> Option:
        return self.describe(choice)


def ask_follow_up(
    ref: Referee,
    piece: Piece,
    asked: str,
    offered: Mapping[str, T],
    describe: Callable[[T], Option],
    order: OpenOrder | None = None,
) -> T:
    """Ask for one of `offered`, which maps each key to its choice, the likeliest first."""
    return offered[
        ref.ask(piece.side, FollowUp(asked, piece.id, list(offered), lambda key: describe(offered[key]), order))
    ]
