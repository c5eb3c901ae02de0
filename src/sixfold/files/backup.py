"""Write the whole data folder to one zip archive, while games may be in play."""

import os
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sixfold.files.disk import LOCK_SECONDS, copy_database, draft_of, plain_cause, publish
from sixfold.files.home import home
from sixfold.inputs.errors import InputError

MARKER, FORMAT = "sixfold-backup", 1  # a member of the archive, which holds its format's number
SQLITE_HEADER = b"SQLite format 3\0"


def back_up(target: Path) -> tuple[int, list[str]]:
    """Returns how many files it holds, and a line for each that could not be read. An existing file is refused."""
    files, problems, stored = _own_files(), [], 0
    try:
        with draft_of(target) as draft, TemporaryDirectory() as scratch:
            draft.touch(0o600)  # it holds every secret and every link's key
            with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
                archive.writestr(MARKER, str(FORMAT))
                for number, file in enumerate(files):
                    name = file.relative_to(home()).as_posix()
                    if not file.is_file():
                        problems.append(f"{name} was left out: it is gone, or is a link that leads nowhere.")
                        continue
                    try:
                        steady = _steady_copy(file, Path(scratch, str(number)))
                    except sqlite3.OperationalError as error:
                        raise InputError(f"cannot be backed up: {plain_cause(error)}", place=str(file)) from None
                    except OSError as error:
                        problems.append(f"{name} was left out: {plain_cause(error)}.")
                        continue
                    archive.write(steady, name)
                    stored += 1
            publish(draft, target)
    except FileExistsError:
        raise InputError("already exists; choose another name", place=str(target)) from None
    except OSError as error:
        raise InputError(f"cannot be written: {plain_cause(error)}", place=str(target)) from None
    return stored, problems


def _own_files() -> list[Path]:
    """Hidden files are drafts, and SQLite folds a journal into the copy of its database."""
    found = (path for path in home().rglob("*") if not path.is_dir())
    return sorted(path for path in found if not path.name.startswith(".") and not path.name.endswith("-journal"))


def _steady_copy(file: Path, copy: Path) -> Path:
    """A database is copied through SQLite, so that no transaction is half in it. A damaged one is taken as it is."""
    try:
        address = f"{file.absolute().as_uri()}?mode=rw"
        with closing(sqlite3.connect(address, LOCK_SECONDS, uri=True)) as source, closing(sqlite3.connect(copy)) as new:
            copy_database(source, new)
    except sqlite3.OperationalError as error:
        if "locked" in str(error):
            raise
    except sqlite3.DatabaseError:
        pass
    else:
        if file.stat().st_size:
            os.utime(copy, (file.stat().st_mtime,) * 2)
            return copy
    file.open("rb").close()  # so that an unreadable file is reported before the archive begins its entry
    return file
