"""The latest games stay open between requests, so that an answer need not load its save. The file has the last word."""

import os
import threading
from pathlib import Path
from typing import NamedTuple

from sixfold.api.matches import open_match
from sixfold.engine.match.match import Match
from sixfold.files.disk import file_state
from sixfold.files.saves import SaveFile

_MOST_KEPT = 4


class OpenGame(NamedTuple):
    save: SaveFile
    match: Match


_kept: dict[Path, tuple[OpenGame, object]] = {}  # with the state of its file; the oldest first
_lock = threading.Lock()


def take(path: Path) -> OpenGame:
    """The game as its file has it now. Give it back with `keep`, or else close its save."""
    with _lock:
        game, state = _kept.pop(path, (None, None))
    save = game.save if game else SaveFile(path)
    try:
        if game and state == file_state(path) and save.is_as_last_seen():
            return game
        save.close()
        return OpenGame(save, open_match(save))
    except BaseException:
        save.close()
        raise


def keep(save: SaveFile, match: Match) -> None:
    if save.is_a_copy:
        save.close()
        return
    if os.name != "posix":
        save.close()  # Windows lets nobody move or delete an open file; the next request connects again
    match.stint = None
    with _lock:
        _kept[save.path] = OpenGame(save, match), file_state(save.path)
        if len(_kept) > _MOST_KEPT:
            oldest, _ = _kept.pop(next(iter(_kept)))
            oldest.save.close()
