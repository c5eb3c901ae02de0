from playwright.sync_api import expect

from tests.web.browsing import click, fits, kind, press, settle
from tests.web.test_table_in_chromium import NOW, open_table


def test_a_fleet_action_is_fought_by_clicking_on_the_map(page, server):
    open_table(page, server, "fleet/action", seed=3)
    expect(page.locator(".journal")).to_contain_text("house rules")
    page.get_by_role("button", name="Weapons", exact=True).click()
    expect(page.locator(f'{NOW} .zone[data-owner="A1"]').first).to_be_visible()
    page.locator(f'{NOW} .cell[data-id="0407"]').click()
    page.locator(f'{NOW} .pinned .arrow[data-at="0407-se"]').click()
    settle(page)
    expect(page.locator(f'{NOW} .counter[data-id="A1"] title')).to_contain_text("at 0407, facing SE")

    press(page, "h")
    expect(page.locator(".option.hinted")).to_be_focused()
    press(page, "Enter")

    while "does Resolute fire" not in page.locator("#question").inner_text():
        ahead = page.locator("#decision .option:visible", has_text="Ahead")
        (ahead.last if ahead.count() else page.locator("#decision .option").first).click()
        settle(page)
    click(page, '.option[data-key="split"]')
    expect(page.locator("#question")).to_contain_text("what does Heavy cannon")
    expect(page.locator("#decision .odds-bar").first).to_be_visible()
    page.locator(f"{NOW} .counter.pickable .face").first.click(force=True)
    settle(page)
    expect(page.locator(".journal")).to_contain_text("will fire Heavy cannon at")

    page.set_viewport_size({"width": 390, "height": 800})
    assert fits(page)
    press(page, "1", "p")
    click(page, "button:has-text('Finish this battle')")
    assert kind(page) is None
    expect(page.locator("#result")).to_contain_text("losses of")
