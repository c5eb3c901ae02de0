import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from typer.testing import CliRunner

from sixfold.cli.main import build_app
from sixfold.engine.referees.exact import exact_odds
from sixfold.games.gear.catalogue.perks import Fitted, Perk
from sixfold.games.gear.combat.attacks import attack
from sixfold.games.gear.combat.odds import attack_rolls
from sixfold.games.gear.combat.situation import FireMode, Situation
from sixfold.games.gear.combat.skill import FUMBLE, margin, skill_dice
from sixfold.games.gear.ui.api.odds import attack_odds
from sixfold.inputs.errors import InputError
from tests.games.gear.combat.units import BOOK, foe, shot, unit


def test_two_dice_give_the_known_spread():
    assert dict(skill_dice(2).weights()) == {FUMBLE: 1, 2: 3, 3: 5, 4: 7, 5: 9, 6: 10, 7: 1}


@pytest.mark.parametrize(
    ("faces", "plus", "total"),
    [((6, 6, 6), 0, 8), ((2, 5), 1, 6), ((1, 1), 4, FUMBLE), ((1, 2), -5, 0), ((1,), 0, FUMBLE)],
)
def test_a_skill_roll_keeps_the_highest_and_adds_extra_sixes(faces, plus, total):
    assert skill_dice(len(faces), plus).read(faces) == total


@pytest.mark.parametrize(
    ("attack_total", "defense", "won_by"), [(5, 5, 0), (6, 4, 2), (FUMBLE, FUMBLE, 0), (0, FUMBLE, 1), (4, FUMBLE, 4)]
)
def test_a_tie_misses_and_a_fumbled_defense_is_hit(attack_total, defense, won_by):
    assert margin(attack_total, defense) == won_by


def by_hand(gunnery, attack_mod, piloting, defense_mod, multiplier, armor):
    def total(faces, plus):
        return None if set(faces) == {1} else max(0, max(faces) + max(0, faces.count(6) - 1) + plus)

    tally = Counter()
    for faces in product(range(1, 7), repeat=gunnery + piloting):
        hit, dodge = total(faces[:gunnery], attack_mod), total(faces[gunnery:], defense_mod)
        won_by = 0 if hit is None else max(hit, 1) if dodge is None else hit - dodge
        grade = sum(won_by * multiplier >= armor * times for times in (1, 2, 3))
        tally["miss" if won_by < 1 else ("no-effect", "light", "heavy", "overkill")[grade]] += 1
    return {name: Fraction(count, 6 ** (gunnery + piloting)) for name, count in tally.items()}


@pytest.mark.parametrize(
    "numbers", [(2, 1, 2, -1, 8, 15), (1, -6, 1, 0, 28, 10), (3, 2, 2, -4, 12, 21), (1, 0, 4, 2, 1, 1)]
)
def test_attack_odds_match_a_count_of_every_throw(numbers):
    names = ("gunnery", "attack_mod", "piloting", "defense_mod", "multiplier", "armor")
    assert attack_odds(**dict(zip(names, numbers, strict=True))) == by_hand(*numbers)


@pytest.mark.parametrize("target", ["Black Mamba", "Rifle Squad"])
@pytest.mark.parametrize(
    ("code", "fire"), [("LAC", FireMode.BURST), ("APGL", FireMode.SINGLE), ("VB", FireMode.SINGLE)]
)
def test_the_odds_on_offer_are_those_of_the_attack_as_played(target, code, fire):
    hunter, victim = unit("Hunter", Fitted(Perk.DEFECTIVE_FIRE_CONTROL, 2)), foe(target, simplified=True, moved=2)
    chosen, situation = shot(hunter, code, fire), Situation(1, 1, rear=True)
    played = exact_odds(lambda ref: attack(ref, hunter.copy(), chosen, victim.copy(), situation), BOOK)
    offered = attack_rolls(hunter, chosen, victim, situation)
    assert offered.exact() == played
    assert {harm: offered.chances()[harm] for harm in played} == pytest.approx(played)
    assert sum(offered.odds().solve().values()) == 1


def test_the_command_prints_fractions():
    words = "odds gear attack --gunnery 2 --attack-mod=1 --piloting 2 --defense-mod=-1 --multiplier 8 --armor 15 --json"
    outcomes = json.loads(CliRunner().invoke(build_app(), words.split()).output)["outcomes"]
    assert {name: Fraction(chance) for name, chance in outcomes.items()} == by_hand(2, 1, 2, -1, 8, 15)


@pytest.mark.parametrize(("field", "value"), [("armor", 0), ("gunnery", -1), ("piloting", 500), ("attack_mod", "x")])
def test_a_bad_figure_is_named(field, value):
    with pytest.raises(InputError, match=field.replace("_", "-")):
        attack_odds(**{"gunnery": 2, "piloting": 2, "multiplier": 8, "armor": 15} | {field: value})


def test_the_page_gives_the_same_odds_and_keeps_a_bad_entry(client):
    assert str(by_hand(2, 1, 2, -1, 8, 15)["heavy"]) in client.get("/gear/odds").text
    refused = client.get("/gear/odds?armor=thick")
    assert (refused.status_code, 'value="thick"' in refused.text) == (422, True)
