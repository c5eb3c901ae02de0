"""Forces and fleets from spreadsheets, and scenarios that use what their house rules add."""

import pytest

import sixfold
from sixfold import fleet, gear
from sixfold.files.documents import load_scenario

RULES = """game = "marine"
kind = "rules"
[lists.corsairs]
name = "Corsairs"
noun = "Corsair"
faction = "star-marines"
race = "basic"
rep = [5, 5, 4, 4, 4, 3]
armor = ["soft", "soft", "soft", "soft", "soft", "soft"]
weapon = ["auto-2", "auto-2", "auto-2", "auto-2", "auto-2", "auto-2"]
"""
SCENARIO = """game = "marine"
kind = "firefight"
sides = [{ name = "marines", list = "Hishen Marines" }, { name = "raiders", list = "corsairs", count = 4 }]
"""


def test_a_scenario_may_use_a_list_that_its_rules_file_adds(tmp_path, client):
    (tmp_path / "rules.toml").write_text(RULES)
    (tmp_path / "fight.toml").write_text(SCENARIO)
    assert "Corsair" in " ".join(sixfold.play(tmp_path / "fight.toml", seed=1, rules=tmp_path / "rules.toml").journal)
    files = [("files", ("rules.toml", RULES)), ("files", ("fight.toml", SCENARIO))]
    assert client.post("/open", files=files).url.path.startswith("/play/")


def test_a_force_from_a_sheet_is_the_force_that_was_typed(tmp_path):
    sheet = tmp_path / "red-sand.csv"
    sheet.write_text("Group;Chassis;Count;Crew;Name\nAlpha;hunter;3;;\n;Jaguar;;Veteran;Boss\nBeta;Cheetah;2;;\n")
    boss = {"chassis": "Jaguar", "crew": "Veteran", "name": "Boss"}
    groups = [{"name": "Alpha", "units": [*["hunter"] * 3, boss]}, {"name": "Beta", "units": ["Cheetah"] * 2}]
    assert gear.load_design(sheet).design == gear.build("force", name="Red Sand", groups=groups).design


def test_a_fleet_from_a_sheet_is_the_fleet_that_was_typed(tmp_path):
    sheet = tmp_path / "Home Fleet.csv"
    sheet.write_text("Class,Name,Count,Branch\nLight Cruiser,Meridian,,\nDestroyer,,2,ship\nInfantry,,3,troops\n")
    ships = [{"type": "Light Cruiser", "name": "Meridian"}, {"type": "Destroyer", "count": 2}]
    typed = fleet.build(name="Home Fleet", ships=ships, troops=[{"type": "Infantry", "count": 3}])
    assert fleet.load_design(sheet).design == typed.design


def test_a_faulty_cell_is_named(tmp_path):
    (sheet := tmp_path / "force.csv").write_text("Chassis,Count\nHunter,2\nJaguar,lots\n")
    with pytest.raises(sixfold.InputError, match="line 3, column Count"):
        gear.load_design(sheet)


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        (gear, "Group,Chassis,Count\nA,Hunter,3\nB,Hunter,\n\nA,Huntr,\nB,Jaguar,\n", 'line 5, chassis: .*"Huntr"'),
        (gear, "Chassis,Weapons\nHunter,\nHunter,LAC; XYZ\nHunter,\n", 'line 3: unknown weapon "XYZ"'),
        (fleet, "Type,Branch\nInfantry,troops\nFrigate,\nFrigat,\nFrigate,\n", 'line 4, type: .*"Frigat"'),
        (fleet, "Type,Race\nFrigate,One\nFrigate,\nFrigate,Other\nFrigate,\n", "line 4: a fleet has one race"),
    ],
)
def test_a_fault_that_the_rules_find_in_a_sheet_is_given_its_line(tmp_path, game, text, message):
    (sheet := tmp_path / "sheet.csv").write_text(text)
    with pytest.raises(sixfold.InputError, match=message):
        game.load_design(sheet)


def test_a_group_is_one_group_however_its_name_is_typed(tmp_path):
    (sheet := tmp_path / "force.csv").write_text("Group,Chassis\nBeta,Hunter\nbeta.,Jaguar\n")
    assert [(group.name, len(group.units)) for group in gear.load_design(sheet).design.groups] == [("Beta", 2)]


def test_a_set_up_page_says_how_a_sheet_was_read_before_it_starts(client):
    sheet = "Type,Name\nDestroyer,Méridian\n".encode("cp1252")
    page = client.post("/fleet/battle", data={"do": "play"}, files={"file-0": ("fleet.csv", sheet)})
    assert (page.url.path, "read as Windows-1252" in page.text) == ("/fleet/battle", True)


def test_a_json_export_fights_from_the_set_up_page_and_from_a_scenario(tmp_path, client):
    hero = sixfold.xd6.random_character(seed=1)
    (export := tmp_path / "hero.json").write_text(sixfold.xd6.export_design(hero, "json"), "utf-8")
    page = client.post("/xd6/fight", data={"do": "more"}, files={"0.files": (export.name, export.read_bytes())})
    assert (page.status_code, hero.design.name in page.text) == (200, True)
    sides = [{"name": "a", "members": [{"design": str(export)}]}, {"name": "b", "members": [{"npc": "Guard"}]}]
    fight = load_scenario({"game": "xd6", "kind": "fight", "sides": sides}).scenario
    assert fight.sides[0].members[0].design["name"] == hero.design.name


@pytest.mark.parametrize(("kind", "most"), [("firefight", 120), ("tabletop", 36), ("boarding", 12)])
def test_a_side_has_as_many_figures_as_the_manual_says(kind, most):
    def side_of(count):
        sides = [{"name": "ours", "list": "Star Marines", "count": count}, {"name": "foes", "list": "Hishen Marines"}]
        return load_scenario({"game": "marine", "kind": kind, "sides": sides})

    assert side_of(most).scenario.sides[0].count == most
    with pytest.raises(sixfold.InputError, match=str(most)):
        side_of(most + 1)
