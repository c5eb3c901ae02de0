import pytest

from sixfold.games.marine.boarding.moves import legal_moves
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT, Status
from tests.games.marine.helpers import aboard, assault, figure, marine, opening, party, play, scenario, script, states

PLAIN_SQUADS = {"medics": False, "attributes": "leaders"}
ONE_PIRATE = {"list": "Pirates", "figures": [{"rep": 4}]}


def enemy_squad(size):
    return "2" * 3 * size + "11 66"


def landed(faces, first, *answers, **options):
    scene = opening(scenario("boarding", first, ONE_PIRATE, options=PLAIN_SQUADS | options))
    scene.step(script(faces, *answers))
    return scene.boarding


def fought(boarding, ours, theirs, breached=False):
    """Fight in the first party's section, and end it with these states."""
    scene, section = assault(boarding), boarding.ship.sections[boarding.parties[0].at]
    section.defenders = [figure(side="them") for _ in theirs]
    fight = scene.step(script())
    for side, ends in zip(fight.forces, (ours, theirs), strict=True):
        for member, status in zip(side.figures, ends, strict=True):
            member.status = status
    fight.breached = breached
    scene.resume(script("111" if breached else ""), fight)
    return scene


def defenders(boarding):
    return {id: len(section.defenders) for id, section in boarding.ship.sections.items() if section.defenders}


def test_each_squad_boards_where_a_die_says_and_the_defenders_squad_holds_the_bridge():
    boarding = landed("1111 2 5", {"figures": [{"rep": 4}] * 7})
    assert [(each.at, len(each.figures)) for each in boarding.parties] == [("2", 6), ("5", 1)]
    assert (defenders(boarding), boarding.morale) == ({"B": 1}, 3)


def test_free_falling_lets_a_squad_in_suits_choose_its_entry():
    assert landed("11", {"figures": [{"rep": 4}]}, "4", free_falling=True).parties[0].at == "4"
    assert landed("3", {"figures": [{"rep": 4}], "suits": False}, free_falling=True).parties[0].at == "3"


def test_hishen_who_board_bring_a_grath_for_every_third_figure():
    boarding = landed("1" * 40, {"list": "Hishen Infantry"})
    assert sorted(member.race.value for member in boarding.parties[0].figures) == ["grath"] * 2 + ["hishen"] * 4


@pytest.mark.parametrize(("contact", "size", "ambusher"), [("11 1", 6, "them"), ("11 3", 5, ""), ("16 4", 4, "")])
def test_a_new_section_brings_a_contact_and_a_fight(contact, size, ambusher):
    stack = play(assault(aboard(party("3", arriving=True))), script(contact + enemy_squad(size)))
    stack.advance(script())
    fight = stack.scenes[-1]
    assert (len(fight.force("them").figures), fight.ambusher, fight.conditions.aboard) == (size, ambusher, True)


def test_a_section_is_rolled_for_only_once():
    boarding = aboard(party("10"))
    play(assault(boarding), script("", "enter:6", "enter:10", "enter:6"))
    assert defenders(boarding) == {"B": 1}


def test_a_crew_without_suits_sends_no_squad_into_a_vacuum():
    boarding = aboard(party("3", arriving=True))
    boarding.defender.suits, boarding.ship.sections["3"].vacuum = False, True
    play(assault(boarding), script("11 1"))
    assert defenders(boarding) == {"B": 1}


def test_the_bridge_needs_no_contact_roll_and_its_defenders_have_cover():
    stack = play(assault(aboard(party("7"))), script("1 11 11", "enter:B"))
    assert [side.cover for side in stack.scenes[-1].forces] == [True, True]


def test_taking_the_bridge_wins():
    scene = fought(aboard(party("B")), [Status.UP], [Status.SURRENDERED])
    assert scene.step(script()).result == "us"


def test_two_squads_in_a_section_join_and_meet_two_enemy_squads():
    boarding = aboard(party("3", arriving=True), party("3", marine(section=3), arriving=True))
    play(assault(boarding), script("16 4" + enemy_squad(4) * 2))
    assert (len(boarding.parties), defenders(boarding)["3"]) == (1, 8)


