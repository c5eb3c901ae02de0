import pytest

from sixfold.engine.rules.scenes import FINISHED, Stack
from sixfold.games.marine.career import end_of_service, epilogue, gun_running
from sixfold.games.marine.career.campaign import Campaign
from sixfold.games.marine.career.career import Career, CareerStage
from sixfold.games.marine.career.enlisting import StarPresets
from sixfold.games.marine.career.service import CareerEnding, CareerRules
from sixfold.games.marine.carousing.confrontation import Confrontation
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.model.terms import OUT, Rank
from tests.games.marine.career.careers import BASE, by_rules, career, rolling
from tests.games.marine.helpers import BARE, PLAIN, marine, script


def test_e9_a_6_costs_a_point_at_55_which_comes_back_and_one_at_60_which_does_not():
    star = marine(5)
    assert epilogue.birthday(script(), star, 54, 5) == 5
    assert epilogue.birthday(script("6"), star, 55, 5) == 4
    # Five sixes before 60 leave no mark; from 60, each takes a point for good.
    ref = script("66666 6 4 5 4 3 2")
    assert epilogue.age_at_death(ref, star, 50) == 65
    assert ref.spent


def test_e16_one_pass_and_a_challenge_get_four_crates_through():
    assert gun_running.smuggle(script("466 12"), marine(5), honourable=True) == 4


@pytest.mark.parametrize(
    ("honourable", "faces", "crates"), [(True, "145", 10), (False, "145", 5), (True, "466 66", 0), (True, "666", 0)]
)
def test_gun_running(honourable, faces, crates):
    assert gun_running.smuggle(script(faces), marine(5), honourable) == crates


def test_guns_are_worth_their_shopping_rolls_once_a_buyer_is_found():
    run, ref = gun_running.GunRun(marine(5, star=True), True, PLAIN), script("126 152 6 4", "next-month", "now")
    Stack([run]).play_out(ref)
    assert (run.fame, run.prison, ref.spent) == (5, 0, True)


@pytest.mark.parametrize(
    ("deal", "won", "fame", "prison"), [(1, False, 0, 3), (1, True, 0, 0), (2, True, 7, 0), (2, False, 0, 0)]
)
def test_a_deal_gone_wrong(deal, won, fame, prison):
    run, ref = gun_running.GunRun(marine(5, star=True), True, PLAIN, stock=7), rolling(script(str(deal)))
    brawl = run.step(ref)
    assert isinstance(brawl, Confrontation)
    brawl.won = won
    assert (run.resume(ref, brawl), run.fame, run.prison) == (FINISHED, fame, prison)


def test_a_smuggler_who_is_caught_fights_a_rep_4_agent():
    run, ref = gun_running.GunRun(marine(5, star=True, side="squad"), True, PLAIN), script("666 6")
    fight = run.step(ref)
    assert isinstance(fight, Firefight)
    (agent,) = fight.forces[1].figures
    assert (agent.rep, agent.weapon) == (4, "auto-2")
    fight.forces[0].figures[0].status = OUT
    run.resume(ref, fight)
    assert run.prison == 4


@pytest.mark.parametrize(
    ("wish", "busted", "highest_that_moves"),
    [("stay", False, 1), ("move", False, 3), ("stay", True, 4), ("move", True, 6)],
)
def test_re_upping_may_bring_a_new_base(wish, busted, highest_that_moves):
    moves = [
        end_of_service.transferred(script(str(face)), end_of_service.ReUpChoice(wish), busted) for face in range(1, 7)
    ]
    assert moves == [face <= highest_that_moves for face in range(1, 7)]


def test_terms_run_eight_years_then_four_and_end_at_50():
    service = career(month=96)
    assert service.term_ends == 96
    assert end_of_service.re_up(script("6", "stay"), service)
    assert (service.term_ends, service.base) == (144, BASE)
    service.month = 12 * 25
    assert not end_of_service.re_up(script(), service)


