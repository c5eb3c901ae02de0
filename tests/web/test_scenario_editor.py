"""The scenario editor of the two hex games."""

import pytest
from playwright.sync_api import expect

from sixfold.dice.stream import Stream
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
