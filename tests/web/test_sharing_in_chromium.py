"""Two browsers at one game, one screen passed round, and the replay. Both of the server's doors are on loopback."""

import pytest
from playwright.sync_api import expect

from tests.example_game import hunt
from tests.web.browsing import click, fits, press, settle
from tests.web.sharing import HuntServer, invite, saved

FOX = '.counter[data-id="fox"]'


@pytest.fixture
def server(data_folder):
    with HuntServer(data_folder, share=True) as running:
        yield running


def test_pages_keep_up_through_a_restart_until_a_link_is_revoked(page, phone, server):
    table = saved(hunt(), people=["hound", "fox"])
    phone.goto(invite(page, server, table, "Fox"))
    assert fits(phone)
    click(page, ".option")
    expect(page.locator("#question")).to_have_text("Waiting for the other side")
    page.get_by_label("Add a note to the journal").fill("Half a thou")
    click(phone, ".option")
    page.get_by_text("The hound digs at den 1.").wait_for()
    page.keyboard.type("ght")
    expect(page.get_by_label("Add a note to the journal")).to_have_value("Half a thought")

    server.kill()
    phone.get_by_text("The connection is lost").wait_for()
    server.start()
    click(page, "button:has-text('Undo')")
    phone.get_by_role("button", name="Agree").click()
    page.get_by_text("A decision was taken back").wait_for()
    expect(phone.locator("#connection")).to_be_hidden()
    assert (page.locator(FOX).count(), phone.locator(FOX).count()) == (0, 1)

    page.goto(f"{server.url}{table}/seats")
    page.get_by_role("button", name="Revoke", exact=True).click()
    phone.get_by_text("This link opens no game").wait_for()
    assert phone.goto(server.guests_url + table).status == 404


def test_one_screen_is_passed_round_and_the_game_is_replayed(page, server):
    page.goto(server.url + saved(hunt(den=3), people=["hound", "fox"]))
    # Orders are sealed, so whoever ends one round begins the next.
    for player, dens in (("Hound", "1"), ("Fox", "45"), ("Hound", "11"), ("Fox", "4")):
        expect(page.locator("#question")).to_have_text(f"Pass the screen to {player}")
        assert not page.locator(f"{FOX}, .zoomed").count()
        press(page, "g", "+")
        assert page.locator(FOX).count() == (player == "Fox")
        for den in dens:
            click(page, f'.option[data-key="{den}"]')
    expect(page.locator("#question")).to_have_text("Winner: fox")
    page.get_by_role("link", name="Watch the replay").click()
    page.wait_for_load_state()
    track = []
    for key in ("Home", "ArrowRight", "ArrowRight", "End", "ArrowLeft"):
        press(page, key)
        track.append(page.locator(FOX).evaluate("fox => Math.ceil(fox.transform.baseVal[0].matrix.e / 100)"))
    assert track == [3, 4, 5, 4, 5]
    page.get_by_role("slider").fill("2")
    settle(page)
    expect(page.locator(".frame h2")).to_have_text("2 rounds left")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("output")).to_have_text("4", timeout=20_000)
    page.get_by_label("As seen by").select_option("hound")
    page.wait_for_url("**seat=hound")
    assert not page.locator(FOX).count()
