"""What the table or the map says about an attack, and what the attacker has chosen to do."""

from collections.abc import Sequence
from typing import NamedTuple

from sixfold.games.gear.catalogue.perks import Facing, System
from sixfold.games.gear.catalogue.units import Speed
from sixfold.inputs.names import Term


class SpeedBand(Term):
    STATIONARY = "stationary", "Stationary"
    HALF = "half", "Half speed"
    COMBAT = "combat", "Combat speed"
    TOP = "top", "Top speed"


class Range(Term):
    POINT_BLANK = "point-blank", "Point blank"
    SHORT = "short", "Short range"
    MEDIUM = "medium", "Medium range"
    LONG = "long", "Long range"
    EXTREME = "extreme", "Extreme range"


class FireMode(Term):
    """A single shot, or one of the three rate-of-fire attacks."""

    SINGLE = "single", "Single shot"
    BURST = "burst", "Burst"
    WALKING = "walking", "Walking fire"
    SATURATION = "saturation", "Saturation fire"


class Shot(NamedTuple):
    """Which weapon is used, and how."""

    gun: int  # its place in the unit's `guns`
    fire: FireMode = FireMode.SINGLE
    called: System | None = None
    extra_targets: int = 0  # of walking fire
    linked: bool = False  # with the other weapons of its Weapon Link


class Situation(NamedTuple):
    """Where a target stands from an attacker. Give `speed` or `target_moved` only to weigh a move not yet made."""

    range: int  # in hexes or inches; 0 is point blank
    obscurement: int = 0  # terrain, smoke and hull down, before Low Profile; for indirect fire, the observer's
    rear: bool = False  # the attack comes from the target's rear half
    indirect: bool = False
    speed: SpeedBand | None = None  # the attacker's
    target_moved: int | None = None
    flank: Facing | None = None  # the target's left or right, unless the attack comes from dead ahead or astern


SPEED_MODIFIER = {SpeedBand.STATIONARY: 2, SpeedBand.HALF: 1, SpeedBand.COMBAT: 0, SpeedBand.TOP: -3}
RANGE_MODIFIER = {Range.POINT_BLANK: 1, Range.SHORT: 0, Range.MEDIUM: -1, Range.LONG: -2, Range.EXTREME: -3}
_BANDS = (Range.SHORT, Range.MEDIUM, Range.LONG, Range.EXTREME)
_BY_HEXES = (-3, -2, -2, -1, -1, 0, 0, 1, 1, 1, *[2] * 10)


def range_band(bands: Sequence[int], distance: int) -> Range | None:
    """`bands` are where Short, Medium, Long and Extreme end. None is out of range."""
    if not distance:
        return Range.POINT_BLANK
    for band, end in zip(_BANDS, bands, strict=True):
        if distance <= end:
            return band
    return None


def band_limit(speed: Speed, band: SpeedBand) -> int:
    """The most MP that a unit can spend in a speed band."""
    if band is SpeedBand.TOP:
        return speed.top
    return speed.combat if band is SpeedBand.COMBAT else speed.combat // 2 if band is SpeedBand.HALF else 0


def doubling_bands(base_range: int) -> tuple[int, int, int, int]:
    return base_range, 2 * base_range, 4 * base_range, 8 * base_range


def movement_modifier(hexes: int) -> int:
    """What the hexes moved add to a defense, and what the impact speed adds to a ram's multiplier."""
    return _BY_HEXES[hexes] if hexes < len(_BY_HEXES) else 3
