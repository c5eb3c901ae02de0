from fractions import Fraction

import pytest
from msgspec.structs import replace

from sixfold.engine.rules.scenes import Stack
from sixfold.games.marine.combat.damage import PUT_OUT, go_down
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import Status
from sixfold.games.marine.squads.muster import StartingForce
from tests.games.marine.helpers import BARE, BOOK, chances, figure, medic, play, script, states
from tests.games.marine.missions.setting import XENOS, civilian, ground, squad_dice, under_way

FIVE = "11 3" + squad_dice(5)  # pass 2, and a row with five of the enemy on every table
A_SHAKER = "1 11 111 1"  # one civilian of Social Standing 4 and Rep 4, on an occupied planet


def contact(mission, faces, *answers, **more):
    ref = script(faces, *answers, **more)
    scene = mission.step(ref)
    assert ref.spent, ref.journal
    return scene


def finish(mission, faces="", *answers):
    ref = script(faces, *answers)
    result = Stack([mission]).play_out(ref)
    assert ref.spent, ref.journal
    return result


@pytest.mark.parametrize("kind", ["defend", "escort", "raid", "rescue"])
def test_a_mission_is_won_after_three_contacts(kind):
    mission = under_way(kind)
    mission.patrol.met_enemy = True
    assert finish(mission, "66 66 66") == "us"
    assert mission.debrief().won


@pytest.mark.parametrize(
    ("kind", "done", "attacker", "in_cover"),
    [
        ("defend", 0, "them", ["us"]),
        ("escort", 2, "them", []),
        ("raid", 1, "us", []),
        ("raid", 2, "us", ["them"]),
        ("rescue", 2, "us", ["them"]),
    ],
)
def test_who_attacks_and_who_has_the_building(kind, done, attacker, in_cover):
    fight = contact(under_way(kind, done=done), FIVE + ("1" if kind == "escort" else ""))
    assert (fight.forces[0].side, [force.side for force in fight.forces if force.cover]) == (attacker, in_cover)
    assert not any(force.last_stand for force in fight.forces)


def test_a_1_on_pass_2_is_an_ambush_by_six():
    fight = contact(under_way("escort"), "11 1" + squad_dice(6) + "1")
    assert (fight.ambusher, len(fight.force("them").figures)) == ("them", 6)


def test_the_third_contact_brings_a_squad_if_none_has_been_met():
    mission = under_way("rescue")
    assert [contact(mission, "66"), contact(mission, "66")] == [None, None]
    assert len(contact(mission, "66 5" + squad_dice(4)).force("them").figures) == 4


def test_a_contact_is_multiplied_by_the_squads_present_but_not_by_a_leaders_section():
    platoon = [figure(section=section) for section in (0, 0, 1, 2, 3)]
    assert len(contact(under_way("raid", *platoon), FIVE + squad_dice(5)).force("them").figures) == 10
    assert len(contact(under_way("raid", figure(section=0)), FIVE).force("them").figures) == 5


def test_whoever_ducks_a_sniper_starts_the_fight_that_follows_ducked_but_otherwise_gets_up():
    assert states(contact(under_way("defend"), "11 2 11 1" + squad_dice(6)).force("us").figures) == "ducked"
    contact(mission := under_way("defend"), "15 4 11 1")
    assert states(mission.figures) == "up"


def test_a_medic_treats_whoever_a_hazard_puts_out_and_the_rest_carry_them():
    contact(mission := under_way("defend", figure(), medic()), "15 4 11 4 15")
    assert (states(mission.figures), mission.figures[0].carried, mission.figures[0].treated) == ("out up", True, True)


def test_a_lone_figure_put_out_by_a_hazard_fails_and_is_not_recovered():
    mission = under_way("defend")
    assert finish(mission, "15 4 11 4") == "them"
    assert not mission.debrief().figures[0].carried


@pytest.mark.parametrize(("last", "carried", "result"), [(Status.UP, True, "us"), (Status.LEFT, False, "them")])
def test_the_wounded_are_recovered_only_by_holding_the_field_and_leavers_stay_away(last, carried, result):
    mission = under_way("raid", figure(), figure(), figure(), done=2)
    fight = contact(mission, FIVE)
    for member, status in zip(fight.force("us").figures, (Status.OUT, Status.LEFT, last), strict=True):
        member.status = status
    mission.resume(script(), fight)
    assert finish(mission) == result
    wounded, leaver, _ = mission.debrief().figures
    assert (wounded.carried, leaver.status) == (carried, Status.LEFT)


def test_aborting_fails_the_mission_and_blames_nobody():
    mission = under_way("escort", done=1)
    assert finish(mission, "", "no") == "them"
    (survivor,) = mission.debrief().figures
    assert (survivor.status, survivor.ordered_off, survivor.ran) == (Status.LEFT, True, False)


def test_pressing_on_shows_the_odds_of_the_next_contact_and_is_routine_until_someone_is_lost():
    mission = under_way("defend", figure(), figure(), done=1, enemy_morale=3)
    prompt = mission._press_on(BOOK, mission.patrol)
    assert chances(prompt.option(True).odds)["Clear"] == Fraction(1, 4) + Fraction(1, 2) * Fraction(2, 6)
    assert prompt.routine()
    mission.figures[0].status = Status.DEAD
    assert not prompt.routine()


@pytest.mark.parametrize(
    ("kind", "done", "planet", "fates"),
    [("raid", 0, 3, "dead dead"), ("raid", 2, 3, "dead out"), ("defend", 0, 3, "out dead"), ("raid", 0, 2, "out out")],
)
def test_class_3_air_kills_whoever_goes_down_outside_the_building(kind, done, planet, fates):
    fight = contact(under_way(kind, done=done, planet_class=planet), FIVE)
    pair = [fight.force(side).figures[0] for side in ("us", "them")]
    for member in pair:
        go_down(script(), member, PUT_OUT, fight.conditions)
    assert states(pair) == fates


