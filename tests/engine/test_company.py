"""Watchers, referees and replays."""

import pytest

from sixfold.api.matches import for_a_group, viewpoint
from sixfold.engine.match.record import Controls, DiceMode
from sixfold.engine.rules.game import OVERSEER, WATCHER
from sixfold.engine.rules.prompts import Kind
from sixfold.engine.rulings.levers import dial
from sixfold.engine.rulings.making import ROLLS, rule, rulings
from sixfold.engine.view.replay import frame, moments
from sixfold.engine.view.seat_view import decision, journal
from sixfold.files.documents import stock_scenario
from sixfold.inputs.errors import InputError
from sixfold_hunt.game import FOX, HOUND, Hunt
from tests.example_game import hunt
from tests.playing import begin, sentences


def test_a_referees_edit_is_spelled_out_for_nobody_else_where_there_are_secrets(monkeypatch):
    monkeypatch.setattr(Hunt, "levers", lambda _, stack: [dial("fox", "Fox", "The den", stack.scenes[0], "den", 1, 6)])
    match = begin(hunt())
    rule(match, "fox.den", "4")
    assert sentences(match) == sentences(match, WATCHER.id) == ["The referee changes something behind the screen."]
    assert sentences(match, OVERSEER.id)[-1] == "The referee rules: The den is now 4."


def test_screened_dice_fall_the_same_but_only_their_side_and_the_referee_see_them():
    plain, screened = begin(hunt()), begin(hunt())
    screened.configure(Controls(screened.now.controls.seats, screened=("hound",)))
    for match in (plain, screened):
        match.answer("hound", "1")

    def faces(match, seat):
        return [roll.faces for line in journal(match, seat) for roll in line.rolls]

    assert faces(screened, "referee") == faces(screened, "hound") == faces(plain, "fox") != []
    rule(screened, next(each.decision.token for each in rulings(screened) if each.group == ROLLS), "yes")
    assert faces(screened, "fox") == faces(screened, WATCHER.id) == []
    assert sentences(screened, "fox") == sentences(plain, "fox")


def test_each_character_types_their_own_dice():
    match, rollers = begin(for_a_group(stock_scenario("xd6/dogfight")), dice=DiceMode.MINE), set()
    for _ in range(20):
        asked = decision(match, seat := viewpoint(match))
        if asked.kind is Kind.FACES and asked.question.endswith(match.seat(seat).title):
            rollers.add(seat)
        match.answer(seat, asked.default)
    assert len(rollers) > 1


def test_a_traders_characters_are_asked_at_their_own_seats():
    playable = for_a_group(stock_scenario("xd6/free-trader"))
    characters = {seat.id for seat in playable.game.seats(playable.scenario)} - {"crew", "strangers"}
    assert any(characters & begin(playable, seed, ()).now.tally.asked.keys() for seed in range(5))


def test_a_replay_shows_each_move_as_each_seat_saw_it():
    match = begin(hunt(den=3), people=["hound", "fox"])
    for den in "454":
        with pytest.raises(InputError, match="still being played"):
            moments(match, FOX)
        match.answer("hound", "1")
        match.answer("fox", den)
    track = [frame(match, FOX, moment).board.counters[0].at[0] for moment in moments(match, FOX)]
    assert track == [250, 350, 450, 350]
    assert not any(frame(match, HOUND, moment).board.counters for moment in moments(match, HOUND))
