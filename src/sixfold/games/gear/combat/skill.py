"""The skill roll: the highest die, plus 1 for each six after the first, plus modifiers. All ones is a fumble."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from sixfold.dice.rolls import Dice, chance
from sixfold.dice.stream import Faces
from sixfold.engine.rules.referee import Modifier, Referee, Roller
from sixfold.engine.rules.tables import Source

FUMBLE = -1  # the reading of a fumble; every other total stops at 0
DEFECTIVE = Source("Defective system", 2)

Items = tuple[tuple[str, int], ...]  # named modifiers, zeros included


class Check(NamedTuple):
    """A skill roll, ready to make. With `defective`, an extra die of that number or less subtracts that number."""

    dice: int
    items: Items = ()
    defective: int = 0

    @property
    def plus(self) -> int:
        return sum([amount for _, amount in self.items])

    @property
    def modifiers(self) -> list[Modifier]:
        return [Modifier(name, amount) for name, amount in self.items if amount]

    def adding(self, name: str, amount: int) -> "Check":
        return self._replace(items=(*self.items, (name, amount)))

    def roll(
        self, ref: Referee, why: Source, by: Roller | None = None, again: Callable[[int], bool] | None = None
    ) -> int:
        """The total, or `FUMBLE`. `again` may pay for one reroll."""
        check = self
        if self.defective and ref.roll(chance(self.defective), DEFECTIVE, by):
            check = self.adding("Defective", -self.defective)
        dice = skill_dice(check.dice, check.plus)
        if again and by:
            return ref.roll_with_second_chance(dice, why, by, check.modifiers, again)
        return ref.roll(dice, why, by, check.modifiers)

    def __str__(self) -> str:
        itemised = ", ".join(map(str, self.modifiers))
        return skill_dice(self.dice, self.plus).label + (f" ({itemised})" if itemised else "")


@cache
def skill_dice(count: int, plus: int = 0) -> Dice[int]:
    """With no dice there is no fumble, and the total is the modifier alone."""

    def read(faces: Faces) -> int:
        highest = max(faces, default=0)
        return FUMBLE if highest == 1 else max(highest + max(faces.count(6) - 1, 0) + plus, 0)

    return Dice(count, read, f"{count}d6{plus:+}" if plus else "", spell_total)


def spell_total(total: int) -> str:
    return "a fumble" if total == FUMBLE else str(total)


def margin(attack: int, defense: int) -> int:
    """The margin of success, or 0 for a miss. A fumbled defense is hit by any attack but a fumble."""
    if attack == FUMBLE:
        return 0
    return max(attack, 1) if defense == FUMBLE else max(attack - defense, 0)
