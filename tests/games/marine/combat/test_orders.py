from fractions import Fraction

import pytest

from sixfold.games.marine.combat.damage import KILLED, UseStarPower
from sixfold.games.marine.combat.orders import ChooseFigureOrder, ConfirmOrders, give_orders
from sixfold.games.marine.combat.plans import SideActivation
from sixfold.games.marine.combat.wounded import OfferTreatment, WhoChecksDead
from sixfold.games.marine.model.options import Conditions, Options
from sixfold.games.marine.model.terms import DUCKED, OUT
from sixfold.inputs.errors import InputError
from tests.games.marine.helpers import PLAIN, chances, figure, force, grath, hishen, marine, medic, razor, script


def situation(ours, theirs, cover=False, conditions=PLAIN):
    return SideActivation(force("us", ours), force("them", theirs, cover=cover), conditions, list(theirs))


def aimed(orders, enemies):
    return [(order.act.value, [enemies.index(target) for target in order.targets]) for order in orders]


def pistols(count):
    return [figure(weapon="pistol-1") for _ in range(count)]


def test_e22_the_fifth_shooter_may_double_up_once_all_four_are_targeted():
    ours, enemies = pistols(5), [hishen() for _ in range(4)]
    orders = give_orders(script("", ours[4].id, f"shoot:{enemies[3].id}", "go"), situation(ours, enemies))
    assert aimed(orders, enemies) == [("shoot", [target]) for target in (0, 1, 2, 3, 3)]


def test_nobody_may_double_up_while_an_enemy_is_untargeted():
    (first, second), enemies = pistols(2), [hishen(), hishen()]
    ref = script("", first.id, f"shoot:{enemies[0].id}", second.id, f"charge:{enemies[0].id}")
    with pytest.raises(InputError, match="not one of the options"):
        give_orders(ref, situation([first, second], enemies))


def stacking(conditions, enemies=3):
    shooter, enemies = figure(), [hishen() for _ in range(enemies)]
    ref = script("", shooter.id, f"shoot:{enemies[1].id}", f"{enemies[1].id},{enemies[0].id}", "go")
    return aimed(give_orders(ref, situation([shooter], enemies, conditions=conditions)), enemies)


def test_a_shooter_stacks_its_shots_only_once_every_enemy_is_targeted():
    assert stacking(PLAIN, enemies=2) == [("shoot", [1, 1, 0])]
    with pytest.raises(InputError, match="every enemy in sight must be targeted"):
        stacking(PLAIN)


def test_the_option_to_stack_shots_while_an_enemy_is_ignored():
    assert stacking(Conditions(Options(stack_shots=True))) == [("shoot", [1, 1, 0])]


def test_by_standard_orders_grath_and_the_unarmed_charge_others_spread_fire_and_medics_hold():
    ours, enemies = [grath(), figure(weapon="none"), marine(), medic()], [hishen() for _ in range(4)]
    expected = [("charge", [0]), ("charge", [1]), ("shoot", [2, 3]), ("hold", [])]
    assert aimed(situation(ours, enemies).plan({}), enemies) == expected


def test_a_razor_never_aims_at_a_grath():
    enemies = [grath(), hishen()]
    assert aimed(situation([razor()], enemies).plan({}), enemies) == [("shoot", [1, 1, 1])]
    assert aimed(situation([razor()], enemies[:1]).plan({}), enemies) == [("hold", [])]


def test_a_medic_can_neither_shoot_nor_charge_and_one_ducked_back_can_only_rise_or_leave():
    ours = [medic(), figure(status=DUCKED)]
    now = situation(ours, [hishen()])
    assert [ChooseFigureOrder(now, who, {}).keys() for who in ours] == [["hold", "leave"], ["rise", "leave"]]


@pytest.mark.parametrize(("cover", "hit"), [(False, Fraction(35, 36)), (True, Fraction(25, 36))])
def test_the_odds_on_a_shot_are_the_books(cover, hit):
    shooter = figure(5, weapon="pistol-1")
    now = situation([shooter], [hishen(4)], cover)
    expected = {"Missed": 1 - hit, "Ducks back": hit / 3, "Out of the fight": hit / 3, "Dead": hit / 3}
    assert chances(ChooseFigureOrder(now, shooter, {}).options()[0].odds) == expected
    assert chances(ConfirmOrders(now, now.plan({})).options()[0].odds) == expected


def test_the_odds_on_a_volley_count_every_damage_die():
    now = situation([marine(5)], [hishen(4)], cover=True)
    assert chances(ConfirmOrders(now, now.plan({})).options()[0].odds)["Dead"] == Fraction(25, 36) * (
        1 - Fraction(4, 6) ** 2
    )


def test_the_odds_on_a_crowd_firing_at_one_figure_do_not_branch_on_every_shooter():
    now = situation(pistols(40), [hishen(4)], cover=True)
    odds, all_miss = chances(ConfirmOrders(now, now.plan({})).options()[0].odds), Fraction(5, 9) ** 40
    assert (odds["Missed"], odds["Dead"]) == (all_miss, (1 - all_miss) / 3)


def test_the_odds_on_a_charge_count_the_defensive_fire():
    now = situation([beast := grath()], [marine(5)])
    odds = chances(ChooseFigureOrder(now, beast, {}).options()[1].odds)
    assert (odds["Driven back"], sum(odds.values())) == (Fraction(25, 36) * Fraction(5, 6) ** 2, 1)


def test_the_odds_on_star_power_are_the_books():
    odds = chances(UseStarPower(figure(5, star=True), KILLED, PLAIN, DUCKED).option(True).odds)
    assert odds == {"Dead": Fraction(1, 32), "Out of the fight": Fraction(5, 32), "Ducks back": Fraction(26, 32)}


def test_the_odds_on_treatment_and_on_checking_the_dead_are_the_books():
    treatment = chances(OfferTreatment(medic(4), figure(status=OUT)).option(True).odds)
    assert treatment == {"Recovers": Fraction(4, 9), "No change": Fraction(4, 9), "Dies": Fraction(1, 9)}
    assert chances(WhoChecksDead([figure(5)]).options()[0].odds)["Grenade"] == Fraction(1, 36)
