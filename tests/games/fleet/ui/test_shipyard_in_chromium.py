import re
import tomllib

from playwright.sync_api import expect

from tests.web.browsing import fits


def test_a_fleet_is_built_saved_and_taken_into_battle_on_a_phone(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{server.url}/fleet/fleet")
    points, verdict = page.locator("#points"), page.locator("#verdict")
    page.get_by_role("button", name="Add Destroyer").click()
    expect(points).to_have_text("14")  # a hull of 7, three cannon at 2 and an autogun at 1
    page.get_by_label("4. Light").select_option("helicopter")
    expect(points).to_have_text("17")  # less the autogun, with a helicopter of 2 and its two pylons
    expect(page.locator("#ship-0").get_by_label("Aircraft")).to_contain_text("Sonar, Torpedo")
    page.get_by_role("button", name="Add Submarine,").click()
    expect(points).to_have_text("27")
    page.get_by_label("Race").select_option("Norx")
    expect(page.locator("#ship-1")).to_contain_text("The Norx have no Submarine")
    expect(page.get_by_role("button", name="Take it into battle")).to_be_disabled()
    page.get_by_role("button", name="Remove Submarine").click()
    page.get_by_label("Name").first.fill("Grey <b>Wolves</b>")
    expect(verdict).to_contain_text("Legal")
    assert fits(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="TOML").click()
    assert tomllib.loads(download.value.path().read_text())["ships"][0]["weapons"][3] == "helicopter"
    page.get_by_role("button", name="Take it into battle").click()
    expect(page.locator("#preview")).to_contain_text("blue: Norx, 17 points")
    assert fits(page)
    page.get_by_label("Waters").select_option("islands")
    page.get_by_role("button", name="Start the battle").click()
    expect(page.locator("#question")).to_contain_text("Where does")
    expect(page.locator(".board .ground.land").first).to_be_visible()


def test_counters_fit_the_printed_hexes_and_each_map_sheet_takes_one_page(page, server):
    page.set_content(
        page.request.post(f"{server.url}/fleet/battle", form={"do": "print"}).text().replace("/static", "")
    )
    page.emulate_media(media="print")
    millimetre = 96 / 25.4
    hex, beside = (page.locator(".tile text", has_text=label).bounding_box() for label in ("0101", "0201"))
    counter = page.locator(".counters svg").first.bounding_box()
    assert (round((beside["x"] - hex["x"]) / millimetre), round(counter["width"] / millimetre)) == (24, 17)
    page.evaluate("document.querySelectorAll('.paper > :not(:has(.tile), footer)').forEach(part => part.remove())")
    for paper in ("A4", "Letter"):  # 24 by 16 hexes are 588 by 339 mm, which is 4 by 2 sheets
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 8
