"""The library: whatever the user has made, for any game, in one SQLite file in the data folder."""

import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Protocol, TypeVar, runtime_checkable

import msgspec
from msgspec import Struct, json

from sixfold.engine.view.drawing import Card
from sixfold.files.home import home
from sixfold.files.library_file import LIBRARY_FILE, transaction
from sixfold.files.library_file import LibraryError as LibraryError
from sixfold.files.plugins import installed_plugin
from sixfold.inputs.names import fold
from sixfold.inputs.titles import LONGEST_TITLE, read_title

T = TypeVar("T")

_LARGEST_ID = 2**63 - 1
_CONTENTS = "title, summary, data, cards, words"
_MOST_VERSIONS = 20
_COPY = " (copy)"
_LISTED = "id, revision, changed, parent, place, removed, game, kind, title, summary"
_HOLDS_WORD = """(
  instr(words, {word}) OR instr(game, {word})
  OR EXISTS (SELECT 1 FROM items p WHERE p.id = items.parent AND instr(fold(p.title || items.place), {word}))
  OR EXISTS (SELECT 1 FROM json_each(cards) WHERE instr(fold(json_extract(value, '$.title', '$.columns')), {word}))
)"""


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


class Version(Struct, frozen=True):
    """What an item held before a change. Libraries did not always record when a version was saved."""

    revision: int
    changed: datetime | None
    title: str
    summary: str


class ConflictError(LibraryError):
    """The item was changed after it was read. `stored` is what the library holds now."""

    def __init__(self, stored: Item) -> None:
        super().__init__("was changed in another window; look it over and try again", place=stored.title)
        self.args = (stored,)
        self.stored = stored


class ItemEditor:
    """Changes to an item that only its game can make. The library asks the game's plugin for its editor."""

    def renamed(self, item: Item, title: str) -> Work:
        """The item with the new title in its data and cards too."""
        data = item.data | {"title": title} if isinstance(item.data, dict) else item.data
        return msgspec.structs.replace(item.work, title=title, data=data)

    def after_parent_changed(self, child: Item, before: Item, after: Item) -> Work | None:
        """What to save over an item so that it keeps up with its parent, if anything."""
        return None


@runtime_checkable
class EditsItems(Protocol):
    """All that the library needs of a game's plugin."""

    def item_editor(self) -> ItemEditor: ...


class Library:
    """Each call is one transaction on its own connection, so any thread or process may use the same file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / LIBRARY_FILE

    def add(self, work: Work, parent: int | None = None, place: str = "", once: str = "") -> Item:
        """Calls with the same `once` key make one item, so a form that carries a key can be sent twice.

        If a later call's work differs, it is saved over that item as by `update`.
        """
        with transaction(self.path, writes=True) as db:
            key = f"{work.game}/{work.kind}/{once}"
            if sent := db.execute("SELECT item, revision FROM submits WHERE key = ?", [key]).fetchone():
                item = _save(db, _item(db, sent["item"]), work, sent["revision"])
            else:
                item = _insert(db, work, parent, place)
            if once:
                db.execute("REPLACE INTO submits VALUES (?, ?, ?)", [key, item.id, item.revision])
            return item

    def get(self, id: int, game: str = "", kind: str = "") -> Item:
        with transaction(self.path) as db:
            return _item(db, id, game, kind)

    def update(self, id: int, work: Work, revision: int | None = None) -> Item:
        """Save over an item, and bring it back if it is in the bin.

        Give the `revision` that was read, and a change made elsewhere since raises `ConflictError`. Saving what the
        item already holds is no conflict, and makes no new version.
        """
        with transaction(self.path, writes=True) as db:
            return _save(db, _item(db, id, work.game, work.kind), work, revision)

    def rename(self, id: int, title: str) -> Item:
        """The old name stays among the item's earlier versions."""
        item = self.get(id)
        return self.update(id, _editor(item.game).renamed(item, read_title(title)), item.revision)

    def duplicate(self, id: int, title: str = "", once: str = "") -> Item:
        """A new item with the same contents and parent. `once` is as for `add`."""
        item = self.get(id)
        title = title or item.title[: LONGEST_TITLE - len(_COPY)] + _COPY
        work = _editor(item.game).renamed(item, read_title(title))
        return self.add(work, item.parent, item.place if item.parent else "", once)

    def versions(self, id: int) -> list[Version]:
        """What an item held before each of its last changes, newest first."""
        with transaction(self.path) as db:
            _item(db, id)
            tables = "earlier LEFT JOIN earlier_times USING (item, revision)"
            query = f"SELECT revision, changed, title, summary FROM {tables} WHERE item = ? ORDER BY revision DESC"
            return [msgspec.convert(dict(row), Version) for row in db.execute(query, [id])]

    def version(self, id: int, revision: int) -> Work:
        """What an item held at one of its `versions`."""
        with transaction(self.path) as db:
            return _earlier_work(db, _item(db, id), revision)

    def go_back(self, id: int, revision: int) -> Item:
        """Save one of an item's `versions` over it. What that replaces becomes an earlier version in turn."""
        with transaction(self.path, writes=True) as db:
            item = _item(db, id)
            return _save(db, item, _earlier_work(db, item, revision), None)

    def undo(self, id: int, revision: int | None = None) -> Item:
        """Take back an item's last change."""
        with transaction(self.path, writes=True) as db:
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
        """Most recently changed first. Each word of `search` must be in an item's text, or in its parent's title."""
        wanted = {name: value for name, value in {"game": game, "kind": kind, "parent": parent}.items() if value}
        wanted["removed"] = removed
        words = {f"word{number}": fold(word) for number, word in enumerate(search.split()[:20])}
        tests = [*(f"{name} = :{name}" for name in wanted), *(_HOLDS_WORD.format(word=f":{name}") for name in words)]
        with transaction(self.path) as db:
            db.create_function("fold", 1, fold, deterministic=True)
            query = f"SELECT {_LISTED} FROM items WHERE {' AND '.join(tests)} ORDER BY changed DESC, id DESC"
            return [msgspec.convert(dict(row), Listing, strict=False) for row in db.execute(query, wanted | words)]

    def remove(self, id: int) -> Item:
        """Move an item to the bin."""
        return self._set_removed(id, True)

    def restore(self, id: int) -> Item:
        return self._set_removed(id, False)

    def empty_bin(self) -> int:
        """Erase what was removed, and say how many items that was."""
        with transaction(self.path, writes=True) as db:
            return db.execute("DELETE FROM items WHERE removed").rowcount

    def _set_removed(self, id: int, removed: bool) -> Item:
        with transaction(self.path, writes=True) as db:
            _item(db, id)
            db.execute("UPDATE items SET removed = ? WHERE id = ?", [removed, id])
            return _item(db, id)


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
        raise ConflictError(item)


