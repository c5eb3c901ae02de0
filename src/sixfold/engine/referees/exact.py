"""Exact odds, from the same rules that are played: run them once for each distinct reading of each roll."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar, cast

from sixfold.dice.rolls import Dice
from sixfold.engine.referees.chains import absorb, whole_weights
from sixfold.engine.referees.pending_modifiers import Pending, pending, pending_modifiers
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.referee import Modifiers, Reason, Referee, Roller
from sixfold.engine.rules.scenes import Scene, SceneReader, Snapshot, Stack, scene_reader

A = TypeVar("A")
S = TypeVar("S", bound=Scene)
T = TypeVar("T", bound=Hashable)


class Exact(Referee[Any]):
    """Walks one path through a rule's rolls each time it is run. Every prompt gets its default answer."""

    def __init__(self, rulebook: object = None) -> None:
        super().__init__(rulebook)
        self.listening = False
        self._path: list[list[int]] = []  # at each branch: the way taken, and how many there are
        self._depth = 0
        self._ways = self._throws = 1
        self._modifiers: Pending | None = None  # those that this path has not used

    def roll(self, dice: Dice[T], why: Reason, by: Roller | None = None, modifiers: Modifiers = ()) -> T:
        if self._modifiers and by:
            dice = self._modifiers.apply(dice, by)
        return self._branch(dice.weights(), dice.throws)

    def roll_with_second_chance(
        self, dice: Dice[T], why: Reason, by: Roller, modifiers: Modifiers, again: Callable[[T], bool]
    ) -> T:
        return self.roll(dice, why, by)

    def draw(self, lots: int) -> int:
        return self._branch([(lot, 1) for lot in range(lots)], lots)

    def ask(self, seat: str, prompt: Prompt[A]) -> A:
        return prompt.default()

    def say(self, template: str, *values: object, weight: Weight = Weight.PLAIN) -> None:
        pass

    def play_out(self, scene: S, *pushes: type[Scene]) -> S:
        """Run a scene to its end, however it loops, as one branch on how it ends. `pushes` are its children's types."""
        reader = scene_reader((type(scene), *pushes))
        stack = Stack([scene])
        if self._modifiers and self._modifiers.amounts:  # the solved chain is cached, so the modified step comes first
            stack = reader.restore(Snapshot.of(stack))
            if not stack.advance(self):
                return cast(S, stack.scenes[0])
        with pending_modifiers():
            endings, throws = _endings(Snapshot.of(stack), reader, Same(self.rulebook))
        return cast(S, reader.restore(self._branch(endings, throws)).scenes[0])

    def paths(self, rule: Callable[["Exact"], A]) -> Iterator[tuple[A, int, int]]:
        """Each way the rule can go: its result, and its chance as a numerator and a denominator."""
        path, waiting, used = self._path, pending(), set[str]()
        while True:
            self._depth, self._ways, self._throws = 0, 1, 1
            if waiting:
                self._modifiers = waiting.copy()
                with pending_modifiers():
                    result = rule(self)
                used |= waiting.amounts.keys() - self._modifiers.amounts.keys()
            else:
                result = rule(self)
            yield result, self._ways, self._throws
            while path and path[-1][0] + 1 == path[-1][1]:
                path.pop()
            if not path:
                if waiting:
                    waiting.use_up(used)
                return
            path[-1][0] += 1

    def _branch(self, weights: Sequence[tuple[A, int]], throws: int) -> A:
        if self._depth == len(self._path):
            self._path.append([0, len(weights)])
        reading, ways = weights[self._path[self._depth][0]]
        self._depth += 1
        self._ways *= ways
        self._throws *= throws
        return reading


def exact_odds(rule: Callable[[Exact], T], rulebook: object = None) -> dict[T, Fraction]:
    """The chance of each result of `rule`. It runs many times, so it must work on fresh copies of what it changes."""
    ways: dict[tuple[T, int], int] = defaultdict(int)
    for result, count, throws in Exact(rulebook).paths(rule):
        ways[result, throws] += count
    odds: dict[T, Fraction] = defaultdict(Fraction)
    for (result, throws), count in ways.items():
        odds[result] += Fraction(count, throws)
    return dict(odds)


class Same:
    """Lets an unhashable rulebook be part of a cache key."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value


@lru_cache(maxsize=512)
def _endings(start: Snapshot, reader: SceneReader, rulebook: Same) -> tuple[list[tuple[Snapshot, int]], int]:
    endings = absorb(start, lambda state: _steps(state, reader, rulebook))
    weights = whole_weights(endings)
    return list(weights.items()), sum(weights.values())


@lru_cache(maxsize=4096)
def _steps(state: Snapshot, reader: SceneReader, rulebook: Same) -> dict[Snapshot, int]:
    def step(ref: Exact) -> Snapshot:
        stack = reader.restore(state)
        stack.advance(ref)
        return Snapshot.of(stack)

    return {} if state.finished and len(state.scenes) == 1 else whole_weights(exact_odds(step, rulebook.value))
