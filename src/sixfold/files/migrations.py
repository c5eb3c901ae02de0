"""Bring a save from an earlier version up to this one. It is copied first, and each upgrade is one transaction."""

import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import Any

from msgspec import Struct, json
from msgspec.structs import astuple, replace

from sixfold.engine.match.journal import StoredLine
from sixfold.engine.match.packed_steps import BATCH, PackedStep, decompressed, pack, unpack_all
from sixfold.engine.match.record import Entry, Step, Tally
from sixfold.engine.rules.scenes import Finished, Snapshot
from sixfold.files import history, saves
from sixfold.files.disk import is_writable
from sixfold.files.home import POINTS, SUFFIX
from sixfold.files.saves import SaveError, SaveFile

Upgrade = Callable[[dict[str, Any], int], dict[str, Any]]


def upgrade(save: SaveFile, format: int, upgrade_scene: Upgrade) -> None:
    """Bring its tables up to date, and its game up to this format. A read-only save is upgraded in memory alone."""
    version, stored = save.tables_version(), save.setup().format
    if stored > format or (stored == format and version == saves.VERSION):
        return
    if is_writable(save.path):
        _back_up(save, f"format-{stored}" if stored < format else f"tables-{version}")
    else:
        save.work_on_a_copy()
    upgrade_tables(save)
    if stored < format:
        _upgrade_game(save, format, upgrade_scene)
    if not save.is_a_copy:
        save.shrink()
        _shrink_points(save)


def upgrade_tables(save: SaveFile) -> None:
    if (version := save.tables_version()) >= saves.VERSION:
        return
    if version < 1:
        raise SaveError("is damaged: it has no version", place=str(save.path))
    with save.transaction() as db:
        for older in range(save.tables_version(), saves.VERSION):  # another process may have got here first
            TABLE_UPGRADES[older](db)
        db.execute(f"PRAGMA user_version = {saves.VERSION}")


def _upgrade_game(save: SaveFile, format: int, upgrade_scene: Upgrade) -> None:
    """Rewrite the scenario and every stored scene, so that undo and replay reach back as far as before."""
    with save.transaction() as db:
        setup = json.decode(db.execute("SELECT data FROM setup").fetchone()[0])
        formats = range(setup["format"], format)

        def upgraded(data: dict[str, Any]) -> dict[str, Any]:
            for older in formats:
                data = upgrade_scene(data, older)
            return data

        setup |= {"format": format, "scenario": upgraded(setup["scenario"])}
        db.execute("UPDATE setup SET data = ?", [json.encode(setup).decode()])
        rewritten = lru_cache(16)(lambda scene: json.encode(upgraded(json.decode(scene))))
        for first in history.batches(db):
            steps = (
                replace(step, start=replace(step.start, scenes=tuple(map(rewritten, step.start.scenes))))
                for step in unpack_all(history.read_steps(db, first))
            )
            history.replace_steps(db, _packed(steps))
        db.execute("UPDATE now SET revision = revision + 1")


def _shrink_points(save: SaveFile) -> None:
    """Only their tables change, which loses nothing. One that cannot be upgraded stays as it is."""
    for path in save.path.with_name(save.path.name + POINTS).glob(f"*{SUFFIX}"):
        with suppress(SaveError, OSError), SaveFile(path) as point:
            kept = path.stat()
            upgrade_tables(point)
            point.shrink()
            os.utime(path, ns=(kept.st_atime_ns, kept.st_mtime_ns))  # they are listed by age


def _back_up(save: SaveFile, version: str) -> None:
    paths = (save.path.with_name(f"{save.path.name}-{version}-backup-{number}") for number in count(1))
    save.copy_to(next(path for path in paths if not path.exists()))


def _packed(steps: Iterable[Step]) -> list[PackedStep]:
    packed, before = [], None
    for step in steps:
        packed.append(pack(step, before))
        before = step.start
    return packed


class _StepOfVersion1(Struct):
    scenes: list[str]  # digests, each of a row in the table `scenes`
    finished: Finished | None
    tally: Tally
    record: tuple[Entry, ...]
    held: tuple[str, ...]


def _put_history_in_batches(db: sqlite3.Connection) -> None:
    """Version 1 had a row for each step, for each journal line and for each distinct scene."""

    def step(number: int) -> Step:
        (data,) = db.execute("SELECT data FROM steps WHERE number = ?", [number]).fetchone()
        old, query = json.decode(data, type=_StepOfVersion1), "SELECT data FROM scenes WHERE digest = ?"
        scenes = tuple(decompressed(db.execute(query, [digest]).fetchone()[0]) for digest in old.scenes)
        return Step(number, Snapshot(scenes, old.finished), *astuple(old)[2:])

    db.execute("ALTER TABLE journal RENAME TO old_journal")
    for table in history.TABLES:
        db.execute(table)
    (end,) = db.execute("SELECT max(number) + 1 FROM steps").fetchone()
    for first in range(0, end, BATCH):
        rows = db.execute(
            "SELECT data FROM old_journal WHERE step >= ? AND step < ? ORDER BY id", [first, first + BATCH]
        )
        lines = [json.decode(data, type=StoredLine) for (data,) in rows]
        history.write(db, _packed(map(step, range(first, min(first + BATCH, end)))), lines)
    for table in ("old_journal", "steps", "scenes"):
        db.execute(f"DROP TABLE {table}")


# Each takes the tables from that version to the next.
TABLE_UPGRADES: dict[int, Callable[[sqlite3.Connection], object]] = {1: _put_history_in_batches}
