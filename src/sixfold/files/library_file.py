"""The library's SQLite file: its tables, and one transaction on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from sixfold.files.disk import DURABLE, plain_cause
from sixfold.inputs.errors import InputError

APPLICATION_ID = 0x36464C42  # "6FLB"
VERSION = 1
LIBRARY_FILE = "library.sqlite"
_ITEM = "item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE, revision INTEGER NOT NULL"
_TABLES = {
    # AUTOINCREMENT: a bookmark to something that was erased must not open something else.
    "items": """
        id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL, changed TEXT NOT NULL,
        parent INTEGER REFERENCES items ON DELETE SET NULL, place TEXT NOT NULL, removed INTEGER NOT NULL,
        game TEXT NOT NULL, kind TEXT NOT NULL, title TEXT NOT NULL, summary TEXT NOT NULL,
        data TEXT NOT NULL, cards TEXT NOT NULL, words TEXT NOT NULL""",
    "earlier": f"{_ITEM}, title TEXT, summary TEXT, data TEXT, cards TEXT, words TEXT, PRIMARY KEY (item, revision)",
}
# A file is whole without these, so they are added when it is next written and need no new format.
_OPTIONAL_TABLES = {
    "earlier_times": """
        item INTEGER NOT NULL, revision INTEGER NOT NULL, changed TEXT NOT NULL, PRIMARY KEY (item, revision),
        FOREIGN KEY (item, revision) REFERENCES earlier ON DELETE CASCADE""",
    "submits": f"key TEXT PRIMARY KEY, {_ITEM}",
}


class LibraryError(InputError):
    """The library cannot be read or written. Nothing in it has been changed."""


@contextmanager
def transaction(path: Path, writes: bool = False) -> Iterator[sqlite3.Connection]:
    try:
        if writes:
            path.parent.mkdir(parents=True, exist_ok=True)
        # Looking into a library that does not exist yet leaves no file behind.
        target = path if writes or path.exists() else ":memory:"
        with closing(sqlite3.connect(target, isolation_level=None, timeout=5)) as db, db:
            db.row_factory = sqlite3.Row
            db.execute(DURABLE)
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            _prepare(db, path, writes)
            yield db
    except (sqlite3.OperationalError, OSError) as error:
        cause = f"cannot be {'written' if writes else 'read'}: {plain_cause(error)}"
        raise LibraryError(cause, place=str(path)) from None
    except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
        raise LibraryError(f"is damaged, or is not a Sixfold library ({error})", place=str(path)) from None


def _prepare(db: sqlite3.Connection, path: Path, writes: bool) -> None:
    present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    if present and db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise LibraryError("is not a Sixfold library", place=str(path))
    if present and db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
        raise LibraryError("was saved by a newer Sixfold; upgrade to open it", place=str(path))
    for name, columns in (_OPTIONAL_TABLES if present else _TABLES | _OPTIONAL_TABLES).items():
        if name not in present:
            db.execute(f"CREATE {'TABLE' if writes else 'TEMP TABLE'} {name} ({columns})")
    if writes and not present:
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {VERSION}")
