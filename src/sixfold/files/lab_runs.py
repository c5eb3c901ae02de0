"""The lab's runs, kept in the data folder as one JSON file each."""

import re
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from sixfold.files.disk import replace_file
from sixfold.files.home import changed_at, home

T = TypeVar("T")


class Origin(StrEnum):
    """Where a run was made. Each has its own limit, so that a script in a loop pushes out only scripts' runs."""

    BROWSER = "browser"
    TERMINAL = "terminal"
    SCRIPT = "script"


MOST_KEPT = {Origin.BROWSER: 100, Origin.TERMINAL: 100, Origin.SCRIPT: 10}


class RunFile(NamedTuple):
    id: str
    origin: Origin
    kept_at: float


def _path(id: str, origin: Origin) -> Path:
    return home() / "lab" / ("" if origin is Origin.BROWSER else origin) / f"{id}.json"


def _files(origin: Origin) -> list[RunFile]:
    found = (RunFile(path.stem, origin, changed_at(path)) for path in _path("any", origin).parent.glob("*.json"))
    return sorted(found, key=lambda file: -file.kept_at)


def write_run(id: str, origin: Origin, run: Struct) -> None:
    """The oldest of the same origin are dropped."""
    replace_file(_path(id, origin), msgspec.json.encode(run))
    for old in _files(origin)[MOST_KEPT[origin] :]:
        _path(old.id, origin).unlink(missing_ok=True)


def run_files() -> list[RunFile]:
    """Newest first."""
    return sorted((file for origin in Origin for file in _files(origin)), key=lambda file: -file.kept_at)


def read_run(id: str, shape: type[T]) -> T | None:
    """None for one that is missing or damaged."""
    for origin in Origin if re.fullmatch("[0-9a-f]{8}", id) else ():
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(_path(id, origin).read_bytes(), type=shape)
    return None
