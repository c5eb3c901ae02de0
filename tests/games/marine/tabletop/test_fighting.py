from fractions import Fraction

import pytest
from msgspec.structs import replace

from sixfold.games.marine.combat.command import immediate_command
from sixfold.games.marine.combat.damage import wound
from sixfold.games.marine.combat.melee import Melee
from sixfold.games.marine.combat.orders import ChooseFigureOrder
from sixfold.games.marine.combat.shooting import ACTIVE, shoot
from sixfold.games.marine.combat.wounded import check_for_dead
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import Status
from sixfold.games.marine.tabletop import npc
from sixfold.games.marine.tabletop.activation import TableActivation, TableForce
from sixfold.games.marine.tabletop.deployment import roll_friends
from sixfold.games.marine.tabletop.mission import TablePhase
from sixfold.games.marine.tabletop.squares import SQUARE_BY_NAME, inches_between
from tests.games.marine.helpers import BARE, PLAIN, army, chances, figure, hishen, marine, script, states
from tests.games.marine.tabletop.tables import mission, table, terrain, where

GRENADES = replace(BARE, grenades=True)


def offered(laid, conditions=PLAIN):
    """The options of the first figure of ours, by key."""
    own, enemy = TableForce("us", "", laid.ours, table=laid), TableForce("them", "", laid.theirs, table=laid)
    prompt = ChooseFigureOrder(TableActivation.of(own, enemy, conditions, laid.ours), laid.ours[0], {})
    return dict(zip(prompt.keys(), prompt.options(), strict=True))


def xeno():
    return figure(4, race="xeno", weapon="none")


def test_cover_and_sight_are_judged_for_each_target():
    exposed, covered, hidden = hishen(), hishen(), hishen()
    options = offered(table({"I18": marine(5)}, {"A12": exposed, "I12": covered, "I9": hidden}, terrain("... .w. ...")))
    assert chances(options[f"shoot:{exposed.id}"].odds)["Missed"] == Fraction(1, 36)
    assert chances(options[f"shoot:{covered.id}"].odds)["Missed"] == Fraction(11, 36)
    assert f"shoot:{hidden.id}" not in options


@pytest.mark.parametrize(
    ("structure", "face", "state"), [(2, 3, "ducked"), (2, 5, "out"), (1, 5, "ducked"), (1, 6, "dead")]
)
def test_a_soft_occupant_takes_damage_as_the_structures_armor_and_has_air(structure, face, state):
    table({"I18": (shooter := marine())}, {"I9": (target := hishen(4))}, terrain(s5=structure))
    wound(script(str(face)), target, 1, shooter, Conditions(hostile_air=True))
    assert states([target]) == state


def test_a_charge_needs_the_distance_out_of_what_is_left_of_the_move():
    charger, near, far = marine(), hishen(), hishen()
    laid = table({"A18": charger}, {"A11": near, "I18": far})
    assert [key for key in offered(laid) if key.startswith("charge")] == [f"charge:{near.id}"]
    laid.inches_left[charger.id] = 11
    assert not any(key.startswith("charge") for key in offered(laid))


def test_a_fast_move_leaves_no_time_to_shoot():
    laid = table({"A18": (runner := marine())}, {"A1": hishen()})
    laid.hurried.append(runner.id)
    assert list(offered(laid)) == ["hold", "leave"]


def test_the_fallen_can_only_be_helped_within_reach():
    near, far = marine(status=Status.OUT), marine(status=Status.OUT)
    assert list(offered(table({"A18": marine(), "A14": near, "A2": far}))) == [f"carry:{near.id}", "hold", "leave"]


def test_a_grenade_hits_all_in_a_circle_six_inches_across():
    enemies = {"I13": hishen(), "J14": hishen(), "H13": hishen(), "K13": hishen()}
    scene = mission(table({"I18": marine(5, star=True)}, enemies), phase=TablePhase.ACT, options=GRENADES)
    scene.step(script("12 333 11"))
    assert [enemy.went_down for enemy in enemies.values()] == [True, True, True, False]


def test_nobody_throws_beyond_twelve_inches_or_on_to_a_friend():
    laid = table({"A18": marine(), "E17": marine()}, {"A11": hishen(), "F17": hishen(), "A12": (fair := hishen())})
    assert [key for key in offered(laid, Conditions(GRENADES)) if key.startswith("throw")] == [f"throw:{fair.id}"]


@pytest.mark.parametrize(("faces", "active"), [("6 11 66", 0), ("6 66 11", 1)])
def test_the_action_is_rolled_on_sight_and_its_loser_gives_way(faces, active):
    scene = mission(table({"I18": marine()}, {"I6": hishen()}, terrain("... .h. ...")), facing=False)
    scene.step(ref := script("11" + faces, "I10"))
    assert (scene.active, ref.spent) == (active, True)


