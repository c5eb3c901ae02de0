"""The referee for simulation and look-ahead: bots only, no journal, and the same dice as play from the same seed."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from sixfold.dice.rolls import Dice
from sixfold.dice.stream import Stream, numbers, throw
from sixfold.engine.bots import Bot
from sixfold.engine.events import Weight
from sixfold.engine.game import Game, Seat
from sixfold.engine.prompts import Prompt
from sixfold.engine.record import OPEN_STREAM, secret_stream
from sixfold.engine.referee import Modifiers, Reason, Referee, Roller
from sixfold.engine.scenes import Stack

A = TypeVar("A")
T = TypeVar("T", bound=Hashable)


class Silent(Referee):
    def __init__(self, game: Game[Any], stack: Stack, seed: int, players: Mapping[str, tuple[Seat, Bot]]) -> None:
        self.rulebook = game.rulebook
        self._view = game.view
        self._stack = stack
        self._seed = seed
        self._players = players
        self._asked = dict.fromkeys(players, 0)
        self._number = numbers(seed, OPEN_STREAM).__next__
        self.rounds = 0
        self.losses: dict[str, int] = {}
        self._secret: dict[str, Iterator[int]] = {}

    def roll(self, dice: Dice[T], why: Reason, by: Roller | None = None, modifiers: Modifiers = ()) -> T:
        if dice.table or dice.tabulate():
            return dice.table[self._number() % dice.throws]
        return dice.read(throw(self._number, dice.count))

    def roll_secretly(self, dice: Dice[T], why: Reason, by: Roller, modifiers: Modifiers = ()) -> T:
        if by.side not in self._secret:
            self._secret[by.side] = numbers(self._seed, secret_stream(by.side))
        return dice.read(throw(self._secret[by.side].__next__, dice.count))

    def draw(self, lots: int) -> int:
        return self._number() % lots

    def ask(self, seat: str, prompt: Prompt[A]) -> A:
        player, bot = self._players[seat]
        self._asked[seat] = turn = self._asked[seat] + 1
        answer: A = bot.decide(self._view(self._stack, player), prompt, Stream(self._seed, seat, turn))
        return answer

    @property
    def decisions(self) -> int:
        return sum(self._asked.values())

    def say(self, template: str, *values: object, weight: Weight = Weight.PLAIN) -> None:
        pass

    def count_round(self) -> None:
        self.rounds += 1

    def count_loss(self, side: str) -> None:
        self.losses[side] = self.losses.get(side, 0) + 1


def seated(seats: Sequence[Seat], bots: Mapping[str, Bot]) -> dict[str, tuple[Seat, Bot]]:
    """Give each seat its side's bot."""
    return {seat.id: (seat, bots[seat.side]) for seat in seats}
