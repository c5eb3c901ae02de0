from copy import copy
from fractions import Fraction

import pytest

from sixfold.engine.referees.exact import exact_odds
from sixfold.games.marine.career import medals_and_fame, pay_the_piper, recovery, roster
from sixfold.games.marine.career.aftermath import after_mission, may_carouse, night_out
from sixfold.games.marine.career.promotion import review
from sixfold.games.marine.career.service import CareerRules, MedalRule
from sixfold.games.marine.common.mission import Debrief
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT, Deed, MissionKind, Rank, Status
from tests.games.marine.career.careers import by_rules, campaign, career, ranks, rolling
from tests.games.marine.helpers import BARE, BOOK, hishen, marine, script


def debrief(service, ref, kind="raid", won=True, at=0, contesting=True, **changes):
    """The squad comes back untouched, except for these changes to one figure."""
    figures = [copy(soldier.figure) for soldier in service.roster]
    for name, value in changes.items():
        setattr(figures[at], name, value)
    return after_mission(ref, service, MissionKind(kind), Debrief(won, figures), contesting)


def test_e14_a_raid_and_a_melee_take_8_fame_to_11_and_private_1st_class():
    service, ref = career(fame=8), script()
    debrief(service, ref, melees_won=1)
    review(ref, service)
    assert (service.fame, service.rank) == (11, "private-1st-class")


@pytest.mark.parametrize(
    ("kind", "won", "changes", "fame"),
    [
        ("boarding", True, {}, 2),
        ("defend", True, {}, 2),
        ("rescue", True, {}, 2),
        ("escort", True, {}, 1),
        ("questioning", True, {}, 1),
        ("raid", False, {}, -3),
        ("raid", True, {"shot_down": 3}, 3),
        ("raid", True, {"melees_won": 2, "graths_beaten": 1, "melees_lost": 1}, 5),
        ("raid", True, {"shot_down": 3, "used_star_power": True}, 0),
        ("raid", False, {"shot_down": 3, "used_star_power": True}, -3),
    ],
)
def test_fame_for_a_mission(kind, won, changes, fame):
    service = career(fame=5)
    debrief(service, script("4"), kind, won, **changes)
    assert service.fame == 5 + fame


@pytest.mark.parametrize(("floor", "fame"), [(False, -2), (True, 0)])
def test_fame_falls_below_0_unless_it_has_a_floor(floor, fame):
    debrief(service := career(fame=1, ways=by_rules(fame_floor=floor)), script(), won=False)
    assert service.fame == fame


def test_e32_a_runaway_who_passes_1_returns_only_if_contesting():
    assert not recovery.passes_recovery(script("16"), hishen(4, status=LEFT, ran=True), contesting=False)
    assert recovery.passes_recovery(script("16"), hishen(4, status=LEFT, ran=True), contesting=True)


def test_e33_a_recovered_casualty_who_passes_1_returns():
    assert recovery.passes_recovery(script("16"), hishen(3, status=OUT), contesting=False)
    assert not recovery.passes_recovery(script("46"), hishen(3, status=OUT), contesting=False)


@pytest.mark.parametrize(
    ("empire", "changes", "faces", "stays"),
    [
        ("gaea-prime", {"status": DEAD}, "", False),
        ("gaea-prime", {"status": Status.CAPTURED}, "", False),
        ("gaea-prime", {"status": OUT}, "", False),
        ("gaea-prime", {"status": OUT, "carried": True}, "16", True),
        ("gaea-prime", {"status": OUT, "carried": True}, "56", False),
        ("hishen", {"status": OUT, "carried": True}, "16", True),  # the example on p. 30
        ("gaea-prime", {"went_down": True, "treated": True}, "16 2", True),  # p. 30: it "suffered" the result
        ("gaea-prime", {"went_down": True, "treated": True}, "56", False),
        ("gaea-prime", {"status": LEFT, "ordered_off": True}, "", True),  # it carried a comrade off
    ],
)
def test_which_grunts_come_back(empire, changes, faces, stays):
    service, ref = career(empire=empire), script(faces)
    debrief(service, ref, at=3, **changes)
    assert (len(service.roster), service.fallen, ref.spent) == (5 + stays, int(not stays), True)


