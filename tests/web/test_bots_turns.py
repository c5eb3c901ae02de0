"""A long turn of the bots is played in stints, which the page shows one by one and can stop."""

import pytest
from playwright.sync_api import expect

import sixfold
from sixfold.api.matches import open_match, seating, start_match, viewpoint
from sixfold.engine.match.steps import Stint
from sixfold.engine.rulings.making import rulings
from sixfold.files.documents import stock_scenario
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from tests.playing import begin, sentences

SHORTEST = Stint(0)


def between_bots(scenario, save):
    playable = stock_scenario(scenario)
    return start_match(playable, seating(playable, ()), 3, save, stint=SHORTEST)


@pytest.mark.parametrize("scenario", ["marine/boarding", "xd6/hack", "gear/duel", "fleet/submarine-hunt"])
def test_stints_change_no_move_and_no_die(scenario):
    whole, cut, rests = begin(scenario, 3), begin(scenario, 3), 0
    cut.stint = SHORTEST
    for match in (whole, cut):
        match.answer(seat := viewpoint(match), match.hint(seat))
        while match.is_resting:
            match.go_on()
        match.hand_over({seat: "regular"})
    while cut.is_resting:
        cut.go_on()
        rests += 1
    assert (cut.result, sentences(cut), rests > 0) == (whole.result, sentences(whole), True)


def test_a_stopped_game_stays_put_until_it_is_resumed():
    with SaveFile(new_save_path("game")) as save:
        step = between_bots("gear/duel", save).now.step.number
        match = open_match(save)
        match.note(match.seats[0].id, "Back after tea")
        assert (match.is_resting, match.now.step.number, sentences(match)[-1]) == (True, step, "Back after tea")
        assert not any(each.decision.token.startswith(f"roll.{step}.") for each in rulings(match))  # not yet thrown
    assert sixfold.resume(save.path).result == begin("gear/duel", 3, []).result


def test_a_player_can_take_back_a_seat_from_the_bot_that_is_finishing(client, monkeypatch):
    monkeypatch.setattr("sixfold.web.table.stints._SECONDS", 0)
    with SaveFile(new_save_path("game")) as save:
        match = begin("gear/duel", 3, store=save)
        match.answer("North", match.hint("North"))
    table, script = f"/play/{save.path.stem}", {"X-Fragment": "1", "X-Stints": "1"}
    assert "Take it back" in client.post(f"{table}/finish", data={"span": "battle"}, headers=script).text
    assert 'id="decision"' in client.post(f"{table}/take-back").text


def test_a_game_between_bots_is_watched_stopped_and_skipped(page, server):
    with SaveFile(new_save_path("game")) as save:
        between_bots("fleet/submarine-hunt", save)
    page.goto(f"{server.url}/play/{save.path.stem}")
    main = page.locator("main")
    expect(main).not_to_have_attribute("data-read", main.get_attribute("data-read"), timeout=20_000)
    page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("#bots-turn")).to_contain_text("have stopped")
    expect(page.locator("#result")).to_have_count(0)
    page.get_by_role("button", name="Skip ahead").click()
    result = begin("fleet/submarine-hunt", 3, []).result
    expect(page.locator("#result")).to_have_attribute("data-result", result, timeout=20_000)
    expect(page.locator("#bots-turn")).to_be_hidden()
