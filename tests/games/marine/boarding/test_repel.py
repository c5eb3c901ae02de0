import pytest

from sixfold.games.marine.boarding.guard_moves import MoveGuard, choose_stand
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT, UP, Race, Status
from tests.games.marine.helpers import BOOK, opening, scenario, script, states

BARE = {"medics": False, "attributes": "leaders"}
NOTHING, MEASURES, FOUR = "66 ", "11 5 ", "16 4 " + "2" * 4 + "1" * 8 + "11 66 "
FAILED_HACK = "16"


def unbegun(ours=1, theirs=None, suits=True, options=(), **keys):
    first = {"list": "Militia", "role": "defender", "figures": [{"rep": 4}] * ours, "suits": suits}
    second = {"suits": suits} | (theirs or {"list": "Rebels"})
    return opening(scenario("boarding", first, second, options=BARE | dict(options), **keys))


def defence(boarders=0, **more):
    """One named guard and a rolled Bridge squad, on a Cutter. Without set `boarders`, contacts bring Rebels."""
    scene = unbegun(**({"theirs": {"figures": [{"rep": 4}] * boarders}} if boarders else {}) | more)
    scene.step(script("1" * 200))
    return scene


def steps(scene, *scripts):
    """Take a step for each script, which is its faces and then any answers."""
    for each in scripts:
        result = scene.step(ref := script(*each.split("|")))
        assert ref.spent, ref.journal
    return result


def fight(scene, ours, theirs, breached=False):
    """Start the fight that is due, and end it with each side in one state."""
    child = scene.step(script())
    for side, status in (("us", ours), ("them", theirs)):
        for member in child.force(side).figures:
            member.status = status
    child.breached = breached
    scene.resume(script(), child)
    return child


def where(scene):
    return [party.at for party in scene.defence.raiders]


def test_the_guard_goes_where_a_die_says_the_enemy_boards_and_a_squad_holds_the_bridge():
    steps(scene := defence(), "4")
    state = scene.defence
    assert (state.guard.at, state.unsearched) == ("4", ["4", "8", "1", "7"])
    assert len(state.ship.sections["B"].defenders) == 6


@pytest.mark.parametrize(("morale", "met"), [(1, []), (5, ["1"])])
def test_contacts_are_rolled_against_the_boarders_morale(morale, met):
    steps(scene := defence(theirs={"list": "Rebels", "morale": morale}), "1")
    scene.step(script("55 2" + "2" * 40))
    assert where(scene) == met


def test_each_new_section_is_a_contact_and_clearing_the_way_to_the_bridge_wins():
    steps(scene := defence(), "1", FOUR)
    assert len(fight(scene, UP, DEAD).force("them").figures) == 4
    assert steps(scene, "|7", NOTHING, "").result == "us"


def test_a_squad_is_owed_at_the_last_contact():
    steps(scene := defence(), "1", NOTHING, "|7")
    scene.step(script(NOTHING + "2" * 40))
    assert where(scene) == ["7"]


def test_boarders_show_themselves_to_a_guard_that_waits():
    steps(scene := defence(), "1", NOTHING, "|1", FOUR)
    assert where(scene) == ["7"]


def test_an_ambush_wins_the_action_and_the_boarders_are_the_attackers():
    steps(scene := defence(), "1")
    scene.step(script("11 1" + "2" * 40))
    child = fight(scene, UP, DEAD)
    assert (child.ambusher, child.forces[0].side) == ("them", "them")


def measured(face, *more, answer="yes"):
    """A measure is rolled at entry 1, against four boarders found in Crew 7, next to the Bridge."""
    steps(scene := defence(), "1", f"{MEASURES} {FOUR} {face} {' '.join(more)}|{answer}")
    return scene


def test_the_ships_measures_vent_boarders_who_fail_their_hack():
    scene = measured(5, FAILED_HACK)
    assert (where(scene), scene.defence.ship.sections["7"].vacuum) == ([], True)
    assert steps(scene, "").result == "us"


def test_boarders_may_hack_a_measure_and_the_defender_may_hold_it_back():
    assert where(measured(5, "11")) == where(measured(5, answer="no")) == ["7"]


def test_a_lock_down_keeps_the_boarders_from_the_bridge_for_its_turns():
    scene = measured(1, FAILED_HACK, "3")
    assert [(steps(scene, "|1", ""), where(scene))[1] for _ in range(3)] == [["7"], ["7"], ["B"]]


