"""In the middle of every scenario, on a desk and on a phone, the board can be read and its counters can be hit."""

from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

import sixfold
from sixfold.api.matches import viewpoint
from sixfold.engine.view.seat_view import decision
from sixfold.files.documents import stock_ids
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from tests.playing import begin

SCREENS = [{"width": 1440, "height": 900}, {"width": 390, "height": 844}]
OVERRUN = 6
FAULTS = Path(__file__).with_name("board_faults.js").read_text("utf-8")


def is_on_the_board(asked):
    return asked.subject or any(option.points_at for option in asked.options)


def mid_game(scenario, answers=16):
    """The name of a save that is so many answers in, or half way through a shorter game.

    It plays on past a question that is about nothing on the board, such as a reroll.
    """
    with SaveFile(new_save_path("game")) as save:
        match = begin(scenario, 3, store=save)
        for given in range(answers + OVERRUN):
            if given >= answers and is_on_the_board(decision(match, viewpoint(match))):
                break
            match.answer(seat := viewpoint(match), match.hint(seat))
            if match.result is not None:
                return mid_game(scenario, given // 2)
    return save.path.stem


def mid_scene(scenario):
    """A referee's desk has no board, so the referee starts a fight."""
    if scenario != "xd6/campaign":
        return mid_game(scenario)
    with closing(sixfold.start(scenario, seed=3, save=(path := new_save_path("game")))) as game:
        sixfold.xd6.campaign(game).do("fight")
    return path.stem


def test_labels_are_legible_and_apart_and_the_counters_that_matter_are_large_and_in_view(page, server):
    faults, without_counters = [], set()
    saves = {scenario: mid_scene(scenario) for scenario in stock_ids()} | {"a theatre": mid_game("gear/operation", 0)}
    for scenario, save in saves.items():
        page.goto(f"{server.url}/play/{save}")
        for screen in SCREENS:
            page.set_viewport_size(screen)
            page.evaluate("new Promise(requestAnimationFrame)")
            found, labels, counters = page.evaluate(FAULTS)
            found += ["it has next to no labels"] * (labels < 4)
            faults += [f"{scenario} at {screen['width']}: {fault}" for fault in found]
            without_counters |= set() if counters else {scenario}
    page.goto(f"{server.url}/play/{saves['xd6/roadblock']}")
    for band in page.locator(".frame:not([hidden]) .place.pickable").all():
        page.locator("[data-place]").fill(band.get_attribute("data-id"))
        expect(band).to_contain_class("aimed")
        faults += [fault for fault in page.evaluate(FAULTS)[0] if "ghost" in fault]
    assert not faults, "\n".join(faults)
    assert without_counters <= {"a theatre", "xd6/free-trader"}  # there, the choice is among places


def test_home_fits_one_screen_with_games_to_continue(page, server):
    for _ in range(5):
        mid_game("marine/firefight", 0)
    page.goto(server.url)
    for screen in SCREENS:
        page.set_viewport_size(screen)
        assert page.evaluate("document.documentElement.scrollHeight") <= screen["height"]
