from pathlib import Path

from playwright.sync_api import expect

import sixfold
from tests.web.browsing import fits


def settled(page):
    expect(page.locator("#builder")).not_to_have_attribute("aria-busy", "true", timeout=20_000)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()
    settled(page)


def test_a_custom_gear_is_priced_as_it_is_built(page, server):
    page.goto(f"{server.url}/gear/gear")
    expect(page.locator("#tv")).to_have_text("380")
    page.get_by_label("Weapon 1").select_option("MAC")
    expect(page.locator("#tv")).to_have_text("400")
    page.get_by_label("How many").fill("6")
    expect(page.locator("#tv")).to_have_text("411")
    press(page, "Remove VB")
    page.get_by_label("Another weapon").select_option("VB")
    settled(page)
    press(page, "Add weapon")
    page.get_by_role("button", name="Save to library").click()
    expect(page.locator("#verdict")).to_contain_text("Saved in the library")
    assert sixfold.gear.open_design(1).tv == 411
    page.locator('[name="is.chassis"]').select_option("Mammoth")
    expect(page.locator("#tv")).to_have_text("1,294")
    page.set_viewport_size({"width": 390, "height": 800})
    assert fits(page)


def test_a_gear_is_refitted_on_a_phone_and_comes_back_from_the_library(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{server.url}/gear/gear")
    page.get_by_label("Armor", exact=True).fill("16")
    expect(page.locator("#tv")).to_have_text("411")  # 1,142.32 x 1.08 / 3
    page.get_by_label("Another perk or flaw").select_option("reinforced-armor")
    settled(page)
    for _ in range(2):
        press(page, "Add perk or flaw")
    expect(page.locator("#card")).to_contain_text("Reinforced Armor 1 (rear)")
    page.locator(".perks select").last.select_option("front")
    expect(page.locator("#verdict")).to_contain_text("Breaks: Reinforced Armor")
    press(page, "Remove Reinforced Armor")
    assert fits(page)
    page.get_by_role("button", name="Save to library").dblclick()
    expect(page.locator("#verdict")).to_contain_text("Saved in the library")
    page.reload()
    expect(page.locator("#tv")).to_have_text("440")  # and x 1.07
    press(page, "Back to stock")
    expect(page.locator("#tv")).to_have_text("380")
    expect(page.get_by_label("Armor", exact=True)).to_have_value("")


def test_a_force_is_built_printed_and_taken_into_battle(page, server):
    page.goto(f"{server.url}/gear/force")
    page.get_by_label("Name").first.fill("Dawn patrol")
    for _ in range(2):
        press(page, "Add Hunter to group 1")
    expect(page.locator("#group-0")).to_contain_text("has 2 Trooper units, and needs at least 3")
    expect(page.get_by_role("button", name="Take it into battle")).to_be_disabled()
    press(page, "Copy Hunter")
    page.get_by_label("Upgrade").first.select_option("MRP/9")
    expect(page.locator("#tv")).to_have_text("1,206")
    press(page, "Customise")
    press(page, "Remove VB")
    expect(page.locator("#tv")).to_have_text("1,201")
    with page.expect_popup() as sheet:
        page.get_by_role("button", name="Printable sheet").click()
    expect(sheet.value.locator(".datacard")).to_have_count(3)
    page.set_viewport_size({"width": 390, "height": 800})
    assert fits(page)
    page.get_by_role("button", name="Take it into battle").click()
    page.get_by_role("button", name="Start the battle").click()
    expect(page.locator("#table")).to_contain_text("Dawn patrol")
    expect(page.locator("#decision")).to_be_visible()


def test_a_map_is_painted_by_mouse_and_keyboard_and_its_file_reads_back(page, server):
    def spot(column, row):
        """By the labels along the map's edges, for an odd column."""
        top, left = (
            page.locator(".axes text", has_text=f"{n:02}").nth(at).bounding_box() for n, at in ((column, 0), (row, 2))
        )
        return top["x"] + top["width"] / 2, left["y"] + left["height"] / 2

    page.goto(f"{server.url}/gear/map")
    page.get_by_label("Water", exact=True).check()
    settled(page)
    page.mouse.move(*spot(9, 1))
    page.mouse.down()
    page.mouse.move(*spot(9, 24))
    page.mouse.up()
    expect(page.locator("#verdict")).to_contain_text("bar the way")
    page.get_by_label("Clear", exact=True).check()
    page.mouse.click(*spot(9, 5))
    expect(page.locator("#verdict")).to_contain_text("Can be crossed")
    page.get_by_label("Raise").check()
    page.locator("#canvas").focus()
    for key in ("ArrowRight", "Space", "Space", "Space", "Control+z"):
        page.keyboard.press(key)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the file").click()
    plan = sixfold.gear.load_map(Path(download.value.path()))
    painted = {plan.grid.label(hex): str(tile) for hex, tile in plan.tiles.items() if str(tile) != "."}
    assert painted == {f"09{row:02}": "~" for row in range(1, 25) if row != 5} | {"1005": ".2"}
    page.set_viewport_size({"width": 390, "height": 800})
    assert fits(page)
