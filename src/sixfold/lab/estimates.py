"""Each option's estimated chance of winning, from whole games that the regular bots play on from a seat's own view."""

from collections.abc import Sequence
from time import monotonic
from typing import Any, NamedTuple

from sixfold.dice.stream import Stream
from sixfold.engine.match.match import Match
from sixfold.engine.referees.silent import imagine_after
from sixfold.engine.rules.game import Game, Seat, View
from sixfold.engine.rules.prompts import Kind, Prompt
from sixfold.lab.results import Share

SECONDS = 0.4
FEWEST_GAMES, MOST_GAMES = 16, 400
_MOST_OPTIONS = 12


class Estimate(NamedTuple):
    key: str
    share: Share

    @property
    def margin(self) -> float:
        """The wider side of its 95% interval."""
        return max(abs(end - self.share.rate) for end in self.share.interval())

    def __str__(self) -> str:
        return f"{self.share.rate:.0%} ± {self.margin * 100:.0f}"


def can_estimate(match: Match, seat: str) -> bool:
    """A game can be imagined only from the start of a step, and only a side can win it."""
    if seat not in match.now.prompts or match.seat(seat).side not in match.game.results(match.scenario):
        return False
    prompt = match.now.prompts[seat].prompt
    return prompt.kind is Kind.ONE and prompt.opens_step and not prompt.routine() and len(_weighed(prompt)) > 1


def estimates(match: Match, seat: str, seconds: float = SECONDS, games: int = MOST_GAMES) -> list[Estimate]:
    """There are none where the time allows too few games to judge by. Asking changes nothing."""
    if not can_estimate(match, seat):
        return []
    view, prompt, _ = match.put_to_a_bot(seat)
    keys, began = _weighed(prompt), monotonic()
    wins, played, rng = [0] * len(keys), 0, Stream(0, "estimate")
    while played < games:
        # Give up early on a long game. The first few are slow, while the rules' caches fill.
        deadline, seed = began + seconds * min((played + 4) / FEWEST_GAMES, 1), rng.number()
        results = [_play_on(match.game, view, match.seats, key, seed, deadline) for key in keys]
        if None in results:
            break
        wins = [won + (result == view.seat.side) for won, result in zip(wins, results, strict=True)]
        played += 1
    if played < min(FEWEST_GAMES, games):
        return []
    return [Estimate(key, Share(won, played)) for key, won in zip(keys, wins, strict=True)]


def _weighed(prompt: Prompt[Any]) -> list[str]:
    keys = list(dict.fromkeys(map(prompt.write, prompt.candidates())))
    return keys if len(keys) <= _MOST_OPTIONS else []


def _play_on(
    game: Game[Any, Any], view: View, seats: Sequence[Seat], key: str, seed: int, deadline: float
) -> str | None:
    stack, ref = imagine_after(game, view, seats, lambda prompt: prompt.read(key), seed)
    while monotonic() < deadline and stack.advance(ref):
        pass
    return stack.result
