"""Computer Hacking, against the book's figures."""

import pytest

from sixfold.engine.referees.scripted import Scripted
from sixfold.files import documents
from sixfold.games.xd6.basics.throws import net_dice
from sixfold.games.xd6.hacking.hack import ChooseHack
from sixfold.inputs.errors import InputError


def hack(*goals, design=None, **options):
    hacker = {"name": "Sato", "archetype": "Agent", "skills": {"technology": 2, "stealth": 2, "social": 1}}
    hacker |= {"talents": ["Medic"], "equipment": ["OmniComp"], **(design or {})}
    data = {"game": "xd6", "kind": "hack", "hacker": {"design": hacker}, "goals": goals, "offer_hero_points": "never"}
    game, scenario = documents.build_scenario(data | options, documents.among({}))
    scene = game.opening(scenario)()
    scene.begun = True
    return scene


def play(scene, faces, *answers):
    ref = Scripted(faces, answers)
    ended = [scene.step(ref) for _ in answers or [None]][-1]
    assert ref.spent
    return ended and ended.result


@pytest.mark.parametrize(
    ("action", "planned", "options", "net"),
    [
        ("question", True, {}, 0),
        ("question", False, {}, -1),
        ("sabotage", True, {"encryption": 2}, -3),
        ("information", True, {"earlier_hacks": 2, "alarm": True}, -5),
        ("subvert", True, {"secured_by": "Secure Weapon"}, -3),
        ("subvert", True, {"design": {"talents": ["Hacker"]}}, 0),
        ("subvert", False, {"earlier_hacks": 10}, -12),
        ("subvert", False, {"earlier_hacks": 10, "alarm": True}, -12),  # not -14: the house limit
    ],
)
def test_the_modifiers(action, planned, options, net):
    scene = hack(action, **options)
    assert net_dice(scene.dice(scene.goals[0], planned)) == net


def test_planning_takes_fifteen_minutes_and_lengthens_the_hack():
    scene = hack("question", "question")
    play(scene, [3, 3, 1, 5], "plan-goal1", "hack-goal1")
    assert scene.goals[0].until == 150 + 5 + 2
    assert ChooseHack(scene).keys() == ["hack-goal2", "referee", "jack-out"]
    assert play(scene, [], "jack-out") == "system"


def test_a_database_needs_a_live_subversion_and_is_the_second_hack_of_the_day():
    scene = hack("database")
    assert ChooseHack(scene).keys() == ["hack-goal1", "plan-goal1", "plan-goal2", "referee", "jack-out"]
    play(scene, [6] * 4 + [1], "hack-goal1")
    assert net_dice(scene.dice(scene.goals[1], planned=True)) == -2
    play(scene, [6] * 5 + [1], "hack-goal2")
    assert play(scene, []) == "hacker"


def test_failure_raises_the_alarm_and_a_neural_interface_hacks_twice_a_round():
    plain, jacked = (
        hack("question", response=1, design=d) for d in ({}, {"cybernetics": ["Neural Interface"], "earned": 20000})
    )
    for scene in (plain, jacked):
        play(scene, [1] * 3, "hack-goal1")
        assert scene.alarm
    assert (plain.clock, jacked.clock) == (1, 0)
    play(plain, [1] * 6, "hack-goal1")
    assert play(plain, []) == "system"


def test_a_hacker_needs_a_computer():
    with pytest.raises(InputError, match="hacker: Sato needs an OmniComp"):
        hack("question", design={"equipment": []})
    assert hack("question", design={"equipment": []}, terminal=True).steps()
