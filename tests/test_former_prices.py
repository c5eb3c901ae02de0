"""Files that the first release wrote or shipped at their budgets stay legal, though house prices have risen."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

import sixfold
from sixfold import fleet
from sixfold.cli.main import build_app
from sixfold.files.documents import among, build_scenario, stock_ids, stock_scenario

FILES = Path(__file__).parent / "fixtures" / "former-prices"
REMARK = "over budget at today's house prices"


def battle(game, side, **terms):
    return build_scenario(
        {"game": game, "kind": "battle", "sides": [{"name": n} | side for n in "ab"]} | terms, among({})
    )


@pytest.mark.parametrize("path", sorted(FILES.iterdir()), ids=lambda path: path.name)
def test_it_passes_the_check_with_a_remark(path):
    checked = CliRunner().invoke(build_app(), ["check", str(path)], env={"COLUMNS": "400"})
    assert checked.exit_code == 0
    now_fits = path.name in ("force.toml", "gear-combined-arms.toml")  # their Striders fell by more than the rest rose
    assert (REMARK in " ".join(checked.output.split())) != now_fits


@pytest.mark.parametrize("id", [id for id in stock_ids() if id.startswith(("fleet/", "gear/"))])
def test_no_stock_scenario_leans_on_the_former_prices(id):
    game, scenario = stock_scenario(id)
    assert REMARK not in str(game.report(scenario).cards)


def test_a_fleet_must_fit_at_one_set_of_prices_and_a_rules_file_keeps_its_own():
    ten = {"ships": [{"type": "Gunboat", "count": 10}]}  # 3 points each before, and 4 now
    assert [fleet.build(**ten, points=points).legal for points in (29, 30, 40)] == [False, True, True]
    assert not fleet.build(**ten, points=49, rules={"ships": {"gunboat": {"cost": 3}}}).legal


@pytest.mark.parametrize(("game", "side", "least"), [("gear", "budget", 75), ("fleet", "points", 1)])
def test_the_smallest_budget_still_buys_a_random_side(game, side, least):
    assert battle(game, {side: least})
    if least > 1:
        with pytest.raises(sixfold.InputError, match="too little"):
            battle(game, {side: least - 1})


def test_a_random_fleet_has_the_ships_that_its_victory_needs():
    game, scenario = battle("fleet", {"points": 150}, victory="carriers")
    assert {unit.side for unit in game.opening(scenario)().battle.units if unit.carrier} == {"a", "b"}
