import pytest
from msgspec.structs import replace

from sixfold.games.xd6.workshop import summarise
from sixfold.inputs.errors import InputError
from tests.games.xd6.designs import BOOK, broken, summary


def robot(chassis="Medium", locomotion="Tracks", **data):
    return summary("robot", chassis=chassis, locomotion=locomotion, **data)


@pytest.mark.parametrize(
    ("name", "price", "age", "rules"),
    [
        ("pathfinder", 30_600, "late-interstellar", []),
        ("chrome", 34_500, "early-galactic", ["Armor"]),
        ("jewel", 15_510, "early-galactic", []),
        ("moto-bot", 16_110, "early-interstellar", []),
        ("ingot", 48_500, "early-interstellar", []),
    ],
)
def test_the_sample_robots_by_the_rules(name, price, age, rules):
    sample = summarise(BOOK.robots[name].design, BOOK)
    assert (sample.fields["price"], sample.fields["tech_age"], broken(sample)) == (price, age, rules)


def test_chrome_with_legal_armor_and_a_humanoid_skin():
    chrome = replace(BOOK.robots["chrome"].design, extra_armor=4, upgrades=("Self-Repair", "Humanoid (good)"))
    built = summarise(chrome, BOOK)
    assert (built.fields["price"], built.fields["protection"], built.legal) == (38_700, 8, True)


@pytest.mark.parametrize(
    ("data", "price"),
    [
        ({"chassis": "Tiny", "extra_armor": 2}, 8000 + 1200),
        ({"locomotion": ""}, 7000),
        ({"locomotion": "Anti-Grav"}, 20_000),
        ({"chassis": "Small", "extra_cargo": 5}, 6000 + 5000),
        ({"locomotion": "Two Legs", "upgrades": ["Humanoid (crude)"], "arms": {"Humaniform": 2}}, 11_000 + 1400),
        ({"chassis": "Large", "locomotion": "Two Legs", "upgrades": ["Humanoid (crude)"]}, 22_000 + 1800),
        ({"upgrades": ["Remote Control (laser)"]}, 11_000),
        ({"brain": "Low SI", "brain_modifications": ["Skill Board"], "chips": {"combat": 2, "social": 0}}, 14_100),
        ({"equipment": [{"item": "Carbine", "reloads": 2, "accessories": ["Scope"]}]}, 10_000 + 2 * 680),
    ],
)
def test_parts_are_priced(data, price):
    built = robot(**data)
    assert (built.fields["price"], broken(built)) == (price, [])


def test_capacity_and_load():
    gun = {"item": "Rifle", "magazines": 3}
    built = robot(brain="Low SI", skills={"physical": 2}, extra_cargo=1, equipment=[gun])
    assert (built.fields["capacity"], built.fields["load"]) == (14 + 4 + 1, 2 + 3)


def test_arms_are_attacks():
    (attack,) = robot("Large", arms={"Combat Arm": 2}).fields["attacks"]
    assert (attack.damage, attack.traits) == ("3d6", ("AV 2d6",))


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        ({"extra_armor": 5}, "Armor"),
        ({"chassis": "Small", "extra_cargo": 6}, "Cargo"),
        ({"upgrades": ["Armor"]}, "Armor"),
        ({"arms": {"Combat Arm": 2}}, "Combat Arm"),
        ({"upgrades": ["Humanoid (good)"]}, "Humanoid"),
        ({"skills": {"combat": 1}}, "Drones"),
        ({"brain": "Independent", "skills": {"combat": 2}}, "Independent"),
        ({"brain": "Limited", "skills": {"combat": 1, "social": 1}}, "Limited"),
        ({"brain": "Low AI", "brain_modifications": ["Ghosting"]}, "Ghosting"),
        ({"brain": "Limited", "chips": {"combat": 1}}, "Skill Board"),
        ({"tech_age": "Late Atomic", "upgrades": ["Remote Control (laser)"]}, "Tech Age"),
        ({"chassis": "Tiny", "equipment": [{"item": "Rifle", "count": 7}]}, "Encumbrance"),
        ({"equipment": ["Heavy Cannon"]}, "Equipment"),
    ],
)
def test_a_design_is_told_the_rule_that_it_breaks(data, rule):
    assert broken(robot(**data)) == [rule]


def test_a_part_with_varieties_must_name_one():
    with pytest.raises(InputError, match=r"upgrades #1: say which: Humanoid \(crude\) or"):
        robot(upgrades=["Humanoid"])


def test_a_level_0_chip_removes_the_unskilled_penalty():
    parts = {"brain": "Limited", "brain_modifications": ["Skill Board"], "chips": {"social": 0}}
    skills = dict(summary("robot", chassis="Medium", **parts).cards[0].rows)
    assert (skills["Social"], skills["Combat"]) == ("0", "-3D")


def test_gear_too_big_to_weigh_is_left_to_the_referee():
    assert "the referee decides" in summary("robot", chassis="Tiny", equipment=["Auto Doc"]).review.remarks[0]
