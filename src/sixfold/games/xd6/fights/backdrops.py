"""The ground under a fight's range bands, with a skyline beyond the furthest."""

from functools import lru_cache
from typing import NamedTuple

from sixfold.engine.view.drawing import Backdrop, Paint
from sixfold.engine.view.scenery import block, crate, disc, hills, rock, scatter, towers, tuft

WILDS, TOWN, WATER, VOID = "wilds", "town", "water", "void"
SKY_DEPTH = 96
_LABEL_ROOM = 230  # at the left of each band


class Strip(NamedTuple):
    top: int
    depth: int
    cover: bool


@lru_cache(maxsize=64)
def backdrop(setting: str, dark: bool, width: int, height: int, strips: tuple[Strip, ...]) -> Backdrop:
    built, foot = setting in (TOWN, VOID), SKY_DEPTH + 12
    layers = [
        (Paint.SKY, block(0, 0, width, foot)),
        (Paint.LAMP, disc(width * 0.72, 42, 26) + disc(width * 0.62, 22, 6)),
        (Paint.FAR, hills("peaks", width, 30, 50, foot)),
        (Paint.NEAR, towers("town", width, foot, 84, 18) if built else hills("foothills", width, 66, 26, foot, 20)),
    ]
    for number, (top, depth, cover) in enumerate(strips):
        ground = hills(f"band {number}", width, top - 8, 0 if built else 12, height, 1 if built else 12)
        layers += [(Paint.FLOOR, ground), *([(Paint.SHADE, ground)] if number % 2 else [])]
        spots = [(_LABEL_ROOM + x * (width - _LABEL_ROOM - 40), y) for x, y in scatter(f"litter {number}", 4)]
        layers.append((Paint.LINE, "".join(_litter(setting, x, top + 16 + y * (depth - 28)) for x, y in spots)))
        if cover:
            shelter = crate if built else rock
            things = (shelter(x, top + depth - 10, size) for x, size in ((34, 24), (78, 15), (width - 36, 28)))
            layers.append((Paint.PROP, "".join(things) + shelter(width - 88, top + depth - 10, 18)))
    return Backdrop(setting, tuple(layers), dark)


def _litter(setting: str, x: float, y: float) -> str:
    if setting == WILDS:
        return tuft(x, y)
    return f"M{x:.0f} {y:.0f}" + ("q8-7 16 0t16 0" if setting == WATER else "h22m6 0h6")
