import re
import tomllib

import pytest
from playwright.sync_api import expect

import sixfold
from tests.cli.test_commands import run
from tests.web.browsing import click, fits, kind, ready

__all__ = ["run"]

ANA = 'game = "xd6"\nkind = "character"\nname = "<b>Ana</b>"\narchetype = "Scout"\npackage = "Scout"\n'


def form(ours, theirs="sample:Petty Thug", do="save"):
    fields = {"do": do, "0.name": "crew", "0.plays": "person", "1.name": "gang"}
    for side, who in enumerate((ours, theirs)):
        row = {"who": who, "design": "", "called": "", "number": "1", "tier": "", "points": "", "player": ""}
        fields |= {f"{side}.{name}": value for name, value in row.items()}
    return fields


@pytest.mark.parametrize(
    ("options", "success"),
    [
        (["--skill", "0"], "5/12"),
        (["--skill", "0", "--dice=-2"], "13/144"),
        (["--skill", "0", "--dice=1", "--difficulty", "easy"], "119/144"),
        (["--skill", "0", "--reroll"], "95/144"),
        (["--skill", "2", "--target", "12"], "1/6"),
    ],
)
def test_the_odds_of_a_throw(run, options, success):
    assert run("odds", "xd6", "throw", *options, "--json")["outcomes"]["success"] == success


def test_a_bad_throw_is_refused_by_name(run, client):
    assert "dice: 40 is out of range" in run("odds", "xd6", "throw", "--skill", "1", "--dice=40", status=2)
    assert "skill: expected a whole number" in client.get("/xd6/throw?skill=lots").text


def test_the_throw_page_shows_what_a_hero_point_adds(client):
    page = client.get("/xd6/throw?skill=0").text
    assert all(exactly in page for exactly in ("5/12", "49/72", "95/144"))


def test_a_robot_and_a_creature_from_the_library_are_saved_in_a_file_that_stands_alone(client, run, tmp_path):
    robot = sixfold.xd6.keep_design(sixfold.xd6.sample("robot", "Pathfinder"))
    creature = sixfold.xd6.generate("creature", 5)
    saved = client.post("/xd6/fight", data=form(f"library:{robot}", f"library:{sixfold.xd6.keep_sheet(creature)}"))
    (file := tmp_path / "fight.toml").write_text(saved.text)
    assert "chassis" in tomllib.loads(saved.text)["sides"][0]["members"][0]["design"]
    assert run("check", file, "--json")["sides"][1]["members"] == [creature.title]


def test_a_file_becomes_a_row_and_a_faulty_one_is_refused_with_its_line(client):
    files = [("0.files", ("ana.toml", ANA)), ("0.files", ("bob.toml", ANA.replace('"Scout"', '"Wizard"', 1)))]
    answer = client.post("/xd6/fight", data=form("sample:Guard"), files=files)
    assert answer.status_code == 422
    assert re.search(r"bob.toml, line 4, archetype", answer.text)
    assert "selected>&lt;b&gt;Ana&lt;/b&gt;</option>" in answer.text


def test_the_home_page_plays_a_scenario_with_the_designs_that_it_names(client):
    sides = '[{name = "crew", members = ["ana.toml"]}, {name = "gang", members = ["Petty Thug"]}]'
    files = [("files", ("ana.toml", ANA)), ("files", ("fight.toml", f'game = "xd6"\nkind = "fight"\nsides = {sides}'))]
    assert client.post("/open", data={"do": "play"}, files=files).url.path.startswith("/play/")


def test_a_shootout_is_set_up_and_played_to_its_end_on_a_phone(page, server):
    sixfold.xd6.keep_design(sixfold.xd6.random_character(4, name="Ana Reyes", archetype="Soldier"))
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{server.url}/xd6/fight")
    recruit = page.get_by_role("group", name="Side 1").get_by_role("group", name="Member 4")
    recruit.get_by_label("Add").select_option(label="Ana Reyes")
    recruit.get_by_label("Own seat").select_option("regular")
    page.get_by_label("Seed").fill("3")
    assert fits(page)
    page.get_by_role("button", name="Play", exact=True).click()
    ready(page)
    assert fits(page)
    shots = 0
    while kind(page):
        assert not page.locator("#question").inner_text().startswith("Ana Reyes")
        shots += page.locator(".option").first.locator(".odds-bar").count()
        click(page, ".option")
    expect(page.locator("#result h2")).to_have_text(re.compile("Victory|Defeat"))
    assert shots > 3
    assert "Ana Reyes" in page.content()
