"""The scenario editor of the two hex games."""

import pytest
from playwright.sync_api import expect

from sixfold.dice.stream import Stream
from sixfold.files.documents import stock_file
from sixfold.games.fleet.ui.editor import EDITOR as SEA_EDITOR
from sixfold.games.gear.ui.setup.editor import EDITOR
from sixfold.kit.editor_places import blocks
from tests.web.browsing import fits
from tests.web.test_setup_forms import Filled, opened, read, summary


def test_blocks_cover_each_marked_hex_once():
    for seed in range(20):
        rng = Stream(seed, "blocks")
        marked = {(rng.below(6), rng.below(6)) for _ in range(25)}
        spans = [(range(left, right + 1), range(top, bottom + 1)) for (left, right), (top, bottom) in blocks(marked)]
        assert sorted((column, row) for columns, rows in spans for column in columns for row in rows) == sorted(marked)


@pytest.mark.parametrize("id", ["gear/hold", "gear/convoy"])
def test_a_stock_scenario_keeps_its_sides_and_its_map(client, id):
    stock = EDITOR.stocks()[id].scenario
    saved = read(client.post(EDITOR.address, data=opened(client, EDITOR, id) | {"do": "save"}).text).scenario
    assert (saved.sides, saved.map.file.tiles) == (stock.sides, stock.map.file.tiles)


@pytest.mark.parametrize("id", SEA_EDITOR.stocks())
def test_each_kind_of_victory_at_sea_becomes_objectives_that_give_the_same_battle(client, id):
    saved = read(client.post(SEA_EDITOR.address, data=opened(client, SEA_EDITOR, id) | {"do": "save"}).text)
    made, stock = (game.opening(scenario)().battle for game, scenario in (saved, SEA_EDITOR.stocks()[id]))
    assert saved.scenario.victory == "attrition"
    assert (made.units, made.forces, made.sea.terrain) == (stock.units, stock.forces, stock.sea.terrain)
    assert sorted(made.mission.objectives, key=repr) == sorted(stock.mission.objectives, key=repr)


def upload(client, editor, **files):
    sent = [("file", (f"{name}.toml", text)) for name, text in files.items()]
    return client.post(editor.address, data=opened(client, editor) | {"do": "preview"}, files=sent)


NIGHT_RAID = """
game = "gear"
kind = "battle"
title = "Night raid"
blurb = "No lights."
night = true
map = { seed = 4, columns = 12, rows = 9 }
rules.weapons.lac.br = 3
sides = [
  { name = "Raiders", force = "raiders.toml", objectives = [{ goal = "scout", hexes = ["0905"], by = 4 }] },
  { name = "Guards", faction = "south", budget = 900, command_points = "never" },
]
"""
RAIDERS = 'game = "gear"\nkind = "force"\ngroups = [{ units = ["Hunter", "Hunter", "Hunter"] }]'


def test_a_file_is_opened_and_edited_and_keeps_what_the_editor_has_no_field_for(client):
    form = Filled(upload(client, EDITOR, raid=NIGHT_RAID, raiders=RAIDERS).text).values
    text = client.post(EDITOR.address, data=form | {"rounds": "5", "do": "save"}).text
    saved, (raiders, guards) = read(text).scenario, read(text).scenario.sides
    assert (saved.title, saved.blurb, saved.night, saved.rounds) == ("Night raid", "No lights.", True, 5)
    assert (saved.rules, len(saved.map.file.rows)) == ({"weapons": {"lac": {"br": 3}}}, 9)
    assert [unit.chassis for unit in raiders.force.groups[0].units] == ["Hunter"] * 3
    assert [(each.hexes, each.by) for each in raiders.objectives] == [(("0905",), 4)]
    assert (guards.faction, guards.budget, guards.command_points, guards.reinforcements) == ("south", 900, "never", ())
    again = Filled(upload(client, EDITOR, raid=text).text).values
    assert client.post(EDITOR.address, data=again | {"do": "save"}).text == text


