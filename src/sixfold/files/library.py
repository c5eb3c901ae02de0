"""The library: whatever the user has made, for any game, in one SQLite file in the data folder."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, json

from sixfold.engine.view.drawing import Card
from sixfold.files.home import home
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import fold

T = TypeVar("T")

APPLICATION_ID = 0x36464C42  # "6FLB"
VERSION = 1
_LARGEST_ID = 2**63 - 1
# AUTOINCREMENT: a bookmark to something that was erased must not open something else.
_SCHEMA = """
CREATE TABLE items (
  id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL, changed TEXT NOT NULL,
  parent INTEGER REFERENCES items ON DELETE SET NULL, place TEXT NOT NULL, removed INTEGER NOT NULL,
  game TEXT NOT NULL, kind TEXT NOT NULL, title TEXT NOT NULL, summary TEXT NOT NULL,
  data TEXT NOT NULL, cards TEXT NOT NULL, words TEXT NOT NULL
);
CREATE TABLE earlier (
  item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE, revision INTEGER NOT NULL,
  title TEXT, summary TEXT, data TEXT, cards TEXT, words TEXT, PRIMARY KEY (item, revision)
)
"""
_CONTENTS = "title, summary, data, cards, words"
_MOST_UNDONE = 20
_LISTED = "id, revision, changed, parent, place, removed, game, kind, title, summary"


class LibraryError(InputError):
    """The library cannot be read or written. Nothing in it has been changed."""


class NotInLibraryError(LibraryError):
    """No such thing is kept."""


class Work(Struct, frozen=True):
    """Something to keep. Its `cards` are stored beside its `data`, so that it can be shown without its game."""

    game: str
    kind: str
    title: str
    data: Any
    summary: str = ""
    cards: Sequence[Card] = ()


class Listing(Struct, frozen=True):
    """A line of the library's index. An item may belong to a `parent`, at a `place` such as a hex of a map."""

    id: int
    revision: int
    changed: datetime
    parent: int | None
    place: str
    removed: bool
    game: str
    kind: str
    title: str
    summary: str


class Item(Listing, frozen=True):
    data: Any
    cards: tuple[Card, ...]
    can_undo: bool

    @property
    def work(self) -> Work:
        return Work(self.game, self.kind, self.title, self.data, self.summary, self.cards)

    def read(self, shape: type[T]) -> T:
        try:
            return msgspec.convert(self.data, shape, str_keys=True)
        except msgspec.ValidationError as error:
            raise LibraryError(f"cannot be read as a {self.kind}: {error}", place=_named(self.id)) from None


