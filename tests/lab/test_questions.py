"""The lab ranks settings, and says when it cannot tell."""

import re
import time

import pytest

import sixfold
from sixfold.api.lab import plan, plan_ranking
from sixfold.api.study_reports import cautions, is_balanced, verdict
from sixfold.files.documents import stock_scenario
from sixfold.files.home import new_save_path
from sixfold.lab.ranking import _difference, changes_to_try
from sixfold.lab.results import Results, Share
from sixfold.lab.settings import Setting
from sixfold.lab.workers import Workers
from sixfold.web.lab import lab_jobs
from tests.example_game import hunt


def played(study):
    list(study.run(Workers()))
    return study


def test_the_den_matters_most_to_a_hound_that_digs_only_at_the_first():
    first, *others = sixfold.rank(hunt(den=2), 40, seed=1)
    assert (first.change, first.verdict) == ("den = 1", "Matters")
    assert "Matters" not in [each.verdict for each in others]


@pytest.mark.parametrize("games", [1, 5])
def test_a_ranking_from_a_handful_of_games_claims_nothing(games):
    assert {each.verdict for each in sixfold.rank(hunt(den=2), games, seed=1)} == {"Too few games to tell"}


@pytest.mark.parametrize(
    ("scenario", "path", "among"),
    [
        ("gear/duel", "sides.1.force.groups.1.units.1.crew", "Elite"),
        ("gear/duel", "sides.1.force.groups.1.units.1.chassis", "Grizzly"),
        ("fleet/action", "sides.1.fleet.ships.1.type", "Battle-Cruiser"),
        ("xd6/dogfight", "sides.1.ships.1.sample", "Explorer"),
        ("marine/firefight", "sides.2.list", "Hishen Marines"),
        ("marine/firefight", "rules.lists.hishen-infantry.weapon", "auto-5"),
    ],
)
def test_a_catalogue_offers_its_names_as_values(scenario, path, among):
    assert (among,) in plan(stock_scenario(scenario), 1, 1, vary=[(path, "")]).variants


def test_a_ranking_leaves_out_each_unit_in_turn_and_never_changes_both_sides():
    changes = [change for (change,) in plan_ranking(stock_scenario("marine/firefight"), 1, 1, []).variants]
    assert "sides.marines.figures.Quinn = out" in changes
    assert "rules.lists.hishen-infantry.weapon = auto-5" in changes
    assert not any(change.startswith("sides.all.") for change in changes)


def test_a_ranking_tries_fewer_and_more_enemies_where_the_scenario_leaves_their_number_blank():
    changes = changes_to_try(*stock_scenario("marine/firefight"))
    fewer, more = (int(value) for path, value in changes if path == "sides.hishen.count")
    assert fewer < 6 < more


def test_a_unit_is_left_out_while_others_keep_their_numbers():
    vary = [("sides.1.figures.1", "in, out"), ("sides.1.figures.2.rep", "1")]
    kept, cut = (
        each.sides[0].figures for each in plan(stock_scenario("marine/firefight"), 1, vary=vary).variants.values()
    )
    assert (kept[1].name, kept[1].rep, cut) == ("Kimura", 1, kept[1:])


@pytest.mark.parametrize(
    ("value", "values"), [("0", "0..1"), ("1", "1..2"), ("6", "3..9"), ("2800", "1400..4200 by 350")]
)
def test_a_number_is_offered_a_range_around_it(value, values):
    assert Setting("a", value).suggestion == values