@pytest.mark.parametrize(
    ("changes", "faces", "ending", "months"),
    [
        ({"status": DEAD}, "", "killed", 0),
        ({"status": Status.LOST}, "", "missing", 0),
        ({"status": OUT, "carried": True}, "66", "invalided", 0),
        ({"status": OUT, "carried": True}, "16", None, 0),
        ({"went_down": True, "treated": True}, "66", "invalided", 0),
        ({"status": Status.CAPTURED}, "66", "missing", 0),
        ({"status": Status.CAPTURED}, "16 4", None, 4),
    ],
)
def test_what_becomes_of_the_star(changes, faces, ending, months):
    service = career()
    assert (debrief(service, script(faces), **changes), service.ending) == (months, ending)


@pytest.mark.parametrize(("rep", "faces", "after"), [(5, "11 234", 5), (5, "11 311 1111", 4), (3, "11", 3)])
def test_any_1_on_the_decreasing_rep_dice_costs_one_point_down_to_3(rep, faces, after):
    service, ref = career(rep=rep), script(faces)
    debrief(service, ref, went_down=True, left_table=True, used_star_power=True)
    assert (service.star.figure.rep, ref.spent) == (after, True)


def test_one_who_broke_and_rejoined_still_recovers_pays_the_piper_and_is_a_coward():
    service, ref = career(), script("11 2 11")  # Recovery, Rep, the Piper
    debrief(service, ref, at=3, ran=True, left_table=True)
    assert (service.roster[3].figure.attributes, ref.spent) == (("coward",), True)


@pytest.mark.parametrize(("faces", "stays"), [("16 2", True), ("66", False)])
def test_one_who_was_ordered_off_takes_recovery_and_a_decreasing_rep_die_but_is_no_coward(faces, stays):
    service, ref = career(), script(faces)
    soldier = service.roster[3]
    debrief(service, ref, at=3, contesting=False, status=LEFT, left_table=True, ordered_off=True)
    assert (soldier in service.roster, soldier.figure.attributes, ref.spent) == (stays, (), True)


@pytest.mark.parametrize(("sure", "faces", "ending"), [(False, "16", "missing"), (True, "2 11", None)])
def test_a_star_who_ran_from_a_planet_that_its_side_holds_may_never_return(sure, faces, ending):
    service, ref = career(ways=by_rules(sure_return=sure)), script(faces)
    debrief(service, ref, contesting=False, status=LEFT, ran=True, left_table=True)
    assert (service.ending, ref.spent) == (ending, True)


@pytest.mark.parametrize("at", [0, 3])
def test_a_prisoner_who_was_freed_with_the_ship_stays_with_the_unit(at):
    service = career()
    assert debrief(service, script(), at=at, captured_as=Status.UP, freed=True) == 0
    assert (len(service.roster), service.ending) == (6, None)


@pytest.mark.parametrize(
    ("skipped", "faces", "rep", "barred"),
    [(False, "1 1666", 4, False), (False, "1 4566 16", 3, True), (True, "1", 4, False)],
)
def test_a_mission_that_costs_rep_ends_with_a_roll_on_the_busted_table(skipped, faces, rep, barred):
    service, ref = career(ways=by_rules(no_busted_roll=skipped)), script(faces)
    debrief(service, ref, used_star_power=True)
    assert (service.star.figure.rep, may_carouse(service, service.base), ref.spent) == (rep, not barred, True)


def test_a_mission_without_strain_gives_back_one_point_up_to_the_starting_rep():
    service, reps = career(), []
    service.star.figure.rep = 3
    for _ in range(3):
        debrief(service, script())
        reps.append(service.star.figure.rep)
    assert reps == [4, 5, 5]


def test_e34_a_medal_and_a_1_bring_the_board_at_once():
    service = career("coward", rank="private-1st-class", fame=21)
    service.prospects.next_board = 5
    debrief(service, rolling(script("16 1")), deed=Deed.SAVED_SHIP)
    assert (service.star.medals, service.fame, service.rank) == (1, 25, "corporal")
    assert service.star.figure.attributes == ()


@pytest.mark.parametrize(("face", "rank"), [("4", "private-1st-class"), ("5", "private")])
def test_a_major_medal_is_worth_four_and_checks_on_1_to_4(face, rank):
    debrief(service := career(fame=4), script("55" + face), deed=Deed.SAVED_SHIP)
    assert (service.star.major_medals, service.fame, service.rank) == (1, 10, rank)


