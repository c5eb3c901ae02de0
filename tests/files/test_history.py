"""However a match's past is packed, it reads back as it was played."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from sixfold.engine.match.journal import StoredLine
from sixfold.engine.match.packed_steps import BATCH, pack
from sixfold.engine.match.record import Controls, Remark, Setup, Step, Tally
from sixfold.engine.match.store import Change, MemoryStore
from sixfold.engine.rules.scenes import Snapshot
from sixfold.files.saves import SaveFile

# Each run replaces all from its first step on: play within a batch and over several, and undo to every kind of edge.
RUNS = [(0, 3), (3, 3), (3, BATCH), (BATCH, 3 * BATCH + 5), (2 * BATCH, 2 * BATCH), (BATCH - 1, BATCH + 1), (0, 40)]


def step(number, run):
    scenes = [b'{"fixed":"%s"}' % ("Łódź " * 30).encode(), *[b'{"at":%d,"run":%d}' % (number, run)] * (number % 3)]
    return Step(number, Snapshot(tuple(scenes)), Tally(shown=number), (Remark(f"run {run}"),))


@pytest.fixture(params=["memory", "file"])
def store(request, tmp_path):
    with SaveFile(tmp_path / "a.sixfold") as save:
        yield save if request.param == "file" else MemoryStore()


def test_a_store_reads_back_what_plain_lists_hold(store):
    steps, lines = [], []
    for run, (first, last) in enumerate(RUNS):
        new = [step(number, run) for number in range(first, last + 1)]
        steps[first:] = new = [replace(new[0], start=steps[first].start), *new[1:]] if run else new
        told = [StoredLine(n, f"{n}\nof {run}", {}, event=tag) for n in range(first, last) for tag in "ab"[: n % 3]]
        lines = [line for line in lines if line.step < first] + told
        change = Change(Controls({}), list(map(pack, new, [None, *(each.start for each in new)])), told, "", None)
        store.commit(change) if run else store.begin(Setup("", 1, "", "", None, 1), change)
        assert [store.step(each.number) for each in steps] == steps
        assert (store.load()[2], list(store.lines_back())) == (steps[-1], lines[::-1])
        assert store.lines_of("b") == [line for line in lines if line.event == "b"]
    steps[2], old, lines[2] = replace(steps[2], record=()), lines[2], replace(lines[2], text="Rewritten")
    store.amend(steps[2], old, lines[2])
    assert ([store.step(each.number) for each in steps], store.lines_of("a", "b")) == (steps, lines)
    if isinstance(store, SaveFile):
        with closing(sqlite3.connect(store.path)) as db:
            assert db.execute("SELECT text FROM journal ORDER BY id").fetchall() == [(line.text,) for line in lines]
