import json

import pytest
from typer.testing import CliRunner

from sixfold.cli.main import build_app
from sixfold.inputs.errors import InputError


def run(*words):
    return CliRunner().invoke(build_app(), [str(word) for word in words], catch_exceptions=False).stdout


def test_a_fleet_is_built_written_checked_kept_and_added_to(tmp_path):
    ships = ["--ship", "2 Frigate: cannon, torpedo", "--ship", "Carrier + 2 Bomber", "--ship", "Transport + Tank"]
    run("fleet", "build", "--race", "dran", *ships, "--unit", "Fighter", "-o", file := tmp_path / "dran.toml", "--keep")
    cost = 2 * (3 + 2 + 1) + (16 + 2 * 4) + (6 + 6) + (3 + 1)
    assert json.loads(run("check", file, "--json"))["cost"] == cost
    assert json.loads(run("fleet", "build", 1, "--unit", "2 Infantry", "--json"))["cost"] == cost + 6


def test_a_random_fleet_repeats_with_its_seed_and_keeps_to_its_race_s_share():
    words = "fleet", "build", "--race", "Pelgari", "--points", 200, "--seed", 3, "--json"
    assert run(*words) == run(*words)
    assert 150 < json.loads(run(*words))["cost"] <= 180


def test_an_illegal_fleet_is_not_written(tmp_path):
    with pytest.raises(InputError, match="the Norx have no Submarine"):
        run("fleet", "build", "--race", "Norx", "--ship", "sub", "-o", tmp_path / "norx.toml")
    assert not (tmp_path / "norx.toml").exists()


def test_the_catalogue_and_the_printed_kit():
    (torpedo,) = json.loads(run("fleet", "catalogue", "weapons", "--search", "torpedo", "--json"))["catalogues"][
        "Weapons"
    ]
    assert torpedo["Source"] == "house"
    assert run("fleet", "print", "fleet/action").count('<svg class="tile"') == 4 * 2  # for 588 by 339 mm
