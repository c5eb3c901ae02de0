import pytest

from sixfold.games.marine.combat.shooting import ACTIVE, DEFENSIVE, return_fire, roll_hits, shoot
from sixfold.games.marine.model.options import Conditions, Options, ReturnFire
from sixfold.games.marine.model.terms import DUCKED
from tests.games.marine.helpers import PLAIN, fight, figure, force, grath, hishen, marine, razor, script, states


def hits(faces, shooter, targets, cover=False, conditions=PLAIN, fire=ACTIVE, won=False):
    ref = script(faces)
    struck = roll_hits(ref, shooter, targets, force("us", [shooter], won_action=won), cover, conditions, fire)
    assert ref.spent
    return list(struck.values())


def volley(ref, shooter, targets, enemies, conditions=PLAIN):
    own, enemy, missed = force("us", [shooter]), force("them", enemies), {}
    shoot(ref, shooter, targets, own, enemy, conditions, ACTIVE, missed)
    return_fire(ref, missed, enemy, own, conditions)
    assert ref.spent


@pytest.mark.parametrize(("faces", "expected"), [("44", [1, 1, 1]), ("45", [1, 0, 0]), ("55", [0, 0, 0])])
def test_one_roll_decides_every_shot(faces, expected):
    assert hits(faces, figure(4), [hishen(), hishen(), hishen()]) == expected


def test_on_pass_one_only_the_first_of_several_shots_at_a_target_hits():
    assert [hits(faces, figure(4), [hishen()] * 3) for faces in ("11", "16")] == [[3], [1]]


@pytest.mark.parametrize(
    "hindrance",
    [
        {"cover": True},
        {"conditions": Conditions(zero_g=True)},
        {"conditions": Conditions(dark=True)},
        {"fire": DEFENSIVE},
    ],
)
def test_cover_zero_g_darkness_and_a_charge_each_spoil_pass_one_only(hindrance):
    assert [hits(faces, figure(), [hishen()], **hindrance) for faces in ("16", "11")] == [[0], [1]]


def test_exo_armor_spoils_pass_one_except_for_a_grath_in_the_open():
    assert hits("16", figure(), [marine()]) == [0]
    assert hits("16", grath(), [marine()]) == [1]
    assert hits("16", grath(), [marine()], cover=True) == [0]


def test_a_mental_blast_strikes_three_through_cover_and_exo_armor_on_pass_one():
    assert razor().shots == 3
    assert hits("16", razor(), [marine(), marine(), figure()], cover=True) == [1, 1, 1]
    assert hits("16", razor(), [marine()], conditions=Conditions(zero_g=True)) == [0]


def test_a_razor_does_not_reply_to_a_grath():
    target = razor()
    volley(ref := script("66"), grath(), [target], [target])
    assert len(ref.journal) == 1


def test_a_crack_shot_keeps_the_best_two_of_three_dice():
    assert hits("611", figure(4, "crack-shot"), [hishen(), hishen()]) == [1, 1]


def test_slow_to_react_loses_a_rep_only_if_its_side_won_the_action():
    assert [hits("44", figure(4, "slow-to-react"), [hishen()], won=won) for won in (True, False)] == [[0], [1]]


@pytest.mark.parametrize(("luck", "fates"), [(2, "up dead"), (3, "dead up")])
def test_an_unlucky_friend_takes_the_hit_on_one_or_two(luck, fates):
    pair = [hishen(), hishen(4, "unlucky")]
    volley(script(f"11 {luck} 6"), figure(), pair[:1], pair)
    assert states(pair) == fates


def test_bad_luck_reaches_neither_another_section_nor_one_ducked_back():
    squad = [hishen(), hishen(4, "unlucky", section=2), hishen(4, "unlucky", status=DUCKED)]
    volley(script("11 6"), figure(), squad[:1], squad)
    assert states(squad) == "dead up ducked"


def test_an_unlucky_grath_is_still_immune_to_a_mental_blast():
    pair = [hishen(), grath("unlucky")]
    volley(script("11 6"), razor(), pair[:1], pair)
    assert states(pair) == "dead up"


def test_e23_pass_one_hits_the_first_hishen_and_the_other_two_fire_back():
    billy, enemies = marine(5, weapon="auto-3"), [hishen(), hishen(), hishen()]
    volley(ref := script("36 1  66 66"), billy, enemies, enemies, Conditions(Options(return_fire=ReturnFire.ONE_REPLY)))
    assert states(enemies) == "ducked up up"
    assert [line.split()[0] for line in ref.journal if "fires back" in line] == [enemies[1].name, enemies[2].name]


def test_e24_e26_only_the_missed_reply_and_the_marines_they_hit_duck_as_the_table_says():
    marines, enemies = [marine(4, weapon="pistol-1") for _ in range(4)], [hishen(weapon="pistol-1") for _ in range(4)]
    ref = script("66 66 11 1 11 1  11 1 11 5  11 11")
    fight(marines, enemies).step(ref)
    assert [line.split()[0] for line in ref.journal if "fires back" in line] == [enemies[0].name, enemies[1].name]
    assert states(marines) == "ducked ducked up up"
    assert states(enemies) == "up up ducked ducked"


def test_return_fire_goes_back_and_forth_until_someone_is_hit():
    ours, theirs = figure(weapon="pistol-1"), hishen(weapon="pistol-1")
    volley(script("66 66 66 66 11 6"), ours, [theirs], [theirs])
    assert states([ours, theirs]) == "up dead"


def test_an_exchange_of_misses_stops_after_two_hundred_replies():
    ours, theirs = figure(), hishen()
    volley(script("66" * 201), ours, [theirs], [theirs])
    assert states([ours, theirs]) == "up up"


def test_an_unarmed_figure_does_not_reply():
    target = figure(weapon="none")
    volley(ref := script("66"), figure(), [target], [target])
    assert len(ref.journal) == 1


def test_a_hit_cancels_the_reply_owed_for_a_miss():
    target = hishen()
    ref = script("66 11 1  11 11")
    fight([figure(weapon="pistol-1"), figure(weapon="pistol-1")], [target]).step(ref)
    assert (states([target]), ref.spent) == ("ducked", True)


def test_a_reply_may_be_shared_among_all_who_missed():
    shooters, target = [hishen(), hishen()], marine()
    ref = script("11 6 1", f"{shooters[1].id},{shooters[0].id}")
    return_fire(ref, {target: shooters}, force("us", [target]), force("them", shooters), PLAIN)
    assert states(shooters) == "ducked dead"
