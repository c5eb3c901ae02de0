import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest

import sixfold
from sixfold.inputs.errors import InputError
from tests.cli.test_commands import run

__all__ = ["run"]


def test_check_reads_the_sample_explorer(run, samples):
    checked = run("check", samples / "explorer.toml", "--json")
    assert (checked["price"], checked["monthly"], checked["parsecs"]) == (25_200_000, 116_000, 3)


def test_check_names_every_broken_rule_and_the_line_of_the_first(run, samples, tmp_path):
    text = (samples / "explorer.toml").read_text().replace("agility = -2", "agility = -3")
    (file := tmp_path / "ship.toml").write_text(text + "\n[craft]\nScout = 2\n")
    message = run("check", file, "--json", status=2)
    assert "line 15, steps, agility: Agility: It can go down 2 steps at most." in message
    assert "also Cargo space:" in message


def test_a_ship_built_from_options_is_written_as_the_sample_is(run, samples, tmp_path):
    steps = ["endurance=1", "armor=-1", "crew=1", "cargo=1", "guns=-2", "agility=-2"]
    options = ["--name", "Explorer", "--hull", "Picket", "--mod", "FTL Engines", "--mod", "Advanced Sensors"]
    run("xd6", "ship", *options, *(f"--step={step}" for step in steps), "-o", tmp_path / "ship.toml")
    written, sample = (tomllib.loads(file.read_text()) for file in (tmp_path / "ship.toml", samples / "explorer.toml"))
    assert written == sample


def test_options_change_what_they_start_from(run, samples):
    assert run("xd6", "ship", samples / "explorer.toml", "--craft", "small=1", "--json")["price"] == 27_700_000
    assert run("xd6", "ship", "merchant", "--step", "cargo=2", "--json")["price"] == 22_400_000
    assert run("xd6", "robot", "chrome", "--armor", "4", "--upgrade", "humanoid (good)", "--json")["price"] == 38_700


def test_an_illegal_design_is_neither_written_nor_kept(run, tmp_path):
    assert "Armor: Protection is 10" in run("xd6", "robot", "chrome", "--keep", "-o", tmp_path / "r.toml", status=2)
    assert list(tmp_path.iterdir()) == []


def test_a_seed_gives_the_same_character_and_its_file_checks(run, tmp_path):
    made = run("xd6", "character", "--seed", 4, "--xp", 10, "--json")
    run("xd6", "character", "--seed", 4, "--xp", 10, "-o", tmp_path / "hero.toml")
    assert {**run("check", tmp_path / "hero.toml", "--json"), "design": made["design"]} == made
    assert made != run("xd6", "character", "--seed", 5, "--xp", 10, "--json")


def test_a_kept_character_shops_and_advances(run):
    first = ["--archetype", "Scout", "--skill", "physical=3", "--buy", "Rifle,magazines=2,accessories=Scope+Bipod"]
    id = run("xd6", "character", *first, "--keep", "--json")["library_id"]
    later = ["--xp", 5, "--advance", "skill=Physical", "--earned", 20_000, "--implant", "Advanced Cyberarms"]
    hero = run("xd6", "character", id, *later, "--implant", "Head Bomb", "--seed", 1, "--keep", "--json")
    assert (hero["library_id"], hero["rank"], hero["stamina"], hero["cash"]) == (
        id,
        "Expert",
        26,
        27_000 - 830 - 23_000,
    )
    assert hero["design"]["cybernetics"][1]["check"]
    assert sixfold.xd6.open_design(id).fields["stamina"] == 26


def test_house_rules_travel_with_a_design(run, tmp_path):
    (rules := tmp_path / "rules.toml").write_text('game = "xd6"\nkind = "rules"\n[hulls.scout]\ncost = 5000000\n')
    run("xd6", "ship", "--hull", "Scout", "--rules", rules, "-o", tmp_path / "ship.toml")
    assert run("check", tmp_path / "ship.toml", "--json")["price"] == 5_000_000


def test_the_catalogue_is_searched_and_filtered(run):
    found = run("xd6", "catalogue", "Weapons", "--search", "laser", "--age", "early space", "--json")["catalogues"]
    rifle = found["weapons"][0]
    assert (rifle["name"], rifle["cost"], rifle["damage"], rifle["age"]) == ("Laser Rifle", 3500, "4d6", "early-space")
    assert "Laser Pistol" not in [weapon["name"] for weapon in found["weapons"]]
    assert "| Hardy | Combat |" in run("xd6", "catalogue", "talents", "--markdown")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["ship"], '"hull" is missing'),
        (["ship", "--hull", "Pickit"], 'Did you mean "Picket"'),
        (["ship", "--hull", "Pod", "--step", "guns"], 'expected a name, = and a value, not "guns"'),
        (["ship", "explorer", "--format", "pdf"], 'unknown format "pdf"'),
        (["robot", "7"], "library item 7: there is no such item"),
        (["character", "--archetype", "Pilot", "--xp", "many"], 'xp: expected a whole number, not "many"'),
        (["catalogue", "wepons"], 'Did you mean "weapons"'),
    ],
)
def test_bad_input_is_named(run, words, message):
    assert message in run("xd6", *words, status=2)


def test_the_python_api_builds_checks_and_exports(tmp_path):
    xd6 = sixfold.xd6
    trader = xd6.build("ship", xd6.sample("ship", "Gunship"), name="<b>A|B</b>", steps={"guns": 1})
    assert [breach.rule for breach in trader.summary.review.breaches] == ["Payload"]
    assert json.loads(xd6.export_design(trader, "json"))["price"] == 33_600_000
    assert xd6.export_design(trader, "markdown").startswith(r"# \<b\>A\|B\</b\>")
    assert "<h1>&lt;b&gt;A|B&lt;/b&gt;</h1>" in xd6.export_design(trader, "html")
    (tmp_path / "ship.toml").write_text(xd6.export_design(trader, "toml"))
    assert xd6.load_design(tmp_path / "ship.toml").design == trader.design
    with pytest.raises(InputError, match="cannot start a robot from a ship"):
        xd6.build("robot", trader)


def examples(language):
    manual = (Path(__file__).parents[4] / "docs" / "xd6/reference.md").read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", manual, re.DOTALL)


def test_the_manuals_examples_work(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kinds = []
    for text in examples("toml"):
        Path("example.toml").write_text(text, encoding="utf-8")
        kinds.append(run("check", "example.toml", "--json")["kind"])
    assert kinds == ["character", "robot", "ship", "rules"]
    for line in examples("sh")[0].splitlines():
        run(*shlex.split(line, comments=True)[1:])
    assert run("check", "ana.toml", "--json")["rank"] == "Expert"
    exec(examples("python")[0], {})


def test_an_item_is_bought_by_the_books_name_with_a_comma(run):
    made = run("xd6", "character", "--archetype", "Pilot", "--buy", "Spacesuit, Advanced,stowed=yes", "--json")
    assert (made["cash"], made["equipment"][0]["carried"]) == (7000 - 4000, False)
