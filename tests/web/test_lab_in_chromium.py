import re

from playwright.sync_api import expect

import sixfold
from sixfold.files.home import new_save_path
from sixfold.lab.simulation import game_seed
from tests.web.browsing import fits


def test_a_sweep_is_run_and_one_of_its_games_opens_as_a_replay(page, server):
    page.goto(f"{server.url}/lab?scenario=marine/firefight&seed=4&games=30&workers=2")
    page.get_by_label("Find a setting").fill("count hishen")
    page.get_by_role("button", name="Hishen › Count").click()
    expect(page.locator("#setting-1-in-full")).to_contain_text("sides.hishen.count")
    page.get_by_label("Its values").first.fill("6")
    page.get_by_label("Wanted rate").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("to find a balance")
    page.get_by_label("Its values").first.fill("6, lots")
    page.get_by_role("button", name="Sweep").click()
    expect(page.get_by_role("alert")).to_contain_text('"lots"')
    page.get_by_label("Its values").first.fill("6..10 by 2")
    page.keyboard.press("Enter")
    expect(page.locator("#progress")).to_contain_text("Done: 90 games", timeout=60_000)
    expect(page.locator(".plot").first.locator("circle")).to_have_count(3)
    page.set_viewport_size({"width": 390, "height": 800})
    assert fits(page)
    page.get_by_label("Any game").fill("17")
    page.get_by_role("button", name="Watch it").click()
    expect(page).to_have_url(re.compile("/replay$"))
    page.goto(page.url.replace("/replay", "/journal"))
    expect(page.locator(".line").last).to_contain_text(
        sixfold.play("marine/firefight", seed=game_seed(4, 16)).journal[-1]
    )


def test_back_keeps_the_form_true_and_a_double_click_starts_one_run(page, server):
    page.goto(f"{server.url}/lab?scenario=marine/firefight&games=1&workers=1")
    with page.expect_navigation():
        page.locator("[name=scenario]").select_option("gear/duel")
    page.go_back()
    expect(page.locator("[name=scenario]")).to_have_value("marine/firefight")
    page.get_by_label("Vary this setting").select_option("dark")
    page.evaluate("addEventListener('submit', (event) => (event.preventDefault(), (window.sent ??= []).push(1)))")
    page.get_by_role("button", name="Sweep").dblclick()
    assert page.evaluate("sent") == [1]
    page.goto(f"{server.url}/dice")
    page.go_back()
    expect(page.locator("#setting-1-in-full")).to_contain_text("Dark")


def test_a_long_run_is_stopped_and_keeps_what_is_done(page, server):
    page.goto(f"{server.url}/lab?scenario=marine/firefight&games=5,000,000&workers=1")
    page.get_by_role("button", name="Play the games").click()
    expect(page.locator("#variant")).to_be_visible(timeout=60_000)
    page.get_by_role("button", name="Stop, and keep").click()
    expect(page.locator("#progress")).to_contain_text(re.compile("Stopped: [1-9]"))
    assert page.request.get(f"{page.url}.csv").text().startswith("games,errors,timeouts,result")


def test_the_calculator_compares_and_the_record_counts_the_dice_that_were_typed(client):
    compared = client.get("/dice?notation=2d6&notation=1d6").text
    assert all(words in compared for words in ("83.8%", "<td>7.00</td>", "<td>2.42</td>"))
    game = sixfold.start("marine/firefight", seed=1, real_dice=True, save=(path := new_save_path("Mine")))
    typed = 0
    while typed < 12:
        sixes = game.decision.most * (game.decision.kind == "faces")
        game.answer("6" * sixes or game.usual_answer())
        typed += sixes
    game.close()
    record = client.get(f"/play/{path.stem}/dice").text.partition("Real dice")[2]
    assert re.findall(r"<b>(\d+)</b>", record)[:6] == ["0"] * 5 + [str(typed)]
