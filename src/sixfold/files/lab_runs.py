"""The lab's runs, kept in the data folder as one JSON file each."""

import re
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from sixfold.files.disk import replace_file
from sixfold.files.home import changed_at, home

T = TypeVar("T")
_MOST_KEPT = 100


def _path(id: str) -> Path:
    return home() / "lab" / f"{id}.json"


def keep_run(id: str, run: Struct) -> None:
    """The oldest are dropped."""
    replace_file(_path(id), msgspec.json.encode(run))
    for old in kept_run_ids()[_MOST_KEPT:]:
        _path(old).unlink(missing_ok=True)


def kept_run_ids() -> list[str]:
    """Newest first."""
    return [path.stem for path in sorted(_path("any").parent.glob("*.json"), key=changed_at, reverse=True)]


def read_run(id: str, shape: type[T]) -> T | None:
    """None for one that is missing or damaged."""
    if re.fullmatch("[0-9a-f]{8}", id):
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(_path(id).read_bytes(), type=shape)
    return None
