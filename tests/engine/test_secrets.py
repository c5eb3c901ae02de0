"""A secret moves nothing that the other seat sees."""

import msgspec
import pytest

from sixfold.engine.match.match import ConsentNeededError, StaleAnswerError
from sixfold.engine.match.record import DiceMode
from sixfold.engine.rules.bots import RANDOM, VETERAN
from sixfold.engine.rules.game import OVERSEER
from sixfold.engine.view.seat_view import journal, seat_view
from sixfold.inputs.errors import InputError
from sixfold.lab.simulation import simulate
from tests.example_game import hunt
from tests.playing import begin, sentences

BOTH = ["hound", "fox"]


def seen(match, seat="hound"):
    return msgspec.json.encode(seat_view(match, seat), enc_hook=str)


@pytest.mark.parametrize("seed", range(8))
def test_the_hound_sees_the_same_wherever_the_fox_is(seed):
    """In den 6 the fox makes secret rolls and gets secret prompts; in den 5 it does neither."""
    shallow, deep = begin(hunt(den=5), seed), begin(hunt(den=6), seed)
    while shallow.result is None:
        assert seen(shallow) == seen(deep)
        assert shallow.hint("hound", RANDOM) == deep.hint("hound", RANDOM)
        assert shallow.hint("hound", VETERAN) == deep.hint("hound", VETERAN)
        errors = []
        for match in (shallow, deep):
            with pytest.raises(InputError) as refusal:
                match.answer("hound", "7")
            errors.append(str(refusal.value))
            match.answer("hound", "2")
        assert errors[0] == errors[1]
    assert seen(shallow) == seen(deep)
    assert sum("tunnel" in line for line in sentences(deep, "fox")) == 3
    assert not any("tunnel" in line for line in sentences(shallow, "fox"))


def test_the_referees_seat_reads_everything():
    match = begin(hunt(den=6))
    match.answer("hound", "2")
    assert sentences(match, OVERSEER.id) == sentences(match, "fox") != sentences(match, "hound")
    assert seat_view(match, OVERSEER.id).board.counters
    assert not seat_view(match, "hound").board.counters


def test_the_computer_makes_a_secret_roll_even_with_real_dice():
    match = begin(hunt(den=6), dice=DiceMode.ALL)
    match.answer("hound", "2")
    assert seat_view(match, "hound").decision.question == "Nose, Rex"
    assert [roll.rule for line in journal(match, "fox") for roll in line.rolls] == ["Tunnel"]


def test_the_seed_is_hidden_until_the_end():
    match = begin(hunt(), seed=987654321)
    assert b"987654321" not in seen(match)
    match.finish("hound", "chase")
    assert seat_view(match, "hound").seed == 987654321


@pytest.mark.parametrize("order", [BOTH, BOTH[::-1]])
def test_sealed_orders_come_in_any_order_and_show_nothing_until_both_are_in(order):
    match, answers = begin(hunt(den=5), people=BOTH), {"hound": "3", "fox": "4"}
    before = seen(match, order[1])
    match.answer(order[0], answers[order[0]])
    assert seen(match, order[1]) == before
    assert seat_view(match, order[0]).decision is None
    with pytest.raises(StaleAnswerError):
        match.answer(order[0], answers[order[0]])
    match.answer(order[1], answers[order[1]])
    assert "The hound digs at den 3." in sentences(match)
    assert match.now.stack.scenes[0].den == 4


def test_a_sealed_order_can_be_taken_back_unnoticed():
    match = begin(hunt(), people=BOTH)
    before = seen(match)
    match.answer("fox", "4")
    match.undo("fox")
    assert seen(match) == before


def test_an_undo_across_a_roll_needs_the_other_players_consent_and_is_noted():
    match = begin(hunt(), people=BOTH)
    match.answer("fox", "4")
    match.answer("hound", "1")
    with pytest.raises(ConsentNeededError, match="Fox"):
        match.undo("hound")
    assert "The hound digs at den 1." in sentences(match)
    match.undo("hound", consent=["fox"])
    assert sentences(match, "fox") == ["A decision was taken back after dice or a secret had been seen."]


def test_a_bot_looks_ahead_from_its_view_alone():
    """The fox stays in den 5. The plodder always digs at 1; looking ahead digs where the scent is, but cannot peek."""
    assert simulate(*hunt(den=5), games=60, seed=1, jobs=1).results["hound"] == 0
    assert 20 < simulate(*hunt(den=5), games=60, seed=1, jobs=1, bots=[VETERAN, "regular"]).results["hound"] < 55
    hints = {begin(hunt(den=5), seed).hint("hound", VETERAN) for seed in range(20)}
    assert hints == {"4", "5", "6"}
