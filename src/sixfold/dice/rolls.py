"""A pool of six-sided dice and a way of reading it. Rules see the reading and never the faces."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import Any, Generic, TypeVar

from sixfold.dice.stream import Faces

T_co = TypeVar("T_co", bound=Hashable, covariant=True)
U = TypeVar("U", bound=Hashable)

_SIDES = range(1, 7)
MOST_TABULATED = 5


class Dice(Generic[T_co]):
    """So many d6, read one way. Build each in a cached function: an instance remembers its own odds.

    `ordered` says that the reading depends on which die shows which face, as in d66.
    """

    __slots__ = ("_weights", "count", "counts", "label", "ordered", "plus", "read", "show", "table", "throws")

    def __init__(
        self,
        count: int,
        read: Callable[[Faces], T_co],
        label: str = "",
        show: Callable[[Any], str] = str,
        counts: Callable[[int], bool] | None = None,
        ordered: bool = False,
        plus: "Callable[[int], Dice[T_co]] | None" = None,
    ) -> None:
        self.count = count
        self.read = read
        self.label = label or f"{count}d6"
        self.show = show  # words for a reading
        self.counts = counts  # which faces to light up in the journal
        self.ordered = ordered
        self.plus = plus  # for dice that read as success or failure: the same roll with a number added
        self.throws: int = 6**count
        self.table: tuple[T_co, ...] = ()
        self._weights: tuple[tuple[T_co, int], ...] = ()

    def tabulate(self) -> tuple[T_co, ...]:
        """Fill `table` with the reading of each throw, in the order of `stream.throw`. Only small pools repay it."""
        self.table = tuple(self.read(faces[::-1]) for faces in product(_SIDES, repeat=self.count))
        return self.table

    def weights(self) -> tuple[tuple[T_co, int], ...]:
        """Each distinct reading, with how many of the `throws` give it."""
        if not self._weights:
            tally: Counter[T_co] = Counter()
            if self.ordered:
                tally.update(map(self.read, product(_SIDES, repeat=self.count)))
            else:
                for faces in combinations_with_replacement(_SIDES, self.count):
                    tally[self.read(faces)] += factorial(self.count) // prod(map(factorial, Counter(faces).values()))
            self._weights = tuple(tally.items())
        return self._weights

    def modified(self, amount: int) -> "Dice[T_co] | None":
        """The same roll with a referee's modifier, or None if it has no number to add one to.

        A number is held to what the dice could have read, so that no rule meets one that it does not expect.
        """
        if self.plus:
            return self.plus(amount)
        if type(self.read((1,) * self.count)) is not int:
            return None
        possible: list[Any] = [reading for reading, _ in self.weights()]
        return self.then(lambda reading: min(possible, key=lambda other: abs(other - reading - amount)), self.show)

    def then(self, reread: Callable[[T_co], U], show: Callable[[U], str] = str) -> "Dice[U]":
        """The same dice, with the reading turned into a result."""
        return Dice(self.count, lambda faces: reread(self.read(faces)), self.label, show, self.counts, self.ordered)


@cache
def passes(count: int, target: int, most: int | None = None) -> Dice[int]:
    """How many dice show `target` or less, up to `most`. A six never passes."""
    count, highest = max(count, 0), min(target, 5)

    def read(faces: Faces) -> int:
        passed = sum(face <= highest for face in faces)
        return passed if most is None else min(passed, most)

    return Dice(count, read, f"{count}d6 against {target}", "pass {}".format, lambda face: face <= highest)


@cache
def total(count: int, plus: int = 0) -> Dice[int]:
    return Dice(count, lambda faces: sum(faces) + plus, f"{count}d6{plus:+}" if plus else "")


@cache
def chance(highest: int) -> Dice[bool]:
    """One die that comes off on `highest` or less."""
    label = f"1d6, on 1-{highest}" if highest > 1 else "1d6, on a 1"
    return Dice(1, lambda faces: faces[0] <= highest, label, yes_or_no, lambda face: face <= highest)


@cache
def each(count: int) -> Dice[Faces]:
    """Every die read by itself, in order. Exact odds branch on all 6**count throws, so keep it out of them."""
    return Dice(count, lambda faces: faces, show=lambda faces: ", ".join(map(str, faces)), ordered=True)


def yes_or_no(happened: bool) -> str:
    return "yes" if happened else "no"


def halved(face: int) -> int:
    return (face + 1) // 2


D6 = total(1)
D3 = Dice(1, lambda faces: halved(faces[0]), "1d3")
D66 = Dice(2, lambda faces: 10 * faces[0] + faces[1], "d66", ordered=True)
# Tables of 12 and 18 rows: the first die picks a block of six, by halves or by thirds.
D26 = Dice(2, lambda faces: 10 * ((faces[0] + 2) // 3) + faces[1], "d26", ordered=True)
D36 = Dice(2, lambda faces: 10 * halved(faces[0]) + faces[1], "d36", ordered=True)
