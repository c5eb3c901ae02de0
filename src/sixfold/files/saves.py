"""A match in one SQLite file. Each answer is one transaction, whose cost does not grow with the match."""

import hashlib
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

import msgspec
from msgspec import json

from sixfold.engine.match.journal import StoredLine
from sixfold.engine.match.record import Controls, Setup, Step
from sixfold.engine.match.store import Change
from sixfold.files import history
from sixfold.files.disk import DURABLE, LOCK_SECONDS, copy_database, draft_of, plain_cause, publish
from sixfold.files.home import saved_games
from sixfold.files.latest_lines import LatestLines
from sixfold.inputs.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

APPLICATION_ID = 0x36464C44  # "6FLD"
VERSION = 2  # of the tables below; each game has its own format version for what is in them
_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE setup (data TEXT NOT NULL);
CREATE TABLE now (revision INTEGER NOT NULL, controls TEXT, title TEXT, game TEXT, status TEXT, result TEXT);
{";".join(history.TABLES)};
"""


class SaveError(InputError):
    """A save cannot be read or written. Nothing in it has been changed."""


class SaveSummary(msgspec.Struct, frozen=True):
    title: str
    game: str
    status: str
    result: str | None
    readable: bool = True

    @property
    def state(self) -> str:
        return self.status if self.result is None else f"Finished: {self.result}"


class SaveFile:
    """A `Store`. Use it as a context manager."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        self._revision = 0
        self._connected_to = (0, 0)
        self._latest = LatestLines()
        self._gathering = False
        self._flush: Future[None] | None = None
        self.is_a_copy = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection, self.is_a_copy = None, False

    def begin(self, setup: Setup, change: Change) -> None:
        """Build the file under another name first, so that a save that exists is always whole."""
        if self.path.exists():
            raise _taken(self.path)
        with self._guarded("written"), draft_of(self.path) as draft:
            try:
                self._connection = sqlite3.connect(draft, isolation_level=None)
                self._connection.executescript(f"PRAGMA journal_mode = MEMORY; BEGIN; {_SCHEMA}")
                self._connection.execute("INSERT INTO setup VALUES (?)", [json.encode(setup).decode()])
                self._connection.execute("INSERT INTO now VALUES (0, '', ?, ?, '', NULL)", [setup.title, setup.game])
                self._write(self._connection, change)
                self._connection.execute("COMMIT")
                self.close()
                _publish(draft, self.path)
                self._revision = 1
            finally:
                self.close()

    def commit(self, change: Change) -> None:
        with self.transaction() as db:
            self._write(db, change)
        self._revision += 1
        self._latest.replace_from(change.steps[0].number, change.lines)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._guarded("written"):
            if not (db := self._db).in_transaction:
                db.execute("BEGIN IMMEDIATE")
            try:
                yield db
            except BaseException:
                db.rollback()
                raise
            if not self._gathering:
                _end_transaction(db)

    @contextmanager
    def one_transaction(self) -> Iterator[None]:
        """All that the block changes is kept or none of it, for one wait on the disk."""
        self._gathering = True
        try:
            yield
            with self._guarded("written"):
                _end_transaction(self._db)
        finally:
            self._gathering = False
            self._db.rollback()

    def start_flush(self, threads: "Executor") -> None:
        """End `one_transaction` early, and go on while the disk works. The next use of the save waits for it."""
        if self._db.in_transaction:
            self._flush = threads.submit(_end_transaction, self._db)

    def tables_version(self) -> int:
        with self._guarded("read"):
            return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def check(self) -> None:
        """Check the whole file for damage, and for SQL that would run when it is written to."""
        with self._guarded("read"):
            if (found := self._db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(found.splitlines()[-1])
            if self._db.execute("SELECT 1 FROM sqlite_master WHERE type IN ('trigger', 'view')").fetchone():
                raise SaveError("is not a Sixfold save", place=str(self.path))

    def load(self) -> tuple[Setup, Controls, Step]:
        with self._guarded("read"), self._db as db:
            db.execute("BEGIN")
            self._latest = LatestLines()
            self._revision, controls = db.execute("SELECT revision, controls FROM now").fetchone()
            return self.setup(), json.decode(controls, type=Controls), history.read_step(db)

    def setup(self) -> Setup:
        with self._guarded("read"):
            return json.decode(self._db.execute("SELECT data FROM setup").fetchone()[0], type=Setup)

    def revision(self) -> int:
        """Grows with every change."""
        with self._guarded("read"):
            return int(self._db.execute("SELECT revision FROM now").fetchone()[0])

    def is_as_last_seen(self) -> bool:
        """Whether nothing has been changed from elsewhere since it was loaded or written here."""
        with self._guarded("read"):
            return self.revision() == self._revision and self._file_marks(self._db) == self._connected_to

    def summary(self) -> SaveSummary:
        with self._guarded("read"):
            return SaveSummary(*self._db.execute("SELECT title, game, status, result FROM now").fetchone())

    def step(self, number: int) -> Step:
        with self._guarded("read"):
            return history.read_step(self._db, number)

    def lines_back(self) -> Iterator[StoredLine]:
        with self._guarded("read"):
            yield from self._latest.back(lambda: history.lines_back(self._db))

    def amend(self, step: Step, old: StoredLine, new: StoredLine) -> None:
        with self.transaction() as db:
            history.amend(db, step, old, new)
        self._latest = LatestLines()

    def lines_of(self, *events: str) -> list[StoredLine]:
        with self._guarded("read"):
            return history.lines_of(self._db, events)

    def copy_to(self, path: Path) -> None:
        """Write a whole copy as a new file."""
        with self._guarded("copied"), draft_of(path) as draft:
            with closing(sqlite3.connect(draft)) as copy:
                copy_database(self._db, copy)
            _publish(draft, path)

    def become(self, other: "SaveFile") -> None:
        """Take another save's contents, but not its title, in one transaction. Out-of-date windows are refused."""
        with self._guarded("written"), closing(sqlite3.connect(":memory:", isolation_level=None)) as staged:
            copy_database(other._db, staged)
            revision, title = self._db.execute("SELECT revision, title FROM now").fetchone()
            staged.execute("UPDATE now SET revision = ?", [revision + 1])
            _retitle(staged, title)
            copy_database(staged, self._db)

    def retitle(self, title: str) -> None:
        with self.transaction() as db:
            _retitle(db, title)

    def fingerprint(self) -> str:
        """The same for two copies of one game at one point."""
        with self._guarded("read"):
            point = self._db.execute("SELECT * FROM setup, now").fetchone(), history.read_step(self._db)
            return hashlib.blake2b(repr(point).encode()).hexdigest()

    def work_on_a_copy(self) -> None:
        """From now on, read and write a copy in memory. The file stays as it is."""
        with self._guarded("read"):
            copy_database(self._db, copy := sqlite3.connect(":memory:", isolation_level=None))
            self.close()
            self._connection, self.is_a_copy = copy, True

    def refuse_writes(self) -> None:
        self._db.execute("PRAGMA query_only = ON")

    def shrink(self) -> None:
        """Give unused room back to the disk, if that can be done just now."""
        with suppress(sqlite3.OperationalError):
            self._db.execute("VACUUM")

    def _write(self, db: sqlite3.Connection, change: Change) -> None:
        now = json.encode(change.controls).decode(), change.status, change.result, self._revision
        update = "UPDATE now SET revision = revision + 1, controls = ?, status = ?, result = ? WHERE revision = ?"
        if not db.execute(update, now).rowcount:
            raise SaveError("was changed from another window; open it again to go on", place=str(self.path))
        if change.scenario:
            setup = msgspec.structs.replace(self.setup(), scenario=change.scenario)
            db.execute("UPDATE setup SET data = ?", [json.encode(setup).decode()])
        history.write(db, change.steps, change.lines)

    @property
    def _db(self) -> sqlite3.Connection:
        if flush := self._flush:
            self._flush = None
            with self._guarded("written"):
                flush.result()
        if self._connection is None:
            if not self.path.is_file():
                cause = "is a link that leads nowhere" if self.path.is_symlink() else "there is no such save"
                raise SaveError(cause, place=str(self.path))
            db = sqlite3.connect(self.path, isolation_level=None, timeout=LOCK_SECONDS, check_same_thread=False)
            self._connection = db
            try:
                if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                    raise SaveError("is not a Sixfold save", place=str(self.path))
                if db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                    raise SaveError("was saved by a newer Sixfold; upgrade to open it", place=str(self.path))
                db.execute(DURABLE)
                self._connected_to = self._file_marks(db)
            except Exception:
                self.close()
                raise
        return self._connection

    def _file_marks(self, db: sqlite3.Connection) -> tuple[int, int]:
        """They change when the file is replaced or another connection writes it, even with only a title or a note."""
        return self.path.stat().st_ino, db.execute("PRAGMA data_version").fetchone()[0]

    @contextmanager
    def _guarded(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            raise SaveError(f"cannot be {verb}: {plain_cause(error)}", place=str(self.path)) from None
        except (sqlite3.DatabaseError, msgspec.DecodeError, zlib.error, TypeError, IndexError, UnicodeError) as error:
            raise SaveError(f"is damaged, or is not a Sixfold save ({error})", place=str(self.path)) from None


def _end_transaction(db: sqlite3.Connection) -> None:
    try:
        db.commit()
    finally:
        db.rollback()  # a commit that fails can leave it open


def _retitle(db: sqlite3.Connection, title: str) -> None:
    setup = json.decode(db.execute("SELECT data FROM setup").fetchone()[0]) | {"title": title}
    db.execute("UPDATE now SET title = ?", [title])
    db.execute("UPDATE setup SET data = ?", [json.encode(setup).decode()])


def _publish(draft: Path, path: Path) -> None:
    try:
        publish(draft, path)
    except FileExistsError:
        raise _taken(path) from None


def _taken(path: Path) -> SaveError:
    return SaveError("already exists; resume it, or choose another name", place=str(path))


def list_saves(folder: Path | None = None) -> list[tuple[Path, SaveSummary]]:
    """The saves in a folder or else the data folder, most recently played first. One that cannot be read says why."""
    listed = []
    for path in saved_games(folder):
        with SaveFile(path) as save:
            try:
                listed.append((path, save.summary()))
            except SaveError as error:
                if os.path.lexists(path):  # or else it was deleted while the list was being made
                    listed.append((path, SaveSummary(path.stem, "", f"This file {error.cause}", None, readable=False)))
    return listed
