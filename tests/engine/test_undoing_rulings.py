"""A ruling is made once, asks a stale question again, and is taken back alone."""

import re

import pytest

from sixfold.api.matches import open_match, viewpoint
from sixfold.dice.stream import Stream
from sixfold.engine.rules.prompts import Kind
from sixfold.engine.rules.scenes import Snapshot
from sixfold.engine.rulings.making import ROLLS, rule, rule_on, rulings
from sixfold.engine.rulings.undoing import ruling_is_latest, undo_ruling
from sixfold.engine.view.seat_view import decision
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from sixfold.inputs.errors import InputError
from tests.engine.test_rulings import find
from tests.playing import begin, sentences, some_answer


def state(match):
    return Snapshot.of(match.now.stack), match.now.tally.nudges, [match.token(seat.id) for seat in match.seats]


def value_of(match, words):
    return find(match, words).default


def play_until(match, words):
    while words not in decision(match, seat := viewpoint(match)).question:
        match.answer(seat, match.hint(seat))
    return seat


@pytest.mark.parametrize("id", ["marine/boarding", "marine/career", "xd6/shootout", "xd6/free-trader", "gear/duel"])
def test_any_rulings_are_undone_one_by_one_back_to_the_same_state(id):
    match, rng = begin(id, seed=3), Stream(1, id)
    for number in range(6):
        if match.result:
            break
        states = []
        for _ in range(2):
            asked = rng.choice(rulings(match)).decision
            states.append(state(match))
            numeric = asked.kind is Kind.NUMBER
            answer = rng.choice(
                [str(asked.least), str(asked.most)] if numeric else [each.key for each in asked.options] or ["words"]
            )
            rule(match, asked.token, answer)
            assert ruling_is_latest(match)
        for before in reversed(states):
            undo_ruling(match)
            assert state(match) == before
        match.answer(*some_answer(match, number))


@pytest.mark.parametrize("id", ["gear/duel", "gear/tracker", "fleet/submarine-hunt", "xd6/dogfight"])
def test_no_two_rulings_read_alike_in_the_journal(id):
    match = begin(id, seed=2)
    for _ in range(3):  # until the units are on the board
        match.answer(seat := viewpoint(match), match.hint(seat))
    questions = [each.decision.question for each in rulings(match) if each.group != ROLLS]
    assert len(set(questions)) == len(questions) > 10


def test_undoing_a_ruling_keeps_the_answers_and_notes_that_came_after_it():
    plain, ruled = begin("marine/firefight", seed=6), begin("marine/firefight", seed=6)
    rule(ruled, find(ruled, "Hishen: next roll").token, "0")
    for match in (plain, ruled):
        match.answer("marines", "go")
    ruled.note("marines", "Hold the door")
    undo_ruling(ruled)
    assert state(ruled) == state(plain)
    assert {"Hold the door", "The referee took back a ruling."} <= set(sentences(ruled))
    with pytest.raises(InputError, match="no ruling"):
        undo_ruling(ruled)


def test_a_players_undo_leaves_later_rulings_standing():
    match = begin("gear/duel", seed=6)
    asked = decision(match, seat := viewpoint(match))
    match.answer(seat, asked.default)
    rule(match, find(match, "next roll").token, "2")
    match.undo(seat)
    assert (decision(match, seat).question, value_of(match, "next roll")) == (asked.question, "2")


def test_overruling_a_roll_lists_what_it_takes_back_and_undo_restores_it():
    match = begin("marine/firefight", seed=6)
    rule(match, find(match, "Reyes's Rep").token, "2", "shaken")
    before = state(match)
    roll = next(each.decision for each in rulings(match) if each.group == ROLLS)
    rule(match, roll.token, next(option.key for option in roll.options if option.key != roll.default))
    assert "Taken back: The referee rules: Reyes's Rep in this mission is now 2 (shaken)." in sentences(match)
    undo_ruling(match)
    assert state(match) == before


def test_someone_ruled_dead_is_not_still_asked_to_shoot():
    match = begin("xd6/shootout", seed=2)
    seat = play_until(match, "Quick Draw")
    fate = next(
        each.decision
        for each in rulings(match)
        if "dead" in [o.key for o in each.decision.options] and "Kira" in each.decision.question
    )
    rule(match, fate.token, "dead")
    assert "Quick Draw" not in decision(match, seat).question


def test_money_that_is_charged_cannot_still_be_spent():
    match = begin("xd6/free-trader", seed=3)
    seat = play_until(match, "How many spaces")
    most = decision(match, seat).most
    rule(match, find(match, "A charge").token, "245,000", "a fine")
    assert "The referee charges the crew 245,000 Cr (a fine)." in sentences(match)
    asked = decision(match, seat)
    assert "How many spaces" not in asked.question or asked.most < most


def test_a_sheet_with_one_bad_value_changes_nothing():
    match = begin("marine/firefight", seed=6)
    before = state(match)
    with pytest.raises(InputError, match="from 1 to 6") as refusal:
        rule_on(match, {"a1.rep": "2", "a2.rep": "9"})
    assert (refusal.value.path, state(match)) == (("a2.rep",), before)


def test_the_screen_in_chromium_rules_on_two_fields_once_and_undoes_them_together(page, server):
    with SaveFile(new_save_path("fight")) as save:
        begin("marine/firefight", seed=6, store=save)
    table = f"{server.url}/play/{save.path.stem}"

    def reps():
        with SaveFile(save.path) as opened:
            match = open_match(opened)
            return [
                each.decision.default for each in rulings(match) if each.decision.token in ("a1.rep", "a2.rep")
            ], sum("The referee rules" in line for line in sentences(match))

    before = reps()
    page.goto(f"{table}/referee")
    page.fill("[name='is.a1.rep']", "1")
    page.fill("[name='is.a2.rep']", "2")
    with page.expect_request(re.compile("/referee")) as sent:
        page.get_by_role("button", name="Rule", exact=True).dblclick()
    page.wait_for_url(table)
    page.request.post(
        f"{table}/referee", data=sent.value.post_data, headers={"Content-Type": "application/x-www-form-urlencoded"}
    )
    assert reps() == (["1", "2"], 2)
    page.get_by_role("button", name="Undo ruling").click()
    page.get_by_role("button", name="Undo", exact=True).wait_for()
    assert reps() == before
