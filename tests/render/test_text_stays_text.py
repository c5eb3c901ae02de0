"""The parts that are set in Python, where no template escapes for them."""

from fractions import Fraction
from xml.etree import ElementTree

from sixfold.engine.match.journal import JournalLine, RollNote
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.previews import Pointing, Preview, Prospect, Threat
from sixfold.engine.rules.prompts import Kind
from sixfold.engine.view.drawing import Board, Counter, Effect, Ground, Place, Stroke, Tone, box
from sixfold.engine.view.previews import Outlook
from sixfold.engine.view.seat_view import Chance, Offer
from sixfold.render.svg import board_svg
from sixfold.web.table.journal_html import journal_lines
from sixfold.web.table.options_html import OptionList

ODD = '"><i>&'  # left as it is, this would not parse
COUNTER = Counter(ODD, (5, 5), 0, ODD, ODD, 80, ODD, ODD, ODD, status=ODD, note=ODD)
BOARD = Board(ODD, 10, 10, (Place(ODD, box(0, 0, 5, 5), ground=Ground.CELL),), counters=(COUNTER,))
TAG = Effect(Stroke.TAG, ODD, label=ODD)
OFFER = Offer(ODD, ODD, ODD, ODD, "", (TAG,), ODD, (Chance(ODD, Tone.BEST, Fraction(1, 1000)),))
OUTLOOK = Outlook(BOARD, ODD, Pointing(), Preview(prospects=[Prospect(ODD, Threat(None, ODD, ODD))]), ())


def times_shown(markup):
    return "".join(ElementTree.fromstring(markup).itertext()).count(ODD)


def test_on_a_board():
    """The counter's note, name, caption and three pills, an event's tag and an enemy's figure."""
    assert times_shown(board_svg(BOARD, [TAG], [OFFER], ODD, OUTLOOK)) == 8


def test_in_the_journal():
    """The line, and its roll's rule, roller, target, test, modifier, reading and row."""
    roll = RollNote(ODD, ODD, (1, 6), ODD, who=ODD, modifiers=(ODD,), row=ODD, target=ODD)
    assert times_shown(journal_lines([JournalLine(1, ODD, Weight.PLAIN, (roll,), ())])) == 8
    assert times_shown(journal_lines([JournalLine(1, ODD, Weight.PLAIN, (), ())])) == 1


def test_in_an_option():
    """Its label and detail, and the title and band of its odds."""
    assert times_shown(OptionList(Kind.ONE, OUTLOOK, (), (), ()).items([(1, OFFER)])) == 4
