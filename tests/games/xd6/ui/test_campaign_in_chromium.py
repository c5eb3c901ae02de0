"""An evening of a referee's campaign, with everyone on their own link."""

import re

import pytest
from playwright.sync_api import expect

import sixfold
from sixfold import xd6
from sixfold.files.home import saves_folder
from tests.web.browsing import fits


def fill(page, key, **values):
    """Open an action's form, and fill it in."""
    page.locator(f'[data-open="{key}"]').first.click()
    form = page.locator("dialog[open]")
    for name, value in values.items():
        control = form.locator(f'[name="is.{name}"]:visible')
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(label=value)
        else:
            control.fill(value)
    return form


def do(page, key, **values):
    fill(page, key, **values).locator("button.primary").dblclick()
    expect(page.locator("dialog")).to_have_count(0)


@pytest.fixture
def links(server, page):
    """The paths of the referee's link and two players', made on the Seats page."""
    saves_folder().mkdir(parents=True, exist_ok=True)
    sixfold.start("xd6/campaign", seed=3, save=saves_folder() / "evening.sixfold").close()
    page.goto(f"{server.url}/play/evening/seats")
    places = {"player-0": "regular", "player-1": "link", "player-2": "link", "player-3": "regular"}
    places |= {"player-4": "regular", "player-5": "link"}
    page.request.post(page.url, form=places, headers={"Origin": server.url})
    page.reload()
    return list(dict.fromkeys(page.locator('a[href*="/seat/"]').evaluate_all("all => all.map(a => a.pathname)")))


def test_a_party_of_open_seats_starts_from_the_set_up_form_at_the_referees_desk(server, page):
    page.goto(f"{server.url}/xd6/campaign")
    page.get_by_label("If none is ticked").select_option("no")
    page.get_by_label("Seed").fill("3")  # on some seeds the foes all flee before anyone acts
    page.get_by_role("button", name="Play", exact=True).click()
    do(page, "join-a1", name="Kit", social="3")
    do(page, "rule-a1", **{"a1.social": "4"})
    expect(page.locator('[data-open="throw-a1-social"] b')).to_have_text("4")
    page.get_by_role("button", name="Undo").dblclick()
    expect(page.locator('[data-open="throw-a1-social"] b')).to_have_text("3")
    page.locator('[data-do="leave-seat"]').click()
    page.locator('[data-do="take-seat"]').click()
    fill(page, "fight", range="Distant").locator(".primary").click()
    page.get_by_role("link", name="Party", exact=True).click()
    do(page, "rule-scene", **{"scene.end": "It breaks off"})
    expect(page.locator("#afterwards, #question")).to_be_visible()
    page.go_back()
    page.go_forward()
    expect(page.locator("#cast")).to_be_visible()


def test_a_late_player_gets_one_seat_and_a_link_from_a_form_that_is_sent_twice(client):
    saves_folder().mkdir(parents=True, exist_ok=True)
    sixfold.start("xd6/campaign", seed=3, save=saves_folder() / "evening.sixfold").close()
    count = re.search(r'name="add" value="(\d+)"', client.get("/play/evening/seats").text)[1]
    seats = [client.post("/play/evening/seats", data={"add": count}).text for _ in range(2)][-1]
    assert "Player 6" not in seats
    (link,) = re.findall(r'href="(/seat/[^"]+)"', seats)
    assert "Build your character" in client.get(link).text


def test_a_referee_and_two_players_play_an_evening_and_begin_the_next(server, page, phone, links):
    xd6.keep_sheet(xd6.generate("patron", 1, name="Odile Voss"))
    xd6.keep_sheet(xd6.generate("creature", 1, name="Mire hound", stamina="20", armor="0", damage="4d6"))
    referee, sana, kit = page, phone, page.context.new_page()
    for screen, link in zip((referee, sana, kit), links, strict=True):
        screen.goto(server.url + link)
    kit.get_by_role("link", name="Build your character").click()
    kit.get_by_label("Name", exact=True).fill("Kit")
    kit.get_by_role("button", name="Take it into the game").click()
    expect(kit.locator('[data-member="a4"]')).to_contain_text("Kit")

    do(referee, "new-note", title="Her secret", text="She breeds the hounds.")
    referee.locator("#shelf").select_option(label="Odile Voss")
    referee.locator('[data-do="bring"]').click()
    do(referee, "meet-2", about="She wants the marsh cleared.")
    expect(sana.locator("#known")).to_contain_text("She wants the marsh cleared.")
    sana.locator("#chat-text").fill("What does it pay? <b>")
    sana.keyboard.press("Enter")
    expect(kit.locator(".journal")).to_contain_text("Sana Okoro: What does it pay? <b>")

    do(referee, "call", who="Sana Okoro", reason="to raise the fee")
    form = fill(sana, "answer-1")
    expect(form).to_contain_text("Success 72%")
    form.get_by_label("Merchant").check()
    expect(form).to_contain_text("Success 89%")
    form.locator("button.primary").click()
    expect(referee.locator(".journal")).to_contain_text("Sana Okoro throws Social")
    assert fits(sana)

    fill(referee, "fight", foes="Mire hound", count="6", range="Close", ambush="The foes").locator(".primary").click()
    for screen in (referee, sana, kit):
        screen.locator("main.table").wait_for()
    for link in links:
        referee.request.post(f"{server.url}{link}/finish", form={"span": "fight"}, headers={"Origin": server.url})
    referee.locator("[data-played-on]").click()
    afterwards = referee.locator("#afterwards")
    afterwards.wait_for()
    injuries = afterwards.locator(".hurt").all_inner_texts()
    assert injuries
    afterwards.locator('[name="is.item"]').select_option(label="Sword")
    afterwards.locator('[name="is.xp"]').fill("1")
    afterwards.locator("button.primary").dblclick()
    expect(afterwards).to_have_count(0)
    do(referee, "close")

    server.kill()
    server.start()
    for screen, link in zip((referee, sana, kit), links, strict=True):
        screen.goto(server.url + link)
        expect(screen.locator("#where")).to_contain_text("Evening 2")
        assert sorted(screen.locator(".troubles").all_inner_texts()) == sorted(injuries)
        expect(screen.locator(".member:not(.fallen)").first).to_contain_text("1 XP")
        expect(screen.locator("#store")).to_contain_text("Sword")
        assert ("breeds the hounds" in screen.content()) == (screen is referee)
    assert "breeds" not in sana.request.get(f"{server.url}{links[1]}/pages/party?as=strangers&do=edit-1").text()
