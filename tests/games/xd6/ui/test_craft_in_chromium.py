import pytest
from playwright.sync_api import expect

from tests.web.browsing import click, fits, kind
from tests.web.test_table_in_chromium import open_table


@pytest.mark.parametrize(
    ("scenario", "seed", "card"), [("xd6/dogfight", 3, "Kestrel (Picket)"), ("xd6/car-chase", 3, "Mule (Pickup Truck)")]
)
def test_a_stock_fight_is_played_to_its_end_on_a_phone(page, server, scenario, seed, card):
    page.set_viewport_size({"width": 390, "height": 800})
    open_table(page, server, scenario, seed)
    odds_shown = 0
    assert card in page.content()
    assert fits(page)
    while asked := kind(page):
        odds_shown += page.locator("#decision .odds-bar").first.is_visible()
        if asked == "share":
            for _ in range(2):
                click(page, ".option")
        if kind(page) == asked:
            click(page, ".option" if asked == "one" else "#decision .primary")
    expect(page.locator("#result")).to_be_visible()
    assert odds_shown
