"""Games that a release stored open with their state whole, and play on."""

import json
import re
import shutil
import sqlite3
import zlib
from contextlib import closing
from copy import deepcopy
from pathlib import Path

import msgspec
import pytest

import sixfold
from sixfold.engine.registry import game_type
from sixfold.files.save_points import return_to_point
from sixfold.files.saves import SaveFile
from tests.games.xd6.format_1 import check_format_1
from tests.tagged import GAMES

FIXTURES = Path(__file__).parent / "fixtures"
SAVES = sorted(FIXTURES.glob("format-*/*.sixfold"))
# By game and the format that it has left: `check(stored, opened)`. It is given a scene or scenario as the old JSON and
# as today's struct, and asserts that what a player owns came through: Wounds, items, credits and the like.
UPGRADED = {}
each_save = pytest.mark.parametrize("stored", SAVES, ids=lambda path: f"{path.parent.name}/{path.stem}")


def as_stored(path):
    """A save's set-up, and the scenes of each of its steps, read without Sixfold."""
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
        read = states_in_rows if db.execute("PRAGMA user_version").fetchone() == (1,) else states_in_batches
        return json.loads(db.execute("SELECT data FROM setup").fetchone()[0]), list(read(db))


def states_in_rows(db):
    scenes = {digest: json.loads(zlib.decompress(data)) for digest, data in db.execute("SELECT * FROM scenes")}
    for (step,) in db.execute("SELECT data FROM steps ORDER BY number"):
        yield [scenes[digest] for digest in json.loads(step)["scenes"]]


def states_in_batches(db):
    for opening, steps in db.execute("SELECT opening, steps FROM history ORDER BY first"):
        state = zlib.decompress(opening).decode()
        for step in json.loads(zlib.decompress(steps)):
            at = 0
            for keep, drop, text in step["delta"]:
                state, at = state[: at + keep] + text + state[at + keep + drop :], at + keep + len(text)
            yield [json.loads(scene) for scene in state.split("\n")]


def lost(stored, opened, path=""):
    """The places in stored JSON whose values are not found again. Fields that were added since do not matter."""
    if isinstance(stored, dict) and isinstance(opened, dict):
        pairs = [(key, value, opened.get(key, "(gone)")) for key, value in stored.items()]
    elif isinstance(stored, list) and isinstance(opened, list) and len(opened) >= len(stored):
        pairs = [(place, value, opened[place]) for place, value in enumerate(stored)]
    else:
        return [] if stored == opened else [f"{path}: {stored!r} became {opened!r}"]
    return [place for key, was, now in pairs for place in lost(was, now, f"{path}/{key}")]


def nothing_is_lost(stored, opened):
    assert lost(stored, json.loads(msgspec.json.encode(opened))) == []


def marine_from_format_1(stored, opened):
    stored = deepcopy(stored)  # steps share a scene that did not change
    if stored.get("scene") == "TabletopMission" and stored["table"]:
        assert stored["table"].pop("by_the_rules") == [f.id for f in opened.table.ours if f.by_the_rules]
    years = stored.pop("reserve_years", 0)
    if service := stored.get("service"):
        assert opened.service.ways.options.sure_return is (service["ways"]["options"]["free_will"] == "leader")
        assert opened.service.bans.get(service.pop("barred_at"), 0) == service.pop("barred_until")
        assert max(opened.service.reserve_ends - service["month"], 0) == 12 * years
    if stored.get("scene") == "Repel":
        moved = ("ship", "guard", "raiders", "waves", "bridge_squad", "ashore", "enemy_losses")
        defence = {key: stored.pop(key) for key in moved}
        if defence["ship"]:
            raiders = defence["raiders"]
            stored["defence"] = defence | {"raiders": [raiders] if raiders and raiders["figures"] else []}
    nothing_is_lost(stored, opened)


UPGRADED["marine", 1] = marine_from_format_1
UPGRADED["xd6", 1] = lambda stored, opened: check_format_1(stored, opened, lost)


