"""Workbooks, encodings, other scripts, and files that are locked, missing or damaged."""

import csv
import errno
import io
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest
from odf import opendocument, table, text

from sixfold import InputError
from sixfold.api import manage_saves
from sixfold.api.matches import open_match
from sixfold.dice.stream import Stream
from sixfold.engine.view.seat_view import seat_view
from sixfold.files import disk, documents, saves
from sixfold.files.home import new_save_path, slug
from sixfold.files.save_points import keep_point, points, return_to_point
from sixfold.files.saves import SaveFile
from sixfold.files.text import decode
from tests.example_game import hunt
from tests.playing import begin, sentences


@pytest.fixture
def save():
    with SaveFile(new_save_path("hunt")) as opened:
        begin(hunt(), store=opened)
        yield opened


def checked(name, data):
    return documents.check(decode(name, data), documents.among({})).fields


def xlsx(rows, far_cell=""):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    if far_cell:
        book.active[far_cell] = "stray"
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods(rows, gap=0):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Squad")
    if gap:
        sheet.addElement(table.TableRow(numberrowsrepeated=gap))
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            kind = {"valuetype": "float", "value": value} if value.isdigit() else {"valuetype": "string"}
            line.addElement(cell := table.TableCell(**kind))
            cell.addElement(text.P(text=value))
    book.spreadsheet.addElement(sheet)
    book.write(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_workbook_reads_as_its_csv_does(write, samples):
    written = (samples / "squad.csv").read_bytes()
    rows = [["My squad"], [""], *csv.reader(written.decode().splitlines())]
    name = f"squad.{write.__name__}"
    assert checked(name, write(rows)) == checked("squad.csv", written)
    rows[4][1] = "many"
    with pytest.raises(InputError, match="line 5, column Rep"):
        checked(name, write(rows))


def test_a_workbook_that_would_fill_the_memory_or_is_broken_is_refused():
    with pytest.raises(InputError, match="cell XFD1048576"):
        checked("squad.xlsx", xlsx([["Name", "Rep"]], "XFD1048576"))
    with pytest.raises(InputError, match="row 1000001, column 1"):
        checked("squad.ods", ods([["stray"]], gap=1_000_000))
    with pytest.raises(InputError, match="not a workbook"):
        checked("squad.xlsx", xlsx([["Name", "Rep"]])[:500])


def test_a_file_that_is_read_as_western_says_so_in_check_and_at_set_up(client):
    roster = "Name,Rep\nИванов,4\n"
    assert "notices" not in checked("squad.csv", roster.encode())
    (notice,) = checked("squad.csv", roster.encode("cp1251"))["notices"]
    assert ("Windows-1252" in notice, "UTF-8" in notice) == (True, True)
    upload = {"0.roster.file": ("squad.csv", roster.encode("cp1251"))}
    assert "Windows-1252" in client.post("/marine/setup", data={"scenario": "marine/firefight"}, files=upload).text


@pytest.mark.parametrize(
    "words", ["می\u200cخواهم", "👨\u200d👩\u200d👧", "\u200fשלום", "🏴\U000e0067\U000e007f", "बोलो" * 15]
)
def test_any_script_is_a_note_a_title_and_a_save_point(save, words):
    open_match(save).note("hound", words)
    manage_saves.rename(save.path, words)
    keep_point(save, words)
    return_to_point(save, words)
    assert (sentences(open_match(save))[-1], save.summary().title, words in points(save.path)) == (words, words, True)


def test_a_control_character_is_refused_by_name(save):
    with pytest.raises(InputError, match=r"control character \(U\+001B\)"):
        open_match(save).note("hound", "red \x1b[31m")


@pytest.mark.parametrize(
    ("title", "name"),
    [("Łódź Straße", "łódź-straße"), ("Бой", "бой"), ("हिन्दी", "हिन्दी"), ("../a:b", "a-b"), ("❤️", "game")],
)
def test_a_file_name_keeps_the_titles_letters(title, name):
    assert slug(title) == name


def test_a_game_with_a_cyrillic_file_name_opens_and_exports(client):
    with SaveFile(new_save_path("Бой")) as opened:
        begin(hunt(), store=opened)
    manage_saves.rename(opened.path, "Бой")
    assert client.get("/play/бой-1").status_code == 200
    sent = client.get("/saves/export", params={"name": "бой-1"}).headers["content-disposition"]
    assert sent == "attachment; filename*=UTF-8''%D0%B1%D0%BE%D0%B9.sixfold"


def test_a_dangling_link_has_its_own_row_and_a_long_name_is_not_found(save, client):
    save.path.with_stem("dangling").symlink_to("nowhere")
    shown = client.get("/saves").text
    assert ("leads nowhere" in shown, "/play/hunt-1" in shown, client.get("/lab").status_code) == (True, True, 200)
    assert client.get(f"/play/{'a' * 300}").status_code == 404


def test_a_flipped_bit_is_harmless_or_is_reported(save):
    whole, rng, refused = save.path.read_bytes(), Stream(1, "bits"), 0
    places = [at for at, byte in enumerate(whole) if byte]
    for _ in range(300):
        damaged = bytearray(whole)
        damaged[rng.choice(places)] ^= 1 << rng.below(8)
        (copy := save.path.with_stem("copy")).write_bytes(damaged)
        try:
            with SaveFile(copy) as opened:
                seat_view(open_match(opened), "hound")
        except InputError:
            refused += 1
    assert refused > 50


def test_going_back_to_a_save_point_keeps_the_new_title(save):
    keep_point(save, "Start")
    manage_saves.rename(save.path, "Renamed")
    return_to_point(save, "Start")
    assert (save.summary().title, save.setup().title) == ("Renamed", "Renamed")


@pytest.mark.parametrize("held", [".sixfold", "-points"])
def test_a_save_and_its_side_files_move_together_or_not_at_all(save, held, monkeypatch):
    keep_point(save, "Start")
    before, rename = sorted(save.path.parent.iterdir()), Path.rename

    def as_on_windows(path, target):
        if path.name.endswith(held) and path.parent == save.path.parent:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", as_on_windows)
    with pytest.raises(InputError, match="another process"):
        manage_saves.delete(save.path)
    assert (sorted(save.path.parent.iterdir()), list(manage_saves.bin_folder().iterdir())) == (before, [])


@pytest.mark.skipif(os.name == "nt", reason="Windows does not move an open file")
def test_a_terminal_is_told_that_its_save_was_deleted(save):
    match = open_match(save)
    manage_saves.delete(save.path)
    with pytest.raises(InputError, match="moved or deleted"):
        match.answer("hound", "1")


def test_a_locked_save_is_not_waited_for_for_ever(save, monkeypatch):
    keep_point(save, "Start")
    save.close()
    for module in (disk, saves):
        monkeypatch.setattr(module, "LOCK_SECONDS", 0.1)
    with closing(sqlite3.connect(save.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(InputError, match="another program is holding it"):
            return_to_point(save, "Start")


def test_a_commit_is_synced_with_its_folder(save):
    with save.transaction() as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (3,)  # EXTRA, in SQLite's documentation


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (file := tmp_path / "links").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        disk.replace_file(file, b"new")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("links", "old")]