@pytest.mark.parametrize(("games", "caution"), [(20, "Too few games to tell"), (20_000, "a few points at most")])
def test_level_rates_are_called_close_only_after_many_games(games, caution):
    study = plan(hunt(), games, 1, vary=[("den", "1..2")])
    study.cells = {(str(n),): Results(games, 0, {"hound": games // 2 + n, "fox": games // 2 - n}, 1) for n in (1, 2)}
    assert caution in cautions(study)[0]


def test_a_heat_map_names_the_one_setting_that_does_nothing():
    study = played(plan(hunt(), 30, 1, vary=[("den", "1, 6"), ("hound.name", "Rex, Fang")]))
    assert cautions(study) == ["Hound: Name has no effect: every value gave the same games."]


def test_a_finished_game_opens_in_the_lab_as_it_was_set_up(client):
    data = {"game": "marine", "kind": "firefight", "sides": [{"name": n, "list": "Pirates"} for n in ("us", "them")]}
    game = sixfold.start(data, seed=1, save=(path := new_save_path("Mine")))
    while game.result is None:
        game.answer(game.usual_answer())
    game.close()
    link = re.search(r'href="([^"]+)">Open in the lab', client.get(f"/play/{path.stem}").text)[1]
    assert "Bot for them" in client.get(link).text
    assert sixfold.simulate(f"save:{path.stem}", 5, seed=2) == sixfold.simulate(data, 5, seed=2)


def test_the_interval_of_a_difference_is_newcombes():
    # The worked example in Newcombe (1998): 56/70 against 48/80.
    assert _difference(Share(56, 70), Share(48, 80)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_a_balance_from_few_games_says_so():
    study = plan(stock_scenario("marine/firefight"), 8, 1, vary=[("sides.hishen.count", "8..16")], target=0.5)
    assert verdict(played(study)).endswith("Too few games to tell.")
    assert not is_balanced(study)


def test_a_setting_that_does_nothing_is_called_that():
    study = played(plan(hunt(), 10, 1, vary=[("hound.name", "Rex, Fang")]))
    assert cautions(study) == ["Hound: Name has no effect: every value gave the same games."]


def test_a_rate_that_rises_and_falls_is_called_not_monotone():
    study = plan(hunt(), 100, 1, vary=[("den", "1..3")])
    wins = zip("123", (10, 90, 10), strict=True)
    study.cells = {(den,): Results(100, 0, {"hound": won, "fox": 100 - won}, 1) for den, won in wins}
    assert "not monotone" in cautions(study)[0]


def test_numbers_listed_out_of_order_are_searched_and_judged_in_order():
    fight, vary = stock_scenario("marine/firefight"), [("sides.hishen.count", "2, 40, 3")]
    assert cautions(played(plan(fight, 30, 1, vary=vary))) == []
    assert played(plan(fight, 90, 1, vary=vary, target=0.4)).nearest == ("40",)


def test_a_fleets_points_draw_a_fleet_and_a_count_lifts_its_budget():
    def sides(path, values):
        study = plan(stock_scenario("fleet/action"), 1, 1, vary=[(path, values)])
        return [scenario.sides[0] for scenario in study.variants.values()]

    assert [(side.fleet, side.points) for side in sides("sides.1.points", "60, 300")] == [(None, 60), (None, 300)]
    none, many = sides("sides.1.fleet.ships.1.count", "0, 5")
    assert (len(many.fleet.ships) - len(none.fleet.ships), many.fleet.ships[0].count) == (1, 5)


def test_a_gear_may_be_left_out_although_its_group_is_then_too_small():
    study = plan(stock_scenario("gear/patrol"), 1, 1, vary=[("sides.1.force.groups.2.units.1", "")])
    assert [len(each.sides[0].force.groups[1].units) for each in study.variants.values()] == [3, 2]


@pytest.mark.parametrize(
    ("scenario", "path", "value"),
    [
        ("gear/patrol", "sides.1.force.groups.all.units.all.crew", "Elite"),
        ("gear/tracker", "forces.1.groups.1.units.2", "out"),
        ("gear/operation", "sides.1.force.groups.1.units.2", "out"),
        ("fleet/operation", "sides.1.fleet.ships.2", "out"),
    ],
)
def test_a_changed_force_is_not_held_to_its_limits(scenario, path, value):
    assert list(plan(stock_scenario(scenario), 1, 1, vary=[(path, value)]).variants) == [(value,)]


def test_the_other_side_keeps_the_budget_that_sizes_a_gear_battle():
    study = plan(stock_scenario("gear/patrol"), 1, 1, vary=[("sides.1.force.groups.2.units.1", "out")])
    assert [side.budget for side in study.variants["out",].sides] == [None, 2800]


def test_rolled_troops_are_all_given_one_weapon_by_a_house_rule():
    (run,) = sixfold.sweep("marine/firefight", {"rules.lists.hishen-infantry.weapon": "auto-5"}, 30, seed=1).values()
    assert {kill.weapon for kill in run.credits.kills if kill.side == "hishen"} == {"Auto-5"}


@pytest.mark.parametrize(
    ("scenario", "path"),
    [
        ("xd6/shootout", "sides.crew.members.1.design.equipment.1"),
        ("xd6/car-chase", "sides.syndicate.vehicles.Bruiser.mounts.1"),
        ("fleet/carrier-strike", "sides.blue.fleet.ships.Bastion.weapons.1"),
    ],
)
def test_each_listed_weapon_is_ranked_by_leaving_it_out(scenario, path):
    playable = stock_scenario(scenario)
    assert (path, "out") in changes_to_try(*playable)
    kept, cut = plan(playable, 1, vary=[(path, "in, out")]).variants.values()
    assert kept == playable.scenario != cut


def test_a_stock_unit_is_given_whole_loads_whose_weapons_are_then_settings():
    path, duel = "sides.1.force.groups.1.units.1.weapons", stock_scenario("gear/duel")
    both, one = plan(duel, 1, vary=[(path, "MAC + VB, VB")]).variants.values()
    assert list(plan(duel._replace(scenario=both), 1, vary=[(f"{path}.1", "")]).variants.values()) == [both, one]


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
