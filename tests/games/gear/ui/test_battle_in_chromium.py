from math import dist

from playwright.sync_api import expect

from tests.games.gear.ui.test_workshop_in_chromium import press as press_button
from tests.web.browsing import fits, kind, press, ready, settle
from tests.web.test_table_in_chromium import NOW

SPOTS = """selector => [...document.querySelectorAll(".frame")].at(-1).querySelectorAll(selector).values().map(each => {
    const { x, y, width, height } = (each.querySelector(".face") ?? each).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}).filter(([x, y]) => document.elementFromPoint(x, y)?.closest(".board")).toArray()"""


def spots(page, selector):
    return page.evaluate(SPOTS, selector)


def click_at(page, spot):
    page.mouse.click(*spot)
    settle(page)


def take_a_turn(page):
    """Close in, fire if anything bears, and end: all on the map. Returns whether it fired."""
    (me,), foes = spots(page, ".counter.subject"), spots(page, ".counter.side-1:not(.destroyed)")
    counters = spots(page, ".counter")
    free = [spot for spot in spots(page, ".cell.pickable") if min(dist(spot, other) for other in counters) > 25]
    if free and not page.locator(".standing .shot").count():
        goal = min((s for s in free if s[0] > me[0] - 5), key=lambda s: dist(s, foes[0]), default=free[0])
        click_at(page, goal)
        click_at(page, goal)
    if fired := bool(shots := page.locator(f"{NOW} .standing .shot").all()):
        target = spots(page, f'.counter[data-id="{shots[0].get_attribute("data-for")}"]')[0]
        page.mouse.move(*target, steps=2)
        expect(page.locator("#preview .option.first")).to_contain_text("Attack 2d6")
        expect(page.locator("#preview .option.first")).to_contain_text("Miss")
        click_at(page, target)
    if page.locator('.option[data-key="end"]').count():
        press(page, "1")
    return fired


def test_a_force_is_built_and_fought_to_a_result_by_clicking_on_the_map(page, server):
    page.goto(f"{server.url}/gear/force")
    for _ in range(3):
        press_button(page, "Add Hunter to group 1")
    page.get_by_role("button", name="Take it into battle").click()
    page.locator('[name="map"]').select_option("proving-ground")
    page.locator('[name="rounds"]').fill("2")
    page.locator('[name="seed"]').fill("1")
    page.get_by_role("button", name="Start the battle").click()
    ready(page)
    shots = 0
    while kind(page):
        question = page.locator("#question").inner_text()
        if question.startswith("What does"):
            shots += take_a_turn(page)
        elif question.endswith("deploy?"):
            taken = spots(page, ".counter")
            click_at(page, max(s for s in spots(page, ".cell.pickable") if all(dist(s, t) > 25 for t in taken)))
        elif question.startswith("Which unit"):
            click_at(page, spots(page, ".counter.pickable")[0])
        else:
            press(page, "1")
    assert shots > 0
    expect(page.locator("#result")).to_contain_text("Points:")
    page.set_viewport_size({"width": 390, "height": 800})
    assert fits(page)
