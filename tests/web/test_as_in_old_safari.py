"""Chromium with what Safari 16.4 lacks taken away."""

from types import SimpleNamespace

from playwright.sync_api import expect

import sixfold
from sixfold.files.documents import stock_scenario
from tests.web.replies import field, links
from tests.web.sharing import saved

BACKGROUND = "getComputedStyle(document.body).backgroundColor"


def without_light_dark(route):
    response = route.fetch()
    route.fulfill(response=response, body=response.text().replace("light-dark(", "unknown-function("))


def test_pages_keep_their_colours_and_a_watcher_hears_of_a_move(page, server):
    page.add_init_script("delete AbortSignal.any")
    page.route("**/*.css", without_light_dark)
    page.emulate_media(color_scheme="dark")
    table = saved(stock_scenario("marine/firefight"), seed=6)
    seats = page.request.post(f"{server.url}{table}/seats", form={"invite": "*"})
    page.goto(server.url + links(SimpleNamespace(text=seats.text()))["*"])
    expect(page.locator("#table")).not_to_contain_text("fires")
    token = field(SimpleNamespace(text=page.request.get(server.url + table).text()), "token")
    assert page.request.post(f"{server.url}{table}/answer", form={"token": token, "answer": "go"}).ok
    expect(page.locator("#table")).to_contain_text("fires")
    red, green, blue, *see_through = map(float, page.evaluate(BACKGROUND).strip("rgba()").split(","))
    assert (max(red, green, blue) < 60, see_through) == (True, [])

    sheet = sixfold.xd6.export_design(sixfold.xd6.random_character(1), "html")
    page.goto("about:blank")  # an exported sheet is outside the server's content security policy
    page.set_content(sheet.replace("light-dark(", "unknown-function("))
    assert page.evaluate(BACKGROUND) == "rgb(9, 14, 22)"