def test_venting_the_ship_blows_out_the_guard_and_the_bridge_squad_falls_back():
    state = measured(6, FAILED_HACK, "11" * 6).defence
    assert (states(state.ashore), len(state.ship.sections["B"].defenders), state.raiders) == ("left", 6, [])


@pytest.mark.parametrize(
    ("ship", "ours", "guard", "sent"), [("Trader", 6, 0, 6), ("Cutter", 12, 6, 12), ("Cutter", 6, 6, 6)]
)
def test_the_bridge_squad_counts_among_the_ships_detachments(ship, ours, guard, sent):
    state = (scene := defence(ours=ours, ship=ship)).defence
    assert len(state.guard.figures if state.guard else ()) == guard
    assert (len(state.ship.sections["B"].defenders), len(scene.debrief().figures)) == (6, sent)


def races(figures):
    return [sum(figure.race is race for figure in figures) for race in (Race.RAZOR, Race.GRATH)]


def test_a_slaver_has_a_razor_when_the_player_defends_it():
    assert races(defence(ship="Slaver").defence.guard.figures)[0] == 1


@pytest.mark.parametrize(("ship_die", "razors"), [("4", 0), ("5", 1)])
def test_hishen_boarders_are_one_third_grath_and_from_a_slaver_have_a_razor(ship_die, razors):
    scene = unbegun(ours=12, theirs={"list": "Hishen Marines"})
    scene.step(script("1" * 8 + ship_die))
    steps(scene, "1")
    scene.step(script("11 2" + "1" * 60))
    assert races(squad := scene.defence.raiders[0].figures) == [razors, 2]
    assert len(squad) == 6


def test_the_option_for_set_waves_rolls_no_contacts():
    steps(scene := defence(theirs={"list": "Pirates"}, options={"boarding_waves": True}), "6")
    assert len(fight(scene, UP, DEAD).force("them").figures) == 12
    assert steps(scene, "").result == "us"


def test_set_boarders_come_two_detachments_at_a_time():
    assert [len(wave) for wave in defence(boarders=18).defence.waves] == [12, 6]


def test_boarders_who_run_at_their_entry_quit_and_the_last_wave_beaten_wins():
    scene = defence(boarders=13)
    for entry in "46":
        assert steps(scene, entry) is None
        fight(scene, UP, LEFT)
    assert steps(scene, "").result == "us"


def test_boarders_beaten_further_in_fall_back_towards_their_entry():
    steps(scene := defence(1), "1")
    fight(scene, LEFT, UP)
    assert scene.defence.guard.at == "7"
    steps(scene, "|7", "")
    fight(scene, UP, LEFT)
    assert where(scene) == ["1"]


def test_winning_boarders_advance_a_section_at_a_time_and_losing_the_bridge_loses():
    steps(scene := defence(1), "1")
    fight(scene, DEAD, UP)
    for section in "7B":
        steps(scene, "")
        assert where(scene) == [section]
    assert fight(scene, Status.SURRENDERED, UP).force("us").last_stand
    assert steps(scene, "").result == "them"


@pytest.mark.parametrize(("wounded", "status"), [(False, UP), (True, OUT)])
def test_prisoners_are_freed_when_the_ship_is_held(wounded, status):
    steps(scene := defence(1), "1")
    (guard,) = fight(scene, Status.CAPTURED, UP).force("us").figures
    guard.captured_as = status
    steps(scene, "", "")
    fight(scene, UP, DEAD)
    assert steps(scene, "").result == "us"
    assert [(f.status, f.carried, f.freed) for f in scene.debrief().figures] == [(status, wounded, True)]


def test_a_hull_breach_takes_both_sides_out_of_the_battle():
    for suits, fate in ((True, "left"), (False, "dead")):
        steps(scene := defence(1, suits=suits), "1")
        fight(scene, UP, UP, breached=True)
        assert (scene.defence.guard, where(scene), states(scene.defence.ashore)) == (None, [], fate)


def test_nobody_without_a_suit_crosses_a_vacuum():
    scene = defence(1, suits=False)
    scene.defence.ship.sections["7"].vacuum = True
    steps(scene, "1")
    assert scene.defence.guard.at == "B"
    assert steps(scene, "|B", "", "").result == "us"


def test_the_regular_bot_clears_the_way():
    steps(scene := defence(), "4", NOTHING)
    assert choose_stand(MoveGuard(scene.defence, scene.defence.guard, 4, BOOK)) == "8"
