import csv
import json
import sys
from xml.etree import ElementTree

import pytest

from sixfold.cli.main import main

HOSTILE = '=1+1<b>"&|*x*'


@pytest.fixture
def run(monkeypatch, capsys):
    def command(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["sixfold", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, error = capsys.readouterr()
        assert stopped.value.code == status, error
        return error if status else json.loads(out) if "--json" in arguments else out

    return command


def test_a_sector_has_the_fixed_json(run):
    worlds = run("xd6", "sector", "--seed", 1, "--json")["worlds"]
    assert worlds == run("xd6", "sector", "--seed", 1, "--json")["worlds"]
    hexes = [world["hex"] for world in worlds]
    assert 20 < len(hexes) == len(set(hexes))
    assert set(hexes) <= {f"0{column}{row:02}" for column in range(1, 9) for row in range(1, 11)}
    assert {(type(w["trade_class"]), type(w["population"]), len(w["tags"])) for w in worlds} == {(str, int, 2)}
    assert worlds[0]["name"] in run("xd6", "sector", "--seed", 1)


def test_keep_revise_roll_there_and_find_again(run):
    sector = run("xd6", "sector", "--set", "0405=yes", "--set", "0405.name=Home", "--keep", "--json")
    revised = run("xd6", "revise", sector["id"], "--reroll", "all", "--json")
    assert revised["worlds"] != sector["worlds"]
    patron = run("xd6", "generate", "patron", "--on", f"{sector['id']}:home", "--keep", "--json")
    assert patron["fields"]["world"] == "Home"
    listed = run("library", "list", "home", "--json")["items"]
    assert [(item["kind"], item["place"]) for item in listed] == [("patron", "0405"), ("sector", "")]
    run("library", "undo", sector["id"])
    assert json.loads(run("library", "export", sector["id"], "--format", "json"))["worlds"] == sector["worlds"]
    run("library", "remove", patron["id"])
    assert patron["name"] in run("library", "show", patron["id"])
    assert run("library", "empty-bin") == "Erased 1 item.\n"


def test_a_name_stays_text_in_every_export(run, tmp_path):
    for suffix in ("csv", "svg", "md", "toml"):
        edits = ["--set", "0101=yes", "--set", f"0101.name={HOSTILE}", "--set", f"name={HOSTILE}"]
        run("xd6", "sector", "--seed", 1, *edits, "-o", tmp_path / f"s.{suffix}")
    with (tmp_path / "s.csv").open(newline="") as file:
        assert next(csv.DictReader(file))["Name"] == f"'{HOSTILE}"
    texts = ElementTree.parse(tmp_path / "s.svg").iter("{http://www.w3.org/2000/svg}text")
    assert HOSTILE in [text.text for text in texts]
    assert (tmp_path / "s.md").read_text().startswith('# =1+1\\<b\\>"\\&\\|\\*x\\*\n')
    assert run("check", tmp_path / "s.toml", "--json")["worlds"][0]["name"] == HOSTILE


def test_a_written_file_is_finished_by_the_dice_and_its_slips_are_placed(run, tmp_path):
    file, head = tmp_path / "world.toml", 'game = "xd6"\nkind = "world"\n[fields]\n'
    file.write_text(head + 'trade_class = "garden"\n')
    assert run("check", file, "--json")["population"] == 0
    file.write_text(head + 'name = "Eden"\npopulation = "many"\n')
    assert "line 5" in run("check", file, status=2)
    file.write_text(head + 'populaton = "5"\n')
    assert 'Did you mean "population"' in run("check", file, status=2)


def test_house_rules_travel_with_a_kept_sheet(run, tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text(
        'game = "xd6"\nkind = "rules"\n[social.tables.npc-build]\nrows = [{ roll = "1-6", result = "Vast" }]\n'
    )
    id = run("xd6", "generate", "npc", "--rules", rules, "--keep", "--json")["id"]
    rules.unlink()
    assert run("xd6", "revise", id, "--reroll", "build", "--json")["details"]["build"] == "Vast"
    assert "| Build | Vast |  | house |" in run("library", "export", id)


def test_a_route(run):
    stars = [f"--set={hex}=yes" for hex in ("0101", "0105")]
    id = run("xd6", "sector", *stars, "--keep", "--json")["id"]
    found = run("xd6", "route", "0101", "0105", "--id", id, "--drive", "Early Galactic", "--json")
    assert found == {"legs": [{"from": "0101", "to": "0105", "parsecs": 4, "days": 8}], "parsecs": 4, "days": 8}
    assert "0105" in run("xd6", "route", "0101", "--id", id, "--drive", "late-galactic")


def test_lists_and_tables(run):
    assert "encounter-table" in run("xd6", "generate")
    assert len(run("xd6", "table", "patron", "--json")["rows"]) == 36
    assert json.loads(run("xd6", "table", "patron", "--foundry"))["formula"] == "1d6 * 10 + 1d6"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sector --density thick", 'density: unknown density "thick"'),
        ("sector --drive oars", 'unknown drive "oars"'),
        ("sector --set name", "--set: expected FIELD=VALUE"),
        ("sector --format pdf --keep", 'unknown sector format "pdf"'),
        ("generate patron --format csv", 'unknown patron format "csv"'),
        ("generate patron --on home", "--on: expected a sector's id"),
        ("revise 9", "library item 9: there is no such item"),
        ("route 0101", "either --id or --seed"),
        ("table zzz", 'unknown table "zzz"'),
    ],
)
def test_bad_input_exits_2_with_its_cause_and_keeps_nothing(run, arguments, message):
    assert message in run("xd6", *arguments.split(), status=2)
    assert run("library", "list", "--json") == {"items": []}


def test_what_is_rolled_on_a_world_has_its_sectors_rules(run, tmp_path):
    rows = 'rows = [{ roll = "1-6", result = "Gaseous" }]'
    (file := tmp_path / "mine.toml").write_text(f'game = "xd6"\nkind = "rules"\n[social.tables.npc-build]\n{rows}\n')
    run("xd6", "sector", "--seed", 1, "--rules", file, "--set", "0101=yes", "--keep")
    assert run("xd6", "generate", "npc", "--on", "1:0101", "--json")["details"]["build"] == "Gaseous"
