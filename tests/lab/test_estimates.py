"""Estimated chances of winning."""

import pytest
from playwright.sync_api import expect

from sixfold.api.matches import viewpoint
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from sixfold.lab.estimates import TOO_LONG, Estimate, Estimator, is_big_choice, options_to_weigh
from sixfold.lab.results import Share
from tests.playing import begin
from tests.web.browsing import ready


def at_a_big_choice(scenario, seed):
    match = begin(scenario, seed)
    while not is_big_choice(match, seat := viewpoint(match)):
        match.answer(seat, match.hint(seat))
    return match, seat


@pytest.mark.parametrize(
    ("won", "of", "words"),
    [
        (20, 20, "over 83%"),  # Wilson's bound is 20 / (20 + 1.96²)
        (0, 20, "under 17%"),
        (50, 100, "about 50% (40 to 60)"),
        (399, 400, "about 99% (98 to 100)"),
    ],
)
def test_an_estimate_never_claims_certainty(won, of, words):
    assert str(Estimate("", Share(won, of))) == words


def test_falling_back_never_wins_a_firefight_and_asking_changes_nothing():
    match = begin("marine/firefight", 3)
    before, estimator = match.now.step, Estimator(match, "marines", 60, games=40)
    while estimator.work(0):
        pass
    fight, flee = estimator.estimates
    assert (flee, fight.share.won > 20) == (("fall-back", Share(0, 40)), True)
    assert (match.now.step, "too close" in estimator.summary) == (before, False)


def test_there_is_no_estimate_from_too_few_games():
    estimator = Estimator(begin("marine/firefight", 3), "marines", 0)
    assert (estimator.work(), estimator.estimates, estimator.summary) == (False, [], TOO_LONG)


@pytest.mark.parametrize(
    ("scenario", "stake"), [("marine/career", "mission"), ("xd6/shootout", "fight"), ("fleet/operation", "battle")]
)
def test_it_is_of_the_fight_at_hand_even_in_a_campaign(scenario, stake):
    estimator = Estimator(*at_a_big_choice(scenario, 2), 60, games=1)
    estimator.work()
    assert estimator.summary.startswith(f"Chances of winning this {stake}, estimated from 1 game ")


def test_a_gears_targets_are_compared_on_request_and_unasked_once_few_units_are_left():
    match, unasked = begin("gear/patrol", 4), {}
    while match.result is None:
        if keys := options_to_weigh(match, seat := viewpoint(match)):
            prompt = match.now.prompts[seat].prompt
            if prompt.big_choices():
                assert len({prompt.option(prompt.read(key)).points_at for key in keys}) == len(keys)
                unasked[len(prompt.active.battle.on_map())] = is_big_choice(match, seat)
        match.answer(seat, match.hint(seat))
    assert unasked == {units: units <= 4 for units in unasked}
    assert set(unasked.values()) == {False, True}


def test_a_big_choice_is_estimated_unasked_and_any_other_at_a_key(page, server):
    for scenario, asked in (("marine/firefight", False), ("xd6/hack", True)):
        with SaveFile(new_save_path("game")) as save:
            begin(scenario, 3, store=save)
        page.goto(f"{server.url}/play/{save.path.stem}")
        ready(page)
        assert page.locator("[data-unasked]").count() != asked
        if asked:
            page.keyboard.press("e")
        expect(page.locator(".option .estimate").nth(1)).to_contain_text("%", timeout=20_000)
        expect(page.locator(".estimates p")).to_contain_text("games by bots")
