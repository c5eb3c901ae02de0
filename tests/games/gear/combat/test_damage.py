import msgspec
import pytest

from sixfold.dice.stream import Stream
from sixfold.engine.referees.scripted import Scripted
from sixfold.games.gear.catalogue.perks import Mode, Perk
from sixfold.games.gear.combat.attacks import attack
from sixfold.games.gear.combat.cards import unit_card
from sixfold.games.gear.combat.command import CommandPoints, Spending
from sixfold.games.gear.combat.damage import crash, suffer
from sixfold.games.gear.combat.harm import Harm
from sixfold.games.gear.combat.modifiers import payload_of, shots_at
from sixfold.games.gear.combat.situation import Situation
from sixfold.games.gear.combat.unit import CombatStatus, Unit
from sixfold.games.gear.rulebook import read_rulebook
from tests.games.gear.combat.units import BOOK, SLOWED, dice, foe, shot, unit

LIGHT, HEAVY = Harm.LIGHT, Harm.HEAVY


def hit(harm, faces, chassis="Hunter"):
    target, ref = unit(chassis), dice(faces)
    suffer(ref, target, harm)
    assert ref.spent
    return target


def card(target):
    return dict(unit_card(target).rows)


@pytest.mark.parametrize(
    ("harm", "faces", "row", "reads"),
    [
        (LIGHT, "4", "Armor", "14 (was 15): Heavy at 28, Overkill at 42"),
        (HEAVY, "4", "Armor", "13 (was 15)"),
        (LIGHT, "11", "LAC", "Acc -1 (was +0)"),
        (LIGHT, "12", "LAC", "Acc -2 (was +0)"),
        (HEAVY, "11", "LAC", "Acc -2 (was +0)"),
        (LIGHT, "13", "VB", "Acc -1 (was +0)"),
        (LIGHT, "14", "LAC", "Destroyed"),
        (LIGHT, "15", "Fire Control", "Destroyed"),
        (LIGHT, "16 1 6 2", "LAC", "Acc -3 (was +0)"),
        (HEAVY, "16 3", "State", "Ruptured"),
        (HEAVY, "16 4", "State", "Destroyed"),
        (LIGHT, "21", "Ground MP", "5/11 (was 6/12)"),
        (LIGHT, "22", "Walk MP", "2/3 (was 4/7)"),
        (LIGHT, "23", "Maneuver", "-1 (was +0)"),
        (LIGHT, "24", "Maneuver", "-2 (was +0)"),
        (LIGHT, "25", "State", "Immobile"),
        (HEAVY, "25 2 3", "Maneuver", "-3 (was +0)"),
        (HEAVY, "26 3", "State", "Crew lost"),
        (HEAVY, "26 4", "State", "Destroyed"),
        (LIGHT, "3", "Actions left", "0"),
        (HEAVY, "3", "State", "Crew lost"),
        (LIGHT, "4", "Walk MP", "3/6 (was 4/7)"),
        (HEAVY, "4", "Ground MP", "3/6 (was 6/12)"),
        (HEAVY, "4", "Maneuver", "-2 (was +0)"),
        (LIGHT, "5 3 123", "Sensors", "-3 (was +0)"),
        (LIGHT, "5 3 456", "Communications", "-3 (was +0)"),
        (HEAVY, "5 1 1", "Sensors", "Destroyed"),
        (HEAVY, "5 1 6", "Communications", "Destroyed"),
        (LIGHT, "6 4 6 4", "Walk MP", "2/5 (was 4/7)"),
        (HEAVY, "6 3", "State", "Crew lost"),
    ],
)
def test_every_row_of_the_damage_tables_reaches_the_card(harm, faces, row, reads):
    assert reads in card(hit(harm, faces))[row]


def test_an_auxiliary_system_takes_the_hit_before_sensors_and_communications():
    cheetah = hit(LIGHT, "5 2 14", "Cheetah")
    assert (cheetah.rating(Perk.TARGET_DESIGNATOR), cheetah.rating(Perk.ECM), cheetah.sensors) == (1, 1, 2)
    cheetah = hit(HEAVY, "5 2 11", "Cheetah")
    assert (cheetah.has(Perk.TARGET_DESIGNATOR), cheetah.sensors_destroyed) == (False, True)