def test_discharge_dice():
    service = career(rank="corporal")
    assert not end_of_service.discharge(script("66"), service)
    service.prospects.highest_rank = Rank.SERGEANT
    ref = script("5")
    assert end_of_service.discharge(ref, service)
    service.star.medals = service.star.major_medals = 2
    ref.faces.extend([6, 6, 6, 1])
    assert end_of_service.discharge(ref, service)
    assert ref.spent


def test_a_new_start_is_a_difficult_challenge_and_a_mercenarys_job_an_easy_one():
    major = marine(4, rank="major")
    assert end_of_service.find_work(script("55", "mercenary"), major) == "a mercenary"
    assert end_of_service.find_work(script("44", "new-start"), major) == ""
    assert end_of_service.find_work(script("33", "new-start"), major).endswith("Social Standing 4")


@pytest.mark.parametrize(
    ("fame", "social"), [(0, 0), (35, 0), (36, 2), (54, 2), (55, 3), (89, 3), (90, 4), (99, 4), (100, 5)]
)
def test_the_retirement_table(fame, social):
    assert end_of_service.retirement(script(), career(fame=fame)).social == social


def test_a_12_in_the_reserve_may_mean_a_year_back_at_the_old_rank():
    service = career(rank="sergeant", month=100, ending=CareerEnding.RETIRED, reserve_ends=172)
    scene = Career(StarPresets(), CareerRules(BARE), service, CareerStage.IN_RESERVE)
    scene.step(rolling(script("11 66 5 66 3")))
    assert (service.ending, service.summons, service.rank, service.term_ends) == (None, "war", "sergeant", 115)
    assert len(service.roster) == 6


def test_six_quiet_years_in_the_reserve_end_in_the_epilogue():
    service = career(month=96, served=96, fame=60)
    ref = rolling(script("", "retire"))
    ref.faces.extend([6] * 50)
    assert Stack([Career(StarPresets(), CareerRules(BARE), service)]).play_out(ref) == "retired"
    assert service.month == 96 + 72
    assert "condo in the City Center" in ref.journal[-1]


@pytest.mark.parametrize(("trade", "job"), [("Bounty Hunter", "a bounty hunter"), ("Thief", "")])
def test_a_former_trade_is_a_skill_in_looking_for_the_same_work(trade, job):
    assert end_of_service.find_work(script("55", "bounty-hunter"), marine(3), trade) == job


def test_the_epilogue_leaves_out_what_never_happened():
    service, ref = career(), script()
    service.star.missions = 1
    epilogue.tell_epilogue(ref, service, CareerEnding.KILLED, "")
    assert ref.journal[-2] == "Private Star won 0 of 1 mission."


@pytest.mark.parametrize("fields", [{"month": 130, "recalled": True, "extended": True}, {"month": 320}])
def test_neither_an_earlier_recall_nor_being_50_ends_the_six_years_in_the_reserve(fields):
    for one_recall in (False, True):
        ways = by_rules(one_recall=one_recall)
        service = career(ways=ways, ending=CareerEnding.RETIRED, reserve_ends=fields["month"] + 5, **fields)
        scene, ref = Career(StarPresets(), ways, service, CareerStage.IN_RESERVE), script("66 4" + "6" * 40)
        scene.step(ref)
        assert (service.summons == "piracy") is not one_recall
        if not one_recall:
            assert isinstance(scene.step(rolling(script("1 1 1 6 1"))), Campaign)


def test_the_reserve_stops_rolling_in_the_month_that_the_liability_ends():
    service = career(month=100, reserve_ends=103)
    assert end_of_service.reserve_year(ref := script("11 11 11"), service) is None
    assert (service.month, ref.spent) == (103, True)


def test_a_gun_runner_who_is_caught_ends_in_prison_and_the_epilogue_says_so():
    service = career(month=96, ending=CareerEnding.RETIRED, reserve_ends=168)
    scene = Career(StarPresets(), CareerRules(BARE), service, CareerStage.DISCHARGED)
    scene.resume(script(), gun_running.GunRun(marine(), True, PLAIN, prison=3))
    assert Stack([scene]).play_out(script("6" * 50, "rest")) == "jailed"
    assert (service.month, "After 3 years in prison for gun running" in scene.epilogue) == (132, True)
