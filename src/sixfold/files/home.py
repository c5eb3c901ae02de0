"""The user's data folder."""

import os
import re
import unicodedata
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

SUFFIX = ".sixfold"
LINKS = "-links"  # after the name of a save, for the file of its links


def home() -> Path:
    return Path(os.environ.get("SIXFOLD_HOME") or user_data_path("sixfold", appauthor=False)).expanduser()


def saves_folder() -> Path:
    return home() / "saves"


def slug(title: str) -> str:
    """A file name that is safe everywhere, whatever the title holds."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain))[:48].strip("-") or "game"


def new_save_path(title: str, folder: Path | None = None) -> Path:
    """An unused path for a new save. It avoids the name of a deleted game whose seat links still exist."""
    paths = ((folder or saves_folder()) / f"{slug(title)}-{number}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists() and not path.with_name(path.name + LINKS).exists())


def saved_games(folder: Path | None = None) -> list[Path]:
    """Most recently played first."""
    return sorted((folder or saves_folder()).glob(f"*{SUFFIX}"), key=lambda path: path.stat().st_mtime, reverse=True)
