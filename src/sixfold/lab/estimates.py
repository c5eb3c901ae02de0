"""Each option's estimated chance of winning, from games that the regular bots play on from a seat's own view."""

from collections.abc import Generator, Iterator
from time import thread_time
from typing import NamedTuple

from sixfold.dice.stream import Stream
from sixfold.engine.match.match import Match
from sixfold.engine.referees.silent import imagine_after
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Kind
from sixfold.lab.results import Share

FEWEST_GAMES, MOST_GAMES = 6, 400  # for each option
TOO_LONG = "This game takes too long to play out for an estimate."
_MOST_OPTIONS = 12


class Estimate(NamedTuple):
    key: str
    share: Share

    def __str__(self) -> str:
        """Rounded outward, with the 95% interval. A sample never shows that a result is certain."""
        low, high = (int(100 * end) for end in self.share.interval())
        if not self.share.won:
            return f"under {high + 1}%"
        if self.share.won == self.share.of:
            return f"over {low}%"
        return f"about {min(max(round(100 * self.share.rate), 1), 99)}% ({low} to {high + 1})"


def options_to_weigh(match: Match, seat: str) -> list[str]:
    """The keys that can have an estimate. A game can be imagined only from the start of a step."""
    if seat not in match.now.prompts:
        return []
    prompt = match.now.prompts[seat].prompt
    winnable = match.seat(seat).side in match.game.results(match.scenario)
    in_a_fight = any(depth > 1 for depth in match.spans().values())
    if prompt.kind is not Kind.ONE or not prompt.opens_step or prompt.routine() or not (winnable or in_a_fight):
        return []
    keys = list(dict.fromkeys(map(prompt.write, prompt.big_choices() or prompt.candidates())))
    return keys if 1 < len(keys) <= _MOST_OPTIONS else []


def is_big_choice(match: Match, seat: str) -> bool:
    """Whether the question gets its estimates unasked."""
    if not options_to_weigh(match, seat):
        return False
    prompt = match.now.prompts[seat].prompt
    return bool(prompt.big_choices()) and prompt.quick_to_play_out()


class Estimator:
    """Plays every option with the same dice, over and over, a little at a time. The match is never changed."""

    def __init__(self, match: Match, seat: str, seconds: float, games: int = MOST_GAMES) -> None:
        self._match = match
        self._seat = match.seat(seat)
        self._wins = dict.fromkeys(options_to_weigh(match, seat), 0)
        self._seconds, self._spent = seconds, 0.0
        self._games, self.played = games if self._wins else 0, 0
        self._stake = ""
        self._steps = self._play_all()

    def work(self, seconds: float = float("inf")) -> bool:
        """Play on for about this much processor time. Returns whether there is more to do."""
        began, before = thread_time(), self._spent
        for _ in self._steps:
            self._spent = before + thread_time() - began
            # Give up early if too few games will fit. The first are slow, while the rules' caches fill.
            if self._spent >= self._seconds * min((self.played + 3) / FEWEST_GAMES, 1):
                return False
            if self._spent - before >= seconds:
                return True
        return False

    @property
    def is_complete(self) -> bool:
        return self.played >= self._games

    @property
    def estimates(self) -> list[Estimate]:
        """There are none until enough games have been played to judge by."""
        enough = self.played >= min(FEWEST_GAMES, self._games)
        return [Estimate(key, Share(won, self.played)) for key, won in self._wins.items() if enough]

    @property
    def summary(self) -> str:
        """What was estimated and how, and whether it sets one option above the others."""
        if not (found := self.estimates):
            return TOO_LONG
        best, second, *_ = sorted((each.share for each in found), reverse=True)
        close = " The best are too close to call." if best.interval()[0] <= second.interval()[1] else ""
        stake = f" this {self._stake}" if self._stake else ""
        games = counted(self.played, "game")
        return f"Chances of winning{stake}, estimated from {games} by bots for each.{close}"

    def _play_all(self) -> Iterator[None]:
        rng = Stream(0, "estimate")
        while self.played < self._games:
            seed, winners = rng.number(), []
            for key in self._wins:
                winners.append((yield from self._play_on(key, seed)))
            for key, winner in zip(self._wins, winners, strict=True):
                self._wins[key] += winner == self._seat.side
            self.played += 1

    def _play_on(self, key: str, seed: int) -> Generator[None, None, str]:
        """The result of the first scene now under way that has one: in a campaign, that of this mission or battle."""
        match = self._match
        view = match.game.view(match.now.stack, self._seat)
        stack, ref = imagine_after(match.game, view, match.seats, lambda prompt: prompt.read(key), seed)
        depth = len(stack.scenes)
        while stack.advance(ref):
            depth = min(depth, len(stack.scenes))
            if stack.finished and stack.finished.result and len(stack.scenes) == depth:
                break
            yield
        self._stake = stack.scenes[-1].span
        yield
        return stack.finished.result if stack.finished else ""
