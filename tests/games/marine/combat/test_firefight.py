import pytest

from sixfold.engine.rules.scenes import FINISHED
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.model.options import Conditions, Options
from sixfold.games.marine.model.terms import DUCKED, OUT
from tests.games.marine.helpers import PLAIN, fight, figure, force, grath, hishen, marine, play, script, states


def begun(faces, ours, theirs, ambusher="", conditions=PLAIN, **defending):
    """Who acts first, and whether each side has cover."""
    scene = Firefight((force("us", ours), force("them", theirs, **defending)), conditions, ambusher=ambusher)
    play(scene, script(faces))
    return scene.forces[scene.active].side, [side.cover for side in scene.forces]


def test_e3_e21_leaders_roll_two_dice_and_a_tie_goes_to_the_advantage():
    assert begun("3 55 44", [marine(5)], [hishen(4)]) == ("them", [False, True])


def test_the_attacker_has_the_advantage_and_its_cover_on_one_or_two():
    assert begun("2 16 16", [marine()], [hishen()]) == ("us", [True, False])


def test_more_passes_act_first_even_without_the_advantage():
    assert begun("6 11 16", [marine()], [hishen()]) == ("us", [False, True])


def test_the_leaders_rep_is_rolled_not_the_best():
    assert begun("1 44 16", [marine(5), marine(3, rank="sergeant")], [hishen()])[0] == "them"


def test_initiative_adds_a_rep_only_when_alone():
    assert begun("6 55 16", [figure(4, "initiative")], [hishen()])[0] == "us"
    assert begun("6 55 16", [figure(4, "initiative"), figure(3)], [hishen()])[0] == "them"


def test_an_ambusher_wins_the_action_but_cover_goes_by_the_advantage_die():
    assert begun("2", [marine()], [hishen()], ambusher="them") == ("them", [True, False])
    assert begun("3", [marine()], [hishen()], ambusher="them") == ("them", [False, True])


def test_the_option_for_an_ambusher_always_to_have_the_cover():
    assert begun("", [marine()], [hishen()], "them", Conditions(Options(ambush_cover=True))) == ("them", [False, True])


def test_the_whole_first_volley_finds_the_enemy_in_the_open_and_then_all_have_cover():
    enemies = [hishen(), hishen()]
    scene = fight([figure(weapon="pistol-1"), figure(weapon="pistol-1")], enemies)
    play(scene, script("16 1 16 1  11 11"))
    assert states(enemies) == "ducked ducked"
    assert [side.cover for side in scene.forces] == [True, True]


def test_sides_take_turns_with_will_to_fight_after_each():
    scene = fight([figure(weapon="pistol-1")], [hishen()])
    play(scene, ref := script("11 1 11 11  11 11  11 6"))
    assert [line for line in ref.journal if line.endswith(" act")] == ["Us act", "Them act", "Us act"]
    assert scene.winner.side == "us"


def test_getting_up_takes_the_action_and_gives_cover():
    ducked = grath(status=DUCKED)
    scene = fight([ducked], [marine()])
    play(scene, script("11 11"))
    assert (states([ducked]), scene.forces[0].cover) == ("up", True)


def test_a_figure_ducked_back_cannot_be_shot_or_charged():
    hidden = hishen(status=DUCKED)
    play(fight([figure(), grath()], [hidden]), script("11 11"))
    assert states([hidden]) == "ducked"


def test_shots_at_a_target_already_down_are_wasted():
    enemy = figure()
    play(fight([figure(weapon="pistol-1"), figure()], [enemy]), script("11 6"))
    assert states([enemy]) == "dead"


def test_falling_back_takes_the_wounded_along_unless_the_faction_leaves_them():
    for recovers in (True, False):
        scene = fight([figure(), hurt := figure(status=OUT)], [figure()])
        scene.forces[0].recovers_wounded = recovers
        scene.step(script("", "fall-back"))
        assert scene.step(script()) is FINISHED
        assert (hurt.carried, states([hurt])) == ((True, "out") if recovers else (False, "captured"))


@pytest.mark.parametrize(("last_stand", "fate"), [(False, "left"), (True, "surrendered")])
def test_one_figure_may_leave_by_choice(last_stand, fate):
    scene = fight([leaver := figure()], [figure()])
    scene.forces[0].last_stand = last_stand
    play(scene, script("", leaver.id, "leave", "go"))
    assert states([leaver]) == fate


def test_both_sides_may_leave_at_once():
    scene = fight([figure()], [figure(status=DUCKED)])
    play(scene, script("16 16"))
    assert (scene.over, scene.winner) == (True, None)
