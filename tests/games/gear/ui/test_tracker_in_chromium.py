from playwright.sync_api import expect

from tests.web.browsing import click, fits, press


def tap_dice(page, faces):
    for face in faces:
        click(page, f'[data-face="{face}"]')


def test_an_attack_is_tracked_on_a_phone_with_real_dice(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{server.url}/gear/tracker")
    assert fits(page)
    page.get_by_label("Command points on rolls").select_option("never")
    page.get_by_role("button", name="Start tracking").click()
    tap_dice(page, "3121")
    click(page, '.counter[data-id="a2"]')
    click(page, '[data-key="stationary"]')
    click(page, '.counter[data-id="b2"]')
    press(page, *"7.5cm", "Enter")
    burst = page.locator('.option[data-key="lac.burst"]')
    expect(burst).to_contain_text("Medium range -1, Stationary +2")
    expect(burst.locator(".odds-bar")).to_be_visible()
    assert fits(page)
    click(page, '.option[data-key="lac.burst"]')
    expect(page.locator("#question")).to_be_in_viewport()
    tap_dice(page, "42" + "43" + "4")
    expect(page.locator("#decision .detail")).to_contain_text("30 damage against Armor 15, Heavy")
    page.reload()
    page.get_by_role("button", name="Sheets").click()
    expect(page.get_by_role("region", name="Jager 1")).to_contain_text("13 (was 15)")
    press(page, "Escape")
    for key in ("stop", "end"):
        click(page, f'[data-key="{key}"]')
    expect(page.locator("#result")).to_contain_text("North wins")


def test_the_odds_of_a_duel_follow_the_form(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{server.url}/gear/odds")
    assert fits(page)
    page.get_by_label("Gear B").select_option("Jaguar")
    expect(page.locator("#duel-answers")).to_contain_text("50.0%")
