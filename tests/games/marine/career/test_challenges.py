import pytest

from sixfold.dice.stream import Stream
from sixfold.engine.referees.seeded import fingerprint
from sixfold.games.marine.career.career import Career, CareerStage
from sixfold.games.marine.career.enlisting import StarPresets
from sixfold.games.marine.career.service import CareerRules
from sixfold.inputs.errors import InputError
from tests.games.marine.career.careers import Watched, campaign, career
from tests.games.marine.helpers import BARE, script


def at_base(service):
    return Career(StarPresets(), CareerRules(BARE), service, CareerStage.AT_BASE, months_off=3)


def feat(soldier, stake):
    return "challenge", soldier.id, "Climb the mast", "normal", "", stake, "yes"


def test_a_challenge_at_base_takes_none_of_the_months_off():
    scene = at_base(service := career())
    scene.step(ref := script("15", *feat(service.star, "out"), "rest"))
    assert (ref.spent, scene.months_off, service.month, service.fame) == (True, 2, 1, 0)
    assert "Star succeeds." in ref.journal


def test_a_challenge_at_a_briefing_leaves_the_orders_and_the_months_missions_as_they_were():
    scene = campaign(service := career(), "disaster")
    mission = scene.step(ref := script("6 11", *feat(service.star, "nothing"), "go"))
    assert (ref.spent, mission.briefing.kind, scene.missions) == (True, "rescue", 1)


def test_a_challenge_is_offered_in_a_lull():
    scene = campaign(service := career(), "unrest")
    assert scene.step(ref := script("1 11", *feat(service.star, "nothing"), "no")) is None
    assert ref.spent


@pytest.mark.parametrize(
    ("star_power", "faces", "rep"), [("no", "1", 4), ("no", "2", 5), ("yes", "14444 1", 4), ("yes", "44444 21", 4)]
)
def test_going_down_and_using_star_power_each_cost_a_decreasing_rep_die(star_power, faces, rep):
    service = career()
    at_base(service).step(ref := script("66" + faces, *feat(service.star, "out"), star_power, "roll", "rest"))
    assert (ref.spent, service.star.figure.rep, service.star.figure.status) == (True, rep, "up")


def test_a_grunt_who_fails_at_a_briefing_still_goes_on_the_mission():
    scene = campaign(service := career(), "disaster")
    mission = scene.step(script("6 66", *feat(service.roster[1], "out"), "go"))
    assert [(figure.status, figure.went_down) for figure in mission.drafts[0].named] == [("up", False)] * 6


def test_nobody_can_die_of_a_challenge_between_missions():
    with pytest.raises(InputError):
        at_base(service := career()).step(script("66", *feat(service.star, "dead")))


@pytest.mark.parametrize(
    ("scene", "faces", "answer", "saved_as"),
    [
        (lambda: at_base(career()), "", "rest", "Choice:bbcc9661"),
        (lambda: campaign(career(), "disaster"), "6", "go", "ChooseVenue:f14c5171"),
        (lambda: campaign(career(), "unrest"), "1", "no", "Choice:ac3dbfe5"),
    ],
)
def test_no_bot_takes_the_challenge_and_the_menu_fits_released_saves(scene, faces, answer, saved_as):
    scene().step(ref := Watched(faces, answer))
    menu, rng = ref.prompts[0], Stream(1)
    picks = [menu.default(), *menu.candidates(), *(menu.at_random(rng) for _ in range(50))]
    assert (menu.keys()[-1], "challenge" in picks, fingerprint(menu)) == ("challenge", False, saved_as)
