from sixfold.engine.match.journal import JournalLine
from sixfold.engine.rules.events import Weight
from sixfold.engine.view.seat_view import highlights


def test_the_story_is_plain_prose_and_skips_empty_months():
    told = [("January", "part"), ("In transit.", "minor"), ("February", "part"), ("Won.", "major"), ("Phew", "note")]
    lines = [JournalLine(number, text, Weight(weight), (), ()) for number, (text, weight) in enumerate(told)]
    story = [(line.text, line.weight) for line in highlights(lines)]
    assert story == [("February", "part"), ("Won.", "plain"), ("Phew", "note")]
