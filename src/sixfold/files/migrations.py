"""Bring a save from an earlier version up to this one. It is copied first, and then changed in one transaction."""

from collections.abc import Callable
from itertools import count
from typing import Any

from msgspec import json

from sixfold.files import saves
from sixfold.files.saves import SaveFile, keep_scene, unpacked

Upgrade = Callable[[dict[str, Any], int], dict[str, Any]]

TABLE_UPGRADES: dict[int, tuple[str, ...]] = {}  # the statements that take the tables from each version to the next


def upgrade_tables(save: SaveFile) -> None:
    if (version := save.tables_version()) >= saves.VERSION:
        return
    if version < 1:
        raise saves.SaveError("is damaged: it has no version", place=str(save.path))
    _back_up(save, f"tables-{version}")
    with save.transaction() as db:
        for older in range(save.tables_version(), saves.VERSION):  # another process may have got here first
            for statement in TABLE_UPGRADES[older]:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {saves.VERSION}")


def upgrade_game(save: SaveFile, format: int, upgrade: Upgrade) -> None:
    """Rewrite the scenario and every stored scene, so that undo and replay reach back as far as before."""
    _back_up(save, f"format-{save.load()[0].format}")
    with save.transaction() as db:
        setup = json.decode(db.execute("SELECT data FROM setup").fetchone()[0])
        formats = range(setup["format"], format)

        def upgraded(data: dict[str, Any]) -> dict[str, Any]:
            for older in formats:
                data = upgrade(data, older)
            return data

        setup |= {"format": format, "scenario": upgraded(setup["scenario"])}
        db.execute("UPDATE setup SET data = ?", [json.encode(setup).decode()])
        scenes = db.execute("SELECT digest, data FROM scenes").fetchall()
        db.execute("DELETE FROM scenes")
        digests = {old: keep_scene(db, json.encode(upgraded(json.decode(unpacked(data))))) for old, data in scenes}
        for number, data in db.execute("SELECT number, data FROM steps").fetchall():
            step = json.decode(data)
            step["scenes"] = [digests[old] for old in step["scenes"]]
            db.execute("UPDATE steps SET data = ? WHERE number = ?", [json.encode(step).decode(), number])
        db.execute("UPDATE now SET revision = revision + 1")


def _back_up(save: SaveFile, version: str) -> None:
    paths = (save.path.with_name(f"{save.path.name}-{version}-backup-{number}") for number in count(1))
    save.copy_to(next(path for path in paths if not path.exists()))
