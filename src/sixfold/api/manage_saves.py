"""Looking after saves: rename, export, import, and delete with a way back."""

import shutil
from glob import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from sixfold.api.matches import open_match
from sixfold.files.home import SUFFIX, home, new_save_path, saved_games, saves_folder
from sixfold.files.saves import SaveError, SaveFile
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key
from sixfold.inputs.plain_text import one_line

MOST_IMPORT_BYTES = 500_000_000
_LONGEST_TITLE = 120


def bin_folder() -> Path:
    return home() / "bin"


def find_save(name: str, folder: Path | None = None) -> Path:
    """By its file's name, without the ending."""
    paths = {path.stem: path for path in saved_games(folder)}
    if not paths:
        raise InputError("the bin is empty" if folder == bin_folder() else "there are no saves yet")
    return paths.get(name) or paths[find_key("save", name.removesuffix(SUFFIX), paths)]


def rename(path: Path, title: str) -> None:
    """The file keeps its name, so bookmarks and seats' links still work."""
    with SaveFile(path) as save:
        save.retitle(one_line(title, "a title", _LONGEST_TITLE))


def export(path: Path, target: Path) -> None:
    """A whole copy, even while the game is being played."""
    with SaveFile(path) as save:
        save.copy_to(target)


def import_save(name: str, source: BinaryIO) -> Path:
    """Add a save to the data folder, once a copy of it has been read whole and opened."""
    try:
        with TemporaryDirectory() as folder:
            trial = Path(folder, f"trial{SUFFIX}")
            with trial.open("wb") as copy:
                while chunk := source.read(1 << 20):
                    if copy.tell() + len(chunk) > MOST_IMPORT_BYTES:
                        raise InputError(f"is larger than the limit of {MOST_IMPORT_BYTES // 10**6} MB", place=name)
                    copy.write(chunk)
            with SaveFile(trial) as save:
                try:
                    save.check()
                    title = open_match(save).setup.title
                except InputError as error:
                    raise SaveError(error.cause, place=name) from None
                save.copy_to(path := new_save_path(title))
    except OSError as error:
        raise SaveError(f"cannot be imported: {error.strerror}", place=name) from None
    return path


def delete(path: Path) -> Path:
    """Move a save to the bin, and say where it is there."""
    return _move(path, bin_folder())


def restore(path: Path) -> Path:
    return _move(path, saves_folder())


def empty_bin() -> int:
    """Erase what was deleted, and say how many saves that was."""
    erased = len(saved_games(bin_folder()))
    try:
        if bin_folder().exists():
            shutil.rmtree(bin_folder())
    except OSError as error:
        raise SaveError(f"cannot be emptied: {error.strerror}", place=str(bin_folder())) from None
    return erased


def _move(path: Path, folder: Path) -> Path:
    """Its save points, links and backups go with it, or nothing moves. Their names begin with its own."""
    target = folder / path.name
    if target.exists() or target.is_symlink():
        target = new_save_path(path.stem.rstrip("0123456789"), folder)
    moved: list[tuple[Path, Path]] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The save goes first, because it is the one that Windows refuses to move while a terminal has it open.
        for file in [path, *path.parent.glob(f"{escape(path.name)}-*")]:
            moved.append((file.rename(folder / (target.name + file.name.removeprefix(path.name))), file))
    except OSError as error:
        for now, before in reversed(moved):
            now.rename(before)
        raise SaveError(f"cannot be moved: {error.strerror}. Is it open elsewhere?", place=str(path)) from None
    return target
