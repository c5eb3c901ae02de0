"""The debrief of a finished game, made from one seat's own journal and the boards that it was shown."""

from collections import Counter as Count
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import NamedTuple

from sixfold.engine.match.journal import JournalLine
from sixfold.engine.match.match import Match
from sixfold.engine.people.records import Milestone
from sixfold.engine.rules.events import Weight, counted, joined
from sixfold.engine.rules.game import Seat
from sixfold.engine.view.drawing import Card, Counter, Stance, Stroke
from sixfold.engine.view.replay import Moment, frame, moments
from sixfold.engine.view.seat_view import facts_by_line
from sixfold.lab.life_story import LifeStory

_MOST_TURNING_POINTS = 5
_MOST_NAMED = 3
_FAIR_FACE = NormalDist(3.5, (35 / 12) ** 0.5)
_FATES = {Stance.DOWN: "Down", Stance.DESTROYED: "Lost", Stance.GONE: "Left the field"}
_FALLEN = (Stance.DOWN, Stance.DESTROYED)
_ATTACKS = (Stroke.HIT, Stroke.MISS, Stroke.CLASH)


@dataclass
class UnitStory:
    name: str
    counter: Counter  # as it was last seen
    attacks: int = 0
    hits: int = 0
    felled: list[str] = field(default_factory=list)
    fell_to: str = ""
    end: str = ""  # the word that the board showed as it fell
    tally: str = ""  # of a whole career

    @property
    def lost(self) -> bool:
        return self.counter.stance is Stance.DESTROYED

    @property
    def fate(self) -> str:
        if self.counter.stance not in _FATES:
            return "Came through"
        return self.counter.status or self.end[:1].upper() + self.end[1:] or _FATES[self.counter.stance]

    @property
    def deeds(self) -> str:
        more = len(self.felled) - _MOST_NAMED
        felled = [*self.felled[:_MOST_NAMED], f"{more} more"] if more > 1 else self.felled
        said = (
            self.tally,
            felled and f"Brought down {joined(felled)}.",
            self.attacks == 1 and f"One attack, which {'hit' if self.hits else 'missed'}.",
            self.attacks > 1 and f"Landed {self.hits or 'none'} of {self.attacks} attacks.",
            self.fell_to and self.counter.stance in _FALLEN and f"Fell to {self.fell_to}.",
        )
        return " ".join(words for words in said if isinstance(words, str) and words)


class Debrief(NamedTuple):
    cost: str  # the seat's own dead and fallen; for an onlooker, everyone's
    objectives: tuple[Card, ...]
    sides: list[tuple[str, list[UnitStory]]]  # the seat's own first
    turning_points: list[tuple[int, str]]  # each with its moment in the replay
    luck: list[str]


def debrief(match: Match, name: str) -> Debrief:
    """A career's covers all of it. Any other campaign's covers the last month, and its own pages have the rest."""
    seat, sides = match.seat(name), list(match.game.sides(match.scenario))
    story = moments(match, seat)
    months = [at for at, each in enumerate(story) if any(line.weight is Weight.PART for line in each.lines)]
    start = months[-1] if months else 0
    units, falls = _follow_units(match, seat, story, start)
    by_side = [(side, [unit for unit in units if unit.counter.side == at]) for at, side in enumerate(sides)]
    by_side.sort(key=lambda pair: pair[0] != seat.side)
    ours = [unit for side, own in by_side if seat.side not in sides or side == seat.side for unit in own]
    board = frame(match, seat, story[-1]).board
    ending = Debrief(
        cost=_cost(ours),
        objectives=tuple(card for card in board.cards if card.title.startswith("Objectives")),
        sides=[
            (side, sorted(own, key=lambda unit: (not unit.lost, -len(unit.felled)))) for side, own in by_side if own
        ],
        turning_points=_turning_points(story, start, falls),
        luck=list(luck([line for each in story for line in each.lines], sides, match.game.lucky_dice)),
    )
    life = LifeStory.of(facts_by_line(match, seat.id, match.game.life_events) if match.game.life_events else {})
    if not life.records:
        return ending
    for unit in units:
        if record := life.records.get(unit.counter.id):
            unit.tally, unit.end = record.tally, "".join(end.line for end in record.of(Milestone.FELL))
    return ending._replace(cost=life.cost(), objectives=life.memorial(), turning_points=life.turning_points(story))


