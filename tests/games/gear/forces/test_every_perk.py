"""Each perk and flaw can be bought in the builder, and then changes play or says that it does not."""

from functools import cache

import pytest

from sixfold import gear
from sixfold.games.gear.battle.communications import counter_battery
from sixfold.games.gear.battle.deployment import open_cells
from sixfold.games.gear.battle.sight import concealment, detection_limit
from sixfold.games.gear.catalogue.perks import PLACES, Mode, Perk, System
from sixfold.games.gear.catalogue.units import Load, StrikeType
from sixfold.games.gear.catalogue.weapons import Trait
from sixfold.games.gear.combat import electronics, passengers
from sixfold.games.gear.combat.damage import suffer
from sixfold.games.gear.combat.harm import Harm, Payload
from sixfold.games.gear.combat.modifiers import attack_problem, shots_at
from sixfold.games.gear.combat.odds import attack_rolls
from sixfold.games.gear.combat.ramming import Approach, ramming
from sixfold.games.gear.combat.situation import Shot, Situation, SpeedBand
from sixfold.games.gear.combat.strikes import strike_problem
from sixfold.games.gear.combat.unit import fresh_unit
from sixfold.games.gear.forces.datacards import datacard
from sixfold.games.gear.forces.units import build_unit
from tests.games.gear.battle.sandbox import NORTH, SOUTH, battle, contact, offered, ways
from tests.games.gear.combat.units import BOOK, dice, foe, unit

WEAPONS = [{"code": "MAC"}, {"code": "LAC"}]
HITS = ("14", "16", "24", "3", "4", "5 1 1", "5 1 4")


def built(perk=None):
    """A Naga, which has no arms, with one perk at its highest rating and in the first place that it suits."""
    entry, perks, weapons = BOOK.perks.get(perk), [], WEAPONS
    if perk:
        places = {field: entry.choices(field)[0].value for field in PLACES if field in entry.needs}
        perks = [{"perk": perk.label, **places, "rating": entry.most if entry.asks("rating") else 0}]
    if perk is Perk.WEAPON_LINK:
        weapons = [load | {"link": 1} for load in WEAPONS]
    return gear.build("gear", chassis="Naga", weapons=weapons, perks=perks)


def in_the_open(naga):
    enemy = foe(weapons=[Load("LAC"), Load("AGM")])
    for situation in (Situation(0), Situation(1), Situation(1, rear=True), Situation(1, 2)):
        for shot in (Shot(0), Shot(1), Shot(0, called=System.FIRE_CONTROL)):
            for speed in (SpeedBand.COMBAT, SpeedBand.TOP):
                naga.travel(Mode.WALK, speed, 5)
                yield attack_rolls(enemy, shot, naga, situation).exact()
    yield attack_rolls(naga, Shot(0), enemy, Situation(12)).exact()
    yield [naga.guns[shot.gun].name + str(shot.linked) for shot in shots_at(naga, Situation(0))]
    yield ramming(naga, enemy, Approach.HEAD_ON)[1].impact, attack_problem(naga, Shot(0), Situation(1))
    yield naga.full_actions, electronics.sensor_threshold(naga, 5), electronics.sensor_check(naga).defective
    yield passengers.can_embark(squad := unit("Rifle Squad"), naga), passengers.door_cost(squad, naga)


def under_fire(naga):
    for harm, traits in ((Harm.LIGHT, ()), (Harm.HEAVY, ()), (Harm.LIGHT, (Trait.HAYWIRE,))):
        for faces in HITS:
            suffer(ref := dice(faces, "2" * 12), hit := naga.copy(), harm, Payload("", 1, traits=traits))
            yield ref.journal, hit.can_move
    naga.crew = 1
    suffer(dice("3"), naga, Harm.HEAVY)
    yield naga.fighting


def on_the_map(naga):
    jammer = foe("Iguana")
    fight = battle(
        (naga, "0305", SOUTH),
        (jammer, "0307", NORTH),
        night=True,
        h0305="w",
        h0307="~",
        h0404="s",
        h0405="~",
        h0310=".2",
    )
    piece, enemy = fight.pieces.values()
    enemy.jamming = 3
    yield strike_problem(StrikeType.ORBITAL, naga, [naga]), len(open_cells(fight, piece))
    yield list(offered(fight)), ways(fight), contact(fight).situation
    yield concealment(fight, piece, 1), detection_limit(fight, piece, enemy.cell)
    fight.pieces["b"].jamming = 0
    counter_battery(dice("6"), fight, enemy)
    yield fight.sides["north"].coordinates
    enemy.cell = piece.cell
    yield list(offered(fight))


@cache
def play(perk=None):
    profile = build_unit(built(perk).design.unit, BOOK)
    trials = (in_the_open, under_fire, on_the_map)
    return [list(trial(fresh_unit(profile, "a", "north", "1", BOOK))) for trial in trials]


@pytest.mark.parametrize("perk", Perk)
def test_it_is_legal_and_priced_and_changes_play_unless_it_says_that_it_does_not(perk):
    made, plain, entry = built(perk), built(), BOOK.perks[perk]
    assert made.legal, made.summary.review.breaches
    assert (play(perk) != play()) == entry.in_battle
    ((_, effect),) = datacard(build_unit(made.design.unit, BOOK), BOOK).perks
    assert effect.endswith("No effect in battle.") != entry.in_battle
    if not entry.in_battle:
        assert made.tv == plain.tv
    else:
        assert made.tv <= plain.tv if entry.flaw else made.tv > plain.tv
