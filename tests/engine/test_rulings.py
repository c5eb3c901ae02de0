import pytest

from sixfold.api.matches import open_match
from sixfold.engine.rulings.making import ROLLS, rule, rulings
from sixfold.engine.view.seat_view import decision, journal
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from sixfold.games.marine.career.sheets import service_in
from sixfold.inputs.errors import InputError
from tests.example_game import hunt
from tests.playing import begin, sentences


def find(match, words):
    return next(ruling.decision for ruling in rulings(match) if words in ruling.decision.question)


def test_an_overruled_roll_changes_what_followed_even_after_the_end(tmp_path):
    with SaveFile(tmp_path / "game.sixfold") as save:
        match = begin(hunt(den=5), seed=2, store=save)
        match.answer("hound", "5")
        match.note("hound", "Got him")
        assert match.result == "hound"
        rule(match, find(match, "Nose").token, "no")
        rule(match, find(match, "Nose").token, "no")  # the second chance that the first ruling bought
        assert match.result is None
        story = sentences(open_match(save))
    assert story == sentences(match)
    assert sum(line.startswith("The referee rules: Nose, Rex") and line.endswith("is now no.") for line in story) == 2
    assert "Got him" in story
    assert [roll.reading for line in journal(match, "hound") for roll in line.rolls] == ["no (overruled)"] * 2


def test_a_secret_roll_is_not_listed():
    match = begin(hunt(den=6))
    match.answer("hound", "1")
    assert {ruling.decision.question[:4] for ruling in rulings(match) if ruling.group == ROLLS} == {"Nose"}


def test_a_modifier_goes_on_that_sides_next_roll_alone_and_stays_within_its_readings():
    match = begin("marine/firefight", seed=6)
    rule(match, find(match, "Marines: next roll").token, "-9")
    match.answer("marines", "go")
    first, *others = [roll for line in journal(match, "marines") for roll in line.rolls if roll.rule == "Shooting"]
    assert (first.who, first.reading, first.modifiers[-1]) == ("Reyes", "pass 0", "Referee -9")
    assert not any("Referee" in " ".join(roll.modifiers) for roll in others)


def test_an_edited_sheet_changes_the_odds_at_once_and_survives_a_save(tmp_path):
    with SaveFile(tmp_path / "game.sixfold") as save:
        match = begin("marine/firefight", seed=6, store=save)
        before = decision(match, "marines").options[0].odds
        rule(match, find(match, "Reyes's Rep").token, "1")
        reopened = open_match(save)
        assert reopened.now.stack.scenes[-1].force("marines").figures[0].rep == 1
        assert decision(reopened, "marines").options[0].odds != before
        assert "The referee rules: Reyes's Rep in this mission is now 1." in sentences(reopened)


def test_a_ruling_in_mid_step_leaves_the_question_open():
    match = begin("marine/career", seed=6)
    match.answer("squad", "gaea-prime")
    token = match.token("squad")
    rule(match, find(match, "Fame").token, "42")
    assert (match.token("squad"), service_in(match.now.stack).fame) == (token, 42)
    match.answer("squad", decision(match, "squad").default, token)
    assert service_in(match.now.stack).fame == 42


def test_a_ruling_that_cannot_stand_changes_nothing():
    match = begin("marine/firefight", seed=6)
    before = match.now
    for key, value, message in (
        (find(match, "Reyes's Rep").token, "9", "from 1 to 6"),
        ("gone", "1", "no longer open"),
    ):
        with pytest.raises(InputError, match=message):
            rule(match, key, value)
    assert match.now is before
    ironman = begin("marine/firefight", seed=6, ironman=True)
    assert rulings(ironman) == []
    with pytest.raises(InputError, match="ironman"):
        rule(ironman, "a1.rep", "1")


def test_the_referees_screen(client):
    with SaveFile(new_save_path("fight")) as save:
        begin("marine/firefight", seed=6, store=save)
    screen = f"/play/{save.path.stem}/referee"
    assert "Advantage" in client.get(screen).text
    refused = client.post(screen, data={"ruling": "a1.rep", "value": "77"})
    assert (refused.status_code, 'value="77"' in refused.text) == (422, True)
    assert "in this mission is now 3" in client.post(screen, data={"ruling": "a1.rep", "value": "3"}).text
