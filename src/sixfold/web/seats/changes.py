"""Tells waiting pages that a game has changed. Any thread may announce it."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sixfold.files.disk import file_state
from sixfold.files.links import links_file

_counts: Counter[Path] = Counter()
_listeners: dict[Path, set[Callable[[], object]]] = {}
_lock = threading.Lock()


def version(save: Path) -> object:
    """Differs after any change, even one made by another program, and opens no file."""
    return _counts[save], file_state(save), file_state(links_file(save))


def announce(save: Path) -> None:
    with _lock:
        _counts[save] += 1
        for wake in _listeners.pop(save, ()):
            wake()


@contextmanager
def listening(save: Path, wake: Callable[[], object]) -> Iterator[None]:
    """`wake` is called at the next change only."""
    with _lock:
        (waiting := _listeners.setdefault(save, set())).add(wake)
    try:
        yield
    finally:
        with _lock:
            waiting.discard(wake)
