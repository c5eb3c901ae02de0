import random

import pytest
from msgspec.structs import replace

import sixfold
from sixfold.api.matches import open_match
from sixfold.engine.match.match import StaleAnswerError
from sixfold.engine.match.record import DiceMode, Pace
from sixfold.engine.rules.prompts import Kind
from sixfold.engine.view.seat_view import decision, journal, seat_view
from sixfold.files.saves import SaveFile
from sixfold.inputs.errors import InputError
from sixfold_hunt.prompts import Rounds
from tests.example_game import hunt
from tests.playing import begin, sentences

UNDONE = "A decision was taken back after dice or a secret had been seen."


def test_an_answer_to_an_old_prompt_is_refused_though_the_new_one_looks_the_same():
    match = begin(hunt())
    token = match.token("hound")
    match.answer("hound", "1", token)
    with pytest.raises(StaleAnswerError):
        match.answer("hound", "1", token)
    assert sentences(match).count("The hound digs at den 1.") == 1


@pytest.mark.parametrize(
    ("answers", "wrong", "message"),
    [
        ([], "", "from 1 to 60 characters"),
        (["Rex"], "9", "from 3 to 5, not 9"),
        (["Rex"], "many", "not a whole number"),
        (["Rex", "3"], "bone,bone", "once at most"),
        (["Rex", "3"], "bone,lamp,rope", "from 1 to 2, not 3"),
        (["Rex", "3"], "cake", '"cake" is not one of the options'),
    ],
)
def test_a_wrong_answer_is_refused_and_changes_nothing(answers, wrong, message):
    match = begin(hunt(prepared=False))
    for answer in answers:
        match.answer("hound", answer)
    before = match.now
    with pytest.raises(InputError, match=message):
        match.answer("hound", wrong)
    assert match.now is before


def test_a_path_is_a_destination_or_a_whole_route():
    match = begin(hunt(den=3), people=["fox"])
    with pytest.raises(InputError, match="one den at most"):
        match.answer("fox", "3,4,5")
    match.answer("fox", "3,4")
    match.answer("fox", "5")
    assert match.now.stack.scenes[0].den == 5


def test_typed_faces_are_used_and_a_second_chance_is_asked_for_too():
    match = begin(hunt(den=5), dice=DiceMode.MINE)
    match.answer("hound", "5")
    for wrong, message in (("7", "not a face"), ("1 2", "takes 1 die, and you gave 2")):
        with pytest.raises(InputError, match=message):
            match.answer("hound", wrong)
    match.answer("hound", "6")
    assert decision(match, "hound").kind is Kind.FACES
    match.answer("hound", "2")
    assert match.result == "hound"
    assert [(roll.faces, roll.typed) for roll in journal(match, "hound")[0].rolls] == [((6,), True), ((2,), True)]


def test_my_dice_leave_the_bots_rolls_to_the_computer():
    for mode, expected in ((DiceMode.MINE, {"marines", ""}), (DiceMode.ALL, {"marines", "hishen", ""})):
        match, dice = begin("marine/firefight", dice=mode), random.Random(1)
        while match.result is None:
            asked = decision(match, "marines")
            match.answer(
                "marines", "".join(dice.choices("123456", k=asked.most)) if asked.kind is Kind.FACES else asked.default
            )
        assert {roll.side for line in journal(match, "marines") for roll in line.rolls if roll.typed} == expected


def test_rolling_on_stops_at_the_next_decision():
    match = begin("marine/boarding", dice=DiceMode.ALL)
    match.answer("marines", "roll-on")
    assert decision(match, "marines").kind is Kind.ONE
    match.answer("marines", match.hint("marines"))
    assert decision(match, "marines").kind is Kind.FACES


def test_turning_real_dice_on_in_mid_step_does_not_ask_for_rolls_already_made():
    match = begin("marine/boarding")
    before = sentences(match), match.token("marines")
    match.configure(replace(match.now.controls, dice=DiceMode.ALL))
    assert (sentences(match), match.token("marines")) == before


def test_key_pace_asks_less_but_plays_the_same_game():
    asked, stories = {}, {}
    for pace in Pace:
        match = begin("marine/boarding", seed=3, pace=pace)
        while match.result is None:
            match.answer("marines", match.hint("marines"))
        asked[pace], stories[pace] = match.now.tally.answered["marines"], sentences(match)
    assert asked[Pace.KEY] < asked[Pace.EVERY]
    assert stories[Pace.KEY] == stories[Pace.EVERY] == sixfold.play("marine/boarding", seed=3).journal


def test_finishing_a_fight_hands_the_seat_back_afterwards():
    match = begin("marine/boarding", seed=3)
    while "fight" not in match.spans():
        match.answer("marines", match.hint("marines"))
    match.finish("marines", "fight")
    assert list(match.spans()) == ["mission"]
    assert match.now.controls.seats["marines"].finishing == 0
    match.finish("marines", "mission")
    assert match.result in ("marines", "hishen")


def test_an_undo_that_crosses_no_roll_leaves_no_trace():
    match = begin(hunt(prepared=False))
    before = seat_view(match, "hound")
    match.answer("hound", "Fido")
    match.undo("hound")
    assert seat_view(match, "hound") == before


def test_undo_goes_back_answer_by_answer_keeps_notes_and_stops_at_a_chapter():
    match = begin(hunt(prepared=False))
    for answer in ("Fido", "5", "bone", "1", "2"):
        match.answer("hound", answer)
    match.note("hound", "Try {the} right next")
    match.undo("hound")
    match.undo("hound")
    assert sentences(match) == ["Fido takes up the chase", "Try {the} right next", UNDONE]
    with pytest.raises(InputError, match="nothing to undo"):
        match.undo("hound")


def test_an_ironman_game_has_no_undo():
    match = begin(hunt(), ironman=True)
    match.answer("hound", "1")
    with pytest.raises(InputError, match="ironman"):
        match.undo("hound")


def test_a_step_whose_record_no_longer_fits_starts_again_and_says_so(tmp_path, monkeypatch):
    with SaveFile(tmp_path / "old.sixfold") as save:
        match = begin(hunt(prepared=False), store=save)
        match.answer("hound", "Fido")
        match.answer("hound", "5")
    monkeypatch.setattr(Rounds, "limits", lambda _: (2, 4))
    with SaveFile(tmp_path / "old.sixfold") as save:
        match = open_match(save)
        assert decision(match, "hound").question == "What is the hound called?"
        assert sentences(match) == ["The rules have changed since this game was saved, so this step starts again."]


def test_a_bot_that_raises_makes_the_standard_move_with_a_notice():
    class Broken:
        def decide(self, view, prompt, rng):
            raise KeyError("oops")

    played = sixfold.play("marine/firefight", seed=2, bots=[Broken(), "regular"])
    assert played.result == sixfold.play("marine/firefight", seed=2).result
    assert any("bot failed (KeyError: 'oops')" in line for line in played.journal)