def test_xenos_run_at_the_nearest_enemy_and_charge():
    laid = table({"A18": (prey := marine()), "R18": marine()}, {"A9": (hunter := xeno())})
    scene, ref = mission(laid, phase=TablePhase.ENEMY_MOVE, active=1), script("11 66")
    scene.step(ref)
    melee = scene.step(ref)
    assert isinstance(melee, Melee)
    assert (melee.fighters, where(laid, hunter)) == ([prey, hunter], "A17")


@pytest.mark.parametrize(("faces", "change"), [("55", -1), ("56", 0), ("66", 1)])
def test_friends_move_on_the_pef_table_by_their_commanders_rep(faces, change):
    friend, goal = figure(3), SQUARE_BY_NAME["J3"]
    laid = table({"J10": friend})
    npc.move_squad(script(faces), laid, [friend], goal, False, commander=figure(5))
    assert inches_between(laid.at[friend.id], goal) == 14 + 8 * change


def test_friends_fight_without_being_asked():
    laid = table({"C9": marine(), "R18": (friend := marine(5))}, {"R1": (enemy := hishen())}, terrain("... w.. ..."))
    friend.by_the_rules = True
    mission(laid, phase=TablePhase.ACT).step(ref := script("11 33"))
    assert (ref.asked, friend.shot_down, enemy.went_down) == ([], 1, True)


def test_friendly_squads_come_with_a_lieutenant_unless_an_officer_is_present():
    def ranks(rank):
        friends = roll_friends(script("2" * 60), army("star-marines", True), [marine(rank=rank)], "pdf", 1, BARE)
        assert {(friend.troops, friend.squad) for friend in friends} == {("pdf", 2)}
        return [friend.rank.value for friend in friends]

    assert ranks("sergeant")[:2] == ["lieutenant", "sergeant"]
    assert "lieutenant" not in ranks("captain")


@pytest.mark.parametrize(("rank", "count"), [("private", 1), ("corporal", 2), ("sergeant", 3), ("lieutenant", 4)])
def test_a_star_commands_by_rank(rank, count):
    figures = [marine(rank=rank, section=1), marine(section=1), marine(section=2), marine(section=3)]
    assert immediate_command(figures[0], figures) == figures[:count]


def forces(laid):
    return TableForce("us", "", laid.ours, table=laid), TableForce("them", "", laid.theirs, table=laid)


@pytest.mark.parametrize(
    ("square", "section", "faces", "fates"), [("K11", 2, "1 6", "up dead"), ("L10", 1, "6", "dead up")]
)
def test_unlucky_draws_hits_from_friends_within_three_inches(square, section, faces, fates):
    laid = table({"J10": figure(), square: figure(4, "unlucky", section=section)}, {"J2": hishen()})
    ours, theirs = forces(laid)
    shoot(script(f"11 {faces}"), laid.theirs[0], laid.ours[:1], theirs, ours, PLAIN, ACTIVE, {})
    assert states(laid.ours) == fates


def test_a_tester_goes_up_to_a_dead_hishen_whose_grenade_covers_a_six_inch_circle():
    tester, far, near = figure(5), figure(), figure(section=2)
    laid = table({"J16": tester, "J17": far, "K2": near}, {"J2": hishen(status=Status.DEAD)})
    check_for_dead(script("66 11 6 6"), *forces(laid), PLAIN)
    assert (where(laid, tester), states(laid.ours)) == ("J3", "dead up dead")


@pytest.mark.parametrize(("only_after_attacks", "faces", "fate"), [(False, "66 11", "left"), (True, "", "up")])
def test_will_to_fight_follows_every_activation(only_after_attacks, faces, fate):
    laid = table({"C9": figure()}, {"R1": hishen()}, terrain("... w.. ..."))
    options = replace(BARE, will_after_attacks=only_after_attacks)
    mission(laid, phase=TablePhase.ACT, options=options).step(script(faces))
    assert states(laid.ours) == fate


@pytest.mark.parametrize(("faces", "square", "status"), [("16", "J8", "up"), ("66 2", "J9", "ducked")])
def test_a_charge_in_zero_g_is_rolled_for_and_may_fall_short(faces, square, status):
    laid = table({"J10": (charger := xeno())}, {"J6": hishen()})
    scene = mission(laid, phase=TablePhase.ACT)
    scene.conditions = Conditions(BARE, zero_g=True)
    assert scene.step(script(f"{faces} 11 11")) is None
    assert (where(laid, charger), states([charger])) == (square, status)


def test_a_challenge_on_the_table_leaves_the_move_still_to_make():
    laid = table({"J10": figure()})
    mission(laid).step(ref := script("11", "challenge", "Climb a mast", "normal", "", "nothing", "yes"))
    assert ref.spent
    assert laid.inches_left == {}
