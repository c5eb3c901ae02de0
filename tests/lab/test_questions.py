"""The lab ranks settings, and says when it cannot tell."""

import time

import pytest

import sixfold
from sixfold.api.lab import plan, plan_ranking
from sixfold.api.study_reports import cautions, ranking_card, verdict
from sixfold.files.documents import stock_scenario
from sixfold.lab.ranking import _difference
from sixfold.lab.results import Results, Share
from sixfold.lab.workers import Workers
from sixfold.web.lab import lab_jobs
from tests.playing import hunt


def played(study):
    list(study.run(Workers()))
    return study


def test_the_den_matters_most_to_a_hound_that_digs_only_at_the_first():
    first, *others = ranking_card(played(plan_ranking(hunt(den=2), 40, 1, []))).rows
    assert (first[0], first[3]) == ("den = 1", "Matters")
    assert "Matters" not in [row[3] for row in others]


def test_the_interval_of_a_difference_is_newcombes():
    # The worked example in Newcombe (1998): 56/70 against 48/80.
    assert _difference(Share(56, 70), Share(48, 80)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_a_balance_from_few_games_says_so():
    study = plan(stock_scenario("marine/firefight"), 8, 1, vary=[("sides.hishen.count", "8..16")], target=0.5)
    assert verdict(played(study)).endswith("Too few games to tell.")


def test_a_setting_that_does_nothing_is_called_that():
    study = played(plan(hunt(), 10, 1, vary=[("hound.name", "Rex, Fang")]))
    assert cautions(study) == ["hound.name has no effect: every value gave the same games."]


def test_a_rate_that_rises_and_falls_is_called_not_monotone():
    study = plan(hunt(), 100, 1, vary=[("den", "1..3")])
    wins = zip("123", (10, 90, 10), strict=True)
    study.cells = {(den,): Results(100, 0, {"hound": won, "fox": 100 - won}, 1) for den, won in wins}
    assert "not monotone" in cautions(study)[0]


def test_a_fleets_points_draw_a_fleet_and_a_count_lifts_its_budget():
    def sides(path, values):
        study = plan(stock_scenario("fleet/action"), 1, 1, vary=[(path, values)])
        return [scenario.sides[0] for scenario in study.variants.values()]

    assert [(side.fleet, side.points) for side in sides("sides.1.points", "60, 300")] == [(None, 60), (None, 300)]
    none, many = sides("sides.1.fleet.ships.1.count", "0, 5")
    assert (len(many.fleet.ships) - len(none.fleet.ships), many.fleet.ships[0].count) == (1, 5)


def test_a_scenario_may_be_given_as_data():
    data = {"game": "marine", "kind": "firefight", "sides": [{"name": n, "list": "Pirates"} for n in ("us", "them")]}
    assert sum(sixfold.simulate(data, 3, seed=1).results.values()) == 3


def test_enter_starts_the_sweep_and_the_run_outlives_the_server(client):
    asked = {"scenario": "marine/firefight", "do": "enter", "games": "5", "workers": "1"}
    address = client.post("/lab", data=asked | {"setting-1": "sides.hishen.count", "values-1": "4, 9"}).url.path
    while lab_jobs._under_way:  # after which nothing of it is in memory
        time.sleep(0.02)
    assert "Done: 10 games" in client.get(address).text
    assert address in client.get("/lab").text
