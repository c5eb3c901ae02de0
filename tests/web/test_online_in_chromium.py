"""The submarine hunt from two browsers, through real Caddy with TLS; and Back at a shared screen."""

from contextlib import ExitStack

import httpx
from playwright.sync_api import expect

from sixfold.files.documents import stock_scenario
from tests.server import Server
from tests.web.browsing import click, fits, press, settle
from tests.web.online import alert_service, caddy, free_port
from tests.web.replies import links
from tests.web.sharing import saved

# Headless Chromium shows no notifications and has no speaker, so the page's calls are counted.
LISTENING = """
window.alerts = [];
window.Notification = class {
  static permission = "granted";
  static requestPermission() {}
  constructor(title) { alerts.push(title) }
};
document.hasFocus = () => false;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { alerts.push("tone"); start.call(this, when) };
"""


def hunt():
    playable = stock_scenario("fleet/submarine-hunt")
    seats = playable.game.seats(playable.scenario)
    return saved(playable, people=[seat.id for seat in seats]), seats


def visitor(stack, browser, width, errors, referers):
    size = {"width": width, "height": 860}
    context = stack.enter_context(browser.new_context(viewport=size, ignore_https_errors=True, reduced_motion="reduce"))
    context.set_default_timeout(20_000)
    context.add_init_script(LISTENING)
    page = context.new_page()
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
    page.on("request", lambda request: referers.add(request.headers.get("referer", "")))
    return page


def play_turn(page):
    """Take the standard answer until it is someone else's turn."""
    page.locator("#decision").wait_for()
    while page.locator("#decision").count():
        click(page, "#decision .primary, #decision button.option")


def test_the_submarine_hunt_is_played_through_the_proxy(browser, data_folder, tmp_path):
    port, errors, referers = free_port(), [], set()
    with ExitStack() as stack:
        server = Server(data_folder, public=f"https://localhost:{port}")
        server.log = stack.enter_context((tmp_path / "log").open("w"))
        stack.enter_context(server)
        proxy_log = stack.enter_context(caddy(tmp_path / "caddy", port, server.guest_port))
        service = stack.enter_context(alert_service())
        host = stack.enter_context(httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True))
        table, seats = hunt()
        seating = host.post(f"{table}/seats", data={"player-0": "link", "player-1": "link"})
        urls = {seat: server.public + links(seating)[seat.id] for seat in seats}
        assert all(f'value="{url}"' in seating.text for url in urls.values())
        first, second = sorted(seats, key=lambda seat: 'id="decision"' not in host.get(links(seating)[seat.id]).text)
        host.post(f"{table}/seats", data={"alert": second.id, "url": service.url})

        wide, phone = (visitor(stack, browser, width, errors, referers) for width in (1400, 390))
        assert wide.goto(server.public + table).status == 404
        wide.goto(urls[first])
        phone.goto(urls[second])
        press(phone, "p")
        phone.get_by_label("A sound and a notification").check()
        phone.wait_for_function("() => alerts.includes('tone')")
        phone.evaluate("alerts.length = 0")
        press(phone, "Escape")

        wide.get_by_label("Chat").fill("<b>Good hunting</b>")
        press(wide, "Enter")
        phone.locator(".journal").get_by_text(f"{first.title}, to everyone: “<b>Good hunting</b>”").wait_for()
        wide.get_by_role("button", name="Point").click()
        wide.locator(".canvas .board").last.click()
        expect(phone.locator(".ping text")).to_have_text(first.title)
        assert fits(phone)
        phone.get_by_role("button", name="Point").focus()
        for key in ("Enter", "ArrowLeft", "Enter"):
            phone.keyboard.press(key)
        expect(wide.locator(".ping text", has_text=second.title)).to_have_count(1)

        play_turn(wide)
        phone.wait_for_function("() => alerts.includes('Your turn') && alerts.includes('tone')")
        assert service.received.get(timeout=20)["message"].startswith(f"Your turn as {second.title} in ")

        server.kill()
        phone.get_by_text("The connection is lost").wait_for()
        server.start()
        expect(phone.locator("#connection")).to_be_hidden(timeout=20_000)

        wide.get_by_role("link", name="Sixfold").click()
        expect(wide.locator("#games b")).to_have_text("Waiting for the other side")
        phone.get_by_label("Chat").fill("Your move")
        press(phone, "Enter")
        play_turn(phone)
        wide.reload()
        expect(wide.locator("#games b")).to_have_text("Your turn")
        wide.locator("#games a").click()
        wide.get_by_role("link", name="Catch up on the board").click()
        wide.wait_for_load_state()
        wide.locator("#moment-board .counter").first.wait_for()
        press(wide, "End")
        expect(wide.locator("#moment-journal")).to_contain_text("Your move")
        expect(wide.locator("#moment-journal")).not_to_contain_text("Good hunting")
        wide.get_by_role("link", name="Back to the table").click()
        wide.locator("#decision").wait_for()
        wide.wait_for_load_state()
        assert not wide.locator(".catch-up").count()

        for page in (wide, phone):
            page.locator("#decision").wait_for()
            press(page, "p")
            page.get_by_role("button", name="Finish this").last.click()
            settle(page)
        wide.locator("#result").wait_for()
        phone.locator("#result").wait_for()

    logs = proxy_log.read_text() + (tmp_path / "log").read_text()
    assert "502" in logs
    assert not [url for url in urls.values() if url.rpartition("/")[2] in logs]
    assert not [referer for referer in referers if "/seat/" in referer]
    assert not errors


def test_back_at_a_shared_screen_meets_the_cover(page, server):
    table, _ = hunt()
    page.goto(server.url + table)
    press(page, "g")
    page.get_by_role("link", name="All of it").click()
    page.wait_for_url("**/journal?seat=*")
    page.reload()
    assert "/journal" in page.url
    page.goto(server.url + table)
    page.go_back()
    expect(page.locator("#question")).to_contain_text("Pass the screen to")
