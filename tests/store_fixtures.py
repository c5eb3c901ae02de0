"""Store real saves and a library for a new format: `python -m tests.store_fixtures N`. Never remake a released one."""

import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import sixfold
from sixfold.files.library import Library

ANSWERS = {
    "marine/boarding": 3,
    "marine/career": 30,
    "marine/tabletop": 4,
    "xd6/shootout": 6,
    "xd6/car-chase": 3,
    "xd6/dogfight": 4,
    "xd6/free-trader": 15,
    "gear/patrol": 20,
    "fleet/submarine-hunt": 8,
    "fleet/carrier-strike": 12,
}


def store_game(id, answers, folder):
    path = folder / f"{id.replace('/', '-')}.sixfold"
    with closing(sixfold.start(id, seed=2, save=path)) as game:
        for _ in range(answers):
            game.answer(game.usual_answer())
        assert game.result is None
        # The step under way is run again on opening, so its wording may change with a later release.
        kept = [line.text for line in game._match.store.lines_back() if game.seat in line.numbers][::-1]
        path.with_suffix(".json").write_text(json.dumps({"seat": game.seat, "journal": kept}, indent=0), "utf-8")
    with closing(sqlite3.connect(path)) as db:
        db.execute("VACUUM")


def store_library(folder):
    xd6, gear, fleet = sixfold.xd6, sixfold.gear, sixfold.fleet
    for design in (xd6.random_character(4), xd6.sample("robot", "Pathfinder"), xd6.sample("ship", "Merchant")):
        xd6.keep_design(design)
    for sheet in (
        xd6.sector(1),
        *(xd6.generate(kind, 2) for kind in ("world", "patron", "creature", "encounter-table")),
    ):
        xd6.keep_sheet(sheet)
    gear.keep_design(gear.random_force(2000, seed=1))
    gear.keep_map(gear.generate_map(1))
    fleet.keep_design(fleet.random_fleet(150, seed=1))
    (folder / "library.json").write_text(json.dumps({item.id: item.title for item in Library().items()}), "utf-8")


if __name__ == "__main__":
    target = Path(__file__).parent / "fixtures" / f"format-{int(sys.argv[1])}"
    target.mkdir()
    os.environ["SIXFOLD_HOME"] = str(target)
    for each in ANSWERS.items():
        store_game(*each, target)
    store_library(target)