def test_a_file_with_a_mistake_opens_to_show_it_and_any_other_kind_of_file_is_refused(client):
    aground = stock_file("fleet/action").text + '[[sides.objectives]]\ngoal = "hold"\nhexes = ["0303"]'
    aground = aground.replace("rows = 16 }", 'rows = 16, areas = [{ terrain = "land", columns = "3" }] }')
    assert 'data-zone="The mistake"' in upload(client, SEA_EDITOR, aground=aground).text
    assert 'names the file "raiders.toml"; choose that file too' in summary(upload(client, EDITOR, raid=NIGHT_RAID))
    assert "choose one scenario file" in summary(upload(client, EDITOR, raiders=RAIDERS))
    assert "only its own game's battles" in summary(upload(client, EDITOR, sea=aground))
    assert "open it again" in summary(client.post(EDITOR.address, data=opened(client, EDITOR) | {"opened": "[]"}))


def test_a_flooded_objective_is_shown_on_the_map_and_undo_mends_it(client):
    refused = client.post(EDITOR.address, data=opened(client, EDITOR) | {"do": "paint:water:1106"})
    assert summary(refused) == "North, Objective 1, The pump house, Where: no unit of this side can hold 1106"
    assert 'data-zone="The mistake"' in refused.text
    assert client.post(EDITOR.address, data=Filled(refused.text).values | {"do": "undo"}).status_code == 200


def test_a_sea_battle_is_made_in_the_editor_and_played(page, server):
    def drag(tool, *hexes):
        page.locator(f'[name=tool][value="{tool}"]').check()
        page.locator("#canvas").scroll_into_view_if_needed()
        spots = [page.evaluate(CENTRE, hex) for hex in hexes]
        page.mouse.move(*spots[0])
        page.mouse.down()
        page.mouse.move(*spots[-1])
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.mouse.up()
        expect(page.locator("#setup")).to_have_attribute("aria-busy", "false")

    page.goto(f"{server.url}/fleet/editor")
    drag("land", (10, 2), (13, 2))
    drag("start-0", (3, 5), (5, 9))
    drag("objectives-0-0-place", (11, 2))
    expect(page.locator("#error-summary")).to_contain_text("can hold 1102")
    expect(page.locator('#canvas [data-zone="The mistake"]').first).to_be_visible()
    drag("objectives-0-0-place", (11, 2))
    drag("objectives-0-0-place", (8, 7))
    page.reload()
    expect(page.locator('[name="objectives-0-0-place"]')).to_have_value("0807")
    page.set_viewport_size({"width": 390, "height": 800})
    assert fits(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the file").click()
    made = read(download.value.path().read_text()).scenario
    assert [(area.terrain, area.columns, area.rows) for area in made.map.areas] == [("land", "10-13", "2")]
    assert (made.sides[0].start.columns, made.sides[0].start.rows) == ("3-5", "5-9")
    page.goto(f"{server.url}/fleet/editor?scenario=fleet/convoy")
    page.locator('[name="objectives-1-0-goal"]').select_option("survive")
    expect(page.locator('[name="objectives-1-0-needed"]')).to_be_visible()
    expect(page.locator('[name="objectives-1-0-place"]')).to_have_count(0)
    page.locator('[name="file"]').set_input_files(download.value.path())
    expect(page.locator('[name="objectives-0-0-place"]')).to_have_value("0807")
    expect(page.locator("#setup .chip[aria-current]")).to_have_count(0)
    page.locator('[name="turns"]').fill("1")
    page.locator('[name="player-0"]').select_option("regular")
    page.get_by_role("button", name="Start the battle").dblclick()
    expect(page.locator("#table")).to_contain_text("hold 0807")


# Where a hex of a map with pointy tops is on the screen.
CENTRE = """([column, row]) => {
  const canvas = document.getElementById("canvas"), { radius, margin } = canvas.dataset;
  const at = [Math.sqrt(3) * (0.5 + column + (row % 2) / 2), 1 + 1.5 * row].map((radii) => +margin + radii * radius);
  const { x, y } = new DOMPoint(...at).matrixTransform(canvas.querySelector(".board").getScreenCTM());
  return [x, y];
}"""