def test_a_stun_takes_the_next_action_and_a_casualty_takes_one_for_good():
    hunter = unit(actions=0)
    suffer(dice("3"), hunter, LIGHT)
    rounds = [hunter.new_round() or hunter.actions for _ in range(2)]
    assert rounds == [0, 1]
    mammoth = hit(HEAVY, "3", "Mammoth")
    assert (mammoth.fighting, mammoth.crew, mammoth.full_actions) == (True, 1, 1)


def test_simplified_damage_pairs_lights_and_halves_speed_and_damage():
    grizzly, ref = unit("Grizzly", simplified=True), dice()
    suffer(ref, grizzly, LIGHT)
    assert (grizzly.lights, grizzly.heavies, grizzly.armor) == (1, 0, 18)
    suffer(ref, grizzly, LIGHT)
    assert (grizzly.lights, grizzly.heavies, str(grizzly.speeds[Mode.GROUND])) == (0, 1, "3/6")
    assert payload_of(grizzly, shot(grizzly, "HAC"), Situation(1)).multiplier == 6
    suffer(ref, grizzly, HEAVY)
    assert grizzly.fate is CombatStatus.DESTROYED


@pytest.mark.parametrize(("face", "armor"), [("4", 14), ("5", 13)])
def test_a_crash(face, armor):
    crash(dice(face, SLOWED), hunter := unit())
    assert hunter.armor == armor


def test_a_users_table_of_nothing_but_roll_twice_still_ends():
    rulebook = read_rulebook({"damage": {"systems": {"rows": [{"roll": "1-6", "result": "twice"}]}}})
    suffer(Scripted([1] * 99, rulebook=rulebook), hunter := unit(), LIGHT)
    assert hunter.armor == 14


@pytest.mark.parametrize(
    ("spending", "answers", "faces", "harm", "left", "asked"),
    [
        (Spending.NEVER, [], "51 21" + SLOWED, HEAVY, 2, 0),
        (Spending.VITAL, [], "51 21 61", Harm.MISS, 1, 0),
        (Spending.VITAL, [], "51 41" + SLOWED, LIGHT, 2, 0),
        (Spending.ASK, [], "51 41" + SLOWED, LIGHT, 2, 0),
        (Spending.ASK, ["yes"], "51 21 11", Harm.OVERKILL, 1, 1),
        (Spending.ASK, ["no"], "51 21" + SLOWED, HEAVY, 2, 1),
        (Spending.FREELY, [], "51 41 61", Harm.MISS, 1, 0),
        (Spending.ALWAYS_ASK, ["yes", "no", "no"], "51 21" + SLOWED, LIGHT, 1, 3),
    ],
)
def test_standing_orders_for_command_points(spending, answers, faces, harm, left, asked):
    hunter, command, ref = unit(), CommandPoints(2, spending), dice(faces, answers=answers)
    assert attack(ref, hunter, shot(hunter, "LAC"), foe(), Situation(1), {"south": command}) is harm
    assert (command.points, len(ref.asked), ref.spent) == (left, asked, True)


def test_a_fumbled_attack_is_rerolled_only_while_command_reaches_the_unit():
    for state, led, faces, left in [
        ({}, True, "11 21 61", 0),
        ({}, False, "11", 1),
        ({"comms_destroyed": True}, True, "11", 1),
    ]:
        hunter, command, ref = unit(**state), CommandPoints(1, Spending.FREELY, led), dice(faces)
        attack(ref, hunter, shot(hunter, "LAC"), foe(), Situation(1), {"north": command})
        assert (command.points, ref.spent) == (left, True)


@pytest.mark.parametrize("chassis", [*BOOK.chassis, *BOOK.infantry])
def test_random_fire_never_mends_a_unit_nor_touches_its_copy(chassis):
    rng = Stream(6, chassis)
    target = foe(chassis)
    fresh, saved = target.copy(), msgspec.json.encode(target)
    for _ in range(12):
        attacker = unit(weapons=[rng.choice(list(BOOK.weapons))])
        situation, before = Situation(rng.below(3), rear=bool(rng.below(2))), target.copy()
        for chosen in list(shots_at(attacker, situation))[:1]:
            attack(Scripted([1 + rng.below(6) for _ in range(200)], rulebook=BOOK), attacker, chosen, target, situation)
        assert (target.armor, sum(target.troopers)) <= (before.armor, sum(before.troopers))
        assert msgspec.json.decode(msgspec.json.encode(target), type=Unit) == target
    assert msgspec.json.encode(fresh) == saved
