"""Installed beside Sixfold, the example package gets a scenario, pages, a builder and a command."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.server import Server

EXAMPLE = Path(__file__).parents[1] / "examples" / "hunt"


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    """Writes the metadata that pip would. `make installs` does the same with pip itself."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text("utf-8"))["project"]
    record = tmp_path / "site" / "sixfold_hunt-0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text(f"Name: {project['name']}\n")
    groups = (f"[{group}]\nhunt = {points['hunt']}\n" for group, points in project["entry-points"].items())
    (record / "entry_points.txt").write_text("".join(groups))
    monkeypatch.setenv("PYTHONPATH", f"{record.parent}{os.pathsep}{EXAMPLE / 'src'}", prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)


def python(*words):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True)


def sixfold(*words):
    return json.loads(python("-m", "sixfold", *words, "--json").stdout)


def test_a_hound_built_in_the_terminal_hunts_in_a_scenario_file():
    assert "hunt/chase" in [scenario["id"] for scenario in sixfold("list")["scenarios"]]
    python("-m", "sixfold", "hunt", "hound", "--name", "Fang", "--nose", "4", "-o", "fang.toml")
    assert sixfold("check", "fang.toml")["cost"] == 4 * 2 + 1
    Path("mine.toml").write_text('game = "hunt"\nkind = "chase"\nhound = "fang.toml"\n')
    assert sixfold("play", "mine.toml", "--auto")["result"] == "fox"  # the regular hound only ever digs at den 1


def test_python_builds_a_hound_and_the_terminal_refuses_one_over_budget():
    script = "import sixfold; print(sixfold.hunt.build('hound', nose=3, treats=5).fields['cost'])"
    assert python("-c", script).stdout == "11\n"
    refused = python("-m", "sixfold", "hunt", "hound", "--treats", "2")
    assert (refused.returncode, "it costs 12 points" in refused.stderr) == (2, True)


def test_its_pages_in_chromium(page, tmp_path):
    with Server(tmp_path / "served") as server:
        page.goto(f"{server.url}/hunt/")
        page.get_by_role("link", name="New hound").first.click()
        page.get_by_label("Name").fill("Fang")
        page.get_by_role("button", name="Save to library").click()
        page.wait_for_url("**/hunt/hound?id=*")
        page.goto(f"{server.url}/hunt/")
        assert page.get_by_role("link", name="Fang").count() == 1
        page.get_by_role("link", name="Set up a chase").first.click()
        page.get_by_role("button", name="Play", exact=True).click()
        page.get_by_text("Where do you dig?").first.wait_for()