class Library:
    """Each call is one transaction on its own connection, so any thread or process may use the same file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "library.sqlite"

    def add(self, work: Work, parent: int | None = None, place: str = "") -> Item:
        with self._transaction(writes=True) as db:
            if parent is not None:
                _item(db, parent)
            insert = "INSERT INTO items VALUES (NULL, 1, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?, ?)"
            id = db.execute(insert, [_now(), parent, place, work.game, work.kind, *_contents(work)]).lastrowid
            assert id is not None
            return _item(db, id)

    def get(self, id: int, game: str = "", kind: str = "") -> Item:
        with self._transaction() as db:
            return _item(db, id, game, kind)

    def update(self, id: int, work: Work, revision: int | None = None) -> Item:
        """Give the `revision` that was read, and a change made elsewhere since is never overwritten."""
        with self._transaction(writes=True) as db:
            _check_current(_item(db, id, work.game, work.kind), revision)
            db.execute(f"INSERT INTO earlier SELECT id, revision, {_CONTENTS} FROM items WHERE id = ?", [id])
            newest = f"SELECT revision FROM earlier WHERE item = :id ORDER BY revision DESC LIMIT {_MOST_UNDONE}"
            db.execute(f"DELETE FROM earlier WHERE item = :id AND revision NOT IN ({newest})", {"id": id})
            return _rewrite(db, id, _contents(work))

    def undo(self, id: int, revision: int | None = None) -> Item:
        """Take back an item's last change."""
        with self._transaction(writes=True) as db:
            item = _item(db, id)
            _check_current(item, revision)
            if not item.can_undo:
                raise LibraryError("has no change to undo", place=item.title)
            query = f"SELECT revision, {_CONTENTS} FROM earlier WHERE item = ? ORDER BY revision DESC"
            undone, *contents = db.execute(query, [id]).fetchone()
            db.execute("DELETE FROM earlier WHERE item = ? AND revision = ?", [id, undone])
            return _rewrite(db, id, contents)

    def items(
        self, game: str = "", kind: str = "", search: str = "", parent: int | None = None, removed: bool = False
    ) -> list[Listing]:
        """Most recently changed first. Each word of `search` must be somewhere in an item's title or cards."""
        wanted = {"game = ?": game, "kind = ?": kind, "parent = ?": parent}
        tests: list[tuple[str, object]] = [(test, value) for test, value in wanted.items() if value]
        tests += [("removed = ?", removed), *(("instr(words, ?)", fold(word)) for word in search.split()[:20])]
        where = " AND ".join(test for test, _ in tests)
        with self._transaction() as db:
            query = f"SELECT {_LISTED} FROM items WHERE {where} ORDER BY changed DESC, id DESC"
            rows = db.execute(query, [value for _, value in tests])
            return [msgspec.convert(dict(row), Listing, strict=False) for row in rows]

    def remove(self, id: int) -> Item:
        """Move an item to the bin."""
        return self._set_removed(id, True)

    def restore(self, id: int) -> Item:
        return self._set_removed(id, False)

    def empty_bin(self) -> int:
        """Erase what was removed, and say how many items that was."""
        with self._transaction(writes=True) as db:
            return db.execute("DELETE FROM items WHERE removed").rowcount

    def _set_removed(self, id: int, removed: bool) -> Item:
        with self._transaction(writes=True) as db:
            _item(db, id)
            db.execute("UPDATE items SET removed = ? WHERE id = ?", [removed, id])
            return _item(db, id)

    @contextmanager
    def _transaction(self, writes: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            if writes:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            # Looking into a library that does not exist yet leaves no file behind.
            target = self.path if writes or self.path.exists() else ":memory:"
            with closing(sqlite3.connect(target, isolation_level=None, timeout=5)) as db, db:
                db.row_factory = sqlite3.Row
                db.execute("PRAGMA foreign_keys = ON")
                db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                self._prepare(db, writes)
                yield db
        except (sqlite3.OperationalError, OSError) as error:
            cause = f"cannot be {'written' if writes else 'read'}: {getattr(error, 'strerror', None) or error}"
            raise LibraryError(cause, place=str(self.path)) from None
        except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
            raise LibraryError(f"is damaged, or is not a Sixfold library ({error})", place=str(self.path)) from None

    def _prepare(self, db: sqlite3.Connection, writes: bool) -> None:
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            for table in _SCHEMA.split(";"):
                db.execute(table if writes else table.replace("TABLE", "TEMP TABLE"))
            if writes:
                db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {VERSION}")
        elif db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise LibraryError("is not a Sixfold library", place=str(self.path))
        elif db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise LibraryError("was saved by a newer Sixfold; upgrade to open it", place=str(self.path))


def _item(db: sqlite3.Connection, id: int, game: str = "", kind: str = "") -> Item:
    can_undo = "EXISTS (SELECT 1 FROM earlier WHERE item = id) AS can_undo"
    query = f"SELECT {_LISTED}, data, cards, {can_undo} FROM items WHERE id = ?"
    row = db.execute(query, [id]).fetchone() if 0 < id <= _LARGEST_ID else None
    if row is None:
        raise NotInLibraryError("there is no such item", place=_named(id))
    if game not in ("", row["game"]) or kind not in ("", row["kind"]):
        raise NotInLibraryError(f"its kind is {row['kind']}, not {kind or game}", place=_named(id))
    contents = {"data": json.decode(row["data"]), "cards": json.decode(row["cards"])}
    return msgspec.convert(dict(row) | contents, Item, strict=False)


def _check_current(item: Item, revision: int | None) -> None:
    if revision not in (None, item.revision):
        raise LibraryError("was changed in another window; look it over and try again", place=item.title)


def _rewrite(db: sqlite3.Connection, id: int, contents: Sequence[str]) -> Item:
    changes = f"revision = revision + 1, changed = ?, ({_CONTENTS}) = (?, ?, ?, ?, ?)"
    db.execute(f"UPDATE items SET {changes} WHERE id = ?", [_now(), *contents, id])
    return _item(db, id)


def _contents(work: Work) -> list[str]:
    cells = (cell for card in work.cards for row in card.rows for cell in row)
    words = " ".join(map(fold, dict.fromkeys((work.title, work.kind, work.summary, *cells))))
    return [work.title, work.summary, json.encode(work.data).decode(), json.encode(work.cards).decode(), words]


def _named(id: int) -> str:
    return f"library item {id}"


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
