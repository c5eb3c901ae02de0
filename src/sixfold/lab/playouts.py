"""Play one scenario's games to their ends between bots, with the silent referee."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from sixfold.dice.stream import Stream
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.bots import Bot
from sixfold.engine.rules.game import Game, Scenario
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.scenes import MOST_STEPS, RunawayError, Stack
from sixfold.lab.lookahead import stock_bots

_ABREAST = 16
_SHORT_GAME = 12  # steps, on average

Played = tuple[Stack, Silent]


class Playouts:
    """`bots` has one for each side: a stock bot's name, or a user's own."""

    def __init__(self, game: Game[Any, Any], scenario: Scenario, bots: Sequence[str | Bot]) -> None:
        known = stock_bots(game, scenario)
        chosen = [known[bot] if isinstance(bot, str) else _Guarded(bot) for bot in bots]
        self._guarded = [bot for bot in chosen if isinstance(bot, _Guarded)]
        self._game = game
        self._players = seated(game.seats(scenario), dict(zip(game.sides(scenario), chosen, strict=True)))
        self._first_scene = game.opening(scenario)

    @property
    def bot_faults(self) -> int:
        return sum(bot.faults for bot in self._guarded)

    def result(self, seed: int) -> str:
        stack, ref = self._start(seed)
        return stack.play_out(ref)

    def play(self, seeds: Iterable[int], referee: type[Silent] = Silent) -> Iterator[tuple[int, Played | Exception]]:
        """Each seed in turn, with its finished game or the error that stopped it.

        Short games take their steps in turn, several abreast, so that the processor stays on one rule for longer.
        Long ones would only push each other out of the rules' caches. A user's bot may remember its game, so it
        gets one at a time.
        """
        remaining, width = iter(seeds), 1
        while group := list(islice(remaining, width)):
            outcomes, steps = self._play_abreast(group, referee)
            yield from zip(group, outcomes, strict=True)
            width = _ABREAST if steps <= _SHORT_GAME * len(group) and not self._guarded else 1

    def _start(self, seed: int, referee: type[Silent] = Silent) -> Played:
        stack = Stack([self._first_scene()])
        return stack, referee(self._game, stack, seed, self._players)

    def _play_abreast(self, seeds: Sequence[int], referee: type[Silent]) -> tuple[list[Played | Exception], int]:
        """Play several games, a step of each in turn. Returns their outcomes and the total number of steps."""
        games = [self._start(seed, referee) for seed in seeds]
        outcomes: list[Played | Exception] = list(games)
        going, steps = list(range(len(games))), 0
        for _ in range(MOST_STEPS):
            stepping, going = going, []
            steps += len(stepping)
            for index in stepping:
                stack, ref = games[index]
                try:
                    if stack.advance(ref):
                        going.append(index)
                except Exception as error:
                    outcomes[index] = error
            if not going:
                break
        for index in going:
            outcomes[index] = RunawayError()
        return outcomes, steps


class _Guarded:
    """Wraps a user's own bot, so that an error or an illegal answer gives the prompt's default answer."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.faults = 0

    def decide(self, view: object, prompt: Prompt[Any], rng: Stream) -> Any:
        try:
            return prompt.read(prompt.write(self._bot.decide(view, prompt, rng)))
        except Exception:
            self.faults += 1
            return prompt.default()
