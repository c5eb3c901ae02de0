"""The `veteran` bot: it tries each answer in games imagined from its own view, through the real rules."""

from collections.abc import Sequence
from typing import Any

from sixfold.dice.stream import Stream
from sixfold.engine.bots import RANDOM, REGULAR, Bot, RandomBot
from sixfold.engine.game import Game, Scenario, Seat, View
from sixfold.engine.prompts import Prompt
from sixfold.engine.silent import Silent

VETERAN = "veteran"


def stock_bots(game: Game[Any], scenario: Scenario) -> dict[str, Bot]:
    return {RANDOM: RandomBot(), REGULAR: game.bot, VETERAN: LookAhead(game, game.seats(scenario), *game.foresight)}


class LookAhead:
    """Its budget is a count, so its play repeats from a seed. It leaves the regular move only for a clear gain."""

    def __init__(
        self, game: Game[Any], seats: Sequence[Seat], trials: int = 32, horizon: int = 120, margin: float = 0.1
    ) -> None:
        self._game = game
        self._seats = seats
        self._trials = trials
        self._horizon = horizon
        self._margin = margin

    def decide(self, view: View, prompt: Prompt[Any], rng: Stream) -> Any:
        usual = self._game.bot.decide(view, prompt, rng)
        if not prompt.opens_step or prompt.routine():
            return usual
        answers = dict.fromkeys(map(prompt.write, (usual, *prompt.candidates())))
        if len(answers) == 1:
            return usual
        seeds = [rng.number() for _ in range(self._trials)]  # the same worlds and dice for every answer
        worth = {text: sum(self._try(view, text, seed) for seed in seeds) / len(seeds) for text in answers}
        best = max(worth, key=worth.__getitem__)
        return prompt.read(best) if worth[best] - worth[prompt.write(usual)] > self._margin else usual

    def _try(self, view: View, answer: str, seed: int) -> float:
        game = self._game
        stack = game.imagine(view, Stream(seed, "imagine"))
        players = {seat.id: (seat, game.bot) for seat in self._seats}
        players[view.seat.id] = view.seat, _FirstAnswer(answer, game.bot)
        ref = Silent(game, stack, seed, players)
        for _ in range(self._horizon):
            if not stack.advance(ref):
                break
        return game.score(stack, view.seat.side)


class _FirstAnswer:
    def __init__(self, answer: str, afterwards: Bot) -> None:
        self._answer: str | None = answer
        self._afterwards = afterwards

    def decide(self, view: View, prompt: Prompt[Any], rng: Stream) -> Any:
        answer, self._answer = self._answer, None
        return self._afterwards.decide(view, prompt, rng) if answer is None else prompt.read(answer)
