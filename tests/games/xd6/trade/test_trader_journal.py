"""The trader's journal keeps its bookkeeping in the background."""

from sixfold.api.matches import viewpoint
from sixfold.engine.rules.events import Weight
from sixfold.engine.view.seat_view import highlights, journal
from tests.playing import begin, sentences


def test_running_costs_are_minor_and_the_story_names_each_port_without_its_rules():
    match = begin("xd6/free-trader", 3)
    while not any(text.startswith("The month closes") for text in sentences(match)):
        match.answer(seat := viewpoint(match), match.hint(seat))
    lines = journal(match, match.seats[0].id)
    assert {line.weight for line in lines if line.text.startswith(("Salaries:", "Port dues:"))} == {Weight.MINOR}
    story = " ".join(line.text for line in highlights(lines))
    assert "On Caveth: Utopia and Jungle World." in story
    assert "House:" not in story
