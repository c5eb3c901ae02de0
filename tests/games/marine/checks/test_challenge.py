import pytest

from sixfold.games.marine.battles.challenge import StandaloneChallenge
from sixfold.games.marine.checks.challenge import ChallengeResult, ChallengeTask, Difficulty, challenge, npc_challenge
from sixfold.games.marine.squads.muster import StartingForce
from tests.games.marine.helpers import PLAIN, army, figure, hishen, play, razor, script, states

EASY, DIFFICULT = ChallengeTask(Difficulty.EASY), ChallengeTask(Difficulty.DIFFICULT)


def attempt(faces, who, task, rule=challenge):
    ref = script(faces)
    result = rule(ref, who, task)
    assert ref.spent
    return result


@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ("44", ChallengeResult.SUCCESS),
        ("55", ChallengeResult.FAILURE),
        ("45 44", ChallengeResult.SUCCESS),
        ("45 45", ChallengeResult.FAILURE),
    ],
)
def test_pass_one_earns_a_second_try_that_needs_pass_two(faces, result):
    assert attempt(faces, figure(4), ChallengeTask()) is result


def test_the_second_try_may_be_declined():
    assert challenge(script("45"), figure(4), ChallengeTask(), lambda: False) is ChallengeResult.GAVE_UP


@pytest.mark.parametrize(
    ("task", "needs"),
    [(EASY, 4), (DIFFICULT, 2), (ChallengeTask(tool=True), 4), (ChallengeTask(Difficulty.EASY, tool=True), 5)],
)
def test_circumstances_change_the_rep_tested(task, needs):
    assert attempt(f"{needs}" * 2, figure(3), task) is ChallengeResult.SUCCESS
    assert attempt(f"{needs + 1}" * 2, figure(3), task) is ChallengeResult.FAILURE


def test_e6_a_professional_skill_adds_rep_as_the_table_says_and_no_die():
    assert attempt("55", figure(4), ChallengeTask(skill=True)) is ChallengeResult.SUCCESS


def test_a_genius_adds_a_die_to_mental_tasks_only():
    assert attempt("612", figure(4, "genius"), ChallengeTask(mental=True)) is ChallengeResult.SUCCESS
    assert attempt("66", figure(4, "genius"), ChallengeTask()) is ChallengeResult.FAILURE


def test_e15_a_difficult_challenge_is_won_on_the_second_try():
    assert attempt("35 23", figure(5), DIFFICULT) is ChallengeResult.SUCCESS


def test_e17_a_six_fails_even_at_rep_six():
    assert attempt("26 25", figure(5), ChallengeTask(tool=True)) is ChallengeResult.SUCCESS


def test_an_npc_must_dare_the_second_try_too():
    assert attempt("1 16 5", figure(4), ChallengeTask(), npc_challenge) is ChallengeResult.GAVE_UP


def test_e19_the_razor_jumps_one_hishen_declines_and_one_falls():
    chasers = [razor(side="them"), hishen(), hishen()]
    armies = army("star-marines", players=True), army("hishen-infantry")
    roof = StandaloneChallenge("", armies, (StartingForce(), StartingForce()), ChallengeTask(), PLAIN, chasers)
    play(roof, script("1 11  5  1 15 1 15"))
    assert list(roof.attempts.values()) == [ChallengeResult.SUCCESS, ChallengeResult.GAVE_UP, ChallengeResult.FAILURE]
    assert states(chasers) == "up up out"
    assert roof.step(script()).result == "them"


def test_a_player_chooses_whether_to_try_and_equal_numbers_draw():
    armies = army("star-marines", players=True), army("hishen-infantry")
    roof = StandaloneChallenge(
        "", armies, (StartingForce(), StartingForce()), ChallengeTask(), PLAIN, [figure(), figure()]
    )
    play(roof, script("15", "no", "yes", "no"))
    assert list(roof.attempts.values()) == [ChallengeResult.GAVE_UP] * 2
    assert roof.step(script()).result == "draw"
