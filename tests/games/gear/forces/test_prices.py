"""House prices that keep lists fair, and forces that were bought before they rose."""

from math import ceil

import pytest

from sixfold import gear
from sixfold.files.documents import among, build_scenario
from sixfold.games.gear.forces.design import UnitDesign
from sixfold.games.gear.forces.units import build_unit
from sixfold.games.gear.rulebook import read_rulebook
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from tests.cli.test_commands import run
from tests.games.gear.combat.units import BOOK

__all__ = ["run"]
BY_THE_SUM = read_rulebook({"refit_terms": {"balanced_loads": False}})
SQUADS = [{"units": ["Anti-Gear Squad"] * 4}]  # 200 each in the first release


def tv(book, **design):
    return build_unit(convert({"chassis": "Hunter"} | design, UnitDesign), book).tv


def test_no_heavier_chassis_costs_less_bare_than_the_hunter():
    assert all(chassis.subtotal > 699 for chassis in BOOK.chassis.values() if chassis.armor > 15)


@pytest.mark.parametrize("book", [BOOK, BY_THE_SUM], ids=["balanced", "by the sum"])
def test_the_sheets_own_threat_values_hold(book):
    custom = [{"code": "MAC", "ammo": 40}, "LRP/24", {"code": "APGL", "ammo": 6}, {"code": "HG", "ammo": 6}, "VB"]
    designs = [{}, {"weapons": custom}, {"upgrade": "MAC"}, {"upgrade": "MRP/9"}]
    assert [tv(book, **design) for design in designs] == [380, 411, 400, 446]


def test_no_stock_vehicle_pays_more_than_its_sum():
    assert all(tv(BOOK, chassis=name) <= tv(BY_THE_SUM, chassis=name) for name in BOOK.chassis)


def test_a_stripped_gear_pays_for_its_best_gun():
    loads = [], [{"code": "MAC", "ammo": 40}], [{"code": "MBZK", "ammo": 100}]  # 183.40, and 409 + 123
    assert [tv(BY_THE_SUM, weapons=load) for load in loads] == [699 // 3, (699 + 183) // 3, (699 + 532) // 3]
    # The bazooka's Firepower is 22.3 x 20^0.6 x 2^0.1, or 144.
    assert [tv(BOOK, weapons=load) for load in loads] == [int((699 + 443) * power / 3) for power in (1, 1.05, 1.44)]


def test_spare_weapons_are_discounted_unless_they_are_linked():
    guns, link = [{"code": "MAC", "ammo": 100}] * 6, [{"perk": "Weapon Link"}]  # 214 each
    in_full = 1199 + 150  # (699 + 443) x 105%, and 150 more
    assert tv(BOOK, weapons=guns) == (in_full + ceil((699 + 6 * 214 - in_full) / 10)) // 3
    linked = [gun | {"link": 1} for gun in guns]
    assert tv(BOOK, weapons=linked, perks=link) == tv(BY_THE_SUM, weapons=linked, perks=link)


@pytest.mark.parametrize("whose", ["force", "battle"])
def test_a_force_that_fitted_its_budget_before_a_price_rise_still_goes_into_battle(whose):
    def battle(budget):
        own, agreed = ({"budget": budget}, {}) if whose == "force" else ({}, {"budget": budget})
        sides = [{"force": {"groups": SQUADS} | own}, {"budget": 2000}]
        return build_scenario({"game": "gear", "kind": "battle", "map": "oasis", "sides": sides} | agreed, among({}))

    game, scenario = battle(800)
    assert game.opening(scenario)().armies[0].force.tv == 4 * 400
    assert ("800 TV over budget" in str(game.report(scenario).cards)) == (whose == "battle")
    with pytest.raises(InputError, match="1,600 TV"):
        battle(799)


def test_the_builder_opens_such_a_force_and_says_how_far_over_it_is():
    made = gear.build("force", groups=SQUADS, budget=800)
    assert (made.tv, made.legal) == (1600, True)
    assert made.summary.review.remarks[0].startswith("The force is 800 TV over budget at today's house prices.")
    assert not gear.build("force", groups=SQUADS, budget=799).legal


def test_a_new_list_must_fit_at_todays_prices(run, tmp_path):
    squads, file = ("gear", "force", "--group", "core: 4 Anti-Gear Squad"), tmp_path / "squads.toml"
    assert "1 too much" in run(*squads, "--budget", 1599, status=2)
    run(*squads, "--budget", 1600, "-o", file)
    assert "1 too much" in run("gear", "force", file, "--budget", 1599, status=2)
    drawn = gear.random_force(4000, seed=1)
    assert not gear.build("force", drawn, groups=SQUADS, budget=1599).legal
