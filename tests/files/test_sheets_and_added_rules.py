"""Forces and fleets from spreadsheets, and scenarios that use what their house rules add."""

import pytest

import sixfold
from sixfold import fleet, gear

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
