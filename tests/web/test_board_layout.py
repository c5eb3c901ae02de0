"""In the middle of every scenario, on a desk and on a phone, the board can be read and its counters can be hit."""

from contextlib import closing
from pathlib import Path

import sixfold
from sixfold.api.matches import viewpoint
from sixfold.files.documents import stock_ids
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from tests.playing import begin

SCREENS = [{"width": 1440, "height": 900}, {"width": 390, "height": 844}]
FAULTS = Path(__file__).with_name("board_faults.js").read_text("utf-8")


def mid_game(scenario, answers=16):
    """The name of a save that is so many answers in, or half way through a shorter game."""
    with SaveFile(new_save_path("game")) as save:
        match = begin(scenario, 3, store=save)
        for given in range(answers):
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
    faults, labels = [], 0
    for scenario in stock_ids():
        page.goto(f"{server.url}/play/{mid_scene(scenario)}")
        for screen in SCREENS:
            page.set_viewport_size(screen)
            page.evaluate("new Promise(requestAnimationFrame)")
            found, count = page.evaluate(FAULTS)
            faults += [f"{scenario} at {screen['width']}: {fault}" for fault in found]
            labels += count
    assert not faults, "\n".join(faults)
    assert labels > 20 * len(stock_ids())


def test_home_fits_one_screen_with_games_to_continue(page, server):
    for _ in range(5):
        mid_game("marine/firefight", 0)
    page.goto(server.url)
    for screen in SCREENS:
        page.set_viewport_size(screen)
        assert page.evaluate("document.documentElement.scrollHeight") <= screen["height"]
