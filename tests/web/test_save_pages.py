"""A game's own pages about a save, through a guest's link."""

import re

import pytest

from tests.web.replies import links


@pytest.mark.parametrize(("scenario", "slug"), [("marine/career", "career"), ("xd6/free-trader", "books")])
def test_a_guest_opens_the_campaign_page_of_their_seat(client, scenario, slug):
    table = client.post("/start", data={"scenario": scenario}).url.path
    (link,) = links(client.post(f"{table}/seats", data={"player-0": "link"})).values()
    page = client.get(re.search(rf'href="({link}/pages/{slug}[^"]*)"', client.get(link).text)[1])
    assert page.status_code == 200
    assert all(href.startswith(("/seat/", "/static/", "?", "#")) for href in re.findall(r'href="([^"]*)"', page.text))
    assert client.get(f"{link}/pages/other").status_code == 404


def test_a_page_of_one_sides_secrets_is_closed_to_a_watcher(client, monkeypatch):
    monkeypatch.setattr("sixfold.games.marine.game.StarMarine.keeps_secrets", lambda *_: True)
    table = client.post("/start", data={"scenario": "marine/career"}).url.path
    client.post(f"{table}/seats", data={"invite": "referee"})
    found = links(client.post(f"{table}/seats", data={"invite": "*"}))
    assert client.get(f"{found['referee']}/pages/career").status_code == 200
    assert client.get(f"{found['*']}/pages/career").status_code == 404
    assert "/pages/career" not in client.get(found["*"]).text
