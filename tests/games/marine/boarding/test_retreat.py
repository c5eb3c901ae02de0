import pytest

from sixfold.games.marine.boarding.moves import ChoosePartyMove
from sixfold.games.marine.boarding.retreat import after_fight
from sixfold.games.marine.boarding.tactics import choose_move
from sixfold.games.marine.combat.wounded import take_prisoners
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT, UP
from tests.games.marine.helpers import BOOK, aboard, assault, fight, figure, force, marine, party, script


@pytest.mark.parametrize(("lock", "behind"), [(0, 1), (2, 0)])
def test_defenders_cannot_fall_back_through_sealed_doors(lock, behind):
    boarding = aboard(ours := party("1"), model="trader", entry="1")
    boarding.ship.sections["7"].lock = lock
    after_fight(script(), boarding, ours, fight(ours.commit(), [figure(status=LEFT)]))
    assert (len(boarding.ship.sections["7"].defenders), boarding.enemy_losses) == (behind, 1 - behind)


@pytest.mark.parametrize(("fit", "move"), [(1, "enter:10"), (3, "enter:7")])
def test_the_regular_bot_takes_a_spent_party_off_the_ship(fit, move):
    boarding = aboard(ours := party("3", *(marine() for _ in range(fit))))
    boarding.ashore = [marine(status=DEAD) for _ in range(6 - fit)]
    assert choose_move(ChoosePartyMove(boarding, ours, BOOK)).key == move


def test_taking_the_ship_frees_its_prisoners_and_their_record_stays():
    wounded, runaway = figure(status=OUT), figure()
    take_prisoners(script(), force("them", [figure()]), force("us", [wounded]))
    force("us", [runaway], last_stand=True).leave([runaway], ordered=False)
    boarding = aboard(party("B"))
    boarding.ship.sections["B"].defenders, boarding.ashore = [], [wounded, runaway]
    assert assault(boarding).step(script()).result == "us"
    assert (wounded.status, wounded.carried, wounded.freed) == (OUT, True, True)
    assert (runaway.status, runaway.freed, runaway.ran, runaway.left_table) == (UP, True, True, True)


def test_a_star_in_the_ranks_with_only_its_own_command_follows_its_leader():
    boarding = aboard(party("3", marine(rank="sergeant", by_the_rules=True), marine(star=True)))
    assault(boarding).step(ref := script())
    assert (ref.asked, boarding.parties[0].at) == ([], "7")


def test_a_challenge_aboard_costs_no_move():
    boarding = aboard(ours := party("3"))
    assault(boarding).step(ref := script("11", "challenge", "Rewire the lift", "easy", "tool", "dead", "yes"))
    assert ref.spent
    assert (ours.moved, ours.figures[0].status) == (False, UP)