def fleet_battle_is_whole(stored, opened):
    """Only its kind of victory has changed, into objectives."""
    if "scene" not in stored:
        nothing_is_lost(stored, opened)
        return
    battle = dict(stored["battle"])
    victory, turns, needed, runner, _ = battle.pop("goal")
    nothing_is_lost(stored | {"battle": battle}, opened)
    key = [unit["id"] for unit in battle["units"] if unit["type"] == runner or unit.get("carrier")]
    decisive = [each for each in opened.battle.mission.objectives if each.units]
    assert opened.battle.mission.last_round == turns
    assert sorted(id for each in decisive for id in each.units) == key
    goals = {"escape": [("break-through", needed)], "carriers": [("destroy", 1)] * 2}
    assert [(each.goal, each.needed) for each in decisive] == goals[victory]


UPGRADED["fleet", 1] = fleet_battle_is_whole


@each_save
def test_a_stored_game_opens_with_its_journal_and_plays_on(stored, tmp_path):
    was = json.loads(stored.with_suffix(".json").read_text("utf-8"))
    with closing(sixfold.resume(shutil.copy(stored, tmp_path))) as game:
        assert game.journal[: len(was["journal"])] == was["journal"]
        assert (game.result, game.seat) == (None, was["seat"])
        for _ in range(12):
            if game.decision:
                game.answer(game.decision.default)
        assert len(game.journal) > len(was["journal"])


@each_save
def test_its_scenario_and_the_state_at_every_step_are_as_they_were_stored(stored, tmp_path):
    setup, steps = as_stored(stored)
    upgraded = setup["format"] < game_type(setup["game"]).format
    check = UPGRADED[setup["game"], setup["format"]] if upgraded else nothing_is_lost
    with closing(sixfold.resume(shutil.copy(stored, tmp_path))) as game:
        match = game._match
        check(setup["scenario"], match.scenario)
        for number, scenes in enumerate(steps):
            for was, now in zip(scenes, match.restore(match.store.step(number).start).scenes, strict=True):
                check(was, now)


def test_an_old_save_and_its_save_points_shrink_and_keep_every_step_and_line(tmp_path):
    old, save = FIXTURES / "format-1" / "marine-gun-run.sixfold", tmp_path / "old.sixfold"
    (folder := tmp_path / "old.sixfold-points").mkdir()
    point = Path(shutil.copy2(shutil.copy2(old, save), folder / "at-Then.sixfold"))
    with closing(sixfold.resume(save)) as game:
        lines = list(game._match.store.lines_back())[::-1]
        journal = game.journal
        game.answer(game.decision.default)
    assert max(save.stat().st_size, point.stat().st_size) < old.stat().st_size / 4
    assert (as_stored(point), point.stat().st_mtime) == (as_stored(old), old.stat().st_mtime)
    with closing(sqlite3.connect(f"{old.as_uri()}?mode=ro", uri=True)) as db:
        stored = [json.loads(data) for (data,) in db.execute("SELECT data FROM journal ORDER BY id")]
    assert json.loads(msgspec.json.encode(lines)) == stored
    with SaveFile(save) as opened:
        return_to_point(opened, "Then")
    with closing(sixfold.resume(save)) as game:
        assert game.journal == journal


def test_a_value_that_is_dropped_or_changed_counts_as_lost():
    stored = {"fighters": [{"id": "a", "wounds": 2, "stamina": 5}]}
    opened = {"fighters": [{"id": "a", "stamina": 6, "luck": 0}]}
    assert lost(stored, opened) == ["/fighters/0/wounds: 2 became '(gone)'", "/fighters/0/stamina: 5 became 6"]


@pytest.mark.parametrize("game", GAMES)
def test_every_scene_of_format_1_is_open_in_some_stored_game(game):
    pinned = (FIXTURES / "format-1" / "schema" / f"{game}.txt").read_text("utf-8")
    saves = map(as_stored, FIXTURES.glob(f"format-1/{game}-*.sixfold"))
    assert {scene["scene"] for _, steps in saves for scene in steps[-1]} == set(re.findall(r"(?m)^scene (\w+)", pinned))
