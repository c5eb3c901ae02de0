"""No click or key makes a move that the player did not choose."""

import re

from playwright.sync_api import expect

from sixfold.engine.match.record import DiceMode
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from tests.playing import begin
from tests.web.browsing import press, ready, settle
from tests.web.test_table_in_chromium import open_table


def saved(scenario, seed, **controls):
    with SaveFile(new_save_path("game")) as save:
        begin(scenario, seed, store=save, **controls)
    return save.path


def test_the_second_click_of_a_slow_double_click_answers_nothing(page, server):
    open_table(page, server, "gear/duel")
    page.locator("#decision .option").first.hover()
    page.mouse.down()
    page.mouse.up()
    settle(page)
    token = page.locator("[name=token]").input_value()
    page.locator("#decision .option").first.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)
    assert token.startswith("2/")
    expect(page.locator("[name=token]")).to_have_value(token)


def test_enter_on_an_empty_box_rolls_no_dice(page, server):
    table = f"{server.url}/play/{saved('marine/firefight', 6, dice=DiceMode.ALL).stem}"
    page.goto(table)
    ready(page)
    token = page.locator("[name=token]").input_value()
    press(page, "Enter")
    assert page.request.post(f"{table}/answer", form={"token": token, "answer": ""}).status == 422
    expect(page.locator("[name=token]")).to_have_value(token)
    page.get_by_role("button", name="Roll this one for me").click()
    expect(page.locator("[name=token]")).not_to_have_value(token)


def test_a_page_of_a_deleted_game_cannot_move_in_its_successor(client):
    path = saved("gear/duel", 1)
    old = dict(re.findall(r'name="(token|game)" value="([^"]*)"', client.get(f"/play/{path.stem}").text))
    path.unlink()
    assert saved("gear/duel", 2) == path
    assert client.post(f"/play/{path.stem}/answer", data=old | {"answer": "all"}).status_code == 409
    assert f'value="{old["token"]}"' in client.get(f"/play/{path.stem}").text


def test_a_replay_keeps_its_place_when_seen_from_another_seat(page, server):
    page.goto(f"{server.url}/play/{saved('fleet/submarine-hunt', 1, people=()).stem}/replay?at=12")
    turn = page.locator(".facts h2").inner_text()
    with page.expect_navigation():
        page.get_by_label("As seen by").select_option("submarines")
    assert int(page.locator("[name=at]").input_value()) > 1
    expect(page.locator(".facts h2")).to_have_text(turn)
