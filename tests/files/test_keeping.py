import sqlite3
import zlib
from contextlib import closing

import pytest
from typer.testing import CliRunner

import sixfold
from sixfold.api import manage_saves
from sixfold.cli.main import build_app
from sixfold.files.home import new_save_path, saved_games
from sixfold.files.save_points import keep_point, points
from sixfold.files.saves import SaveFile, list_saves

HOSTILE = "=<b>\"../x'"


def begun(**options):
    game = sixfold.start("marine/firefight", seed=3, save=(path := new_save_path("Fight")), **options)
    game.answer(game.usual_answer())
    game.close()
    return path


def played_out(path):
    game = sixfold.resume(path)
    while game.result is None:
        game.answer(game.usual_answer())
    game.close()
    return game.journal


def test_an_exported_game_plays_on_alike_elsewhere_with_its_house_rules(client, tmp_path, monkeypatch):
    rules = tmp_path / "rules.toml"
    rules.write_text('game = "marine"\nkind = "rules"\n[lists.pirates]\nrep = [5, 5, 5, 5, 5, 3]\n')
    path = begun(rules=rules)
    rules.unlink()
    exported = client.get("/saves/export", params={"name": path.stem}).content
    monkeypatch.setenv("SIXFOLD_HOME", str(tmp_path / "elsewhere"))
    assert client.post("/saves/import", files={"file": ("mine.sixfold", exported)}).status_code == 200
    (imported,) = saved_games()
    with SaveFile(imported) as save:
        assert b'"rep":[5,5,5,5,5,3]' in bytes(save.load()[0].scenario)
    assert played_out(imported) == played_out(path)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("PRAGMA application_id = 1", "not a Sixfold save"),
        ("PRAGMA user_version = 99", "newer Sixfold"),
        ("DELETE FROM history", "damaged"),
        ("CREATE TRIGGER t AFTER UPDATE ON now BEGIN DELETE FROM journal; END", "not a Sixfold save"),
        (f"UPDATE history SET opening = x'{zlib.compress(bytes(60_000_000), 1).hex()}'", "far too large"),
    ],
    ids=["foreign", "newer", "damaged", "trigger", "bomb"],
)
def test_a_bad_import_is_refused_by_name_and_leaves_nothing(client, damage, message):
    with closing(sqlite3.connect(path := begun())) as db, db:
        db.execute(damage)
    refusal = client.post("/saves/import", files={"file": ("mine.sixfold", path.read_bytes())})
    assert (refusal.status_code, list(path.parent.iterdir())) == (422, [path])
    assert message in refusal.text
    assert "mine.sixfold" in refusal.text


def test_a_title_stays_text_and_a_refused_one_is_kept_in_its_field(client):
    path = begun()
    listed = client.post("/saves/rename", data={"name": path.stem, "title": HOSTILE})
    assert list_saves()[0][1].title == HOSTILE
    for page in (listed, client.get(f"/play/{path.stem}"), client.get("/")):
        assert "=&lt;b&gt;&#34;../x" in page.text
        assert HOSTILE not in page.text
    assert 'filename="b-x.sixfold"' in client.get(f"/saves/export?name={path.stem}").headers["content-disposition"]
    assert f'value="{"x" * 121}"' in client.post("/saves/rename", data={"name": path.stem, "title": "x" * 121}).text
    assert client.get("/saves/export?name=../library").status_code == 422


def test_a_deleted_game_comes_back_with_its_points_even_if_its_name_was_taken(client):
    path = begun()
    with SaveFile(path) as save:
        keep_point(save, "Here")
    before = path.read_bytes()
    assert "is in the bin" in client.post("/saves/delete", data={"name": path.stem}).text
    assert list(path.parent.iterdir()) == []
    assert begun() == path
    client.post("/saves/restore", data={"name": path.stem})
    back = path.with_stem("fight-2")
    assert (back.read_bytes(), list(points(back)), points(path)) == (before, ["Here"], {})


def test_the_terminal_does_the_same(tmp_path):
    def run(*words):
        return CliRunner().invoke(build_app(), ["saves", *map(str, words)], catch_exceptions=False).output

    begun()
    run("rename", "fight-1", "Last stand")
    run("export", "fight-1", tmp_path / "out.sixfold")
    assert "restore fight-1" in run("delete", "Fight 1")
    assert ("Last stand" in run("--bin"), "Last stand" in run()) == (True, False)
    assert run("import", tmp_path / "out.sixfold") == "Imported as last-stand-1.\n"
    assert run("empty-bin") == "Erased 1 game.\n"
    assert not manage_saves.bin_folder().exists()
