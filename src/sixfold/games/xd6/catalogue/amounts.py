"""Amounts as catalogues write them: dice such as "3d6+1", and Credits."""

import re
from functools import cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from sixfold.dice.rolls import D3, Dice, halved
from sixfold.games.xd6.basics.throws import advantage
from sixfold.inputs.errors import InputError, inside, quoted

Credits = Annotated[int, Meta(ge=0, le=10**12)]
Count = Annotated[int, Meta(ge=0, le=100_000)]


class DiceAmount(NamedTuple):
    """A parsed amount such as "3d6+1": a number of d6, or one d3, plus a flat bonus."""

    dice: int
    plus: int = 0
    d3: bool = False

    def roll(self, net: int = 0) -> Dice[int]:
        """The dice to hand the referee, with net advantage."""
        return _d3(net, self.plus) if self.d3 else advantage(self.dice, net, self.plus)

    @property
    def mean(self) -> float:
        return (2 if self.d3 else 3.5 * self.dice) + self.plus

    @property
    def most(self) -> int:
        return (3 if self.d3 else 6 * self.dice) + self.plus

    def __str__(self) -> str:
        if not self.dice:
            return str(max(self.plus, 0))
        return f"{self.dice}d{3 if self.d3 else 6}" + (f"{self.plus:+}" if self.plus else "")


@cache
def _d3(net: int, plus: int) -> Dice[int]:
    if not (net or plus):
        return D3
    die, label = advantage(1, net), str(DiceAmount(1, plus, d3=True)) + (f" at {net:+}D" if net else "")
    return Dice(die.count, lambda faces: halved(die.read(faces)) + plus, label)


@cache
def pool(written: str) -> DiceAmount:
    text = written.lower().replace(" ", "")
    if d3 := re.fullmatch(r"1d3([+-][0-9]{1,2})?", text):
        return DiceAmount(1, int(d3[1] or 0), d3=True)
    if re.fullmatch(r"[0-9]{1,4}", text):
        return DiceAmount(0, int(text))
    if dice := re.fullmatch(r"([1-9][0-9]?)d6([+-][0-9]{1,2})?", text):
        return DiceAmount(int(dice[1]), int(dice[2] or 0))
    raise InputError(f"expected dice such as 3d6+1 or 1d3, or a number, not {quoted(written)}")


def check_pools(owner: object, *fields: str) -> None:
    """Refuse a struct whose named fields are filled in with anything but dice."""
    for field in fields:
        if written := getattr(owner, field):
            _check_pool(field, written)


@cache
def _check_pool(field: str, written: str) -> None:
    """Cached, since a fight's people are loaded with all their effects at every step."""
    with inside(field):
        pool(written)


def credits(amount: int) -> str:
    return f"{amount:,} Cr"