@pytest.mark.parametrize(("star", "stays"), [("private", True), ("sergeant", False)])
def test_a_decorated_corporal_takes_the_sergeants_post_unless_the_star_has_it(star, stays):
    service = career(rank=star, fame=35)
    hero = next(soldier for soldier in service.roster if soldier.figure.rank == "corporal")
    debrief(service, rolling(script("11 1")), at=service.roster.index(hero), deed=Deed.SAVED_SHIP)
    assert (hero.figure.rank, hero in service.roster) == ("sergeant", stays)
    assert (len(service.roster), ranks(service).count("sergeant"), ranks(service).count("corporal")) == (6, 1, 1)


@pytest.mark.parametrize(("rule", "medals"), [(MedalRule.NOMINATED, 0), (MedalRule.DEEDS, 1)])
def test_only_the_gentler_rule_puts_the_star_up_for_any_deed(rule, medals):
    debrief(service := career(ways=CareerRules(BARE, medals=rule)), script("11 6"), deed=Deed.LIBERATOR)
    assert service.star.major_medals == medals


@pytest.mark.parametrize("settings", [{"empire": "hishen"}, {"ways": CareerRules(BARE, medals=MedalRule.OFF)}])
def test_there_may_be_no_medals(settings):
    debrief(service := career(**settings), script(), deed=Deed.SAVED_SHIP)
    assert service.star.medals + service.star.major_medals == 0


def test_the_player_may_nominate_the_whole_squad():
    service = career()
    debrief(service, script("11 6" * 6, ",".join(soldier.id for soldier in service.roster)))
    assert ([soldier.major_medals for soldier in service.roster], service.fame) == ([1] * 6, 6)


def test_the_last_one_standing_has_done_a_deed():
    figures = [marine(), marine(status=DEAD)]
    assert medals_and_fame.deed_of(figures[0], Debrief(True, figures)) is Deed.LAST_STANDING
    assert medals_and_fame.deed_of(figures[0], Debrief(False, figures)) is None


def test_e36_a_runaway_who_passes_2_goes_unnoticed_but_is_a_coward():
    service, ref = career(), script("12 12")  # Recovery, then the Piper
    jaxx = service.roster[5].figure
    service.roster[5].best_rep = jaxx.rep = 3
    debrief(service, ref, at=5, status=LEFT, ran=True, left_table=True)
    assert (jaxx.rep, jaxx.attributes, len(service.roster), ref.spent) == (3, ("coward",), 6, True)


@pytest.mark.parametrize(
    ("empire", "faces", "rep", "rank", "ending", "month"),
    [
        ("gaea-prime", "16", 4, "sergeant", None, 0),
        ("gaea-prime", "66 1", 5, "corporal", None, 0),
        ("gaea-prime", "66 2", 5, "corporal", None, 0),
        ("gaea-prime", "66 4 3", 5, "sergeant", "dishonoured", 84),
        ("gaea-prime", "66 6", 5, "sergeant", None, 0),
        ("zhuh-zhuh", "66 1", 5, "sergeant", None, 0),
        ("zhuh-zhuh", "66 2", 5, "sergeant", "executed", 0),
        ("zhuh-zhuh", "66 6", 5, "sergeant", "executed", 0),
    ],
)
def test_a_star_pays_the_piper(empire, faces, rep, rank, ending, month):
    service = career(empire=empire, rank="sergeant", fame=36)
    pay_the_piper.pay_the_piper(rolling(script(faces)), service, service.star)
    assert (service.star.figure.rep, service.rank, service.ending, service.month) == (rep, rank, ending, month)
    assert (service.fame, len(service.roster), ranks(service).count("sergeant")) == (36, 6, 1)


def test_e35_four_left_and_one_pass_bring_no_replacements():
    service, ref = career(grunts=3), script("4 4")
    roster.roll_replacements(ref, service, morale=3)
    assert (len(service.roster), ref.spent) == (4, True)


def test_the_replacements_table():
    def odds(strength):
        return exact_odds(lambda ref: roster.replacements_due(ref, strength, 4, 3), BOOK)

    assert odds(4) == {1: Fraction(1, 3), 0: Fraction(2, 3)}
    assert odds(3) == {3: Fraction(1, 3), 1: Fraction(1, 2), None: Fraction(1, 6)}


def test_a_squad_stood_down_misses_the_next_month_and_returns_full():
    service, ref = career(grunts=2, month=7), rolling(script("6 6"))
    roster.roll_replacements(ref, service, morale=5)
    for service.month, strength in ((7, 0), (8, 0), (9, 6)):
        roster.end_rests(ref, service)
        assert len(roster.figures_for_mission(service, 3)) == strength


