import pytest

import sixfold
from sixfold.api.setting_names import SettingNames, grouped_settings, named_settings
from sixfold.files.documents import stock_scenario


@pytest.mark.parametrize(
    ("scenario", "path", "name"),
    [
        ("gear/patrol", "sides.1.force.groups.1.units.2.crew", "North › First squadron › Hunter #2 › Crew"),
        ("gear/patrol", "sides.South.force.groups.all.units.all.refit.armor", "South › All units › Refit: Armor"),
        ("fleet/action", "Sides.BLUE.fleet.ships.swift", "Blue › Swift"),
        ("xd6/shootout", "sides.1.members.1.design.equipment.2", "Crew › Vance › Equipment: Dagger"),
        ("marine/firefight", "options.medics", "Optional rules › Roll for Medics"),
        ("marine/firefight", "rules.lists.hishen-infantry.weapon", "House rules › Hishen Infantry › Weapon"),
        ("xd6/shootout", "field.zero_g", "Battlefield: Zero-G"),
        ("xd6/shootout", "sides.1.vehicles", "Crew › With vehicles"),
        ("xd6/roadblock", "sides.all.members.all.hero_points", "All sides › All members › Hero Points"),
        ("xd6/dogfight", "sides.all.hero_points", "All sides › Offer Hero Points"),
        ("xd6/free-trader", "crew.all.npc", "All crew › Sample non-player character"),
        ("xd6/free-trader", "control_rig", "The ship is adapted for a control rig"),
        ("gear/hold", "sides.all.objectives.all.by", "All sides › All objectives › Last round for it"),
        ("marine/firefight", "no_such.thing", "No such: Thing"),
    ],
)
def test_a_setting_is_named_after_its_side_and_unit(scenario, path, name):
    assert str(SettingNames(stock_scenario(scenario)).of(path)) == name


@pytest.mark.parametrize("scenario", ["gear/patrol", "fleet/landing", "xd6/car-chase", "marine/firefight"])
def test_no_two_settings_share_a_name(scenario):
    names = [str(name) for name, _ in named_settings(stock_scenario(scenario))]
    assert len(set(names)) == len(names)


def test_a_search_keeps_the_groups_in_order():
    found = grouped_settings(named_settings(stock_scenario("marine/firefight"), "HISHEN"))
    assert list(found) == ["Hishen", "House rules › Hishen Infantry"]


def test_a_script_gets_the_paths_that_the_menu_leaves_out():
    second_of_each_group = "sides.all.force.groups.all.units.2.crew"
    assert second_of_each_group in sixfold.settings("gear/patrol")
    assert second_of_each_group not in [path for _, (path, *_) in named_settings(stock_scenario("gear/patrol"))]


def test_a_setting_is_swept_by_the_name_that_the_lab_prints():
    by_name, by_path = (
        sixfold.sweep("marine/firefight", {setting: "2, 9"}, 10, seed=1)
        for setting in ("hishen › count", "sides.hishen.count")
    )
    assert by_name == by_path
    assert by_name["2",] != by_name["9",]
