from sixfold.games.marine.model.terms import DEAD, LEFT, UP, Status
from tests.games.marine.helpers import opening, scenario, script, states


def defence(boarders=1, suits=True):
    """One named guard and a rolled Bridge squad, on a Cutter."""
    first = {"list": "Militia", "role": "defender", "figures": [{"rep": 4}], "suits": suits}
    second = {"figures": [{"rep": 4}] * boarders, "suits": suits}
    scene = opening(scenario("boarding", first, second, options={"medics": False, "attributes": "leaders"}))
    scene.step(script("1" * 26))
    return scene


def fight(scene, ours, theirs, breached=False):
    """Start the fight that is due, and end it with each side in one state."""
    child = scene.step(script())
    for side, status in (("us", ours), ("them", theirs)):
        for member in child.force(side).figures:
            member.status = status
    child.breached = breached
    scene.resume(script(), child)
    return child


def test_the_guard_meets_the_boarders_where_a_die_says_and_a_squad_holds_the_bridge():
    (scene := defence()).step(script("4"))
    assert (scene.guard.at, scene.raiders.at, len(scene.ship.sections["B"].defenders)) == ("4", "4", 6)


def test_boarders_come_two_detachments_at_a_time():
    assert [len(wave) for wave in defence(boarders=18).waves] == [12, 6]


def test_boarders_who_run_at_their_entry_quit_and_the_last_wave_beaten_wins():
    scene = defence(boarders=13)
    for entry in "46":
        assert scene.step(script(entry)) is None
        fight(scene, UP, LEFT)
    assert scene.step(script()).result == "us"


def test_a_beaten_guard_falls_back_and_may_attack_again():
    (scene := defence()).step(script("1"))
    fight(scene, LEFT, UP)
    assert scene.guard.at == "7"
    scene.step(script("", "1"))
    assert scene.step(script()).forces[0].side == "us"


def test_boarders_beaten_further_in_fall_back_towards_their_entry():
    (scene := defence()).step(script("1"))
    fight(scene, LEFT, UP)
    scene.step(script("", "7"))
    scene.step(script())
    fight(scene, UP, LEFT)
    assert scene.raiders.at == "1"


def test_winning_boarders_advance_a_section_at_a_time_and_losing_the_bridge_loses():
    (scene := defence()).step(script("1"))
    fight(scene, DEAD, UP)
    for section in "7B":
        scene.step(script())
        assert scene.raiders.at == section
    assert fight(scene, Status.SURRENDERED, UP).force("us").last_stand
    assert scene.step(script()).result == "them"


def test_a_hull_breach_takes_both_sides_out_of_the_battle():
    for suits, fate in ((True, "left"), (False, "dead")):
        (scene := defence(suits=suits)).step(script("1"))
        fight(scene, UP, UP, breached=True)
        assert (scene.guard, scene.raiders, states(scene.ashore)) == (None, None, fate)


def test_nobody_without_a_suit_crosses_a_vacuum():
    scene = defence(suits=False)
    scene.ship.sections["7"].vacuum = True
    scene.step(script("1"))
    assert scene.guard.at == "B"
    scene.step(script())
    scene.step(script())
    assert scene.step(script()).result == "us"
