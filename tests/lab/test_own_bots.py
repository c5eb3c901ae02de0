"""A user's bot that fails or hangs does not stop the game, and its opponent is told."""

import threading

import sixfold
from tests.example_game import hunt


class Sleeper:
    def __init__(self):
        self.woken = threading.Event()

    def decide(self, view, prompt, rng):
        self.woken.wait()


class Blabber:
    def decide(self, view, prompt, rng):
        raise ValueError("I am in den 5")


def test_the_opponent_is_told_but_not_the_errors_words():
    told = sixfold.play(hunt(), seed=1, bots=["regular", Blabber()]).journal
    assert "The bot that plays Fox failed, so a standard move was made." in told
    assert "I am in" not in " ".join(told)


def test_a_bot_that_hangs_gets_the_standard_move_after_its_time():
    played = sixfold.play(hunt(), seed=1, bots=[sleeper := Sleeper(), "regular"], bot_seconds=0.01)
    run = sixfold.simulate(hunt(), 2, seed=1, bots=[sleeper, "regular"], bot_seconds=0.01)
    sleeper.woken.set()
    assert (played.result, "more than 0.01 seconds" in played.journal[0]) == ("fox", True)
    assert run.bot_faults == 2 * 3  # a dig in each of three rounds
