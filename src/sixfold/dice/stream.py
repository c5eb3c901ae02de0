"""Seeded random numbers that are the same on every machine and can resume at any position at once."""

import hashlib
import secrets
import struct
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, count, product
from typing import TypeVar

import msgspec

T = TypeVar("T")
Faces = tuple[int, ...]

_BLOCK = 48
_unpack_block = struct.Struct(f"<{_BLOCK}Q").unpack
_DICE_PER_NUMBER = 12  # leaves a bias under one in a billion in a 64-bit number
_THREE_DICE = [faces[::-1] for faces in product(range(1, 7), repeat=3)]


def fresh_seed() -> int:
    return secrets.randbelow(10**12)


def _block(seed: int, name: str, turn: int, index: int) -> tuple[int, ...]:
    # A hash, not a Mersenne Twister: the rolls that a player has seen say nothing about those to come.
    return _unpack_block(hashlib.shake_128(f"{seed}/{name}/{turn}/{index}".encode()).digest(8 * _BLOCK))


_recent_block = lru_cache(maxsize=32)(_block)


def numbers(seed: int, name: str) -> Iterator[int]:
    """The numbers of `Stream(seed, name)`, as fast as Python can hand them out."""
    return chain.from_iterable(map(partial(_block, seed, name, 0), count()))


def throw(numbers: Iterator[int], dice: int) -> Faces:
    """Throw six-sided dice. Up to twelve come from one number, as its digits in base six."""
    digits = next(numbers)
    lowest = digits % 6**6
    faces = _THREE_DICE[lowest % 216] + _THREE_DICE[lowest // 216]
    if dice <= 6:
        return faces if dice == 6 else faces[:dice]
    faces += _THREE_DICE[digits // 216**2 % 216] + _THREE_DICE[digits // 216**3 % 216]
    return faces[:dice] if dice <= _DICE_PER_NUMBER else faces + throw(numbers, dice - _DICE_PER_NUMBER)


class Stream(msgspec.Struct, gc=False):
    """A position in a named sequence of random numbers. Streams with different names are independent."""

    seed: int
    name: str = ""
    turn: int = 0
    position: int = 0

    def number(self) -> int:
        index, offset = divmod(self.position, _BLOCK)
        self.position += 1
        return _recent_block(self.seed, self.name, self.turn, index)[offset]

    def below(self, limit: int) -> int:
        return self.number() % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.number())
