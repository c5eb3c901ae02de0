import pytest

import sixfold
from sixfold.lab.simulation import Results, game_seed, simulate
from tests.hunt import hunt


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


def test_a_game_that_fails_is_counted_and_reported_with_its_seed():
    class Flaky:
        def decide(self, view, prompt, rng):
            return prompt.default() if rng.below(4) else 1 / 0

    done = []
    run = simulate(*hunt(), games=40, seed=1, jobs=1, bots=[Flaky(), "regular"], progress=done.append)
    assert 0 < run.errors < 40
    assert run.errors + sum(run.results.values()) == done[-1] == 40
    assert run.failures[0].error.startswith("ZeroDivisionError")