def _insert(db: sqlite3.Connection, work: Work, parent: int | None, place: str) -> Item:
    if parent is not None:
        _item(db, parent)
    insert = "INSERT INTO items VALUES (NULL, 1, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?, ?)"
    id = db.execute(insert, [_now(), parent, place, work.game, work.kind, *_contents(work)]).lastrowid
    assert id is not None
    return _item(db, id)


def _save(db: sqlite3.Connection, item: Item, work: Work, revision: int | None) -> Item:
    contents, id = _contents(work), item.id
    db.execute("UPDATE items SET removed = 0 WHERE id = ?", [id])
    if contents == _contents(item.work):
        return _item(db, id)
    _check_current(item, revision)
    db.execute(f"INSERT INTO earlier SELECT id, revision, {_CONTENTS} FROM items WHERE id = ?", [id])
    db.execute("INSERT INTO earlier_times SELECT id, revision, changed FROM items WHERE id = ?", [id])
    newest = f"SELECT revision FROM earlier WHERE item = :id ORDER BY revision DESC LIMIT {_MOST_VERSIONS}"
    db.execute(f"DELETE FROM earlier WHERE item = :id AND revision NOT IN ({newest})", {"id": id})
    return _rewrite(db, id, contents)


def _earlier_work(db: sqlite3.Connection, item: Item, revision: int) -> Work:
    if revision == item.revision:
        return item.work
    query = "SELECT title, summary, data, cards FROM earlier WHERE item = ? AND revision = ?"
    row = db.execute(query, [item.id, revision]).fetchone() if 0 < revision < item.revision else None
    if row is None:
        raise NotInLibraryError(f"has no version {revision}", place=_named(item.id))
    cards = json.decode(row["cards"], type=tuple[Card, ...])
    return Work(item.game, item.kind, row["title"], json.decode(row["data"]), row["summary"], cards)


def _editor(game: str) -> ItemEditor:
    plugin = installed_plugin(game)
    return plugin.item_editor() if isinstance(plugin, EditsItems) else ItemEditor()


def _rewrite(db: sqlite3.Connection, id: int, contents: Sequence[str]) -> Item:
    changes = f"revision = revision + 1, changed = ?, ({_CONTENTS}) = (?, ?, ?, ?, ?)"
    before = _item(db, id)
    db.execute(f"UPDATE items SET {changes} WHERE id = ?", [_now(), *contents, id])
    after = _item(db, id)
    children = db.execute("SELECT id FROM items WHERE parent = ? AND NOT removed", [id]).fetchall()
    for child in (_item(db, row["id"]) for row in children):
        if work := _editor(child.game).after_parent_changed(child, before, after):
            _save(db, child, work, None)
    return after


def _contents(work: Work) -> list[str]:
    cells = (cell for card in work.cards for row in card.rows for cell in row)
    words = " ".join(map(fold, dict.fromkeys((work.title, work.kind, work.summary, *cells))))
    return [work.title, work.summary, json.encode(work.data).decode(), json.encode(work.cards).decode(), words]


def _named(id: int) -> str:
    return f"library item {id}"


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
