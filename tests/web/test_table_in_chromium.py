import random

import pytest
from playwright.sync_api import expect

from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from tests.playing import begin
from tests.web.browsing import click, fits, kind, press, ready, settle

NOW = ".frame:not([hidden]) .canvas"


def open_table(page, server, scenario="marine/boarding", seed=3):
    with SaveFile(new_save_path("game")) as save:
        begin(scenario, seed, store=save)
    page.goto(f"{server.url}/play/{save.path.stem}")
    ready(page)


def test_a_boarding_action_is_played_to_its_end_by_clicking(page, server):
    page.goto(server.url)
    page.get_by_role("link", name="Star Marine").click()
    page.get_by_label("Set up Boarding Action").click()
    page.get_by_label("Seed").fill("3")
    page.get_by_role("button", name="Play", exact=True).click()
    ready(page)
    page.route(page.url.partition("?")[0] + "?seat=*", lambda request: request.abort(), times=1)  # the debrief's
    moves = odds = 0
    while kind(page):
        odds += page.locator("#decision .odds-bar").count()
        target = page.locator(".option").first.get_attribute("data-points-at")
        if target and page.locator(f'{NOW} .place[data-id="{target}"]').count():
            page.locator(f'{NOW} .place[data-id="{target}"]').click(force=True)  # through any counter on it
            settle(page)
            moves += 1
        else:
            click(page, ".option")
    expect(page.locator("#result h2")).to_have_text(
        ("Victory", "Defeat")[page.locator("#result").get_attribute("data-result") != "marines"]
    )
    expect(page.locator("#result .alert")).to_contain_text("Trying again")
    expect(page.locator("#result .fates li")).not_to_have_count(0)
    expect(page.locator("#result .alert")).to_have_count(0)
    assert moves > 0
    assert odds > moves
    page.goto(server.url)
    expect(page.locator(".saves", has_text="Finished:")).to_be_visible()


def test_a_boarding_action_is_played_to_its_end_by_keyboard_with_real_dice(page, server):
    page.goto(f"{server.url}/marine/setup")
    for name, keys in (("dice", "I roll my"), ("seed", "5")):
        while page.evaluate("document.activeElement.name") != name:
            page.keyboard.press("Tab")
        page.keyboard.type(keys)
    page.keyboard.press("Enter")
    ready(page)
    dice, typed = random.Random(2), []
    while asked := kind(page):
        if asked == "faces":
            count = int(page.evaluate("document.activeElement.dataset.faces"))
            typed.append([str(dice.randint(1, 6)) for _ in range(count)])
            page.keyboard.type("".join(typed[-1]))
        press(page, "Enter")
    expect(page.locator("#result")).to_be_visible()
    press(page, "Tab")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    in_journal = page.locator(".roll", has_text="your dice").evaluate_all(
        "rolls => rolls.map(roll => [...roll.querySelectorAll('.die')].map(die => die.ariaLabel))"
    )
    assert in_journal == typed
    assert len(typed) > 15


def test_killing_the_server_in_mid_fight_returns_to_the_same_prompt(page, server):
    open_table(page, server)
    while "your orders" not in page.locator("#question").inner_text():
        press(page, "1")
    press(page, "2")  # half way through giving orders
    before = [page.locator(part).inner_html() for part in ("#decision", ".journal")]
    server.kill()
    press(page, "1")
    expect(page.get_by_role("alert")).to_contain_text("your game is saved")
    server.start()
    page.goto(server.url)
    page.locator(".saves a", has_text="Boarding Action").click()
    ready(page)
    assert [page.locator(part).inner_html() for part in ("#decision", ".journal")] == before


def test_orders_are_given_on_the_board_and_can_be_undone(page, server):
    open_table(page, server, "marine/firefight", seed=6)
    click(page, f'{NOW} .counter[data-id="a1"]')
    expect(page.locator("#question")).to_have_text("What does Reyes do?")
    enemy = page.locator(f"{NOW} .counter.pickable").last
    name = enemy.locator(".name").text_content()
    enemy.locator(".face").click(force=True)
    click(page, "#preview .option:has-text('Shoot')")
    for _ in range(4):
        page.locator(f"{NOW} .counter", has_text=name).locator(".face").click(force=True)
    click(page, "button:has-text('Confirm')")
    expect(page.locator(".option", has_text="Reyes")).to_contain_text(f"Shoot at {name} ×5")
    page.locator(".option", has_text="Reyes").hover()
    expect(page.locator(f"{NOW} .preview.pointed .mark")).to_have_count(1)
    press(page, "u", "u", "u", "h")
    expect(page.locator(".option", has_text="Reyes")).not_to_contain_text("×5")
    expect(page.locator(".hint")).to_contain_text("Open fire")
    expect(page.locator(".hint")).to_contain_text("The bot imagined")


def test_what_just_happened_is_drawn_and_each_roll_opens(page, server):
    open_table(page, server, "marine/firefight", seed=6)
    press(page, "1")
    while not page.locator(f"{NOW} .happened .hit").count():
        press(page, "[")
    line = page.locator(".line.fresh", has_text="Reyes fires").first
    line.locator("summary").click()
    expect(line.locator(".roll").first).to_contain_text("2d6 against 5")
    expect(line.locator("cite").first).to_have_text("printed, p. 24")


def test_the_bot_can_take_over_and_the_board_zooms(page, server):
    open_table(page, server)
    whole = page.locator(f"{NOW} svg").get_attribute("viewBox")
    press(page, "+")
    assert page.locator(f"{NOW} svg").get_attribute("viewBox") != whole
    press(page, "-", "p")
    assert page.locator(f"{NOW} svg").get_attribute("viewBox") == whole
    page.get_by_role("button", name="Finish this mission").click()
    settle(page)
    expect(page.locator("#result")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_fits_a_phone(page, server, scheme):
    page.set_viewport_size({"width": 390, "height": 800})
    page.emulate_media(color_scheme=scheme)
    for path in ("/", "/marine/setup", "/marine/odds", "/dice", "/tables/marine"):
        page.goto(server.url + path)
        assert fits(page), path
    open_table(page, server)
    for _ in range(3):
        assert fits(page)
        click(page, ".option")
