import pytest

from sixfold.games.marine.combat.melee import Melee, charge
from sixfold.games.marine.model.options import Conditions
from tests.games.marine.helpers import PLAIN, fight, figure, force, grath, hishen, marine, play, script, states


def one_round(faces, defender, *chargers, answers=(), conditions=PLAIN):
    """The defender rolls first."""
    melee, ref = Melee.between(defender, chargers, conditions), script(faces, *answers)
    melee.step(ref)
    assert ref.spent
    return states(melee.fighters), melee.reps


def test_e30_a_grath_charges_through_fire_loses_a_round_and_kills_the_marine():
    beast, victim = grath(), marine(5)
    stack = play(fight([beast], [victim]), script("56  15 355"))
    melee = stack.scenes[-1]
    assert melee.reps == [5, 3]
    play(melee, script("66 123"))
    assert (states(melee.fighters), melee.reps[1]) == ("dead up", 4)


def test_winning_by_two_kills_anyone():
    assert one_round("666 11", grath(), figure())[0] == "dead up"


def test_a_tie_costs_both_a_rep():
    assert one_round("16 16", figure(4), figure(5)) == ("up up", [3, 4])


def test_winning_by_one_puts_the_loser_out_on_its_rep_or_more():
    assert one_round("16 11 4", figure(4), figure())[0] == "out up"


def test_a_lighter_blow_costs_one_rep_and_a_hishen_two():
    assert one_round("16 11 3", figure(4), figure(4))[1] == [3, 4]
    assert one_round("16 11 3", hishen(4), figure(4))[1] == [2, 4]


def test_exo_armor_and_grath_lose_one_rep_with_no_roll():
    assert one_round("16 11", marine(4), figure(4))[1] == [3, 4]
    assert one_round("166 11", grath(armor="soft"), figure(4))[1] == [3, 4]


def test_rage_keeps_only_the_best_two_of_three_dice():
    assert one_round("11 111", figure(4), figure(4, "rage"))[1] == [3, 3]


def test_later_rounds_use_the_lowered_rep():
    melee = Melee.between(figure(4), [figure(5)], PLAIN)
    play(melee, script("11 11  41 11 3"))
    assert states(melee.fighters) == "out up"


def test_rep_zero_is_out_of_the_fight_whatever_star_power_is_left():
    assert one_round("66 66", figure(1, star=True), figure(4))[0] == "out up"


def test_opponents_who_reach_zero_together_fight_again():
    assert one_round("66 66", figure(1), figure(1)) == ("up up", [1, 1])


def test_one_roll_meets_every_charger_and_the_losses_stack():
    assert one_round("16 16 11", marine(5), figure(4), figure(4)) == ("up up up", [3, 3, 4])


def test_the_worst_result_of_a_round_stands():
    assert one_round("66 16 11 6", figure(4), figure(), figure())[0] == "dead up up"


@pytest.mark.parametrize(("attribute", "faces"), [("resilient", "16 11 6"), ("hard-as-nails", "66 11")])
def test_a_blow_shrugged_off_in_melee_costs_one_rep(attribute, faces):
    assert one_round(faces, figure(4, attribute), figure(4)) == ("up up", [3, 4])


def test_star_power_lowers_a_melee_result_to_one_lost_rep():
    assert one_round("66 11 11444", figure(5, star=True), figure(4), answers=["yes"]) == ("up up", [4, 4])


def test_only_a_grath_survives_going_down_in_a_vacuum():
    airless, worn = Conditions(vacuum=True), grath()
    worn.rep = 1
    assert one_round("66 66", figure(1), figure(), conditions=airless)[0] == "dead up"
    assert one_round("666 66", worn, figure(), conditions=airless)[0] == "out up"


def test_the_target_of_a_charge_has_only_its_usual_shots_and_a_hit_stops_a_charger():
    chargers, target = [grath(), grath(), grath()], marine(weapon="auto-2")
    arrived = charge(script("11 1 1"), chargers, target, force("them", chargers), force("us", [target]), PLAIN)
    assert arrived == chargers[2:]


def test_resilient_and_star_power_soften_reaching_rep_0():
    for tired, answers, dice in ((figure(4, "resilient"), (), ""), (figure(4, star=True), ("yes",), "1444")):
        melee = Melee([tired, figure()], [1, 4], PLAIN)
        assert melee.step(script(f"11 11 {dice}", *answers)) is None
        assert (states([tired]), melee.reps) == ("up", [1, 3])
