"""The referee for simulation and look-ahead: bots only, no journal, and the same dice as play from the same seed."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from sixfold.dice.rolls import MOST_TABULATED, Dice
from sixfold.dice.stream import Stream, numbers, throw
from sixfold.engine.match.record import OPEN_STREAM, secret_stream
from sixfold.engine.rules.bots import Bot
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.game import Game, Seat, View
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.referee import Combatant, Modifiers, Reason, Referee, Roller
from sixfold.engine.rules.scenes import Stack

A = TypeVar("A")
T = TypeVar("T", bound=Hashable)


class Silent(Referee[Any]):
    def __init__(self, game: Game[Any, Any], stack: Stack, seed: int, players: Mapping[str, tuple[Seat, Bot]]) -> None:
        self.rulebook = game.rulebook
        self.listening = False
        self._view = game.view
        self._stack = stack
        self._seed = seed
        self._players = players
        self._asked: dict[str, int] = {}
        self._numbers = numbers(seed, OPEN_STREAM)
        self.rounds = 0
        self.losses: dict[str, int] = {}
        self._secret: dict[str, Iterator[int]] = {}

    def roll(self, dice: Dice[T], why: Reason, by: Roller | None = None, modifiers: Modifiers = ()) -> T:
        if dice.table or (dice.count <= MOST_TABULATED and dice.tabulate()):
            return dice.table[next(self._numbers) % dice.throws]
        return dice.read(throw(self._numbers, dice.count))

    def roll_secretly(self, dice: Dice[T], why: Reason, by: Roller, modifiers: Modifiers = ()) -> T:
        if by.side not in self._secret:
            self._secret[by.side] = numbers(self._seed, secret_stream(by.side))
        return dice.read(throw(self._secret[by.side], dice.count))

    def draw(self, lots: int) -> int:
        return next(self._numbers) % lots

    def ask(self, seat: str, prompt: Prompt[A]) -> A:
        player, bot = self._players[seat]
        self._asked[seat] = turn = self._asked.get(seat, 0) + 1
        answer: A = bot.decide(self._view(self._stack, player), prompt, Stream(self._seed, seat, turn))
        return answer

    @property
    def decisions(self) -> int:
        return sum(self._asked.values())

    def say(self, template: str, *values: object, weight: Weight = Weight.PLAIN) -> None:
        pass

    def chapter(self, template: str, *values: object, weight: Weight = Weight.CHAPTER) -> None:
        pass

    def count_round(self) -> None:
        self.rounds += 1

    def count_loss(self, side: str, unit: Combatant | None = None) -> None:
        self.losses[side] = self.losses.get(side, 0) + 1


def seated(seats: Sequence[Seat], bots: Mapping[str, Bot]) -> dict[str, tuple[Seat, Bot]]:
    """Give each seat its side's bot."""
    return {seat.id: (seat, bots[seat.side]) for seat in seats}


def imagine_after(
    game: Game[Any, Any], view: View, seats: Sequence[Seat], answer: Callable[[Prompt[Any]], Any], seed: int
) -> tuple[Stack, Silent]:
    """Guess a whole game from a view. The view's seat gives `answer` first; after that the regular bot plays."""
    stack = game.imagine(view, Stream(seed, "imagine"))
    players = {seat.id: (seat, game.bot) for seat in seats}
    players[view.seat.id] = view.seat, _FirstAnswer(answer, game.bot)
    return stack, Silent(game, stack, seed, players)


class _FirstAnswer:
    def __init__(self, answer: Callable[[Prompt[Any]], Any], afterwards: Bot) -> None:
        self._answer: Callable[[Prompt[Any]], Any] | None = answer
        self._afterwards = afterwards

    def decide(self, view: View, prompt: Prompt[Any], rng: Stream) -> Any:
        answer, self._answer = self._answer, None
        return answer(prompt) if answer else self._afterwards.decide(view, prompt, rng)
