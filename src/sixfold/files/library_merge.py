"""Add one library's items to another, with their earlier versions and their places on sector maps."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

from sixfold.files.library_file import transaction

_SAME = ("game", "kind", "title", "data", "place")


def merge_library(source: Path, target: Path) -> tuple[int, int]:
    """Returns how many items were added and how many were there already. A new library keeps their numbers."""
    with transaction(source) as db:
        items, earlier, times = (
            [dict(row) for row in db.execute(f"SELECT * FROM {table} ORDER BY 1")]
            for table in ("items", "earlier", "earlier_times")
        )
    with transaction(target, writes=True) as db:
        is_new = not db.execute("SELECT 1 FROM sqlite_sequence WHERE name = 'items'").fetchone()
        here = {tuple(row[name] for name in _SAME): row["id"] for row in db.execute("SELECT * FROM items")}
        ids: dict[int, int | None] = {}
        added = set()
        for item in items:  # a parent is always older than its children
            if (same := here.get(tuple(item[name] for name in _SAME))) is None:
                placed = {"id": item["id"] if is_new else None, "parent": ids.get(item["parent"])}
                same = _insert(db, "items", item | placed)
                added.add(item["id"])
            ids[item["id"]] = same
        for table, rows in (("earlier", earlier), ("earlier_times", times)):
            for row in rows:
                if row["item"] in added:
                    _insert(db, table, row | {"item": ids[row["item"]]})
    return len(added), len(items) - len(added)


def _insert(db: sqlite3.Connection, table: str, row: Mapping[str, object]) -> int | None:
    """The columns are named by our own table, never by the other file."""
    columns = [column["name"] for column in db.execute(f"PRAGMA table_info({table})")]
    values = [row.get(column) for column in columns]
    return db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values).lastrowid