def test_e37_a_lost_corporal_is_replaced_from_the_list_where_a_3_is_rep_5():
    service = career()
    del service.roster[2]
    roster.roll_replacements(rolling(script("1 1 3")), service, morale=5)
    assert (service.roster[-1].figure.rank, service.roster[-1].figure.rep) == ("corporal", 5)


def test_the_corporal_moves_up_when_the_sergeant_is_lost():
    service = career()
    corporal = service.roster[2].figure
    del service.roster[1]
    roster.roll_replacements(script("6 6"), service, morale=5)
    assert (corporal.rank, service.rank, ranks(service).count("corporal")) == (Rank.SERGEANT, "private", 1)


def test_a_replacement_is_never_above_the_stars_rep_unless_it_outranks_it():
    service = career(rep=3, grunts=1)
    roster.bring_up_to_strength(rolling(script("1111")), service)
    assert [(soldier.figure.rank, soldier.figure.rep) for soldier in service.roster[2:4]] == [
        ("corporal", 5),
        ("private", 3),
    ]


@pytest.mark.parametrize(("won", "faces", "months"), [(True, "11", 0), (False, "11 4", 4)])
def test_a_wounded_hishen_star_is_picked_up_only_from_a_field_that_is_held(won, faces, months):
    service, ref = career(empire="hishen"), script(faces)
    assert (debrief(service, ref, won=won, status=OUT), service.ending, ref.spent) == (months, None, True)


def test_xenos_keep_no_prisoners():
    fates = [{"status": Status.CAPTURED}, {"status": OUT}, {"status": OUT, "carried": True}, {"status": LEFT}]
    figures = [marine(**fate) for fate in fates]
    recovery.kill_prisoners(Debrief(False, figures))
    assert [figure.status for figure in figures] == [DEAD, DEAD, OUT, LEFT]


def test_a_star_captured_in_an_outbreak_is_killed():
    service = career()
    outbreak, star = campaign(service, "outbreak"), service.star.id
    outbreak.step(script("1", "miniatures", "no", "", "", star, "", "no", "0", "0", ""))
    assert service.ending == "killed"


def test_a_sergeant_who_is_reduced_changes_places_with_the_corporal():
    service = career()
    sergeant, corporal = service.roster[1:3]
    sergeant.figure.rep = 5
    pay_the_piper.pay_the_piper(script("66 1"), service, sergeant)
    roster.bring_up_to_strength(script(), service)
    assert (sergeant.figure.rank, corporal.figure.rank) == ("corporal", "sergeant")


@pytest.mark.parametrize(("downed", "deed"), [(9, None), (10, "downing ten of the enemy")])
def test_a_marksmans_citation_gives_the_number_that_earns_it(downed, deed):
    figure = marine(shot_down=downed)
    assert getattr(medals_and_fame.deed_of(figure, Debrief(False, [figure])), "label", None) == deed


@pytest.mark.parametrize("empire", ["gaea-prime", "hishen", "zhuh-zhuh"])
def test_no_recruit_has_the_name_of_an_earlier_one(empire):
    service = career(empire=empire, rank="lieutenant")
    service.star.unit, names = 0, []
    for _ in range(30):
        service.roster = [service.star]
        roster.bring_up_to_strength(rolling(script()), service)
        names += [soldier.name for soldier in service.roster[1:]]
    assert len(set(names)) == 600
    assert not any(letter.isdigit() for letter in "".join(names))
    assert len(service.army.names) < 100


def test_a_night_out_starts_with_a_star_power_die_for_each_point_of_current_rep():
    service = career(rep=5)
    recovery.lose_rep(script(), service, service.star)
    assert night_out(script(), service, service.base, 5, occupied=False).star.star_dice == 4  # p. 6


def test_drink_has_the_same_effect_on_a_drunkard_every_night():
    service = career("drunkard", grunts=0)
    for faces in ("3 6 66", "6 66"):  # Rage is rolled once; a 6 is drunk, and the street is empty (p. 11)
        night = night_out(ref := script(faces), service, service.base, 5, occupied=False)
        night.step(ref)
        assert (ref.spent, night.star.attributes) == (True, ("drunkard", "rage"))
    assert service.star.figure.attributes == ("drunkard",)
