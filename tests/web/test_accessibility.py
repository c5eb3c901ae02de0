"""axe-core finds nothing serious on any page that the home page or a game's page leads to, or at any game's table."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.web.browsing import click, fits

GAMES = ["marine", "xd6", "gear", "fleet"]
# Checking contrast is slow on long pages. It comes from a few shared colours, so the tables stand for all pages.
QUICK = {"resultTypes": ["violations"], "rules": {"color-contrast": {"enabled": False}}}


def serious(page, options=None):
    found = Axe().run(page, options=options or {"resultTypes": ["violations"]}).response["violations"]
    return [
        f"{page.url}: {fault['id']} at {fault['nodes'][0]['html'][:120]} {fault['nodes'][0].get('failureSummary')}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]


def test_every_page_off_the_home_page(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    links = ["/"]
    for start in ["/", *(f"/{game}/" for game in GAMES)]:
        page.goto(server.url + start)
        links += page.eval_on_selector_all("a[href^='/']", "links => links.map(link => link.getAttribute('href'))")
    faults = []
    for link in {link.partition("?")[0]: link for link in links}.values():
        page.goto(server.url + link)
        faults += serious(page, QUICK) + [f"{link} is too wide"] * (not fits(page))
    assert faults == []


@pytest.mark.parametrize("game", GAMES)
def test_each_table_in_light_and_dark(page, server, game):
    page.goto(page.request.post(f"{server.url}/learn", form={"game": game}).url)
    click(page, "#decision .option")
    faults = serious(page)
    page.emulate_media(color_scheme="dark")
    assert faults + serious(page) == []
