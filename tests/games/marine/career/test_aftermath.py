from copy import copy
from fractions import Fraction

import pytest

from sixfold.engine.referees.exact import exact_odds
from sixfold.games.marine.career import medals_and_fame, pay_the_piper, recovery, roster
from sixfold.games.marine.career.aftermath import after_mission, night_out
from sixfold.games.marine.career.promotion import review
from sixfold.games.marine.career.service import CareerRules, MedalRule
from sixfold.games.marine.common.mission import Debrief
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT, Deed, MissionKind, Rank, Status
from tests.games.marine.career.careers import campaign, career, ranks, rolling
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


def test_fame_never_falls_below_0():
    debrief(service := career(fame=1), script(), won=False)
    assert service.fame == 0


def test_e32_a_runaway_who_passes_1_returns_only_if_contesting():
    assert not recovery.passes_recovery(script("16"), hishen(4, status=LEFT), contesting=False)
    assert recovery.passes_recovery(script("16"), hishen(4, status=LEFT), contesting=True)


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
        ("hishen", {"status": OUT, "carried": True}, "", False),
        ("gaea-prime", {"status": LEFT, "ordered_off": True}, "", True),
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
        ({"status": Status.CAPTURED}, "66", "missing", 0),
        ({"status": Status.CAPTURED}, "16 4", None, 4),
    ],
)
def test_what_becomes_of_the_star(changes, faces, ending, months):
    service = career()
    assert (debrief(service, script(faces), **changes), service.ending) == (months, ending)


@pytest.mark.parametrize(("rep", "faces", "after"), [(5, "234", 5), (5, "311", 4), (3, "", 3)])
def test_any_1_on_the_decreasing_rep_dice_costs_one_point_down_to_3(rep, faces, after):
    service, ref = career(rep=rep), script(faces)
    debrief(service, ref, went_down=True, ran=True, used_star_power=True)
    assert (service.star.figure.rep, ref.spent) == (after, True)


def test_a_mission_without_strain_gives_back_one_point_up_to_the_starting_rep():
    service, reps = career(), []
    service.star.figure.rep = 3
    for _ in range(3):
        debrief(service, script())
        reps.append(service.star.figure.rep)
    assert reps == [4, 5, 5]


def test_e34_a_medal_earns_a_check_for_promotion_but_no_rank():
    service, ref = career("coward"), script("16 1")
    service.prospects.next_board = 5
    debrief(service, ref, deed=Deed.SAVED_SHIP)
    assert (service.star.medals, service.fame, service.rank, service.prospects.next_board) == (1, 4, "private", 0)
    assert service.star.figure.attributes == ()


def test_a_major_medal_is_worth_four_and_checks_on_1_to_4():
    for face, waits in ("4", 0), ("5", 5):
        service = career()
        service.prospects.next_board = 5
        debrief(service, script("55" + face), deed=Deed.CARRIED)
        assert (service.star.major_medals, service.fame, service.prospects.next_board) == (1, 6, waits)


@pytest.mark.parametrize("settings", [{"empire": "hishen"}, {"ways": CareerRules(BARE, medals=MedalRule.OFF)}])
def test_there_may_be_no_medals(settings):
    debrief(service := career(**settings), script(), deed=Deed.CARRIED)
    assert service.star.medals + service.star.major_medals == 0


def test_the_player_may_nominate_anyone():
    service = career(ways=CareerRules(BARE, medals=MedalRule.NOMINATED))
    debrief(service, script("11", service.roster[4].id))
    assert (service.roster[4].major_medals, service.fame) == (1, 2)


def test_the_last_one_standing_has_done_a_deed():
    figures = [marine(), marine(status=DEAD)]
    assert medals_and_fame.deed_of(figures[0], Debrief(True, figures)) is Deed.LAST_STANDING
    assert medals_and_fame.deed_of(figures[0], Debrief(False, figures)) is None


def test_e36_a_runaway_who_passes_2_goes_unnoticed_but_is_a_coward():
    service, ref = career(), script("12 12")  # Recovery, then the Piper
    jaxx = service.roster[5].figure
    service.roster[5].best_rep = jaxx.rep = 3
    debrief(service, ref, at=5, status=LEFT, ran=True)
    assert (jaxx.rep, jaxx.attributes, len(service.roster), ref.spent) == (3, ("coward",), 6, True)


@pytest.mark.parametrize(
    ("empire", "faces", "rep", "rank", "ending", "month"),
    [
        ("gaea-prime", "16", 4, "sergeant", None, 0),
        ("gaea-prime", "66 1", 5, "corporal", None, 0),
        ("gaea-prime", "66 2", 5, "corporal", None, 0),
        ("gaea-prime", "66 4 3", 5, "sergeant", "dishonoured", 84),
        ("gaea-prime", "66 6", 5, "sergeant", None, 0),
        ("zhuh-zhuh", "66 3", 5, "sergeant", "executed", 0),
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
    outbreak.step(script("1", "miniatures", "no", "", "", star, "", "0", "0", ""))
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


@pytest.mark.parametrize("empire", ["hishen", "zhuh-zhuh"])
def test_an_alien_platoon_never_runs_out_of_names(empire):
    service, ref = career(empire=empire, rank="lieutenant"), script()
    service.star.unit, names = 0, []
    for _ in range(6):
        service.roster = [service.star]
        roster.bring_up_to_strength(rolling(ref), service)
        names += [soldier.name for soldier in service.roster[1:]]
    assert len(names) == 120
    assert all(name.isalpha() for name in names)


def test_a_night_out_starts_with_a_star_power_die_for_each_point_of_current_rep():
    service = career(rep=5)
    recovery.lose_rep(script(), service, service.star)
    assert night_out(service, service.base, 5, occupied=False).star.star_dice == 4  # p. 6
