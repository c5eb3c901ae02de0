from playwright.sync_api import expect

from tests.web.browsing import click, fits, kind, press
from tests.web.test_table_in_chromium import NOW, open_table


def test_the_tabletop_raid_is_played_to_its_end_by_clicking(page, server):
    open_table(page, server, "marine/tabletop", seed=2)
    while kind(page) != "path":
        click(page, "#decision .option")
    click(page, f'{NOW} .cell[data-id="H17"]')
    expect(page.locator(f"{NOW} .counter.subject title")).to_contain_text("at H17")

    page.locator("[data-place]").fill("f9")
    expect(page.locator("#preview")).to_contain_text("Sprint to F9")
    expect(page.locator("#preview .odds-bar")).to_be_visible()
    page.locator("[data-place]").fill("h15")
    press(page, "Enter")
    expect(page.locator(".journal")).to_contain_text("around H15")

    page.set_viewport_size({"width": 390, "height": 800})
    assert fits(page)
    while kind(page):
        click(page, "#decision .option")
    expect(page.locator(".journal")).to_contain_text("the mission.")
