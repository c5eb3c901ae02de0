"""Gambling (pp. 48-49). Each round is a step."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from sixfold.dice.rolls import passes
from sixfold.engine.referees.chains import absorb, whole_weights
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Event, joined
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Referee, Roller
from sixfold.engine.rules.scenes import FINISHED, Next, Scene
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.marine.carousing.roll_off import highest_first
from sixfold.games.marine.model.figures import Figure

MOST_PLAYERS = 4
GAMBLING = Source("Gambling", 49, {2: "Stays in", 1: "Stays in at -1 Rep", 0: "Cleaned out"})
_ODD_POINT = Source("Gambling: the odd point", 49)
CLEANED_OUT = -1  # a player's current Rep once it is out of the game

Reps = tuple[int, ...]


def play_round(ref: Referee, reps: Reps, players: Sequence[Roller | None]) -> Reps:
    """Each player's current Rep after a round."""
    after = []
    for rep, player in zip(reps, players, strict=True):
        passed = rep != CLEANED_OUT and ref.roll(passes(2, rep), GAMBLING, player)
        after.append(rep - (passed == 1) if passed else CLEANED_OUT)
    return tuple(after)


def _still_in(reps: Reps) -> int:
    return len(reps) - reps.count(CLEANED_OUT)


def _settled(reps: Reps) -> bool:
    """Whether the game is over for the Star, who is first. The others' later rounds are not played (H43)."""
    return reps[0] == CLEANED_OUT or _still_in(reps) == 1


class HandPlayed(Event, tag="Dealt"):
    players: Sequence[Figure]
    before: Reps
    after: Reps

    def text(self) -> str:
        news = [
            f"{player.name} is cleaned out" if rep == CLEANED_OUT else f"{player.name} slips to Rep {rep}"
            for player, rep in self._changes()
        ]
        return f"{joined(news)}." if news else "A hand goes by, and nobody blinks."

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.TAG, p.id, label="bust" if rep == CLEANED_OUT else "-1") for p, rep in self._changes()]

    def _changes(self) -> list[tuple[Figure, int]]:
        return [(p, now) for p, was, now in zip(self.players, self.before, self.after, strict=True) if now != was]


class CardGame(Scene, tag="CardGame"):
    """The Star is the first of `players`, and `fame` is what it has won or lost at the end."""

    players: list[Figure]
    reps: Reps
    fame: int = 0

    def step(self, ref: Referee) -> Next:
        before, self.reps = self.reps, play_round(ref, self.reps, self.players)
        ref.tell(HandPlayed(self.players, before, self.reps))
        if not _settled(self.reps):
            return None
        if _still_in(self.reps):
            self.fame = -len(before) if self.reps[0] == CLEANED_OUT else len(before)
        else:
            self.fame = self._share(ref, [p for p, rep in zip(self.players, before, strict=True) if rep != CLEANED_OUT])
        return FINISHED

    def _share(self, ref: Referee, sharers: list[Figure]) -> int:
        """Those who go out together at the last split the pot, and roll for an odd point."""
        ref.say("{} split the pot.", sharers)
        share, odd = divmod(len(self.players), len(sharers))
        return share + (self.players[0] in highest_first(ref, sharers, _ODD_POINT)[:odd] if odd else 0)


def gambling_odds(players: Sequence[Figure]) -> Odds:
    return _odds(len(players), lambda: {_canonical(tuple(player.rep for player in players)): Fraction(1)})


def odds_against_strangers(star: Figure, count: int, reps: Callable[[], Mapping[int, Fraction]]) -> Odds:
    """The odds before the other players are rolled. `reps` gives the chance of each Rep for one of them."""

    def tables() -> dict[Reps, Fraction]:
        chances: dict[Reps, Fraction] = defaultdict(Fraction)
        for seated in product(reps().items(), repeat=count):
            chances[_canonical((star.rep, *(rep for rep, _ in seated)))] += prod(chance for _, chance in seated)
        return chances

    return _odds(count + 1, tables)


def _odds(stake: int, tables: Callable[[], Mapping[Reps, Fraction]]) -> Odds:
    bands = {
        1: Band(Tone.BEST, f"Wins {stake}"),
        0: Band(Tone.GOOD, "Splits the pot"),
        -1: Band(Tone.WORST, f"Loses {stake}"),
    }

    def solve() -> dict[Band, Fraction]:
        odds: dict[Band, Fraction] = defaultdict(Fraction)
        for reps, share in tables().items():
            for ending, chance in endings(reps).items():
                odds[bands[ending]] += share * chance
        return dict(odds)

    return Odds("Fame", solve)


@cache
def endings(reps: Reps) -> dict[int, Fraction]:
    """The chances that the first player wins (1), splits the pot (0) and loses (-1)."""
    reached = absorb(reps, _next_rounds)
    return {_still_in(end) and (-1 if end[0] == CLEANED_OUT else 1): chance for end, chance in reached.items()}


@cache
def _next_rounds(reps: Reps) -> dict[Reps, int]:
    nobody = [None] * len(reps)
    return {} if _settled(reps) else whole_weights(exact_odds(lambda ref: _canonical(play_round(ref, reps, nobody))))


def _canonical(reps: Reps) -> Reps:
    """Reduce games that have the same odds for the Star to one state, so that there are fewer states to solve."""
    others = sorted([rep for rep in reps[1:] if rep != CLEANED_OUT])
    if reps[0] == CLEANED_OUT:
        return (CLEANED_OUT, 0) if others else (CLEANED_OUT,)
    return (reps[0], *others) if others else (0,)
