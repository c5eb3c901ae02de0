"""The Ranged Attacks Modifier table (Combat)."""

from sixfold.games.xd6.catalogue.equipment import RangeClass
from sixfold.games.xd6.catalogue.vocabulary import Reach

REACHES = tuple(Reach)
_ROWS: dict[RangeClass, tuple[int | None, ...]] = {
    RangeClass.HANDGUN: (0, 0, -2, None),
    RangeClass.ASSAULT: (-2, 0, -1, -2),
    RangeClass.RIFLE: (-3, 0, 0, -1),
    RangeClass.MELEE: (0, None, None, None),
    RangeClass.HEAVY: (None, -1, 0, 0),
    RangeClass.THROWN: (0, -1, None, None),
}
_DICE = {(kind, reach): dice for kind, row in _ROWS.items() for reach, dice in zip(REACHES, row, strict=True)}


def range_dice(kind: RangeClass, reach: Reach) -> int | None:
    """The disadvantage dice on an attack, or None if it is impossible."""
    return _DICE[kind, reach]
