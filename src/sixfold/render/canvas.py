"""A sheet of coloured letters, and the signs that boards are drawn with on it."""

from collections.abc import Iterable
from itertools import pairwise

from rich.text import Text

from sixfold.engine.view.drawing import Ground, Stance

_SIDE_STYLES = ("bold cyan", "bold dark_orange", "bold green", "bold magenta")
TERRAIN = {
    Ground.WOODS: ("♣", "green"),
    Ground.ROUGH: (":", "magenta"),
    Ground.HILL: ("~", "yellow"),
    Ground.RIDGE: ("^", "bold yellow"),
    Ground.WALL: ("=", "red"),
    Ground.BUILDING: ("░", "blue"),
    Ground.BUNKER: ("▓", "blue"),
    Ground.SAND: (",", "yellow"),
    Ground.JUNGLE: ("♠", "bold green"),
    Ground.SWAMP: ('"', "cyan"),
    Ground.URBAN: ("░", "white"),
    Ground.DENSE_URBAN: ("▓", "white"),
    Ground.LAND: ("▒", "green"),
    Ground.RIVER: ("=", "cyan"),
    Ground.SHALLOWS: ("~", "cyan"),
    Ground.DEEP: ("≈", "blue"),
    Ground.UNKNOWN: ("?", "blue"),
}
STANCE_SIGNS = {Stance.HIDING: "_", Stance.DOWN: "-", Stance.DESTROYED: "x"}


def side_style(side: int | None) -> str:
    return "" if side is None else _SIDE_STYLES[side % len(_SIDE_STYLES)]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._cells = [[(" ", "")] * width for _ in range(height)]

    def put(self, x: int, y: int, letter: str, style: str) -> None:
        if 0 <= y < len(self._cells) and 0 <= x < len(self._cells[0]):
            self._cells[y][x] = letter, style

    def write_if_clear(self, middle: int, y: int, words: str, style: str) -> None:
        start = middle - len(words) // 2
        if 0 <= y < len(self._cells) and all(cell[0] == " " for cell in self._cells[y][start : start + len(words)]):
            self.write(middle, y, words, style)

    def write(self, middle: int, y: int, words: str, style: str) -> None:
        for offset, letter in enumerate(words):
            self.put(middle - len(words) // 2 + offset, y, letter, style)

    def write_between(self, left: int, right: int, y: int, words: str, style: str) -> None:
        """Centre words between two columns, leaving both alone. Words that are cut short say so."""
        room = right - left - 1
        if room > 0:
            self.write(left + 1 + room // 2, y, words if len(words) <= room else words[: room - 1] + "…", style)

    def line(self, points: Iterable[tuple[int, int]], letter: str, style: str) -> None:
        for (x0, y0), (x1, y1) in pairwise(points):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            drawn = letter or ("═" if y0 == y1 else "║" if x0 == x1 else "·")
            for step in range(steps + 1):
                self.put(x0 + (x1 - x0) * step // steps, y0 + (y1 - y0) * step // steps, drawn, style)

    def frame(self, left: int, top: int, right: int, bottom: int, style: str) -> None:
        for y in range(top, bottom + 1):
            start, fill, end = "┌─┐" if y == top else "└─┘" if y == bottom else "│ │"
            for x in range(left, right + 1):
                self.put(x, y, start if x == left else end if x == right else fill, style)

    def text(self) -> Text:
        rows = [Text.assemble(*row) for row in self._cells]
        for row in rows:
            row.rstrip()
        return Text("\n", no_wrap=True).join(rows)
