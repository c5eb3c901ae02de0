"""Write files so that a crash, a power cut or a full disk leaves either the old one or the new."""

import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

LOCK_SECONDS = 3  # how long to wait for another program to let go of a database
# With a rollback journal, only EXTRA also makes the journal's removal, and so the commit, survive a power cut.
DURABLE = "PRAGMA synchronous = EXTRA"
_PLAIN_CAUSES = {
    "database or disk is full": "the disk is full",
    "disk I/O error": "the disk is full, or failing",
    "attempt to write a readonly database": "it or its folder is read-only",
    "unable to open database file": "its folder is read-only, or not yours",
    "database is locked": "another program is holding it; try again",
}


def plain_cause(error: Exception) -> str:
    """Why a file or database could not be used, in a user's words."""
    if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_DBMOVED":
        return "it has been moved or deleted since it was opened"
    return getattr(error, "strerror", None) or _PLAIN_CAUSES.get(str(error), str(error))


def is_writable(path: Path) -> bool:
    """Both the file and its folder, where SQLite keeps its journal."""
    effective = os.access in os.supports_effective_ids
    return all(os.access(each, os.W_OK, effective_ids=effective) for each in (path, path.parent))


def file_state(path: Path) -> object:
    """Differs once the file has been written, replaced, removed or given other permissions."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_ino, status.st_size


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A hidden name beside `path` to build a file under. Whatever is still there afterwards is removed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.new")
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def publish(draft: Path, path: Path) -> None:
    """Give a finished file its name. Raises `FileExistsError` and never overwrites."""
    try:
        os.link(draft, path)
    except OSError:
        if path.exists():
            raise FileExistsError(path) from None
        draft.rename(path)  # this disk has no hard links
    _sync_folder(path.parent)


def replace_file(path: Path, data: bytes) -> None:
    """Write the file whole, readable by its owner alone."""
    with draft_of(path) as draft:
        draft.touch(0o600)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    _sync_folder(path.parent)


def copy_database(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """A consistent copy, even while the source is in use. Left alone, SQLite would wait for a lock for ever."""
    deadline = time.monotonic() + LOCK_SECONDS

    def give_up_if_locked(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) and time.monotonic() > deadline:
            raise sqlite3.OperationalError("database is locked")

    source.backup(target, progress=give_up_if_locked, sleep=0.05)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and needs no such step
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
