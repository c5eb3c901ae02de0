"""Named save points: whole copies of a save, in a folder beside it."""

from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from sixfold.files.home import SUFFIX
from sixfold.files.saves import SaveFile
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import find_key, fold

_LONGEST_FILE_NAME = 200


def points(save: Path) -> dict[str, Path]:
    """By name, newest first."""
    files = sorted(_folder(save).glob(f"at-*{SUFFIX}"), key=lambda path: path.stat().st_mtime, reverse=True)
    return {unquote(path.stem.removeprefix("at-")): path for path in files}


def keep_point(save: SaveFile, name: str) -> None:
    _refuse_ironman(save)
    name = " ".join(name.split())
    file_name = f"at-{quote(name, safe=' ')}{SUFFIX}"
    if not fold(name) or not name.isprintable() or len(name) > 60 or len(file_name) > _LONGEST_FILE_NAME:
        raise InputError("give the save point a short name, with a letter or a digit in it")
    if fold(name) in map(fold, points(save.path)):
        raise InputError(f"there is already a save point called {quoted(name)}")
    save.copy_to(_folder(save.path) / file_name)


def return_to_point(save: SaveFile, name: str) -> None:
    """The game as it stands is kept as a further point first, so nothing is lost."""
    _refuse_ironman(save)
    if not (kept := points(save.path)):
        raise InputError("this game has no save points")
    with SaveFile(kept[find_key("save point", name, kept)]) as point:
        point.load()
        spare_names = (f"Before going back {number}" for number in count(1))
        keep_point(save, next(spare for spare in spare_names if fold(spare) not in map(fold, kept)))
        save.become(point)


def _folder(save: Path) -> Path:
    return save.with_name(f"{save.name}-points")


def _refuse_ironman(save: SaveFile) -> None:
    if save.load()[0].ironman:
        raise InputError("an ironman game has no save points")