def test_the_escorted_civilian_with_the_highest_rep_is_the_diplomat_and_worth_five_fame():
    mission = ground("escort", figure(star=True), errand="diplomats", own_morale=4)
    play(mission, script("3  11 311 1  11 111 5  11 666", "c2", "done"))
    assert [(c.rep, c.social_standing, c.female) for c in mission.escorted] == [(3, 2, False), (4, 5, True)]
    mission = ground("escort", figure(star=True), errand="diplomats", own_morale=4)
    assert finish(mission, "1 11 111 5  11 666  66", "c1", "no") == "them"
    assert (mission.debrief().fame, mission.debrief().enemy_morale_lost) == (1 + 5, 0)


def test_a_rescue_is_for_a_d3_people():
    contact(mission := ground("rescue", errand="soldiers"), "5")
    assert mission.cargo == "3 wounded soldiers"


def test_questioning_lowers_the_morale_that_later_contacts_are_rolled_against():
    mission = under_way("raid", figure(star=True), enemy_morale=3)
    assert finish(mission, f"11 5 {A_SHAKER} 11 666  33", "c1", "yes", "no") == "them"
    assert not mission.log[1].fight
    assert (mission.debrief().fame, mission.debrief().enemy_morale_lost) == (1, 1)


@pytest.mark.parametrize(("talk", "result"), [("11 666", "us"), ("11 116", "them")])
def test_a_questioning_raid_needs_someone_to_talk_and_the_building_is_its_last_chance(talk, result):
    assert finish(under_way("questioning", done=3), A_SHAKER + talk) == result


def test_a_questioning_raid_that_has_heard_enough_does_not_search_the_building():
    mission = under_way("questioning", done=3)
    mission.patrol.talks.total = 1
    assert finish(mission) == "us"


def test_xenos_use_their_own_table_against_5_whatever_their_morale():
    fight = contact(under_way("raid", enemy=XENOS, enemy_morale=1), "55 4 1")
    assert len(fight.force("them").figures) == 4


def test_survivors_of_the_xenos_come_along_and_may_hatch():
    mission = under_way("raid", enemy=XENOS)
    assert contact(mission, "55 6 1 11 611 1").civilians[0].rep == 2
    duel = contact(mission, "56")
    assert (len(duel.force("them").figures), mission.survivors) == (1, [])


def test_the_rest_of_the_squad_fights_a_hatched_xeno_that_wins():
    mission = under_way("raid", figure(), other := figure(), enemy=XENOS, done=1)
    mission.survivors = [civilian(2)]
    duel = contact(mission, "56")
    duel.force("us").figures[0].status = Status.DEAD
    assert [member.id for member in mission.resume(script(), duel).force("us").figures] == [other.id]


def test_an_enemy_draft_is_the_third_contact():
    mission = under_way("raid", done=2)
    mission = replace(
        mission, drafts=(StartingForce(), StartingForce((figure(5, side="them", name="Warlord"),), ranked=True))
    )
    assert [enemy.name for enemy in contact(mission, "").force("them").figures] == ["Warlord"]


@pytest.mark.parametrize(("faces", "ambush"), [("11 2 66", False), ("11 1", True)])
def test_the_attackers_in_a_defend_start_in_the_open_even_with_the_advantage(faces, ambush):
    fight = contact(under_way("defend"), faces + squad_dice(6))
    fight.step(script("1" if ambush else "1 11 11"))
    assert (fight.force("them").cover, fight.force("us").cover) == (False, True)


@pytest.mark.parametrize(("face", "flank"), [("2", "the left"), ("3", "the right"), ("5", "both sides")])
def test_an_escorts_enemy_comes_from_the_side_that_a_die_says(face, flank):
    under_way("escort").step(ref := script("11 3" + squad_dice(5) + face))
    assert ref.journal[-1] == f"They come from {flank}."


@pytest.mark.parametrize(("spared", "faces", "fate"), [(False, "1 6", Status.DEAD), (True, "1", Status.UP)])
def test_an_escorts_mortars_threaten_those_escorted(spared, faces, fate):
    mission = under_way("escort", figure(5))
    mission.escorted, mission.conditions = [civilian(2)], Conditions(replace(BARE, escorted_unharmed=spared))
    contact(mission, f"11 6 1 11 {faces}")
    assert mission.escorted[0].status is fate
    if fate is Status.DEAD:
        assert mission.step(script()).result == "them"


@pytest.mark.parametrize(("spaceport", "calling"), [(True, "police"), (False, "exotic")])
def test_a_raid_in_a_spaceport_meets_its_own_civilians(spaceport, calling):
    assert contact(under_way("raid", spaceport=spaceport), "11 5 1 13 111 1").civilians[0].calling.value == calling


@pytest.mark.parametrize(("spared", "lost"), [(False, 1), (True, 0)])
def test_talk_takes_the_last_point_of_morale_unless_an_option_spares_it(spared, lost):
    mission = ground("raid", enemy_morale=1)
    mission.conditions = Conditions(replace(BARE, talk_spares_morale=spared))
    mission.step(script())
    mission.patrol.talks.total = 2
    assert mission.debrief().enemy_morale_lost == lost


def test_a_challenge_between_contacts_does_not_use_one_up():
    mission = under_way("raid", hero := figure(star=True), figure(), done=1)
    mission.step(script("66", "challenge", hero.id, "Ford the river", "normal", "", "out", "yes", "no"))
    assert (hero.id, len(mission.log)) == (
        next(f.id for f in mission.figures if f.status is Status.OUT and f.carried),
        1,
    )
