"""The user's data folder."""

import os
import unicodedata
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

SUFFIX = ".sixfold"
LINKS = "-links"  # after the name of a save, for the file of its links
POINTS = "-points"  # and for the folder of its save points


def home() -> Path:
    return Path(os.environ.get("SIXFOLD_HOME") or user_data_path("sixfold", appauthor=False)).expanduser()


def saves_folder() -> Path:
    return home() / "saves"


def slug(title: str) -> str:
    """A file name that is safe everywhere, with the title's letters and digits in any script."""
    letters = unicodedata.normalize("NFKC", title).lower()
    kept = "".join(letter if unicodedata.category(letter)[0] in "LNM" else " " for letter in letters)
    return "-".join(word for word in kept.split() if any(map(str.isalnum, word)))[:48].strip("-") or "game"


def new_save_path(title: str, folder: Path | None = None) -> Path:
    paths = ((folder or saves_folder()) / f"{slug(title)}-{number}{SUFFIX}" for number in count(1))
    return next(filter(is_free, paths))


def is_free(path: Path) -> bool:
    """Whether a new save may have this name: it must not inherit an earlier game's links or save points."""
    return not any(os.path.lexists(f"{path}{ending}") for ending in ("", LINKS, POINTS))


def saved_games(folder: Path | None = None) -> list[Path]:
    """Most recently played first."""
    return sorted((folder or saves_folder()).glob(f"*{SUFFIX}"), key=changed_at, reverse=True)


def changed_at(path: Path) -> float:
    """Zero for a file that has just gone, or a link that leads nowhere."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
