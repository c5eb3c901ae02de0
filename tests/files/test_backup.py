"""A backup holds everything, and restoring it overwrites nothing."""

import io
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

import sixfold
from sixfold.files import restore
from sixfold.files.backup import back_up
from sixfold.files.home import new_save_path, saved_games
from sixfold.files.library import Library
from sixfold.files.restore import restore_backup
from sixfold.files.save_points import points
from sixfold.files.saves import SaveFile, list_saves
from tests.example_game import hunt
from tests.playing import begin

RELEASED_HOME = Path(__file__).parents[1] / "fixtures" / "format-1" / "home"


def restored(archive):
    with archive.open("rb") as source:
        return restore_backup(archive.name, source)


def everything(folder):
    library = Library()
    items = [library.get(item.id) for item in (*library.items(), *library.items(removed=True))]
    return {
        "items": [(item, library.versions(item.id)) for item in items],
        "saves": [(path.name, summary, sorted(points(path))) for path, summary in list_saves()],
        "others": {path.name: path.read_bytes() for path in (*folder.glob("*.toml"), *folder.glob("saves/*-links"))},
    }


def test_a_whole_data_folder_comes_back_on_another_machine_and_only_once(data_folder, tmp_path):
    shutil.copytree(RELEASED_HOME, data_folder)
    before = everything(data_folder)
    assert all(before.values())
    back_up(archive := tmp_path / "all.zip")
    shutil.rmtree(data_folder)
    assert restored(archive).saves == len(before["saves"])
    again = restored(archive)
    assert (again.saves, again.items, again.files) == (0, 0, 0)
    assert everything(data_folder) == before


def test_what_has_changed_since_the_backup_is_kept_beside_it(data_folder, tmp_path):
    id = sixfold.fleet.keep_design(sixfold.fleet.random_fleet(seed=1))
    (rules := data_folder / "fleet-rules.toml").write_text("# then")
    with SaveFile(new_save_path("hunt")) as save:
        match = begin(hunt(), store=save)
        back_up(archive := tmp_path / "all.zip")
        match.answer("hound", "1")
        now = save.fingerprint()
    title = Library().get(id).title
    Library().rename(id, "Renamed")
    rules.write_text("# now")
    restored(archive)
    with SaveFile(save.path) as untouched:
        assert untouched.fingerprint() == now
    assert sorted(path.stem for path in saved_games()) == ["hunt-1", "hunt-2"]
    assert (Library().get(id).title, Library().get(id + 1).title) == ("Renamed", title)
    assert (rules.read_text(), (data_folder / "fleet-rules-restored-1.toml").read_text()) == ("# now", "# then")


def test_a_backup_in_mid_transaction_holds_none_of_it(data_folder, tmp_path):
    with SaveFile(new_save_path("hunt")) as save:
        begin(hunt(), store=save)
    with closing(sqlite3.connect(save.path, isolation_level=None)) as other:
        other.executescript("BEGIN IMMEDIATE; UPDATE now SET title = 'Half done'")
        back_up(archive := tmp_path / "all.zip")
    shutil.rmtree(data_folder)
    restored(archive)
    assert [summary.title for _, summary in list_saves()] == ["Hunt"]


def test_bad_files_are_reported_and_spoil_nothing(data_folder, tmp_path):
    with SaveFile(new_save_path("hunt")) as save:
        begin(hunt(), store=save)
    save.path.with_stem("dangling").symlink_to("nowhere")
    save.path.with_stem("junk").write_text("not a database at all")
    stored, (problem,) = back_up(archive := tmp_path / "all.zip")
    assert (stored, "dangling" in problem) == (2, True)
    with pytest.raises(sixfold.InputError, match="already exists"):
        back_up(archive)
    shutil.rmtree(data_folder)
    done = restored(archive)
    assert (done.saves, ["junk" in note for note in done.notes]) == (1, [True])


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"../outside.toml": ""}, "leads outside"),
        ({"/tmp/outside.toml": ""}, "leads outside"),
        ({"saves\\..\\..\\outside": ""}, "leads outside"),
        ({"C:outside": ""}, "leads outside"),
        ({"large": "0" * 2000}, "too large"),
        ({"sixfold-backup": "2"}, "newer Sixfold"),
    ],
)
def test_an_unsafe_archive_is_refused_whole(members, cause, data_folder, monkeypatch):
    monkeypatch.setattr(restore, "MOST_BYTES", 1000)
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in ({"sixfold-backup": "1", "fine.toml": ""} | members).items():
            archive.writestr(name, text)
    with pytest.raises(sixfold.InputError, match=cause):
        restore_backup("bad.zip", data)
    assert not data_folder.exists()


def test_the_import_page_works_out_what_each_file_is(client, samples, data_folder):
    with SaveFile(new_save_path("hunt")) as save:
        begin(hunt(), store=save)
    files = {path.name: path.read_bytes() for path in samples.iterdir()}
    files |= {"all.zip": client.get("/backup").content, "mine": save.path.read_bytes(), "photo.png": b"\x89PNG\0\0\0"}
    files["rules.toml"] = b'game = "fleet"\nkind = "rules"\n'
    shutil.rmtree(data_folder)
    shown = client.post("/import", files=[("file", pair) for pair in files.items()]).text
    assert (shown.count('role="alert"'), "photo.png: is not text" in shown) == (1, True)
    assert sorted(summary.game for _, summary in list_saves()) == ["hunt", "hunt", "marine"]
    assert sorted(item.kind for item in Library().items()) == ["gear", "sector", "sector", "sector", "ship"]
    assert (data_folder / "fleet-rules.toml").exists()


def test_the_import_page_takes_a_backup_larger_than_other_uploads(client):
    with zipfile.ZipFile(archive := io.BytesIO(client.get("/backup").content), "a") as padded:
        padded.writestr("notes.txt", bytes(11_000_000))
    assert client.post("/import", files={"file": ("all.zip", archive.getvalue())}).status_code == 200


def test_a_file_that_is_only_mentioned_in_another_is_still_imported(client):
    rules = '# Goes with "force.csv"\ngame = "gear"\nkind = "rules"\ntitle = "old-force.csv"\n'
    client.post("/import", files=[("file", ("rules.toml", rules)), ("file", ("force.csv", "Chassis\nHunter\n"))])
    assert [item.kind for item in Library().items()] == ["force"]
