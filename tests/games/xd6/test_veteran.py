"""The `veteran` bot's own tactics on foot and on the bridge."""

from fractions import Fraction
from itertools import product

import pytest

import sixfold
from sixfold.games.xd6.space.exchange import Shot, toll


def fight(ours, theirs, **field):
    sides = [{"name": "us", "members": ours}, {"name": "them", "members": theirs}]
    return {"game": "xd6", "kind": "fight", "field": {"range": "near", "surprise": False} | field, "sides": sides}


def hints(game, count):
    """The next moves of someone who follows every hint."""
    moves = []
    while game.result is None and len(moves) < count:
        moves.append((hint := game.hint()).move)
        game.answer(hint)
    return moves


def test_it_shoots_the_gunman_before_an_equally_weak_foe_who_is_less_dangerous():
    foes = [{"sample": "Petty Thug", "name": "Thug"}, {"sample": "Mercenary Gunman", "name": "Gunman"}]
    ours = [{"sample": "Mercenary Gunman", "tier": "villain"}]
    game = sixfold.start(fight(ours, [foe | {"tier": "grunt"} for foe in foes]), seed=1)
    assert "Gunman" in hints(game, 1)[0]


def test_in_the_open_it_drops_prone_before_its_last_action():
    one = [{"sample": "Mercenary Gunman", "tier": "villain"}]
    assert hints(sixfold.start(fight(one, one), seed=1), 2)[1] == "Drop prone"


@pytest.mark.parametrize(("magazines", "bursts"), [(0, False), (9, True)])
def test_it_fires_bursts_only_with_ammunition_to_spare(magazines, bursts):
    rifle = {"item": "Assault Rifle", "magazines": magazines}
    design = {"name": "Vance", "archetype": "Soldier", "skills": {"combat": 2, "physical": 2, "knowledge": 1}}
    ours, theirs = [{"design": design | {"talents": ["Hardy"], "equipment": [rifle]}}], [{"sample": "Guard"}]
    game = sixfold.play(fight(ours, theirs), seed=1, bots=["veteran", "regular"])
    first = next(line for line in game.journal if line.startswith(("Vance hits", "Vance misses")))
    assert ("a burst" in first) is bursts


def test_on_the_bridge_it_asks_to_be_offered_hero_points_and_spends_them():
    game = sixfold.start("xd6/dogfight", seed=1)
    assert hints(game, 2) == ["Change Hero Point orders", "On every poor roll"]
    assert "Change Hero Point orders" not in hints(game, 40)
    assert any("Hero Point on a reroll" in line for line in game.journal)


@pytest.mark.parametrize("braced", [False, True])
def test_a_shot_is_rated_by_its_chances_of_regular_and_critical_damage(braced):
    damage = [sum(sorted(faces)[:3]) for faces in product(range(1, 7), repeat=3 + braced)]
    regular, critical = (
        Fraction(sum(low < n <= high for n in damage), len(damage)) for low, high in ((9, 12), (12, 18))
    )
    hits = Fraction(26, 36)  # 6 or more on two dice
    assert toll(Shot(2, 0, 3, (9, 12), braced)) == pytest.approx(hits * (0.12 * regular + 0.65 * critical))
