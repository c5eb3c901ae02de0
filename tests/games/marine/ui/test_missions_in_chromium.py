from playwright.sync_api import expect

from tests.web.browsing import click, kind
from tests.web.test_table_in_chromium import NOW, open_table


def test_an_escort_is_played_to_its_end_by_clicking(page, server):
    open_table(page, server, "marine/escort", seed=3)
    click(page, ".option")  # the Star's Attribute
    expect(page.locator("#question")).to_contain_text("talk to")
    expect(page.locator("#decision .odds-bar").first).to_be_visible()
    click(page, f'{NOW} .counter[data-id="c1"] .glyph')
    expect(page.locator(f"{NOW} .happened").get_by_text("offended")).to_be_visible()
    while kind(page):
        click(page, ".option")
    expect(page.locator("#result h2")).to_have_text(("Defeat", "Victory")[_won(page)])
    expect(page.locator(f"{NOW} .place")).to_have_count(5)


def _won(page):
    return page.locator("#result").get_attribute("data-result") == "mercenaries"
