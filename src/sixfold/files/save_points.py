"""Named save points: whole copies of a save, in a folder beside it."""

from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from sixfold.files.home import POINTS, SUFFIX, changed_at
from sixfold.files.migrations import upgrade_tables
from sixfold.files.saves import SaveFile
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import find_key, fold
from sixfold.inputs.plain_text import one_line

_LONGEST_NAME = 60  # at four bytes each, that still fits in a file's name


def points(save: Path) -> dict[str, Path]:
    """By name, newest first."""
    files = sorted(_folder(save).glob(f"at-*{SUFFIX}"), key=changed_at, reverse=True)
    return {unquote(path.stem.removeprefix("at-")): path for path in files}


def keep_point(save: SaveFile, name: str) -> None:
    _refuse_ironman(save)
    name = one_line(name, "a save point's name", _LONGEST_NAME)
    if name.isascii() and not fold(name):
        raise InputError("give the save point a short name, with a letter or a digit in it")
    if any((fold(name) or name) == (fold(other) or other) for other in points(save.path)):
        raise InputError(f"there is already a save point called {quoted(name)}")
    safe = "".join(quote(letter, safe=" ") if letter.isascii() else letter for letter in name)
    save.copy_to(_folder(save.path) / f"at-{safe}{SUFFIX}")


def return_to_point(save: SaveFile, name: str) -> None:
    """The game as it stands is kept as a further point first, so nothing is lost."""
    _refuse_ironman(save)
    if not (kept := points(save.path)):
        raise InputError("this game has no save points")
    with SaveFile(kept.get(name) or kept[find_key("save point", name, kept)]) as point:
        point.check()
        point.work_on_a_copy()
        upgrade_tables(point)
        point.load()
        spare_names = (f"Before going back {number}" for number in count(1))
        keep_point(save, next(spare for spare in spare_names if fold(spare) not in map(fold, kept)))
        save.become(point)


def _folder(save: Path) -> Path:
    return save.with_name(save.name + POINTS)


def _refuse_ironman(save: SaveFile) -> None:
    if save.setup().ironman:
        raise InputError("an ironman game has no save points")