def _cost(units: Sequence[UnitStory]) -> str:
    fates = {Stance.DESTROYED: "lost", Stance.DOWN: "put out of action"}
    named = {words: [unit.name for unit in units if unit.counter.stance is stance] for stance, words in fates.items()}
    return " ".join(
        f"{joined(who)} {'was' if len(who) == 1 else 'were'} {words}." for words, who in named.items() if who
    )


def _follow_units(match: Match, seat: Seat, story: Sequence[Moment], start: int) -> tuple[list[UnitStory], set[int]]:
    """Everyone who fought or stood on the last board, and the numbers of the lines in which someone fell."""
    units: dict[tuple[str, str], UnitStory] = {}  # a later fight may give an id to someone else
    present: dict[str, UnitStory] = {}
    last_hit: dict[str, UnitStory] = {}
    falls = set()
    for moment in story[start:]:
        marks = [(line, effect) for line in moment.lines for effect in line.effects]
        fought = any(effect.stroke in _ATTACKS for _, effect in marks)
        if not (fought or moment is story[-1] or any(line.weight is Weight.MAJOR for line in moment.lines)):
            continue
        counters = frame(match, seat, moment).board.counters
        closing = moment is story[-1] and (not units or any(counter.id in present for counter in counters))
        for counter in counters:
            known = present.get(counter.id)
            name = counter.name or (known.name if known else counter.note.partition(":")[0])
            if fought or counter.stance in _FALLEN or (counter.id, name) in units or closing:
                present[counter.id] = units.setdefault((counter.id, name), UnitStory(name, counter))
                present[counter.id].counter = counter
        for line, effect in marks:
            actor, target = present.get(effect.source), present.get(effect.target)
            if actor and effect.stroke in _ATTACKS:
                actor.attacks += 1
                if effect.stroke is not Stroke.MISS:
                    actor.hits += 1
                    last_hit[effect.target if target else ""] = actor  # a hidden target is hit by way of its place
            if target and line.weight is Weight.MAJOR and target.counter.stance in _FALLEN and not target.fell_to:
                falls.add(line.number)
                target.end = effect.label
                if victor := last_hit.pop(effect.target, None) or last_hit.pop("", None):
                    victor.felled.append(target.name)
                    target.fell_to = victor.name
    # A counter that did nothing and that the journal never names is a marker, such as a torpedo on its way.
    said = " ".join(line.text for moment in story for line in moment.lines)
    return [unit for unit in units.values() if unit.deeds or unit.counter.stance in _FATES or unit.name in said], falls


def _turning_points(story: Sequence[Moment], start: int, falls: set[int]) -> list[tuple[int, str]]:
    """The moments of most weight, with first blood and the last blow always among them."""
    closing = next(
        (line for each in reversed(story) for line in reversed(each.lines) if line.weight is Weight.MAJOR), None
    )
    start = next((at for at in range(start, len(story)) if any(line.effects for line in story[at].lines)), start)
    told = {
        number: lines
        for number, each in enumerate(story[start:], start + 1)
        if (lines := [line for line in each.lines if line.weight is Weight.MAJOR and line is not closing])
    }
    bloody = [number for number, lines in told.items() if any(line.number in falls for line in lines)]
    ranked = sorted(told, key=lambda n: (n not in bloody[:1] + bloody[-1:], n not in bloody, -len(told[n]), -n))
    return [(n, " ".join(line.text for line in told[n][:8])) for n in sorted(ranked[:_MOST_TURNING_POINTS])]


def luck(lines: Sequence[JournalLine], sides: Sequence[str], which_are_lucky: str) -> Iterator[str]:
    """Each side's average face, ranked among fair dice by the normal approximation."""
    thrown = {side: Count(f for line in lines for r in line.rolls if r.side == side for f in r.faces) for side in sides}
    for side, faces in thrown.items():
        if dice := faces.total():
            mean = sum(faces.elements()) / dice
            below = NormalDist(_FAIR_FACE.mean, _FAIR_FACE.stdev / dice**0.5).cdf(mean)
            rank = f"{'higher' if below > 0.5 else 'lower'} than in {min(max(below, 1 - below), 0.99):.0%} of games"
            verdict = "too few to judge" if dice < 6 else "ordinary luck" if 0.2 < below < 0.8 else rank
            yield f"{side[:1].upper()}{side[1:]}: {counted(dice, 'die', 'dice')} averaging {mean:.1f}, {verdict}."
    if any(thrown.values()):
        yield f"Fair dice average 3.5. {which_are_lucky}"
