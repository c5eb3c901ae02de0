"""Shapes for backdrops, as SVG path data. They are scattered by a key, never by the game's dice."""

from collections.abc import Iterator
from hashlib import shake_128


def scatter(key: str, count: int) -> Iterator[tuple[float, float]]:
    """Pairs of fractions from 0 to 1, always the same for one key."""
    noise = shake_128(key.encode()).digest(2 * count)
    return ((a / 255, b / 255) for a, b in zip(noise[::2], noise[1::2], strict=True))


def polygon(*points: tuple[float, float]) -> str:
    return "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in points) + "Z"


def block(left: float, top: float, width: float, height: float) -> str:
    return f"M{left:.0f} {top:.0f}h{width:.0f}v{height:.0f}h{-width:.0f}Z"


def disc(x: float, y: float, radius: int) -> str:
    return f"M{x:.0f} {y - radius:.0f}a{radius} {radius} 0 1 0 .1 0Z"


def hills(key: str, width: float, top: float, rise: float, foot: float, peaks: int = 14) -> str:
    """Ground from side to side and down to `foot`. Its upper edge wanders by `rise` below `top`."""
    edge = ((width * n / peaks, top + rise * drop) for n, (drop, _) in enumerate(scatter(key, peaks + 1)))
    return polygon((0, foot), *edge, (width, foot))


def towers(key: str, width: float, foot: float, tallest: float, count: int = 16) -> str:
    step = width / count
    return "".join(
        block(n * step, foot - (height := tallest * (0.25 + 0.75 * tall)), step * (0.7 + 0.3 * wide), height)
        for n, (tall, wide) in enumerate(scatter(key, count))
    )


def rock(x: float, foot: float, size: float) -> str:
    corners = (-1, 0), (-0.8, 0.55), (-0.25, 0.95), (0.45, 0.8), (0.9, 0.35), (1, 0)
    return polygon(*((x + across * size, foot - up * size) for across, up in corners))


def crate(x: float, foot: float, size: float) -> str:
    return block(x - size, foot - size, 2 * size, size) + block(
        x - 0.7 * size, foot - 0.7 * size, 1.4 * size, 0.4 * size
    )


def tuft(x: float, foot: float) -> str:
    return f"M{x:.0f} {foot:.0f}l-7-11m7 11v-15m0 15l7-11"
