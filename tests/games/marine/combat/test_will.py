import pytest

from sixfold.games.marine.combat.will import will_to_fight
from sixfold.games.marine.model.options import Conditions, FreeWill, Options
from sixfold.games.marine.model.terms import DEAD, DUCKED, LEFT, OUT
from tests.games.marine.helpers import PLAIN, figure, force, grath, hishen, marine, script, states


def after(squad, faces, *answers, conditions=PLAIN, lots=(), **fields):
    """The enemy rolls last, and stands."""
    ref = script(f"{faces} 11", *answers, lots=lots)
    will_to_fight(ref, force("us", squad, **fields), force("them", [marine()]), conditions)
    assert ref.spent
    return states(squad)


def sergeant(*attributes, **fields):
    return figure(4, *attributes, rank="sergeant", **fields)


def test_pass_two_stands_and_pass_zero_all_leave():
    assert [after([sergeant(), figure(5)], faces) for faces in ("44", "55")] == ["up up", "left left"]


def test_e3_a_two_and_a_six_pass_one_so_the_two_lowest_reps_leave():
    assert after([sergeant(), figure(3), figure(5), figure(3)], "26") == "up left up left"


def test_e31_the_one_ducked_back_and_the_lowest_rep_leave():
    assert after([hishen(3), hishen(rank="sergeant"), hishen(), hishen(status=DUCKED)], "16") == "left up up left"


def test_e31_two_ducked_back_would_both_go_as_the_table_says():
    squad = [hishen(3), hishen(rank="sergeant"), hishen(status=DUCKED), hishen(status=DUCKED)]
    assert after(squad, "16") == "up up left left"


def test_equal_reps_leave_by_lot():
    assert after([figure() for _ in range(4)], "16", lots=[3, 1]) == "up left up left"


def test_a_coward_leaves_first_and_nerves_of_steel_last():
    squad = [sergeant(), figure(5, "coward"), figure(3, "nerves-of-steel", status=DUCKED), figure(3)]
    assert after(squad, "16") == "up left ducked left"


def test_a_born_leader_adds_a_die_only_when_leading():
    assert after([sergeant("born-leader"), figure()], "611") == "up up"
    assert after([sergeant(), figure(5, "born-leader")], "66") == "left left"


@pytest.mark.parametrize(("gone", "leavers"), [((OUT, DEAD), 0), ((OUT, DEAD, LEFT), 2), ((DUCKED,) * 3, 0)])
def test_with_half_gone_pass_two_reads_as_pass_one(gone, leavers):
    rest = [figure() for _ in range(6 - len(gone))]
    after(rest + [figure(status=status) for status in gone], "11")
    assert states(rest).count("left") == leavers


def test_grath_stand_on_pass_one_but_not_on_pass_zero():
    assert after([grath(), grath(), hishen()], "16") == "up up left"
    assert after([grath(), grath()], "66") == "left left"


def test_when_both_sides_pass_zero_both_stand():
    pair = [figure(), figure()]
    will_to_fight(script("66 66"), force("us", pair[:1]), force("them", pair[1:]), PLAIN)
    assert states(pair) == "up up"


def test_on_the_bridge_leaving_is_surrender():
    assert after([figure()], "66", last_stand=True) == "surrendered"


@pytest.mark.parametrize(("choice", "fates"), [("stand", "up up"), ("withdraw", "left left"), ("slip-away", "left up")])
def test_a_leading_star_chooses_for_the_side_without_dice(choice, fates):
    assert after([sergeant(star=True), figure()], "", choice) == fates


@pytest.mark.parametrize(("stays", "fates"), [("yes", "left up"), ("no", "left left")])
def test_the_option_for_a_star_in_the_ranks_to_choose_only_for_itself(stays, fates):
    leading = Conditions(Options(free_will=FreeWill.LEADER))
    assert after([sergeant(), figure(5, star=True)], "66", stays, conditions=leading) == fates


def test_a_star_of_any_rank_chooses_for_the_side():
    assert after([sergeant(), figure(5, star=True)], "", "withdraw") == "left left"
