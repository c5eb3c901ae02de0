"""A save's past: its steps and journal lines, compressed a batch at a time. An answer rewrites only the last batch."""

import sqlite3
import zlib
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from msgspec import Struct, json
from msgspec.structs import astuple, replace

from sixfold.engine.match.deltas import Delta
from sixfold.engine.match.journal import StoredLine
from sixfold.engine.match.packed_steps import BATCH, PackedStep, batch_of, decompressed, spliced, unpack_last
from sixfold.engine.match.record import Entry, Step, Tally
from sixfold.engine.rules.scenes import Finished

TABLES = (
    "CREATE TABLE history (first INTEGER PRIMARY KEY, steps BLOB NOT NULL, lines BLOB NOT NULL, opening BLOB NOT NULL)",
    "CREATE TABLE journal (id INTEGER PRIMARY KEY, step INTEGER NOT NULL, event TEXT NOT NULL, text TEXT NOT NULL)",
)
_QUICKLY, _WELL = 1, 6  # zlib's levels, for a batch that will be written again and for a full one


class StoredStep(Struct):
    delta: Delta  # from the state of the step before; empty for the first of a batch
    finished: Finished | None
    tally: Tally
    record: tuple[Entry, ...]
    held: tuple[str, ...]


_read_steps, _read_line = json.Decoder(list[StoredStep]).decode, json.Decoder(StoredLine).decode


def read_step(db: sqlite3.Connection, number: int | None = None) -> Step:
    """The step with that number, or else the last."""
    if number is None:
        return unpack_last(read_steps(db, db.execute("SELECT max(first) FROM history").fetchone()[0]))
    steps = read_steps(db, batch_of(number))
    return unpack_last([*steps[: number % BATCH], steps[number % BATCH]])


def read_steps(db: sqlite3.Connection, first: int) -> list[PackedStep]:
    return list(_steps_in(*db.execute("SELECT first, opening, steps FROM history WHERE first = ?", [first]).fetchone()))


@lru_cache(maxsize=8)
def _steps_in(first: int, opening: bytes, data: bytes) -> Sequence[PackedStep]:
    """Cached, because one answer reads the last batch several times."""
    return [
        PackedStep(number, opening if number == first else step.delta, *astuple(step)[1:])
        for number, step in enumerate(_read_steps(decompressed(data)), first)
    ]


def batches(db: sqlite3.Connection) -> list[int]:
    """The number of each one's first step."""
    return [first for (first,) in db.execute("SELECT first FROM history ORDER BY first")]


def lines_back(db: sqlite3.Connection) -> Iterator[StoredLine]:
    (last,) = db.execute("SELECT max(first) FROM history").fetchone()
    for first in range(last, -1, -BATCH):
        yield from map(_read_line, reversed(_lines(db, first)))


def lines_of(db: sqlite3.Connection, events: Collection[str]) -> list[StoredLine]:
    query = f"SELECT DISTINCT step / {BATCH} FROM journal WHERE event IN ({','.join('?' * len(events))}) ORDER BY 1"
    found = db.execute(query, list(events)).fetchall()
    return [line for (batch,) in found for line in map(_read_line, _lines(db, batch * BATCH)) if line.event in events]


def write(db: sqlite3.Connection, steps: Sequence[PackedStep], lines: Sequence[StoredLine]) -> None:
    """Replace everything from the first of these steps on."""
    number, first = steps[0].number, batch_of(steps[0].number)
    texts: dict[int, list[bytes]] = {first: []}
    if number > first:
        steps, texts[first] = spliced(read_steps(db, first), steps), _lines(db, first)
    while texts[first] and _read_line(texts[first][-1]).step >= number:
        texts[first].pop()
    for line in lines:
        texts.setdefault(batch_of(line.step), []).append(json.encode(line))
    db.execute("DELETE FROM history WHERE first >= ?", [first])
    for first, batch in groupby(steps, lambda step: batch_of(step.number)):
        _put(db, list(batch), texts.get(first, []))
    last_kept = "SELECT id FROM journal WHERE step < ? ORDER BY id DESC LIMIT 1"
    db.execute(f"DELETE FROM journal WHERE id > ifnull(({last_kept}), 0)", [number])
    rows = ((line.step, line.event, line.text) for line in lines)
    db.executemany("INSERT INTO journal (step, event, text) VALUES (?, ?, ?)", rows)


def replace_steps(db: sqlite3.Connection, batch: list[PackedStep]) -> None:
    """Put these in place of one batch's steps. Its lines stay."""
    _put(db, batch, _lines(db, batch[0].number))


def amend(db: sqlite3.Connection, step: Step, old: StoredLine, new: StoredLine) -> None:
    first = batch_of(step.number)
    steps, lines = read_steps(db, first), list(map(_read_line, _lines(db, first)))
    steps[step.number - first] = replace(steps[step.number - first], record=step.record)
    _put(db, steps, [json.encode(new if line == old else line) for line in lines])
    rows = db.execute("SELECT id FROM journal WHERE step = ? ORDER BY id", [step.number]).fetchall()
    for (id,), line in zip(rows, (line for line in lines if line.step == step.number), strict=False):
        if line == old:
            db.execute("UPDATE journal SET text = ? WHERE id = ?", [new.text, id])


def _lines(db: sqlite3.Connection, first: int) -> list[bytes]:
    """A batch's lines, each as JSON."""
    return decompressed(db.execute("SELECT lines FROM history WHERE first = ?", [first]).fetchone()[0]).splitlines()


def _put(db: sqlite3.Connection, batch: list[PackedStep], lines: list[bytes]) -> None:
    stored = [StoredStep([] if isinstance(step.start, bytes) else step.start, *astuple(step)[2:]) for step in batch]
    level = _WELL if len(batch) == BATCH else _QUICKLY
    steps, told = zlib.compress(json.encode(stored), level), zlib.compress(b"\n".join(lines), level)
    db.execute("REPLACE INTO history VALUES (?, ?, ?, ?)", [batch[0].number, steps, told, batch[0].start])
