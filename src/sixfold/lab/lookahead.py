"""The `veteran` bot. It takes its game's own advice, or tries each answer in games imagined from its own view."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Any, NamedTuple

from sixfold.dice.stream import Stream
from sixfold.engine.referees.silent import imagine_after
from sixfold.engine.rules.bots import RANDOM, REGULAR, VETERAN, Advice, Bot, RandomBot
from sixfold.engine.rules.game import Foresight, Game, Scenario, Seat, View
from sixfold.engine.rules.prompts import Prompt

_FEWEST_TRIALS = 4
_SURE = 1.5  # standard errors. The best of several answers always looks better than it is


def stock_bots(game: Game[Any, Any], scenario: Scenario) -> dict[str, Bot]:
    return {RANDOM: RandomBot(), REGULAR: game.bot, VETERAN: Veteran(game, game.seats(scenario))}


class _Trial(NamedTuple):
    score: float
    ended: bool
    effort: int


class Veteran:
    """Looks ahead a fixed number of steps, so a seed repeats. It keeps the regular move unless another is better."""

    def __init__(self, game: Game[Any, Any], seats: Sequence[Seat], foresight: Foresight | None = None) -> None:
        self._game = game
        self._seats = seats
        self._foresight = foresight or game.foresight

    def decide(self, view: View, prompt: Prompt[Any], rng: Stream) -> Any:
        return self.advise(view, prompt, rng).answer

    def advise(self, view: View, prompt: Prompt[Any], rng: Stream) -> Advice:
        """The reason is empty where looking ahead has nothing to add to the regular move."""
        game = self._game
        if advice := game.advise(view, prompt, rng):
            return advice
        usual = game.bot.decide(view, prompt, rng)
        if not prompt.opens_step or prompt.routine():
            return Advice(usual)
        answers = list(dict.fromkeys(map(prompt.write, (usual, *prompt.candidates()))))
        trials = self._try_all(view, answers, rng) if len(answers) > 1 else {}
        worth = {text: fmean(trial.score for trial in tried) for text, tried in trials.items()}
        if len(set(worth.values())) < 2:
            return Advice(usual)
        best = max(worth, key=worth.__getitem__)
        gains = [new.score - old.score for new, old in zip(trials[best], trials[answers[0]], strict=True)]
        if fmean(gains) <= max(self._foresight.margin, _SURE * stdev(gains) / len(gains) ** 0.5):
            best = answers[0]
        return Advice(usual if best == answers[0] else prompt.read(best), _account(trials, worth, best))

    def _try_all(self, view: View, answers: Sequence[str], rng: Stream) -> dict[str, list[_Trial]]:
        """Try each answer in the same imagined games. Returns nothing if the budget allows too few to judge by."""
        foresight = self._foresight
        trials: dict[str, list[_Trial]] = {text: [] for text in answers}
        spent, scores = 0, set()
        for done in range(1, foresight.trials + 1):
            seed = rng.number()
            for text in answers:
                trials[text].append(trial := self._try(view, text, seed))
                spent += trial.effort
                scores.add((trial.score, trial.ended))
                if done <= _FEWEST_TRIALS and spent * _FEWEST_TRIALS > foresight.effort * done:
                    return {}
            blind = scores == {(0.5, False)}  # the end is beyond the horizon
            if done >= _FEWEST_TRIALS and (blind or spent * (done + 1) > foresight.effort * done):
                break
        return trials

    def _try(self, view: View, answer: str, seed: int) -> _Trial:
        game = self._game
        stack, ref = imagine_after(game, view, self._seats, lambda prompt: prompt.read(answer), seed)
        steps = 1
        while stack.advance(ref) and steps < self._foresight.horizon:
            steps += 1
        return _Trial(game.score(stack, view.seat.side), stack.result is not None, steps + ref.decisions)


def _account(trials: dict[str, list[_Trial]], worth: dict[str, float], chosen: str) -> str:
    rival = max(value for text, value in worth.items() if text != chosen)
    ended = all(trial.ended for tried in trials.values() for trial in tried)
    games = len(trials[chosen])
    tried = f"The bot imagined {games} games for each of {len(trials)} moves"

    def figure(value: float) -> str:
        return f"won {round(value * games, 1):g}" if ended else f"rated {value:.0%}"

    if round(worth[chosen], 2) > round(rival, 2):
        return f"{tried}. This one {figure(worth[chosen])}, and the next best {figure(rival)}."
    return f"{tried}. This one {figure(worth[chosen])}, and none did clearly better."
