from playwright.sync_api import expect

from tests.web.browsing import click, kind, press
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


def test_a_challenge_is_taken_in_the_middle_of_a_defence(page, server):
    open_table(page, server, "marine/repel-boarders", seed=1)
    while not page.locator(".option", has_text="Take a Challenge").count():
        click(page, ".option")
    click(page, ".option:has-text('Take a Challenge')")
    expect(page.locator("#question")).to_have_text("Who takes the Challenge?")
    click(page, ".option")
    page.locator("#decision input[name=answer]").fill("Weld the <b>hatch</b> shut")
    press(page, "Enter")
    expect(page.locator("#question")).to_have_text("How hard is it?")
    while "try it?" not in page.locator("#question").inner_text():
        click(page, "#decision button")
    expect(page.locator("#decision .odds-bar").first).to_be_visible()
    click(page, ".option")
    expect(page.get_by_text("takes a Challenge: Weld the <b>hatch</b> shut").first).to_be_visible()


def _won(page):
    return page.locator("#result").get_attribute("data-result") == "mercenaries"
