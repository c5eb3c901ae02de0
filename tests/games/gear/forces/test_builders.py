from collections import Counter

import pytest

from sixfold.dice.stream import Stream
from sixfold.games.gear.catalogue.units import Faction
from sixfold.games.gear.forces.at_random import random_force
from sixfold.games.gear.forces.design import ForceDesign
from sixfold.games.gear.forces.summaries import legal_force
from sixfold.games.gear.forces.workshop import DESIGNS, summarise
from sixfold.games.gear.rulebook import read_rulebook
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError

BOOK = read_rulebook()
HUNTERS = ["Hunter"] * 3
MAC = {"chassis": "Hunter", "upgrade": "MAC"}


def summary(kind, **data):
    return summarise(convert(data, DESIGNS[kind]), BOOK)


def broken(kind, **data):
    return [breach.rule for breach in summary(kind, **data).review.breaches]


def group(kind, *units):
    return {"type": kind, "units": list(units)}


def test_the_sheets_custom_hunter_costs_411():
    weapons = [{"code": "MAC", "ammo": 40}, "LRP/24", "APGL", {"code": "HG", "ammo": 6}, "VB"]
    made = summary("gear", chassis="Hunter", weapons=weapons)
    assert (made.fields["tv"], made.figures["Weapon load"]) == (411, "534.92")


@pytest.mark.parametrize(
    ("crew", "upgrade", "tv"),
    [
        ("Qualified", "", 380),
        ("Qualified", "MAC", 380 + 20),
        ("Qualified", "MRP/9", 380 + 66),
        ("Rookie", "", 190),
        ("Veteran", "", 1140),
        ("Veteran", "MAC", 1200),
    ],
)
def test_upgrades_and_crews_price_a_hunter(crew, upgrade, tv):
    unit = {"chassis": "Hunter", "crew": crew, "upgrade": upgrade}
    assert summary("force", groups=[group("core", unit)]).fields["tv"] == tv


def test_chassis_reinforcement_costs_the_size():
    assert summary("gear", chassis="Hunter", weapons=["CR"]).figures["Weapon load"] == "6.00"


@pytest.mark.parametrize(
    ("weapons", "rules"),
    [
        (["SC"], []),
        (["HPA"], ["Minimum size"]),
        ([{"code": "LAC", "ammo": 2}], []),
        ([{"code": "LAC", "ammo": 1}], ["Ammunition"]),
        ([{"code": "LRP/24", "ammo": 12}], ["Ammunition"]),
        ([{"code": "HG", "ammo": 0}], ["Ammunition"]),
        ([{"code": "VB", "ammo": 2}], ["Ammunition"]),
        ([{"code": "LAC", "arc": "T"}], []),
        ([{"code": "LAC", "link": 1}], ["Weapon Link"]),
        (["CR", "CR"], ["Reinforcement"]),
    ],
)
def test_a_custom_load_is_checked_alone_and_in_a_force(weapons, rules):
    assert broken("gear", chassis="Hunter", weapons=weapons) == rules
    assert (
        broken("force", groups=[group("core", "Hunter", "Hunter", {"chassis": "Hunter", "weapons": weapons})]) == rules
    )


def test_a_stabilizer_mount_takes_weapons_two_sizes_too_large():
    book = read_rulebook({"chassis": {"Hunter": {"perks": ["Stabilizer Mount"]}}})
    designs = [convert({"chassis": "Hunter", "weapons": [code]}, DESIGNS["gear"]) for code in ("LFG", "HATM")]
    assert [summarise(design, book).legal for design in designs] == [True, False]


@pytest.mark.parametrize(
    ("groups", "rules"),
    [
        ([group("core", *HUNTERS, "Headhunter", "Jaguar")], []),
        ([group("core", "Hunter", "Hunter")], ["Core group"]),
        ([group("core", *HUNTERS, "Kodiak")], ["Core group"]),
        ([group("core", *HUNTERS, "Rifle Squad")], ["Core group"]),
        ([group("core", "Rifle Squad")], []),
        ([group("core", MAC, MAC, MAC)], ["Upgrades"]),
        ([group("elite", *["Jaguar"] * 3, MAC, MAC, MAC)], []),
        ([group("specialist", *["Cheetah"] * 3, "Kodiak", "Hunter", "Hunter")], []),
        ([group("specialist", *["Cheetah"] * 5, "Hunter", "Hunter")], ["Group size"]),
        ([group("support", "Mammoth", MAC)], ["Upgrades"]),
        ([group("support", "Mammoth"), group("core", *HUNTERS), group("support", "Mammoth")], []),
        ([group("core", *HUNTERS), group("support", "Mammoth")], ["Core groups"]),
        ([group("core", "Hunter", "Hunter", "Jager")], ["One side's chassis"]),
        ([group("core", *[{"chassis": "Hunter", "post": "commander"}] * 3)], ["Command"]),
        ([group("core")], ["Group size"]),
        ([], ["Combat groups"]),
    ],
)
def test_the_group_rules(groups, rules):
    assert broken("force", groups=groups) == rules


