"""The server keeps a game open between requests, and the file still has the last word."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from sixfold.api.manage_saves import rename
from sixfold.api.matches import open_match
from sixfold.engine.match.notes import own_notes, rewrite_note
from sixfold.files import saves
from sixfold.files.home import new_save_path
from sixfold.files.save_points import points
from sixfold.files.saves import SaveFile
from sixfold.web.seats import open_games
from tests.playing import begin

FRAGMENT = {"X-Fragment": "1"}


def noted(words):
    with SaveFile(new_save_path("game")) as save:
        match = begin("gear/duel", 3, store=save)
        match.note(seat := match.seats[0].id, words)
        return save.path, f"/play/{save.path.stem}", {"token": match.token(seat), "answer": match.hint(seat)}


@pytest.mark.parametrize("put", [shutil.copyfile, shutil.move])
def test_a_save_that_is_replaced_by_one_of_the_same_age_is_read_again(client, put):
    (path, table, _), (other, *_) = noted("Alpha"), noted("Omega")
    assert "Alpha" in client.get(table).text
    put(other, path)
    page = client.get(table).text
    assert ("Alpha" in page, "Omega" in page) == (False, True)


@pytest.mark.parametrize(
    "change", [lambda path: rename(path, "Omega"), lambda path: noted("Omega")[0].replace(path)], ids=["title", "file"]
)
def test_a_change_from_elsewhere_in_the_middle_of_a_request_is_shown_by_the_next(client, change):
    path, table, _ = noted("Alpha")
    game = open_games.take(path)
    change(path)
    open_games.keep(*game)
    assert "Omega" in client.get(table).text


def test_a_note_that_is_rewritten_elsewhere_is_shown(client):
    path, table, form = noted("Alpha")
    assert "Alpha" in client.post(f"{table}/answer", data=form, headers=FRAGMENT).text
    with SaveFile(path) as save:
        match = open_match(save)
        (number,) = own_notes(match, seat := match.seats[0].id)
        rewrite_note(match, seat, str(number), "Omega")
    assert "Omega" in client.get(table).text


def test_an_answer_that_cannot_reach_the_disk_is_not_shown_as_given(client, monkeypatch):
    monkeypatch.setattr(saves, "LOCK_SECONDS", 0.01)
    path, table, form = noted("Alpha")
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM now").fetchall()  # a reader lets the answer be written, but not committed
        refused = client.post(f"{table}/answer", data=form, headers=FRAGMENT)
    assert refused.status_code == 409
    assert "Nothing was changed: the save cannot be written" in refused.text
    assert f'name="token" value="{form["token"]}"' in refused.text
    assert client.post(f"{table}/answer", data=form, headers=FRAGMENT).status_code == 200


def test_a_save_point_that_cannot_be_opened_is_not_played_on_as_the_game_that_was_left(client):
    path, table, _ = noted("Alpha")
    client.post(f"{table}/points", data={"point": "Start"})
    with closing(sqlite3.connect(points(path)["Start"], isolation_level=None)) as point:
        point.execute("UPDATE setup SET data = json_set(data, '$.format', 999)")
    client.post(f"{table}/points", data={"return-to": "Start"})
    assert "newer Sixfold" in client.get(table).text


def test_a_failure_in_one_transaction_takes_back_all_of_it():
    path, _, form = noted("Alpha")
    with SaveFile(path) as save:
        match, before = open_match(save), save.fingerprint()

        def answer_and_fail():
            with save.one_transaction():
                match.answer(match.seats[0].id, form["answer"])
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            answer_and_fail()
        assert (save.fingerprint(), save.is_as_last_seen()) == (before, False)
