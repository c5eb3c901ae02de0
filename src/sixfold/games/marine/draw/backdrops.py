"""The place behind a firefight: a corridor, a ridge or a spaceport, seen from the near side's line."""

from functools import lru_cache

from sixfold.engine.view.drawing import Backdrop, Paint
from sixfold.engine.view.scenery import block, crate, disc, hills, polygon, rock, scatter, towers, tuft
from sixfold.games.marine.model.options import Conditions

CORRIDOR, BUILDING, RIDGE, PORT = "corridor", "building", "ridge", "port"
HORIZON = 150
_SETTINGS = {"": RIDGE, "the way ahead": RIDGE, "the hatching": RIDGE, "the spaceport": PORT}
_Layers = list[tuple[Paint, str]]


def setting_of(place: str, conditions: Conditions) -> str:
    return CORRIDOR if conditions.aboard else _SETTINGS.get(place, BUILDING)


@lru_cache(maxsize=64)
def backdrop(setting: str, dark: bool, width: int, height: int, cover: tuple[int, ...]) -> Backdrop:
    """`cover` gives the foot of each line of things to shelter behind."""
    layers = (_outdoors if setting in (RIDGE, PORT) else _indoors)(setting, width, height)
    shelter, count = rock if setting == RIDGE else crate, width // 76
    for foot in cover:
        sizes = enumerate(scatter(f"cover {foot}", count))
        things = (shelter(190 + (width - 230) * n / count * 1.04, foot, 20 + 10 * size) for n, (size, _) in sizes)
        layers.append((Paint.PROP, "".join(things)))
    return Backdrop(setting, tuple(layers), dark)


def _outdoors(setting: str, width: int, height: int) -> _Layers:
    layers = [(Paint.SKY, block(0, 0, width, HORIZON + 40)), (Paint.LAMP, disc(width * 0.78, 52, 30))]
    layers.append((Paint.FAR, disc(width * 0.68, 30, 9) + hills("peaks", width, 40, 80, HORIZON + 40)))
    if setting == PORT:
        lanes = "".join(f"M{width * (0.3 + 0.1 * n):.0f} {HORIZON}L{width * n / 4:.0f} {height}" for n in range(5))
        apron = block(0, HORIZON, width, height - HORIZON)
        return [*layers, (Paint.NEAR, towers("port", width, HORIZON, 110)), (Paint.FLOOR, apron), (Paint.LINE, lanes)]
    middle = height / 2
    litter = [(20 + x * (width - 40), middle - 20 + y * 150) for x, y in scatter("litter", 26)]
    return [
        *layers,
        (Paint.NEAR, hills("ridge", width, 96, 34, height, 9)),
        (Paint.FLOOR, hills("valley", width, middle - 56, 30, height, 11)),
        (Paint.SHADE, hills("slope", width, height - 200, 36, height, 7)),
        (Paint.NEAR, "".join(rock(x, y, 5 + n) for n, (x, y) in enumerate(litter[:10]))),
        (Paint.LINE, "".join(tuft(x, y) for x, y in litter[10:])),
    ]


def _indoors(setting: str, width: int, height: int) -> _Layers:
    """One-point perspective. A depth runs from 0 at the far wall to 1 at the edge of the picture."""
    middle, ceiling, inset = width / 2, 26, width * 0.2

    def wall(depth: float, right: bool, low: float) -> tuple[float, float]:
        """A point on a side wall, from its top (`low` is 0) to its foot (1)."""
        top, foot, x = ceiling * (1 - depth), HORIZON + depth * (height * 0.8 - HORIZON), inset * (1 - depth)
        return width - x if right else x, top + low * (foot - top)

    def panels(start: float, end: float, top: float = 0, foot: float = 1) -> str:
        corners = (start, top), (end, top), (end, foot), (start, foot)
        return "".join(polygon(*(wall(depth, right, low) for depth, low in corners)) for right in (False, True))

    seams = [(wall(depth, False, 1), wall(depth, True, 1)) for depth in (0.1, 0.26, 0.48, 0.76, 1)]
    across = "".join(f"M{left:.0f} {y:.0f}H{right:.0f}" for (left, y), (right, _) in seams)
    along = "".join(
        f"M{middle + n * width * 0.1:.0f} {HORIZON}L{middle + n * width / 4:.0f} {height}" for n in range(-2, 3)
    )
    bevel = 24 if setting == CORRIDOR else 0
    leaves = (((1, 0), (72, 0), (72, 96 - bevel), (72 - bevel, 96), (1, 96)),)
    door = "".join(polygon(*((middle + way * x, HORIZON - y) for x, y in leaf)) for leaf in leaves for way in (-1, 1))
    screens = "".join(block(middle + x - 32, 64, 64, 30) for x in (-150, 150))
    return [
        (Paint.SKY, block(0, 0, width, HORIZON)),
        (Paint.FLOOR, block(0, HORIZON, width, height - HORIZON)),
        (Paint.LINE, across + along),
        (Paint.FAR, block(inset, ceiling, width - 2 * inset, HORIZON - ceiling)),
        (Paint.NEAR, panels(0, 1)),
        (Paint.SHADE, panels(0.08, 0.14) + panels(0.4, 0.49) + panels(0.8, 0.93) + panels(0, 1, 0.86, 1)),
        (Paint.PROP, door + screens),
        (Paint.LAMP, block(middle - 40, 36, 80, 7) + panels(0.19, 0.35, 0.2, 0.23) + panels(0.55, 0.74, 0.2, 0.23)),
    ]
