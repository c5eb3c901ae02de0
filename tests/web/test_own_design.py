"""A guest brings their own character or force."""

import re

import pytest
from playwright.sync_api import expect

import sixfold
from sixfold.api.matches import open_match
from sixfold.files.home import saved_games
from sixfold.files.saves import SaveFile
from tests.web.replies import links


def invite(client, scenario, player=0, designs="own"):
    seats = client.post("/friends", data={"scenario": scenario}).url.path
    (link,) = links(client.post(seats, data={f"player-{player}": "link", "designs": designs})).values()
    return link


def upload(client, link, game, made):
    return client.post(f"{link}/bring", files={"files": ("mine.toml", game.export_design(made, "toml"))})


def scenario():
    with SaveFile(saved_games()[0]) as save:
        return open_match(save).scenario


def test_a_force_within_the_budget_replaces_the_guests_own_side_until_the_first_move(client):
    link, gear = invite(client, "gear/patrol", 1), sixfold.gear
    before = scenario()
    client.post(f"{link}/say", data={"words": "One moment"})
    assert "the budget is" in upload(client, link, gear, gear.random_force(9000, seed=1)).text
    assert "is not a force" in upload(client, link, gear, gear.build("gear", chassis="Hunter")).text
    assert scenario() == before
    small = gear.random_force(1000, seed=1)
    page = upload(client, link, gear, small)
    assert all(words in page.text for words in ("has brought their own force", "One moment"))
    assert (scenario().sides[0], scenario().sides[1].force) == (before.sides[0], small.design)
    with SaveFile(saved_games()[0]) as save:
        match = open_match(save)
        match.answer(seat := next(iter(match.now.prompts)), match.hint(seat))
    assert upload(client, link, gear, small).status_code == 403


def test_the_host_must_allow_it(client):
    link = invite(client, "gear/patrol", designs="given")
    assert [client.get(f"{link}/{page}").status_code for page in ("bring", "build")] == [403, 403]


def test_a_fleet_keeps_to_its_sides_points(client):
    link, fleet = invite(client, "fleet/action"), sixfold.fleet
    assert upload(client, link, fleet, fleet.random_fleet(400, seed=1)).status_code == 422
    assert "has brought their own fleet" in upload(client, link, fleet, fleet.random_fleet(30, seed=1)).text


@pytest.mark.parametrize(("stock", "player"), [("xd6/shootout", 0), ("xd6/dogfight", 0), ("xd6/free-trader", 1)])
def test_a_character_takes_the_guests_seat_with_nothing_unearned(client, stock, player):
    link, xd6 = invite(client, stock, player), sixfold.xd6
    hero = xd6.random_character(seed=1, name="Newcomer", archetype="Pilot", species="Human")
    assert "at most" in upload(client, link, xd6, xd6.build("character", hero, earned=10**9)).text
    assert "has brought their own character" in upload(client, link, xd6, hero).text
    assert "Newcomer" in repr(scenario())


def test_the_builder_shows_a_guest_nothing_of_the_hosts_library(client):
    kept = sixfold.gear.keep_design(sixfold.gear.build("gear", chassis="Hunter", name="Host's secret"))
    force = sixfold.gear.keep_design(
        sixfold.gear.build("force", sixfold.gear.random_force(seed=1), name="Host's secret")
    )
    link = invite(client, "gear/patrol")
    form = {"is.groups.0.type": "core", "id": force, "revision": "0"}
    pages = [client.get(f"{link}/build?id={force}")]
    pages += [
        client.post(f"{link}/build", data=form | {"do": do}) for do in (f"kept:groups.0:{kept}", "theirs", "copy")
    ]
    for page in pages:
        assert page.status_code == 200
        assert "secret" not in page.text
        assert all(to.startswith(("/seat/", "/static/")) for to in re.findall(r'(?:href|action)="(/[^"]*)"', page.text))


def test_a_guest_builds_a_fleet_in_the_browser(page, server, client):
    page.goto(server.url + invite(client, "fleet/action"))
    page.get_by_role("link", name="bring your own fleet").click()
    page.get_by_role("link", name="Build one here").click()
    page.wait_for_load_state()
    page.get_by_role("button", name="Take it into the game").dblclick()
    expect(page.locator(".journal")).to_contain_text("has brought their own fleet")


def test_a_roster_no_larger_than_the_side_replaces_its_figures(client):
    link = invite(client, "marine/firefight", 1)

    def bring(rows):
        return client.post(f"{link}/bring", files={"files": ("mine.csv", "Name,Rep\n" + rows)})

    assert "Build one here" not in client.get(f"{link}/build").text
    assert "save its sheet as CSV" in client.post(f"{link}/bring", files={"files": ("a.xlsx", b"PK\3\4")}).text
    assert "at most 6 figures" in bring(",4\n" * 7).text
    assert "line 2, column Rep" in bring("Ana,9\n").text
    assert "has brought their own roster" in bring("Ana,5\nBo,3\n").text
    assert [(each.name, each.rep) for each in scenario().sides[1].roster] == [("Ana", 5), ("Bo", 3)]
