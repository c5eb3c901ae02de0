"""The end of a save's journal, kept in memory. Every page shows it, and need not wait for the disk to do so."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from sixfold.engine.match.journal import StoredLine

_MOST_KEPT = 256


class LatestLines:
    def __init__(self) -> None:
        self._lines: deque[StoredLine] = deque(maxlen=_MOST_KEPT)
        self._has_all = False

    def replace_from(self, step: int, lines: Iterable[StoredLine]) -> None:
        while self._lines and self._lines[-1].step >= step:
            self._lines.pop()
        self._lines += lines
        self._has_all &= len(self._lines) < _MOST_KEPT

    def back(self, stored: Callable[[], Iterator[StoredLine]]) -> Iterator[StoredLine]:
        """The whole journal, newest first. `stored` reads it so from the file, and is called only for older lines."""
        yield from (kept := list(reversed(self._lines)))
        if self._has_all:
            return
        for count, line in enumerate(islice(stored(), len(kept), None), len(kept)):
            if count == len(self._lines) < _MOST_KEPT:  # two readers must not both add it
                self._lines.appendleft(line)
            yield line
        self._has_all = len(self._lines) < _MOST_KEPT
