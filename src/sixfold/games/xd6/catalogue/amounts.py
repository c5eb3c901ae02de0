"""Amounts as catalogues write them: dice such as "3d6+1", and Credits."""

import re
from functools import cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from sixfold.dice.rolls import D3, Dice
from sixfold.games.xd6.throws import advantage
from sixfold.inputs.errors import InputError, inside, quoted

Credits = Annotated[int, Meta(ge=0, le=10**12)]
Count = Annotated[int, Meta(ge=0, le=100_000)]


class Pool(NamedTuple):
    """So many d6 and a flat bonus, or else one d3."""

    dice: int
    plus: int = 0
    d3: bool = False

    def roll(self, net: int = 0) -> Dice[int]:
        """The dice to hand the referee, with net advantage. A d3 takes none."""
        return D3 if self.d3 else advantage(self.dice, net, self.plus)

    @property
    def mean(self) -> float:
        return 2 if self.d3 else 3.5 * self.dice + self.plus


@cache
def pool(written: str) -> Pool:
    text = written.lower().replace(" ", "")
    if text == "1d3":
        return Pool(1, d3=True)
    if re.fullmatch(r"[0-9]{1,4}", text):
        return Pool(0, int(text))
    if dice := re.fullmatch(r"([1-9][0-9]?)d6([+-][0-9]{1,2})?", text):
        return Pool(int(dice[1]), int(dice[2] or 0))
    raise InputError(f"expected dice such as 3d6+1 or 1d3, or a number, not {quoted(written)}")


def check_pools(owner: object, *fields: str) -> None:
    """Refuse a struct whose named fields are filled in with anything but dice."""
    for field in fields:
        if written := getattr(owner, field):
            with inside(field):
                pool(written)


def credits(amount: int) -> str:
    return f"{amount:,} Cr"
