"""The ground under a fight's range bands, with a skyline beyond the furthest."""

from functools import lru_cache
from typing import NamedTuple

from sixfold.engine.view.drawing import Backdrop, Paint
from sixfold.engine.view.scenery import block, crate, disc, hills, rock, scatter, towers, tuft

WILDS, TOWN, WATER, VOID = "wilds", "town", "water", "void"
SKY_DEPTH = 96
_BLEED = 420
_LABEL_ROOM = 230  # at the left of each band


class Strip(NamedTuple):
    top: int
    depth: int
    cover: bool
    taken: int = 0  # the width of its counters, in the middle


@lru_cache(maxsize=64)
def backdrop(setting: str, dark: bool, width: int, height: int, strips: tuple[Strip, ...]) -> Backdrop:
    built, foot = setting in (TOWN, VOID), SKY_DEPTH + 12
    left, right, whole = _BLEED, _BLEED + width, width + 2 * _BLEED
    layers = [
        (Paint.SKY, block(0, 0, whole, foot)),
        (Paint.LAMP, disc(right - 150, 42, 26) + disc(right - 220, 22, 6)),
        (Paint.FAR, hills("peaks", whole, 30, 50, foot, 26)),
        (Paint.NEAR, towers("town", whole, foot, 84, 36) if built else hills("foothills", whole, 66, 26, foot, 30)),
    ]
    for number, (top, depth, cover, taken) in enumerate(strips):
        ground = hills(f"band {number}", whole, top - 9, 0 if built else 14, height, 1 if built else 18)
        layers += [(Paint.FLOOR, ground), *([(Paint.SHADE, ground)] if number % 2 else [])]
        base, spots = top + depth - 10, list(scatter(f"litter {number}", 4))
        litter = (_litter(setting, left + _LABEL_ROOM + x * width, top + 16 + y * (depth - 28)) for x, y in spots)
        layers.append((Paint.LINE, "".join(litter)))
        if setting in (WILDS, TOWN):
            verges = (left - 40 - 130 * spots[0][0], right + 40 + 130 * spots[1][0], 200 * spots[2][0])
            layers.append((Paint.NEAR, "".join(_landmark(setting, x, base) for x in verges)))
        if cover:
            things = (left + 34, 22), (left + 80, 15), (right - 36, 28), (right - 88, 18), (right - 132, 22)
            aside, middle = max(taken / 2 - (width / 2 - 160), 0) if taken else 0, left + width / 2  # off the captions
            props = ((x + aside if x > middle else x - aside, size) for x, size in things)
            layers.append((Paint.PROP, "".join((crate if built else rock)(x, base, size) for x, size in props)))
    return Backdrop(setting, tuple(layers), dark, _BLEED)


def _landmark(setting: str, x: float, foot: float) -> str:
    """A tree with a flat crown, or a mast with a lamp."""
    shape = "l3-34l-30-6q30-34 66 0l-30 6l3 34Z" if setting == WILDS else "l3-12v-56h28v8h-23v48l3 12Z"
    return f"M{x:.0f} {foot:.0f}{shape}"


def _litter(setting: str, x: float, y: float) -> str:
    if setting == WILDS:
        return tuft(x, y)
    return f"M{x:.0f} {y:.0f}" + ("q8-7 16 0t16 0" if setting == WATER else "h22m6 0h6")
