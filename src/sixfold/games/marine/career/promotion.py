"""Rising in rank, and being busted (pp. 13-14)."""

from functools import partial

from sixfold.dice.rolls import passes
from sixfold.engine.people.records import Milestone, RecordEvent
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Band, Option
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.career.prompts import CareerChoice, odds_of
from sixfold.games.marine.career.records import entry, note
from sixfold.games.marine.career.roster import take_post
from sixfold.games.marine.career.service import SQUAD, BoardRule, Service
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import Attribute, Rank
from sixfold.games.marine.rulebook import MarineReferee

REVIEW_BOARD = Source("Review Board", 13, {2: "Confirmed", 1: "Try again in six months", 0: "Passed over for good"})
RANKS = tuple(Rank)
_WAIT, _PUT_OFF = 6, 3
ATTRIBUTE_DICE = {
    Attribute.BORN_LEADER: 1,
    Attribute.CHARISMATIC: 1,
    Attribute.INITIATIVE: 1,
    Attribute.SLOW_TO_REACT: -1,
    Attribute.COWARD: -2,
    Attribute.DRUNKARD: -2,
}
_VERDICTS = {2: Band(Tone.BEST, "Promoted"), 1: Band(Tone.EVEN, "Not yet"), 0: Band(Tone.WORST, "Passed over for good")}


class RankChanged(RecordEvent, tag="RankChanged"):
    star: Figure
    rank: Rank
    month: int
    up: bool

    def text(self) -> str:
        return f"{self.star.name} is {'promoted' if self.up else 'busted'} to {self.rank.label}."

    def weight(self) -> Weight:
        return Weight.MAJOR


def next_rank(rank: Rank) -> Rank | None:
    return None if rank is RANKS[-1] else RANKS[RANKS.index(rank) + 1]


def board_modifiers(service: Service, rank: Rank) -> list[Modifier]:
    """Each kind of medal counts once, and so does every past failure, unless an option limits them to this rank."""
    star, prospects = service.star, service.prospects
    for_life = service.ways.review_board is BoardRule.COMPULSORY
    dice = {attribute.label: ATTRIBUTE_DICE.get(attribute, 0) for attribute in star.figure.attributes}
    dice |= {
        "Major Medal": 2 if star.major_medals else 0,
        "Medal": 1 if star.medals else 0,
        "Assumed command": int(prospects.assumed_command),
        "Met a member": prospects.met_member,
        "Failed before": -(sum(prospects.failures.values()) if for_life else prospects.failures.get(rank, 0)),
        "Busted": -2 * prospects.busted,
    }
    return [Modifier(name, amount, "d6") for name, amount in dice.items() if amount]


def review_board(ref: Referee, star: Figure, modifiers: list[Modifier]) -> int:
    dice = 2 + sum(modifier.amount for modifier in modifiers)
    return ref.roll(passes(dice, star.rep, 2), REVIEW_BOARD, star, modifiers)


def review(ref: MarineReferee, service: Service, at_once: bool = False) -> None:
    """The check at each month's end, or `at_once` for a medal (R12). Private 1st Class needs no board."""
    prospects, rank = service.prospects, next_rank(service.rank)
    if rank is None or rank is prospects.passed_over or service.fame < ref.rulebook.career.ranks[rank]:
        if at_once:
            ref.say("The medal brings {} before the Review Board, but no promotion is due.", service.star)
        return
    if rank is Rank.PRIVATE_1ST_CLASS:
        _promote(ref, service, rank)
    elif at_once or service.month >= prospects.next_board:
        _hold_board(ref, service, rank)


def _hold_board(ref: MarineReferee, service: Service, rank: Rank) -> None:
    prospects, modifiers = service.prospects, board_modifiers(service, rank)
    rule = partial(review_board, star=service.star.figure, modifiers=modifiers)
    dice = max(2 + sum(modifier.amount for modifier in modifiers), 0)
    about = "; ".join([f"{dice}d6 against Rep {service.star.figure.rep}, needing two passes", *map(str, modifiers)])
    warning = "With fewer than two dice, you cannot be promoted." if dice < 2 else ""
    offers = {True: Option("Go before the board", warning, odds=odds_of(ref, rank.label, rule, _VERDICTS))}
    if service.ways.review_board is BoardRule.DEFERRABLE:
        offers[False] = Option("Put it off", "A medal, or a friend on the board, would add dice.")
    wise = dice >= 2 or False not in offers
    offers = {wise: offers[wise]} | offers
    if not ref.ask(SQUAD, CareerChoice(f"The Review Board will see you for {rank.label}", f"{about}.", offers, wise)):
        prospects.next_board = service.month + _PUT_OFF
        ref.say("{} puts off the Review Board.", service.star, weight=Weight.MINOR)
        return
    passed = rule(ref)
    prospects.next_board, prospects.met_member, prospects.assumed_command = service.month + _WAIT, 0, False
    if passed == 2:
        _promote(ref, service, rank)
    elif passed:
        prospects.failures[rank] = prospects.failures.get(rank, 0) + 1
        verdict = f"found not yet ready for {rank.label}"
        note(ref, service, service.star, f"goes before the board, and is {verdict}", f"was {verdict}")
    else:
        prospects.passed_over = rank
        verdict = f"passed over for {rank.label}"
        note(ref, service, service.star, f"is {verdict}, and for good", f"was {verdict}")


def _promote(ref: MarineReferee, service: Service, rank: Rank) -> None:
    commands, before = ref.rulebook.career.commands, service.rank
    service.star.figure.rank = rank
    service.prospects.highest_rank = max(service.prospects.highest_rank, rank, key=RANKS.index)
    record = entry(service, service.star, Milestone.PROMOTED, f"was promoted to {rank.label}")
    ref.tell(RankChanged(service.star.figure, rank, service.month, up=True, entries=[record]))
    if service.officer and rank is not Rank.LIEUTENANT and commands.get(rank) != commands.get(before):
        posting = f"given {commands[rank]}"
        note(
            ref,
            service,
            service.star,
            f"is {posting}, and still goes into action with the old platoon",
            f"was {posting}",
        )
    take_post(ref, service)


def bust(ref: MarineReferee, service: Service, rank: Rank) -> None:
    service.star.figure.rank = rank
    service.prospects.busted += 1
    record = entry(service, service.star, Milestone.DEMOTED, f"was busted to {rank.label}")
    ref.tell(RankChanged(service.star.figure, rank, service.month, up=False, entries=[record]))
    take_post(ref, service)


def bust_for_lost_fame(ref: MarineReferee, service: Service) -> None:
    needs = ref.rulebook.career.ranks
    if service.rank is not RANKS[0] and service.fame < needs[service.rank]:
        lower = [rank for rank in RANKS[1 : RANKS.index(service.rank)] if needs[rank] <= service.fame]
        bust(ref, service, (RANKS[0], *lower)[-1])
