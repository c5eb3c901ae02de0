from fractions import Fraction

import pytest

from sixfold.games.marine.boarding.measures import WhoHacks, anti_boarding_measures
from sixfold.games.marine.model.terms import Kit
from tests.games.marine.helpers import aboard, chances, figure, marine, party, script, states

FAILED_HACK = "16"


def measure(faces, *parties, answers=(), **ship):
    """Measures rolled by the first party."""
    boarding, ref = aboard(*parties, **ship), script(faces, *answers)
    anti_boarding_measures(ref, boarding, parties[0])
    assert ref.spent
    return boarding


def vented(boarding):
    return {id for id, section in boarding.ship.sections.items() if section.vacuum}


@pytest.mark.parametrize(
    ("at", "troops", "bonus"), [("3", "pdf", 0), ("7", "pdf", 1), ("3", "grath", 1), ("7", "grath", 2)]
)
def test_the_table_adds_one_next_to_the_bridge_and_one_for_a_hishen_ship(at, troops, bonus):
    rows = ["Lock Down"] * 2 + ["Power Down"] * 2 + ["Shake 'n Bake", "the section", "the ship", "Self-Destruct"]
    for face in range(1, 7):
        boarding, ref = aboard(party(at), troops=troops), script(f"{face} 11")
        anti_boarding_measures(ref, boarding, boarding.parties[0])
        assert ref.journal[0].endswith(f"{rows[face + bonus - 1]}.")


def test_the_chosen_hacker_stops_a_measure_with_one_difficult_roll():
    squad = [figure(5), figure(4, "genius")]
    assert not vented(measure("6 433", party("3", *squad), answers=[squad[1].id]))
    assert vented(measure("6 45 111", party("3")))


def test_the_odds_on_a_hack_are_the_books():
    assert chances(WhoHacks([figure(5)], "", "", False).options()[0].odds)["Success"] == Fraction(4, 9)


@pytest.mark.parametrize(("face", "dark"), [(1, False), (3, True)])
def test_lock_down_seals_and_power_down_also_darkens_the_section_ahead_of_the_nearest_party(face, dark):
    boarding = measure(f"{face} {FAILED_HACK} 5", party("6"), party("3"))
    assert {id: (s.lock, s.dark) for id, s in boarding.ship.sections.items() if s.lock or s.dark} == {"7": (3, dark)}
    assert boarding.ship.conditions("7", boarding.conditions).dark is dark


def test_shake_n_bake_knocks_out_whoever_cannot_pass_two_in_two_tries():
    squad = [figure(4) for _ in range(4)]
    measure(f"5 {FAILED_HACK}  44  45 44  45 45  55", party("3", *squad))
    assert states(squad) == "up up out out"


def test_a_party_all_knocked_out_is_taken():
    boarding = measure(f"5 {FAILED_HACK} 66", party("3"))
    assert (boarding.parties, states(boarding.ashore)) == ([], "captured")


def test_a_trader_powers_down_instead_of_shaking():
    assert measure(f"5 {FAILED_HACK} 1", party("4"), model="trader").ship.sections["7"].dark


def test_row_six_vents_the_nearest_partys_section():
    assert vented(measure(f"6 {FAILED_HACK} 111", party("6"), party("3"))) == {"3"}


@pytest.mark.parametrize(("crew_falls", "back"), [("11", 1), ("66 66", 0)])
def test_row_seven_vents_the_whole_ship_and_the_bridge_squad_must_fall_back_to_it(crew_falls, back):
    boarding = measure(f"6 {FAILED_HACK} {crew_falls} 111", party("7"))
    assert vented(boarding) == {"B", *map(str, range(1, 12))}
    assert len(boarding.ship.sections["B"].defenders) == back


@pytest.mark.parametrize(("kit", "passing"), [((), 2), ((Kit.HACKING_TOOL,), 3), (tuple(Kit), 4)])
def test_a_skill_and_a_tool_each_add_a_rep_to_a_hack(kit, passing):
    assert (
        chances(WhoHacks([figure(3, kit=kit)], "", "", False).options()[0].odds)["Success"] == Fraction(passing, 6) ** 2
    )


def test_on_row_seven_hishen_who_pass_one_die_start_a_countdown_instead():
    scuttled = measure(f"6 {FAILED_HACK} 4 3", party("3"), troops="hishen-marines")
    assert (scuttled.countdown, vented(scuttled)) == (2, set())
    assert len(vented(measure(f"6 {FAILED_HACK} 5 11 111", party("3"), troops="hishen-marines"))) == 12


def test_row_eight_starts_the_self_destruct_at_once():
    assert measure(f"6 {FAILED_HACK}", party("7", marine()), troops="hishen-marines").self_destruct
