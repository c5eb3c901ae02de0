import sqlite3
from contextlib import closing

import pytest

from sixfold.api.matches import open_match
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveError, SaveFile, list_saves
from tests.hunt import hunt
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
    assert query(path, "PRAGMA user_version") == [(1,)]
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
        (lambda path: query(path, "UPDATE scenes SET data = x'00'"), "damaged"),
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
    assert new_save_path("../../<b>Ødegård's: war") == data_folder / "saves" / "b-degard-s-war-1.sixfold"
