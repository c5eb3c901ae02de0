"""House prices that keep lists fair, and forces that were bought before they rose."""

import pytest

from sixfold import gear
from sixfold.files.documents import among, build_scenario
from sixfold.games.gear.forces.design import UnitDesign
from sixfold.games.gear.forces.units import build_unit
from sixfold.games.gear.rulebook import read_rulebook
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from tests.games.gear.combat.units import BOOK

BALANCED = read_rulebook({"refit_terms": {"balanced_loads": True}})
SQUADS = [{"units": ["Anti-Gear Squad"] * 4}]  # 200 each in the first release


def tv(book, **design):
    return build_unit(convert({"chassis": "Hunter"} | design, UnitDesign), book).tv


def test_no_heavier_chassis_costs_less_bare_than_the_hunter():
    assert all(chassis.subtotal > 699 for chassis in BOOK.chassis.values() if chassis.armor > 15)


def test_balanced_loads_keep_the_sheets_own_examples_and_every_stock_price():
    custom = [{"code": "MAC", "ammo": 40}, "LRP/24", {"code": "APGL", "ammo": 6}, {"code": "HG", "ammo": 6}, "VB"]
    designs = [{}, {"weapons": custom}, {"upgrade": "MAC"}, {"upgrade": "MRP/9"}]
    assert [tv(BALANCED, **design) for design in designs] == [380, 411, 400, 446]
    assert all(tv(BALANCED, chassis=name) == tv(BOOK, chassis=name) for name in BOOK.chassis)


def test_balanced_loads_charge_for_a_light_load_and_a_new_gun():
    stripped, bazooka = [{"code": "MAC", "ammo": 40}], [{"code": "MBZK", "ammo": 100}]  # 183.40, and 409 + 123
    assert [tv(BOOK, weapons=load) for load in (stripped, bazooka)] == [(699 + 183) // 3, (699 + 532) // 3]
    assert [tv(BALANCED, weapons=load) for load in (stripped, bazooka)] == [380, (699 + 4 * 532) // 3]


@pytest.mark.parametrize("whose", ["force", "battle"])
def test_a_force_that_fitted_its_budget_before_a_price_rise_still_goes_into_battle(whose):
    def battle(budget):
        own, agreed = ({"budget": budget}, {}) if whose == "force" else ({}, {"budget": budget})
        sides = [{"force": {"groups": SQUADS} | own}, {"budget": 2000}]
        return build_scenario({"game": "gear", "kind": "battle", "map": "oasis", "sides": sides} | agreed, among({}))

    game, scenario = battle(800)
    assert game.opening(scenario)().armies[0].force.tv == 4 * 400
    with pytest.raises(InputError, match="1,600 TV"):
        battle(799)


def test_the_builder_opens_such_a_force_and_says_how_far_over_it_is():
    made = gear.build("force", groups=SQUADS, budget=800)
    assert (made.tv, made.legal) == (1600, True)
    assert made.summary.review.remarks[0].startswith("The force is 800 TV over budget at today's house prices.")
    assert not gear.build("force", groups=SQUADS, budget=799).legal
