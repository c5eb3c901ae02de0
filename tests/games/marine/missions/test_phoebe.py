from collections import Counter

import pytest
from msgspec.structs import replace

from sixfold.dice.stream import Stream
from sixfold.engine.referees.scripted import Scripted
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.games.marine.missions.phoebe import Phoebe
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import Status
from sixfold.games.marine.squads.muster import StartingForce
from tests.games.marine.helpers import BARE, BOOK, army, figure, opening, party, play, scenario, script, states
from tests.games.marine.missions.setting import CONDITIONS, XENOS, civilian


def lab(*parties, searched="", met=True):
    plan = ShipInterior.from_plan(BOOK.missions.lab)
    for id in searched:
        plan.sections[id].visited = True
    armies, drafts = (army("free-companies", True), army(XENOS)), (StartingForce(), StartingForce())
    phoebe = Phoebe(title="", armies=armies, drafts=drafts, conditions=CONDITIONS, lab=plan, parties=list(parties))
    phoebe.patrol.met_enemy = met
    return phoebe


def xenos_met(phoebe, faces, *answers):
    ref = script(faces, *answers)
    play(phoebe, ref)
    return phoebe.step(ref)


@pytest.mark.parametrize(("star", "rank"), [("leader", "lieutenant"), ("private", "private")])
def test_a_platoon_is_three_squads_and_a_leaders_section_that_lands_with_the_first(star, rank):
    phoebe = opening(
        scenario("phoebe", {"list": "Free Companies", "star": star}, {"list": XENOS}, options={"medics": False})
    )
    rng = Stream(1)
    phoebe.step(Scripted([1 + rng.below(6) for _ in range(400)], rulebook=BOOK))
    everyone = phoebe.debrief().figures
    assert [len(group.figures) for group in phoebe.parties] == [9, 6, 6]
    assert [len(group.squads) for group in phoebe.parties] == [1, 1, 1]
    ranks = Counter(member.rank.value for member in everyone)
    assert (ranks["lieutenant"], ranks["sergeant"], ranks["corporal"]) == (1, 3, 3)
    assert [member.rank.value for member in everyone if member.star] == [rank]


def test_a_contact_is_rolled_against_5_even_in_a_section_searched_before():
    fight = xenos_met(lab(party("1"), searched="12"), "55 3 6", "enter:2")
    assert (fight.forces[0].side, len(fight.forces[0].figures), fight.ambusher) == ("them", 6, "")


def test_two_squads_in_one_section_meet_double():
    phoebe = lab(party("1", figure()), party("2", figure(section=3)))
    fight = xenos_met(phoebe, "55 1 1", "enter:2")
    assert (len(fight.forces[0].figures), fight.ambusher) == (8, "them")


def test_the_last_unsearched_section_holds_five_and_a_d3_if_no_xeno_has_been_met():
    assert len(xenos_met(lab(party("7"), searched="12345678", met=False), "66 3", "enter:9").forces[0].figures) == 7


def test_searching_every_section_wins():
    phoebe = lab(party("7"), searched="12345678")
    play(phoebe, script("66", "enter:9"))
    assert phoebe.step(script()).result == "us"


def test_it_is_not_over_until_the_civilians_reach_a_hangar():
    escort = party("9")
    escort.captives = [civilian(2), civilian(2)]
    phoebe = lab(escort, searched="123456789")
    play(phoebe, script("11 66  11 66", "enter:8", "enter:4"))
    assert (phoebe.step(script()).result, phoebe.rescued) == ("us", 2)


def test_learning_what_happened_earns_five_fame_and_drops_the_morale_to_4():
    phoebe = lab(party("1", figure(star=True)))
    play(phoebe, script("55 6 3  46 111 1  11 111 1  11 666  11 66  11 55", "enter:2", "c1", "c2", "enter:3"))
    assert (phoebe.debrief().fame, phoebe.patrol.morale) == (2 + 5, 4)


def test_xenos_who_win_hold_the_section_and_a_contact_is_still_rolled_there():
    beaten, relief = party("1", figure(), figure(status=Status.OUT, carried=True)), party("3", figure(section=3))
    phoebe = lab(beaten, relief)
    fight = xenos_met(phoebe, "55 3 1", "enter:2")
    fight.force("us").figures[0].status = Status.LEFT
    phoebe.resume(script(), fight)
    assert (states(phoebe.outside), phoebe.parties) == ("left out", [relief])
    assert not phoebe.lab.sections["2"].visited
    phoebe.step(script("", "enter:2"))
    phoebe.step(script("55 3 1"))
    assert len(phoebe.step(script()).forces[0].figures) == 4 + 4


def test_the_wounded_of_a_party_that_is_wiped_out_are_lost():
    phoebe = lab(party("1", figure(), figure(status=Status.OUT, carried=True)))
    fight = xenos_met(phoebe, "55 3 1", "enter:2")
    fight.force("us").figures[0].status = Status.DEAD
    phoebe.resume(script(), fight)
    assert (phoebe.step(script()).result, states(phoebe.outside)) == ("them", "dead lost")


def test_leaving_by_a_hangar_with_the_last_party_fails():
    phoebe = lab(party("4"))
    play(phoebe, script("", "exit"))
    assert phoebe.step(script()).result == "them"


def test_the_option_for_no_new_contact_where_xenos_wait():
    phoebe = lab(party("1", figure()))
    phoebe.conditions = Conditions(replace(BARE, one_pack_a_section=True))
    phoebe.lab.sections["2"].defenders = [figure(race="xeno", side="them")]
    play(phoebe, script("", "enter:2"))
    phoebe.step(script())
    assert len(phoebe.step(script()).forces[0].figures) == 1


@pytest.mark.parametrize(("whole_party", "fighters"), [(False, 1), (True, 3)])
def test_a_hatched_xeno_is_fought_by_one_soldier_unless_an_option_says_all(whole_party, fighters):
    phoebe = lab(escort := party("2", figure(), figure(), figure()))
    phoebe.conditions, escort.captives = Conditions(replace(BARE, party_fights_hatchling=whole_party)), [civilian(2)]
    fight = phoebe.step(script("56")) or phoebe.step(script())
    assert len(fight.force("us").figures) == fighters
    fight.force("them").figures[0].status = Status.DEAD
    phoebe.resume(script(), fight)
    assert (len(escort.figures), phoebe.enemy_losses) == (3, 1)
