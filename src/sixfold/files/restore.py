"""Add a backup's saves, library items and other files to the data folder. Nothing there is overwritten."""

import filecmp
import os
import shutil
import time
import zipfile
import zlib
from contextlib import suppress
from glob import escape
from itertools import chain, count
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import BinaryIO

from msgspec import Struct

from sixfold.engine.rules.events import counted
from sixfold.files.backup import FORMAT, MARKER
from sixfold.files.disk import draft_of, plain_cause, publish
from sixfold.files.home import LINKS, SUFFIX, home, is_free, new_save_path, saved_games
from sixfold.files.library_file import LIBRARY_FILE
from sixfold.files.library_merge import merge_library
from sixfold.files.migrations import upgrade_tables
from sixfold.files.saves import VERSION, SaveFile
from sixfold.inputs.errors import InputError, quoted

MOST_BYTES, MOST_FILES = 2_000_000_000, 50_000  # unpacked
_SAVE_FOLDERS = ("saves", "bin")


class Restored(Struct):
    saves: int = 0
    items: int = 0
    files: int = 0
    already_here: int = 0
    notes: list[str] = []

    def sentences(self) -> list[str]:
        added = counted(self.saves, "game"), counted(self.items, "library item"), counted(self.files, "other file")
        return ["Added {}, {} and {}. Already here: {}.".format(*added, self.already_here), *self.notes]


def is_backup(source: BinaryIO) -> bool:
    try:
        return MARKER in zipfile.ZipFile(source).namelist()
    except zipfile.BadZipFile:
        return False
    finally:
        source.seek(0)


def restore_backup(name: str, source: BinaryIO) -> Restored:
    """What is here already is skipped, so a restore that was cut short can simply be run again."""
    done = Restored()
    try:
        with TemporaryDirectory() as scratch:
            _unpack(name, source, unpacked := Path(scratch))
            known = _saves_here()
            for folder in _SAVE_FOLDERS:
                for save in saved_games(unpacked / folder):
                    _restore_save(save, home() / folder, known, done)
            for file in sorted(path for path in unpacked.rglob("*") if path.is_file()):
                relative = file.relative_to(unpacked)
                if relative == Path(LIBRARY_FILE):
                    _restore_library(file, done)
                elif relative.parts[0] not in (*_SAVE_FOLDERS, MARKER):
                    _restore_file(file, home() / relative, done)
    except OSError as error:
        raise InputError(f"cannot be restored: {plain_cause(error)}", place=name) from None
    return done


def _unpack(name: str, source: BinaryIO, folder: Path) -> None:
    if not is_backup(source):
        raise InputError("is not a Sixfold backup", place=name)
    try:
        with zipfile.ZipFile(source) as archive:
            members = archive.infolist()
            if len(members) > MOST_FILES or sum(member.file_size for member in members) > MOST_BYTES:
                limit = f"{MOST_BYTES // 10**6:,} MB or {MOST_FILES:,} files"
                raise InputError(f"is too large: the limit is {limit}, unpacked", place=name)
            for member in members:
                path = PureWindowsPath(member.filename)  # which knows both kinds of slash, and drives
                if path.anchor or ".." in path.parts:
                    raise InputError(f"has a path that leads outside its folder: {quoted(path)}", place=name)
            if archive.read(MARKER) != str(FORMAT).encode():
                raise InputError("was made by a newer Sixfold; upgrade to restore it", place=name)
            for member in members:
                changed = time.mktime((*member.date_time, 0, 0, -1))
                os.utime(archive.extract(member, folder), (changed, changed))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"is damaged ({error})", place=name) from None


def _saves_here() -> dict[str, Path]:
    found = {}
    for path in (path for folder in _SAVE_FOLDERS for path in saved_games(home() / folder)):
        with suppress(InputError), SaveFile(path) as save:
            found[_fingerprint(save)] = path
    return found


def _fingerprint(save: SaveFile) -> str:
    if save.tables_version() < VERSION:
        save.work_on_a_copy()
        upgrade_tables(save)
    return save.fingerprint()


def _restore_save(path: Path, folder: Path, known: dict[str, Path], done: Restored) -> None:
    try:
        with SaveFile(path) as save:
            save.check()
            fingerprint = _fingerprint(save)
    except InputError as error:
        done.notes.append(f"{path.name} was left out: it {error.cause}.")
        return
    target = folder / path.name
    if fingerprint in known:
        done.already_here += 1
        if known[fingerprint] != target:
            return
    else:
        if not is_free(target):
            target = new_save_path(path.name.removesuffix(SUFFIX).rstrip("0123456789"), folder)
            done.notes.append(f"{path.stem} is here already, at another point; the backup's is {target.stem}.")
        _copy(path, target)
        done.saves += 1
    for side in path.parent.glob(f"{escape(path.name)}-*"):
        ending = side.name.removeprefix(path.name)
        if ending == LINKS and (fingerprint in known or target.name != path.name):
            continue  # a link must open one game only, and one that was revoked stays so
        for file in sorted(side.iterdir()) if side.is_dir() else [side]:
            place = folder / (target.name + ending) / file.relative_to(side)
            if not place.exists():
                _copy(file, place)


def _restore_library(file: Path, done: Restored) -> None:
    try:
        done.items, same = merge_library(file, home() / LIBRARY_FILE)
        done.already_here += same
    except InputError as error:
        whose = "The backup's library" if error.place == str(file) else "The library here"
        done.notes.append(f"No library item was added. {whose} {error.cause}.")


def _restore_file(file: Path, target: Path, done: Restored) -> None:
    others = (target.with_stem(f"{target.stem}-restored-{number}") for number in count(1))
    place = next(each for each in chain([target], others) if not each.exists() or filecmp.cmp(file, each, False))
    if place.exists():
        done.already_here += 1
        return
    _copy(file, place)
    done.files += 1
    if place != target:
        done.notes.append(f"{target.name} is different here, so the backup's is kept beside it as {place.name}.")


def _copy(file: Path, target: Path) -> None:
    with draft_of(target) as draft:
        draft.touch(0o600)
        shutil.copyfile(file, draft)
        os.utime(draft, (file.stat().st_mtime,) * 2)
        publish(draft, target)
