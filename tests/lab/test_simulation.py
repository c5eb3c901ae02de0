import re

import pytest

import sixfold
from sixfold.lab import playouts
from sixfold.lab.results import Results, mean
from sixfold.lab.simulation import game_seed, simulate
from tests.example_game import hunt


def test_one_seed_gives_one_result_whatever_the_number_of_workers():
    assert sixfold.simulate("marine/boarding", 90, seed=4, jobs=1) == sixfold.simulate(
        "marine/boarding", 90, seed=4, jobs=2
    )


def test_each_game_of_a_run_can_be_played_again_from_its_seed():
    played = [sixfold.play("marine/long-jump", seed=game_seed(9, index)).result for index in range(12)]
    run = sixfold.simulate("marine/long-jump", 12, seed=9)
    assert run.results == {name: played.count(name) for name in ("mercenaries", "pirates", "draw")}


@pytest.mark.parametrize(("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))])
def test_intervals_match_newcombes_published_wilson_examples(wins, games, interval):
    run = Results(games, 0, {"a": wins, "b": games - wins}, 0, [])
    assert run.interval("a") == pytest.approx(interval, abs=5e-5)


class Flaky:
    def decide(self, view, prompt, rng):
        return prompt.default() if rng.below(4) else 1 / 0


def test_a_game_that_fails_is_counted_and_reported_with_its_seed(monkeypatch):
    monkeypatch.setattr(type(hunt().game), "bot", Flaky())
    run = simulate(*hunt(), games=40, seed=1, jobs=1)
    assert 0 < run.errors < 40
    assert run.errors + sum(run.results.values()) == 40
    assert run.failures[0].error.startswith("ZeroDivisionError")


def test_a_users_own_bot_that_fails_gets_the_standard_move_as_it_does_at_the_table():
    run = sixfold.simulate("marine/firefight", 15, seed=2, bots=[Flaky(), "regular"])
    played = [sixfold.play("marine/firefight", seed=game_seed(2, n), bots=[Flaky(), "regular"]) for n in range(15)]
    assert run.results["marines"] == sum(game.result == "marines" for game in played)
    assert run.bot_faults == sum("bot failed" in line for game in played for line in game.journal) > 0


def test_games_that_do_not_end_are_time_outs(monkeypatch):
    monkeypatch.setattr(playouts, "MOST_STEPS", 6)
    run = sixfold.simulate("marine/firefight", 40, seed=1)
    assert 0 < run.timeouts < 40
    assert (run.errors, run.timeouts + sum(run.results.values())) == (0, 40)


def test_losses_are_those_that_the_journal_tells_of():
    lines = [line for n in range(10) for line in sixfold.play("marine/firefight", seed=game_seed(5, n)).journal]
    fallen = sum(bool(re.fullmatch(r"Hishen \d is (dead|out of the fight)\.", line)) for line in lines)
    assert mean(sixfold.simulate("marine/firefight", 10, seed=5).losses["hishen"]) == fallen / 10 > 0
