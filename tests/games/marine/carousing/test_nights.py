"""Whole seeded nights, the scenario file, the odds questions and the table in Chromium."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from sixfold.api.matches import viewpoint
from sixfold.dice.stream import Stream
from sixfold.engine.match.record import DiceMode, Pace
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.bots import RandomBot
from sixfold.engine.rules.scenes import Snapshot, Stack
from sixfold.engine.view.seat_view import seat_view
from sixfold.files.documents import stock_scenario
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from sixfold.games.marine.ui.api import interaction_odds
from sixfold.inputs.errors import InputError
from sixfold.lab.simulation import simulate
from tests.games.marine.helpers import opening, scenario, script
from tests.playing import begin, sentences
from tests.web.browsing import click, fits, kind, ready

STARS = (
    {"list": "Star Marines", "star": "private"},
    {"list": "Hishen Marines", "star": "leader", "count": 18},
    {"figures": [{"rep": 3, "star": True, "rank": "major"}]},
    {"figures": [{"rep": 4, "star": True, "attributes": ["dim", "genius"]}, {"rep": 1}]},
)


def any_night(seed):
    town = {"list": ("Free Companies", "Grath", "Razor")[seed % 3]}
    return scenario("carousing", STARS[seed % 4], town, occupied=seed % 5 == 0, spaceport=seed % 7 == 0)


def test_a_thousand_nights_end_and_the_regular_bot_does_better_than_chance():
    playable = stock_scenario("marine/carousing")
    regular, random = (simulate(*playable, 1000, 1, jobs=1, bots=[bot]) for bot in ("regular", "random"))
    assert regular.errors == random.errors == 0
    assert random.rate("ahead") < 0.35 < regular.rate("ahead") < 0.7
    assert all(regular.results.values())


@pytest.mark.parametrize("kind_of_night", range(12))
def test_every_outcome_is_consistent(kind_of_night):
    game, night = playable = any_night(kind_of_night)
    players = seated(game.seats(night), dict.fromkeys(game.sides(night), RandomBot()))
    for seed in range(60):
        stack = Stack([liberty := opening(playable)])
        ending = stack.play_out(Silent(game, stack, seed, players))
        outcome = liberty.outing.outcome()
        if outcome.barred_here or outcome.barred_everywhere:
            assert ending == "arrested"
        else:
            assert ending == ("ahead" if outcome.fame > 0 else "behind" if outcome.fame else "even")
        # At best: three talks that each lose a point and lead to four fights won, and two tables of four.
        assert outcome.fame <= (0 if outcome.decreasing_rep or liberty.outing.penalty else 3 * 3 + 2 * 4)
        assert len(set(liberty.outing.locals.taken)) == len(liberty.outing.locals.taken)


@pytest.mark.parametrize("seed", range(16))
def test_every_prompt_is_drawn_with_whole_odds_and_real_dice_work(seed):
    match = begin(any_night(seed), seed, dice=DiceMode.ALL if seed % 8 == 3 else DiceMode.COMPUTER, pace=Pace.EVERY)
    for number in range(500):
        if match.result:
            break
        before, view = Snapshot.of(match.now.stack), seat_view(match, viewpoint(match))
        ids = [counter.id for counter in view.board.counters]
        assert len(set(ids)) == len(ids)
        for option in view.decision.options:
            assert option.points_at in ("", *ids)
            assert not option.odds or sum(chance.fraction for chance in option.odds) == 1
        assert Snapshot.of(match.now.stack) == before
        prompt = match.now.prompts[seat := viewpoint(match)].prompt
        answer = prompt.write(prompt.at_random(Stream(seed, "test", number)))
        match.answer(seat, view.decision.default if answer == "home" else answer)
    assert ". The night is over. " in sentences(match)[-1]


def test_a_stunning_star_is_given_a_gender():
    liberty = opening(scenario("carousing", {"figures": [{"rep": 4, "star": True, "attributes": ["stunning"]}]}, {}))
    liberty.step(script("5"))
    assert liberty.outing.star.female


def test_a_drunkard_tests_once():
    lines = sentences(
        begin(scenario("carousing", {"figures": [{"rep": 4, "star": True, "attributes": ["drunkard"]}]}, {}), 1, ())
    )
    assert sum("sober" in line or "drunk" in line for line in lines) == 1


@pytest.mark.parametrize(
    ("squad", "town", "complaint"),
    [
        ({"list": "Star Marines"}, {}, 'exactly one "star", and this side has 0'),
        ({"figures": [{"rep": 4, "star": True}] * 2}, {}, "has 2"),
        (STARS[0], {"count": 3}, "rolled as the night goes on"),
        (STARS[0], {"list": "Brewers"}, "unknown list"),
    ],
)
def test_a_bad_scenario_is_refused(squad, town, complaint):
    with pytest.raises(InputError, match=complaint):
        opening(scenario("carousing", squad, town))


def test_the_interaction_question_counts_class_skill_and_looks():
    # Rep 3 passes a die half the time, so n dice against m are n + m coins.
    assert interaction_odds("rep=3", "rep=3")["favorable"] == Fraction(5, 16)
    assert interaction_odds("rep=3", "rep=3", civilian="shaker")["goes-badly"] == Fraction(1, 2)
    assert interaction_odds("rep=3", "rep=3", civilian="joe", skill=True)["favorable"] == Fraction(1, 2)
    assert interaction_odds("rep=3,attributes=stunning", "rep=3", opposite_sex=True)["favorable"] == Fraction(1, 2)


def test_the_odds_page_answers_both_questions(client):
    text = client.get("/marine/odds?a-rep=3&b-rep=3&b-race=basic&a-rank=sergeant&civilian=shaker").text
    assert "3/16" in text.partition("A talks to B")[2]
    assert "1/2" in text.partition("A Fist Fight")[2].partition("A talks to B")[0]


def test_a_night_is_played_by_clicking_on_people(page, server):
    with SaveFile(new_save_path("night")) as save:
        begin("marine/carousing", 5, store=save)
    page.goto(f"{server.url}/play/{save.path.stem}")
    ready(page)
    clicked = []
    while kind(page):
        target = page.locator(".option").first.get_attribute("data-points-at")
        click(page, f'.frame:not([hidden]) .canvas .counter[data-id="{target}"] .name' if target else ".option")
        clicked.append(target)
    expect(page.locator("#result h2")).to_have_text(page.locator("#result").get_attribute("data-result").title())
    assert len({target for target in clicked if target and target.startswith("local")}) >= 3
    page.set_viewport_size({"width": 390, "height": 800})
    assert fits(page)
