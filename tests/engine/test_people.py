"""Service records and obituaries."""

from msgspec import to_builtins

from sixfold.engine.match.journal import JournalLine
from sixfold.engine.people.obituary import obituary
from sixfold.engine.people.person import Look, Person
from sixfold.engine.people.records import Milestone, RecordEntry, read_records
from sixfold.engine.rules.events import Weight
from sixfold.engine.view.seat_view import highlights


def entry(milestone, when, words, title="Pilot Kim", id="k", **counts):
    return RecordEntry(Person(id, "Kim", title, Look(id)), Milestone(milestone), when, words, **counts)


def record(*entries):
    return read_records([{}, *({"entries": to_builtins([each])} for each in entries)])["k"]


def test_an_obituary_is_made_of_what_is_on_the_record():
    kim = record(
        entry("joined", "spring", "joined the patrol"),
        entry("mission", "spring", "the fight at the ford", missions=1, kills=3, wounds=1, won=True),
        entry("mission", "spring", "the fight at the ford", id="other", missions=1, kills=9),
        entry("medal", "spring", "won the Iron Star"),
        entry("promoted", "summer", "was promoted to Ranger", "Ranger Kim"),
        entry("mission", "autumn", "the raid on the mine", "Ranger Kim", missions=1, kills=1, won=False),
        entry("fell", "autumn", "was killed in action", "Ranger Kim"),
    )
    assert (kim.tally, kim.fell) == ("2 missions · 4 downed · 1 wound · 1 medal", True)
    assert kim.card().rows[1] == ("spring", "Fight at the ford: won, 3 downed, wounded")
    assert obituary(kim) == (
        "Ranger Kim joined the patrol in spring, went on two missions and downed four of the enemy. "
        "Three of them fell in the fight at the ford. "
        "Kim came back from wounds once, was promoted to Ranger and won the Iron Star. "
        "The last mission was the raid on the mine, in autumn: Kim was killed in action."
    )


def test_an_obituary_claims_nothing_for_a_newcomer():
    kim = record(
        entry("joined", "spring", "joined the patrol"),
        entry("mission", "spring", "the raid on the mine", missions=1, wounds=1),
        entry("fell", "spring", "was left on the field"),
    )
    assert obituary(kim) == (
        "Pilot Kim joined the patrol in spring. "
        "The first mission was the last: Kim was left on the field during the raid on the mine."
    )


def test_a_paragraph_takes_the_place_of_its_chapters_lines_but_not_of_the_players_notes():
    weights = "major", "chapter", "major", "note", "story", "major"
    lines = [JournalLine(number, str(number), Weight(weight), (), ()) for number, weight in enumerate(weights)]
    assert [line.number for line in highlights(lines)] == [0, 1, 3, 4, 5]
