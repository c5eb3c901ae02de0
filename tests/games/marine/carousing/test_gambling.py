"""Gambling (pp. 48-49)."""

from collections import Counter
from itertools import islice, product

import pytest

from sixfold.games.marine.carousing.gambling import CardGame, gambling_odds
from tests.games.marine.helpers import chances, figure, play, script


def played(reps, faces):
    game = CardGame([figure(rep) for rep in reps], tuple(reps))
    return game, play(game, script(faces)).result is not None


def test_pass_2_stays_pass_1_costs_rep_and_pass_0_is_out():
    game, over = played([5, 4, 3], "55 45 44" + "16 44")
    assert (game.reps, over, game.fame) == ((4, -1, -1), True, 3)
    assert [player.rep for player in game.players] == [5, 4, 3]


@pytest.mark.parametrize(
    ("reps", "faces", "fame"), [([5, 4], "66 11", -2), ([5, 4, 4, 4], "11 66 11 11  66 11 11", -4)]
)
def test_the_stake_is_the_number_who_sat_down(reps, faces, fame):
    game, over = played(reps, faces)
    assert (over, game.fame) == (True, fame)


@pytest.mark.parametrize(
    ("reps", "faces", "fame"),
    [
        ([4, 4], "66 66", 1),
        ([4, 4, 4, 4], "11 66 66 11  66 66", 2),
        ([4, 4, 4], "11 66 11  66 66  5 2", 2),
        ([4, 4, 4], "11 66 11  66 66  3 3 1 2", 1),
        ([4, 4, 4, 4], "11 66 11 11  66 66 66  4 5 1", 1),
    ],
)
def test_those_who_go_out_together_split_the_pot_and_roll_for_the_odd_point(reps, faces, fame):
    game, over = played(reps, faces)
    assert (over, game.fame) == (True, fame)


def rounds_lasted(rep):
    """The chance that a lone player goes out in round 1, 2 and so on."""
    reps = {rep: 1.0}
    while True:
        after, out = Counter(), 0.0
        for (rep, chance), throw in product(reps.items(), product(range(1, 7), repeat=2)):
            if passed := sum(face <= min(rep, 5) for face in throw):
                after[rep - (passed == 1)] += chance / 36
            else:
                out += chance / 36
        yield out
        reps = after


@pytest.mark.parametrize("reps", [(5, 4), (3, 4, 3), (4, 3, 5, 3)])
def test_the_odds_match_a_race_between_independent_players(reps):
    ours, *theirs = (list(islice(rounds_lasted(rep), 120)) for rep in reps)

    def all_out_within(rounds):
        chance = 1.0
        for other in theirs:
            chance *= sum(other[:rounds])
        return chance

    wins = sum(out * all_out_within(index) for index, out in enumerate(ours))
    not_lost = sum(out * all_out_within(index + 1) for index, out in enumerate(ours))
    expected = {f"Wins {len(reps)}": wins, "Splits the pot": not_lost - wins, f"Loses {len(reps)}": 1 - not_lost}
    assert chances(gambling_odds([figure(rep) for rep in reps])) == pytest.approx(expected)
