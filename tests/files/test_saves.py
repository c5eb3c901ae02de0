import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from benchmarks.kills import kill_once
from sixfold.api.matches import open_match
from sixfold.files import saves
from sixfold.files.home import new_save_path
from sixfold.files.migrations import TABLE_UPGRADES
from sixfold.files.saves import SaveError, SaveFile, list_saves
from tests.example_game import hunt
from tests.playing import begin, sentences


@pytest.fixture
def path():
    with SaveFile(new_save_path("Hunt")) as save:
        begin(hunt(), store=save)
    return save.path


def query(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def test_a_save_is_one_marked_sqlite_file_with_its_journal_as_text(path):
    with SaveFile(path) as save:
        open_match(save).answer("hound", "2")
    assert list(path.parent.iterdir()) == [path]
    assert query(path, "PRAGMA application_id") == [(int.from_bytes(b"6FLD"),)]
    assert query(path, "PRAGMA user_version") == [(2,)]
    assert ("The hound digs at den 2.",) in query(path, "SELECT text FROM journal")


def test_looking_at_a_save_does_not_write_to_it(path):
    before = path.read_bytes()
    with SaveFile(path) as save:
        open_match(save)
    assert path.read_bytes() == before


def test_a_new_game_never_overwrites_a_save(path):
    before = path.read_bytes()
    with pytest.raises(SaveError, match="already exists"):
        begin(hunt(), store=SaveFile(path))
    assert path.read_bytes() == before
    assert new_save_path("Hunt").name == "hunt-2.sixfold"


def test_the_second_of_two_windows_is_refused_and_the_first_keeps_its_answer(path):
    with SaveFile(path) as one, SaveFile(path) as two:
        first, second = open_match(one), open_match(two)
        first.answer("hound", "2")
        with pytest.raises(SaveError, match="another window"):
            second.answer("hound", "3")
        assert sentences(open_match(two)) == sentences(first)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_text("not a database, " * 100), "damaged, or is not"),
        (lambda path: path.write_bytes(b""), "not a Sixfold save"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: query(path, "UPDATE history SET opening = x'00'"), "damaged"),
        (lambda path: query(path, "PRAGMA user_version = 99"), "newer Sixfold"),
        (lambda path: query(path, """UPDATE setup SET data = replace(data, '"format":1', '"format":9')"""), "newer"),
    ],
)
def test_a_save_that_cannot_be_opened_says_why_and_is_left_alone(path, damage, message):
    damage(path)
    before = path.read_bytes()
    with pytest.raises(SaveError, match=message), SaveFile(path) as save:
        open_match(save)
    assert path.read_bytes() == before
    assert [listed for listed, _ in list_saves()] == [path]


def test_a_title_cannot_lead_a_save_out_of_its_folder(data_folder):
    assert new_save_path("../../<b>Ødegård's: war") == data_folder / "saves" / "b-ødegård-s-war-1.sixfold"


def test_a_full_disk_refuses_the_answer_and_the_game_goes_on_once_there_is_room(path):
    with SaveFile(path) as save:
        match = open_match(save)
        before = path.read_bytes()
        with save.transaction() as db:
            db.execute("PRAGMA max_page_count = 1")  # SQLite's own way to run out of disk
        with pytest.raises(SaveError, match="the disk is full"):
            match.note("hound", "".join(chr(0x4E00 + n * n % 20_000) for n in range(2000)))  # will not compress
        assert path.read_bytes() == before
        with save.transaction() as db:
            db.execute("PRAGMA max_page_count = 9999")
        match.answer("hound", "2")
        assert "The hound digs at den 2." in sentences(open_match(save))


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_read_only_folder_is_named_as_the_cause_and_its_saves_still_open(path):
    before = path.read_bytes()
    with tempfile.TemporaryDirectory() as name:
        copy = Path(shutil.copy(path, name))
        with SaveFile(path) as save:
            open_match(save)  # loads all the code that is needed, while it can still be read
        copy.chmod(0o444)
        copy.parent.chmod(0o555)
        with as_an_ordinary_user(), SaveFile(copy) as save:
            match = open_match(save)
            with pytest.raises(SaveError, match="read-only"):
                match.answer("hound", "2")
            with pytest.raises(SaveError, match="read-only"):
                begin(hunt(), store=SaveFile(copy.with_stem("new")))
        assert (copy.read_bytes(), list(copy.parent.iterdir())) == (before, [copy])


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_an_old_save_that_is_read_only_opens_and_stays_as_it_is(tmp_path):
    old = Path(__file__).parents[1] / "fixtures" / "format-1" / "xd6-dogfight.sixfold"
    with SaveFile(Path(shutil.copy(old, tmp_path))) as save:
        told = sentences(open_match(save))
    with tempfile.TemporaryDirectory() as name:
        copy = Path(shutil.copy(old, name))
        copy.chmod(0o444)
        copy.parent.chmod(0o555)
        with as_an_ordinary_user(), SaveFile(copy) as save:
            match = open_match(save)
            assert sentences(match) == told
            with pytest.raises(SaveError, match="read-only"):
                match.note(match.seats[0].id, "Lost?")
        assert (copy.read_bytes(), list(copy.parent.iterdir())) == (old.read_bytes(), [copy])


@contextmanager
def as_an_ordinary_user():
    """Permissions do not bind root."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


def test_an_older_format_is_backed_up_and_then_upgraded_all_the_way_back(path, monkeypatch):
    with SaveFile(path) as save:
        open_match(save).answer("hound", "2")
        told = sentences(open_match(save))
    before = query(path, "SELECT * FROM history"), query(path, "SELECT * FROM setup")
    game = type(hunt().game)
    monkeypatch.setattr(game, "format", 3)
    monkeypatch.setattr(game, "upgrade", lambda data, format: data | {"through": [*data.get("through", []), format]})
    with SaveFile(path) as save:
        match = open_match(save)
        assert (sentences(match), match.setup.format) == (told, 3)
        assert json.loads(save.step(0).start.scenes[0])["through"] == [1, 2]
        assert json.loads(bytes(match.setup.scenario))["through"] == [1, 2]
        open_match(save).undo("hound")
    (backup,) = path.parent.glob("*-format-1-backup-*")
    assert (query(backup, "SELECT * FROM history"), query(backup, "SELECT * FROM setup")) == before


def test_an_upgrade_of_the_tables_is_whole_or_absent(path, monkeypatch):
    monkeypatch.setattr(saves, "VERSION", 3)
    add = "ALTER TABLE now ADD mood"
    monkeypatch.setitem(TABLE_UPGRADES, 2, lambda db: db.execute(add).execute("DROP TABLE missing"))
    before = path.read_bytes()
    with pytest.raises(SaveError), SaveFile(path) as save:
        open_match(save)
    assert path.read_bytes() == before
    monkeypatch.setitem(TABLE_UPGRADES, 2, lambda db: db.execute(add))
    with SaveFile(path) as save:
        open_match(save)
    assert (query(path, "SELECT mood FROM now"), query(path, "PRAGMA user_version")) == ([(None,)], [(3,)])
    assert query(path.with_name(f"{path.name}-tables-2-backup-1"), "PRAGMA user_version") == [(2,)]


def test_a_killed_process_loses_no_acknowledged_answer():
    acknowledged, _ = kill_once("marine/firefight", 1.0)
    assert acknowledged