def test_players_may_agree_to_set_the_group_rules_aside_but_not_the_budget():
    groups = [group("core", "Hunter"), group("elite", "Hunter", "Hunter")]
    assert [broken("force", groups=groups, agreed=True, budget=tv) for tv in (1140, 1139)] == [[], ["Budget"]]


def test_strikes_count_and_an_orbital_one_needs_an_uplink():
    strikes = ["artillery", "air", "orbital"]
    assert summary("force", groups=[group("core", *HUNTERS)], strikes=strikes).fields["tv"] == 1140 + 1400
    assert broken("force", groups=[group("core", *HUNTERS)], strikes=strikes) == ["Strikes"]
    assert broken("force", groups=[group("specialist", *["White Cat"] * 3)], strikes=strikes) == []


def test_only_a_hunter_or_jager_takes_an_upgrade():
    with pytest.raises(InputError, match="groups #1, units #1, upgrade: only a Hunter or a Jager"):
        summary("force", groups=[group("core", {"chassis": "Warrior", "upgrade": "MAC"})])


def test_units_are_told_apart_and_the_best_leaders_take_command():
    units = ["Hunter", {"chassis": "Hunter", "name": "Hunter 1"}, "Headhunter", {"chassis": "Hunter", "crew": "Elite"}]
    force = legal_force(convert({"groups": [group("core", *units)]}, ForceDesign), BOOK)
    posts = [(unit.name, unit.post) for unit in force.units()]
    assert posts == [("Hunter 2", None), ("Hunter 1", None), ("Headhunter", "second"), ("Hunter 3", "commander")]


def test_a_force_cannot_bring_its_own_prices_to_a_battle():
    rules = {"chassis": {"Hunter": {"subtotal": 1}}}
    with pytest.raises(InputError, match="house rules that the battle does not have"):
        legal_force(convert({"groups": [group("core", *HUNTERS)], "rules": rules}, ForceDesign), BOOK)


@pytest.mark.parametrize("budget", [120, 239, 600, 1000, 1500, 2500, 4000, 20_000])
def test_a_random_force_is_legal_and_spends_nearly_all_of_its_budget(budget):
    for seed in range(9):
        force = legal_force(random_force(Stream(seed), budget, BOOK, list(Faction)[seed % 3]), BOOK)
        assert budget - 240 < force.tv <= budget  # less is left than the cheapest squad costs


def test_random_forces_follow_their_seed_and_use_every_kind_of_group():
    forces = [random_force(Stream(seed), 4000, BOOK) for seed in range(20)]
    assert forces[3] == random_force(Stream(3), 4000, BOOK)
    assert len(Counter(group.type for force in forces for group in force.groups)) == 4


def test_a_budget_that_buys_nothing_is_refused():
    with pytest.raises(InputError, match="budget: 74 TV is too little"):
        random_force(Stream(1), 74, BOOK)


def test_the_melee_scale_worksheet():
    attributes = {"AGI": 1, "BLD": 1, "Fitness": 1, "PER": 2}
    fields = summary("character", attributes=attributes, skills={"Small Arms": {"level": 2, "cpx": 1}}).fields
    assert [fields[name] for name in ("body", "awareness", "spirit", "melee_damage", "system_shock")] == [1, 1, 0, 4, 5]
    assert (fields["thresholds"], fields["move"], fields["tv"]) == ([15, 30, 60], [5, 10, 15], 8)


def test_the_worksheets_least_values_and_extras():
    feeble = summary("character", attributes=dict.fromkeys(["agi", "bld", "fit", "psy", "wil", "inf"], -5)).fields
    assert [feeble[name] for name in ("melee_damage", "thresholds", "move", "system_shock", "tv")] == [
        1,
        [1, 2, 4],
        [1, 2, 3],
        1,
        1,
    ]
    beast = summary("character", extra_damage=3, natural_armor=2, extra_move=1, equipment=[{"item": "Rifle", "tv": 9}])
    assert [beast.fields[name] for name in ("melee_damage", "move", "tv")] == [6, [5, 10, 15], 3 + 2 + 2 + 9]
