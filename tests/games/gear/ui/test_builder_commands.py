import re
import shlex
import tomllib
from pathlib import Path

import pytest

import sixfold
from tests.cli.test_commands import run

__all__ = ["run"]
MANUAL = (Path(__file__).parents[4] / "docs" / "gear/forces.md").read_text("utf-8")


def test_check_prices_the_sample_gear(run, samples):
    assert run("check", samples / "custom-hunter.toml", "--json")["tv"] == 411


def test_check_names_the_line_of_a_weapon_that_is_too_large(run, samples, tmp_path):
    (file := tmp_path / "big.toml").write_text((samples / "custom-hunter.toml").read_text().replace("MAC", "HRG"))
    assert re.search(r"line \d+, weapons #1: Minimum size: The HRG needs Size 12", run("check", file, status=2))


def test_a_gear_built_from_options_reads_back_at_its_price(run, tmp_path):
    run(
        "gear",
        "custom",
        "hunter",
        "--drop",
        "lac",
        "--drop",
        "HG",
        "--add",
        "MAC=40",
        "--add",
        "hg=6",
        "-o",
        tmp_path / "g.toml",
    )
    assert run("check", tmp_path / "g.toml", "--json")["tv"] == 411
    assert run("gear", "custom", tmp_path / "g.toml", "--crew", "veteran", "--json")["tv"] == 1233


def test_a_force_is_listed_kept_and_added_to(run):
    made = run("gear", "force", "--group", "core: 2 Hunter, Hunter+MAC, Headhunter@Rookie", "--keep", "--json")
    assert made["tv"] == 2 * 380 + 400 + 196
    again = run("gear", "force", made["library_id"], "--group", "core: Rifle Squad", "--strike", "air", "--json")
    assert again["tv"] == made["tv"] + 240 + 300


def test_an_illegal_force_is_not_written(run, tmp_path):
    message = run("gear", "force", "--group", "core: 2 Hunter", "-o", tmp_path / "f.toml", status=2)
    assert "Core 1 has 2 Trooper units, and needs at least 3." in message
    assert not (tmp_path / "f.toml").exists()


def test_a_random_force_follows_its_seed_and_its_file_checks(run, tmp_path):
    run("gear", "force", "--budget", "6,000", "--faction", "south", "--seed", 3, "-o", tmp_path / "f.toml")
    checked = run("check", tmp_path / "f.toml", "--json")
    assert (checked["faction"], checked["tv"]) == ("south", sixfold.gear.random_force(6000, "south", seed=3).tv)


def test_a_force_names_a_custom_gears_file(run, samples, tmp_path):
    (tmp_path / "mine.toml").write_text((samples / "custom-hunter.toml").read_text())
    units = '["Hunter", "mine.toml", { file = "mine.toml", crew = "Rookie" }]'
    (file := tmp_path / "f.toml").write_text(f'game = "gear"\nkind = "force"\n[[groups]]\nunits = {units}\n')
    assert run("check", file, "--json")["tv"] == 380 + 411 + 205
    assert "mine.toml" not in run("gear", "force", file, "--format", "toml")


def test_a_rules_file_reaches_the_catalogue_and_travels_with_a_design(run, tmp_path):
    (rules := tmp_path / "mine.toml").write_text('game = "gear"\nkind = "rules"\n[weapons.VB]\ntv = 46\n')
    (blade,) = run("gear", "catalogue", "weapons", "--search", "vibroblade", "--rules", rules, "--json")["catalogues"][
        "weapons"
    ]
    assert (blade["tv"], blade["provenance"]["tv"], blade["provenance"]["dm"]) == (46, "house", "printed")
    run("gear", "custom", "Hunter", "--rules", rules, "-o", tmp_path / "g.toml")
    assert run("check", tmp_path / "g.toml", "--json")["tv"] == 390


def test_the_worksheet(run):
    made = run(
        "gear", "character", "--attribute", "AGI=3", "--attribute", "per=2", "--skill", "Small Arms=2/1", "--json"
    )
    assert (made["tv"], made["thresholds"]) == (8, [15, 30, 60])


def test_a_map_is_painted_kept_and_written(run):
    kept = run("gear", "map", "oasis", "--paint", "jungle=0101,0201", "--paint", "raise=0201", "--keep", "--json")
    assert tomllib.loads(run("gear", "map", kept["library_id"]))["rows"].split()[:3] == ["j", "j1", "."]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("custom Huntre", 'Did you mean "Hunter"'),
        ("custom Hunter --drop MAC", 'unknown weapon on this Gear "MAC"'),
        ("force --budget 10", "too little"),
        ("force --budget lots", "expected a whole number"),
        ("force --group Hunter", "expected a type, a colon and units"),
        ("character --attribute AGI=9", "out of range"),
        ("map --columns 3", "a map has 8 to 99 columns"),
        ("catalogue guns", "unknown catalogue"),
    ],
)
def test_bad_input_is_named(run, words, message):
    assert message in run("gear", *words.split(), status=2)


def test_the_manuals_examples_work(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = dict(re.findall(r"```toml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL))
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")
    for command in re.findall(r"^sixfold (gear .*)", MANUAL, re.MULTILINE):
        run(*shlex.split(command))
    assert [run("check", name, "--json")["kind"] for name in files] == ["rules", "gear", "force", "battle"]
    exec(*re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), made := {})
    assert made["hunter"].tv == 411
    assert "Custom Hunter" in Path("cards.html").read_text("utf-8")


def test_flags_refit_a_gear_and_its_file_reads_back(run, tmp_path):
    flags = """--refit armor=17 --refit walk=5/9 --drop-perk "weak facing" --perk "Shield=6,left"
        --perk "Pintle Mount=Rr,AGR" --perk "Weapon Link" --drop MAC --add "MAC=20,turret,link 1" --add "LAC,link 1" """
    run("gear", "custom", "Black Mamba", *shlex.split(flags), "-o", file := tmp_path / "mamba.toml")
    written = tomllib.loads(file.read_text("utf-8"))
    assert written["refit"] == {"armor": 17, "walk": {"combat": 5, "top": 9}}
    assert written["perks"] == [
        {"perk": "Shield", "rating": 6, "facing": "left"},
        {"perk": "Pintle Mount", "facing": "rear", "weapon": "AGR"},
        "Weapon Link",
    ]
    assert written["weapons"][-2:] == [{"code": "MAC", "ammo": 20, "arc": "T", "link": 1}, {"code": "LAC", "link": 1}]
    assert "at most 8" in run("gear", "custom", "Hunter", "--perk", "Shield=9", status=2)
    assert "no facing, system or mode" in run("gear", "custom", "Hunter", "--perk", "ECM=high", status=2)