def test_squads_that_split_each_take_their_own_move():
    boarding = aboard(party("6", marine(), marine(section=3)))
    play(assault(boarding), script("66 66", "split", "enter:10", "enter:11"))
    assert ([each.at for each in boarding.parties], boarding.turn) == (["10", "11"], 1)


def test_squads_that_have_split_but_not_parted_fight_as_one():
    boarding = aboard(party("3", marine(), marine(section=3)))
    boarding.ship.sections["7"].lock = 2
    fight = play(assault(boarding), script("4" + enemy_squad(4) * 2, "split", "unlock:7")).scenes[-1]
    assert len(fight.force("us").figures) == 2


def test_a_lock_takes_a_contact_roll_each_turn_and_then_stays_open():
    boarding = aboard(party("3"))
    boarding.ship.sections["7"].lock = 2
    play(assault(boarding), script("5 6", "unlock:7", "unlock:7"))
    assert legal_moves(boarding, boarding.parties[0])[0].key == "enter:7"


def test_an_enemy_that_comes_up_behind_a_locked_door_is_the_attacker():
    boarding = aboard(party("3"))
    boarding.ship.sections["7"].lock = 1
    fight = play(assault(boarding), script("4" + enemy_squad(4), "unlock:7")).scenes[-1]
    assert isinstance(fight, Firefight)
    assert fight.forces[0].side == "them"


def test_beaten_defenders_fall_back_towards_the_bridge_and_join_those_there():
    fought(boarding := aboard(party("7")), [Status.UP], [LEFT, LEFT, DEAD])
    assert (defenders(boarding), boarding.enemy_losses) == ({"B": 3}, 1)


def test_beaten_attackers_fall_back_towards_their_entry():
    fought(boarding := aboard(party("3")), [LEFT], [Status.UP])
    assert (boarding.parties[0].at, states(boarding.parties[0].figures)) == ("10", "up")
    assert defenders(boarding) == {"B": 1, "3": 1}


def test_attackers_beaten_at_their_entry_quit_the_ship_and_lose():
    scene = fought(boarding := aboard(party("6")), [LEFT], [Status.UP])
    assert (states(boarding.ashore), scene.step(script()).result) == ("left", "them")


def test_after_a_won_fight_those_who_ran_rejoin_and_the_wounded_come_along():
    boarding = aboard(party("3", *(marine() for _ in range(4))))
    fought(boarding, [Status.UP, LEFT, OUT, DEAD], [DEAD])
    assert (states(boarding.parties[0].figures), states(boarding.ashore)) == ("up out up", "dead")


def test_attackers_with_no_way_back_surrender():
    boarding = aboard(party("3"))
    boarding.ship.sections["6"].exploded = True
    fought(boarding, [LEFT], [Status.UP])
    assert states(boarding.ashore) == "captured"


def test_defenders_without_suits_do_not_fall_back_into_a_vacuum():
    scene = assault(boarding := aboard(party("3")))
    boarding.ship.sections["7"].vacuum = True
    boarding.ship.sections["3"].defenders = [crewman := figure(side="them", suited=False)]
    fight, crewman.status = scene.step(script()), LEFT
    scene.resume(script(), fight)
    assert defenders(boarding) == {"B": 1}


def test_a_hull_breach_blows_both_sides_out():
    fought(boarding := aboard(party("3")), [Status.UP], [Status.UP], breached=True)
    assert (defenders(boarding), boarding.parties[0].at, boarding.ship.sections["3"].vacuum) == ({"B": 1}, "6", True)


@pytest.mark.parametrize(("airless", "rescued", "left_behind"), [(False, 1, 0), (True, 0, 1)])
def test_captives_are_rescued_at_an_entry_but_cannot_cross_a_vacuum(airless, rescued, left_behind):
    boarding = aboard(party("10"))
    boarding.ship.sections["10"].captives = [figure(suited=False)]
    boarding.ship.sections["6"].vacuum = airless
    play(assault(boarding), script("", "enter:6", "exit"))
    assert (boarding.rescued, len(boarding.ship.sections["10"].captives)) == (rescued, left_behind)
