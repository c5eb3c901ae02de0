"""The Carousing Encounter (pp. 46-48): one Contact in the street and two in the bar."""

from copy import copy
from functools import partial

from msgspec import Struct

from sixfold.engine.rules.events import Weight, in_words, joined, spell
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.engine.rules.tables import RollTable
from sixfold.games.marine.carousing.busted import BustedPenalty, get_caught
from sixfold.games.marine.carousing.choices import BarAction, ChooseBarPlan, InviteSquadmates, is_available
from sixfold.games.marine.carousing.companionship import CompanionshipResult, SeekCompany, seek_companionship
from sixfold.games.marine.carousing.confrontation import Confrontation, roll_opponents
from sixfold.games.marine.carousing.events import OutingFameChanged, PeopleMet, Talked
from sixfold.games.marine.carousing.gambling import MOST_PLAYERS, CardGame
from sixfold.games.marine.carousing.people import (
    CIVILIANS,
    CRIMINALS,
    STAR_ARMY,
    Locals,
    gambler_reps,
    holds_grudges,
    spokesman,
    street_contact,
)
from sixfold.games.marine.checks.interaction import interact
from sixfold.games.marine.combat.improvise import take_challenge
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import UP
from sixfold.games.marine.rulebook import CivilianType, MarineReferee
from sixfold.games.marine.squads.attributes import check_drunkards

ENDINGS = AHEAD, EVEN, BEHIND, ARRESTED = "ahead", "even", "behind", "arrested"
STREET, EARLY, LATE = 1, 2, 3
_UNPUNISHED = BustedPenalty("")
_TALKS = {1: "wins over", -1: "offends"}
_TIMES = {1: "", 2: " twice"}


class OutingResult(Struct, frozen=True):
    """What a night out has done to the Star. The bans last three months."""

    fame: int
    decreasing_rep: int
    board: int  # dice at the next Review Board
    barred_here: bool
    barred_everywhere: bool
    leave_cancelled: bool
    pays_piper: bool


class Outing(Scene, kw_only=True, tag="Outing"):
    """A night out. It works on its own copies of the figures, and finishes with one of `ENDINGS`."""

    span = "night"

    title: str
    star: Figure
    squadmates: list[Figure]
    other_side: str
    morale: int
    occupied: bool
    may_meet_board: bool
    spaceport: bool = False
    soldiers: str = STAR_ARMY  # the list that any soldiers met are rolled on
    mustered: bool = False  # the squad was just mustered, so its Drunkards have already rolled
    see_gamblers: bool = False  # before picking the size of the game

    contact: int = 0
    bar: str = ""
    locals: Locals | None = None
    companions: list[Figure] = []
    crowd: list[Figure] = []
    gamblers: list[Figure] = []
    spoken_to: dict[str, int] = {}  # how each Interaction went
    talked: bool = False  # at this Contact
    gambled: bool = False
    gained: int = 0
    lost: int = 0
    board: int = 0
    doings: list[str] = []  # for the story, each to follow the Star's name
    penalty: BustedPenalty | None = None

    def outcome(self) -> OutingResult:
        """Being caught cancels the night's gains (p. 51), and so does a Decreasing Rep d6 (p. 13)."""
        penalty, decreasing_rep = self.penalty or _UNPUNISHED, self.star.went_down + self.star.used_star_power
        return OutingResult(
            fame=(0 if self.penalty or decreasing_rep else self.gained) - self.lost,
            decreasing_rep=decreasing_rep,
            board=self.board,
            barred_here=penalty.barred_here,
            barred_everywhere=penalty.barred_everywhere,
            leave_cancelled=penalty.leave_cancelled,
            pays_piper=penalty.barred_everywhere,
        )

    def step(self, ref: MarineReferee) -> Next:
        if not self.contact:
            self._set_out(ref)
            return self._next_contact(ref)
        in_street = self.contact == STREET
        listeners = [figure for figure in self.crowd if figure.id not in self.spoken_to]
        if in_street:
            listeners = [spokesman(listeners)] if listeners and not self.talked else []
        cards = not (in_street or self.gambled)
        if not listeners and not cards:
            return self._next_contact(ref)
        gamblers, friends = (self.gamblers, self.companions[: MOST_PLAYERS - 1]) if cards else ([], [])
        unseen = partial(gambler_reps, ref.rulebook, self._who(ref), self.soldiers) if cards and not gamblers else None
        prompt = ChooseBarPlan(
            self.star, in_street, listeners, gamblers, friends, self.may_meet_board, self.contact == EARLY, unseen
        )
        plan = ref.ask(self.star.side, prompt)
        if plan.pastime is BarAction.GO_HOME:
            return self._end(ref)
        if plan.pastime is BarAction.CHALLENGE:
            return self._improvise(ref)
        if plan.pastime is BarAction.LINGER:
            return self._next_contact(ref)
        if plan.pastime in (BarAction.TALK, BarAction.MEET_BOARD):
            return self._talk(ref, plan.company[0], plan.pastime is BarAction.MEET_BOARD)
        company = self._roll_gamblers(ref, plan.strangers) if plan.strangers else plan.company
        self.gambled, players = True, [self.star, *company]
        ref.say("{} sit down to cards, for {} Fame.", players, len(players))
        return CardGame([copy(player) for player in players], tuple([player.rep for player in players]))

    def resume(self, ref: MarineReferee, child: Scene) -> Next:
        if isinstance(child, CardGame):
            self._earn(ref, child.fame)
            self.doings.append(f"{'wins' if child.fame > 0 else 'loses' if child.fame else 'breaks even'} at cards")
            return None
        assert isinstance(child, Confrontation)
        self.star, *friends = child.friends
        self.companions = [friend for friend in friends if not friend.went_down]  # H48
        brawl = "runs from" if child.fled else "is knocked out in" if self.star.status is not UP else "comes through"
        self.doings.append(f"{brawl} a brawl")
        self._earn(ref, child.fights_won)
        self._earn(ref, -child.fights_lost)
        self.penalty = get_caught(ref, self.star, not child.foes[0].civilian, self.occupied)
        if self.penalty:
            ref.say(self.penalty.words, self.star, weight=Weight.MAJOR)
            self._earn(ref, -self.penalty.fine)
        else:
            ref.say("The patrol arrives, and finds that nobody saw a thing.")
        return self._end(ref) if self.penalty or self.star.status is not UP else None  # H47

    def _set_out(self, ref: MarineReferee) -> None:
        ref.chapter("{}", self.title)
        self.star, self.bar = copy(self.star), ref.pick(ref.rulebook.carousing.bars)
        self.locals = Locals(self.other_side, [figure.name for figure in (self.star, *self.squadmates)])
        asked = ref.ask(self.star.side, InviteSquadmates(self.star, self.squadmates)) if self.squadmates else ()
        self.companions = [copy(figure) for figure in asked if is_available(ref, figure)]
        if self.companions:
            ref.say("{} sets out for {} with {}.", self.star, self.bar, self.companions)
        else:
            ref.say("{} sets out for {} alone.", self.star, self.bar)
        if not self.mustered:
            check_drunkards(ref, [self.star, *self.companions])

    def _next_contact(self, ref: MarineReferee) -> Next:
        if self.contact == LATE:
            return self._end(ref)
        self.contact, self.talked, self.gambled = self.contact + 1, False, False
        assert self.locals
        tables, who = ref.rulebook.carousing, self._who(ref)
        if self.contact == STREET:
            if street_contact(ref, self.star, self.morale):
                self.crowd = self.locals.group(ref, tables.street, who, self.soldiers)
                ref.tell(PeopleMet("In the street", self.crowd))
            else:
                ref.say("The street is empty.")
            return None
        ref.say("{}, {}", self.bar, "early" if self.contact == EARLY else "late", weight=Weight.HEADING)
        if self.contact == EARLY:  # one crowd for the night (H41)
            self.crowd = self.locals.group(ref, tables.crowd, who, self.soldiers)
            ref.tell(PeopleMet("At the bar", self.crowd))
        self.gamblers = []
        if self.see_gamblers:
            self._roll_gamblers(ref, MOST_PLAYERS - 1)
        return None

    def _roll_gamblers(self, ref: MarineReferee, count: int) -> list[Figure]:
        assert self.locals
        for _ in range(count):
            folk = ref.consult(ref.rulebook.carousing.gamblers, self.locals)
            self.gamblers += self.locals.meet(ref, folk, 1, self._who(ref), self.soldiers)
        ref.tell(PeopleMet("At the card table", self.gamblers))
        return self.gamblers

    def _who(self, ref: MarineReferee) -> RollTable[CivilianType]:
        who = ref.rulebook.who
        return who.spaceport if self.spaceport else who.occupied if self.occupied else who.elsewhere

    def _talk(self, ref: MarineReferee, other: Figure, on_board: bool) -> Next:
        """An Interaction, and what comes of it (p. 48)."""
        star, self.talked = self.star, True
        result = self.spoken_to[other.id] = interact(ref, star, other)
        ref.tell(Talked(star, other, result))
        if result:
            self.doings.append(f"{_TALKS[result]} {other.name}")
        if on_board:
            self.board, self.may_meet_board = result, False
            memory = ("only vaguely", "fondly", "all too well")[result]
            ref.say("{} sits on the Review Board, and will remember {} {}.", other, star, memory)
        if result > 0 and other.civilian and ref.ask(star.side, SeekCompany(star, other)):
            reply = seek_companionship(ref, star, other)
            ref.say(reply.words, star, other)
            self._earn(ref, reply.fame)
            return self._confront(ref, other, CIVILIANS) if reply is CompanionshipResult.OUTRAGE else None
        self._earn(ref, result)
        if result < 0 and holds_grudges(other):
            return self._confront(ref, other, CRIMINALS if other.civilian else self.soldiers)
        return None

    def _improvise(self, ref: MarineReferee) -> Next:
        """A Challenge (p. 18). As in a brawl, nobody dies of it, and whoever is knocked out goes home (H47, H48)."""
        take_challenge(ref, [self.star, *self.companions], Conditions(), lethal=False)
        self.companions = standing(self.companions)
        if self.star.status is UP:
            return None
        self.doings.append("comes to grief")
        return self._end(ref)

    def _confront(self, ref: MarineReferee, offended: Figure, troops: str) -> Confrontation:
        assert self.locals
        foes = roll_opponents(ref, troops, self.other_side, self.locals.taken)
        self.locals.taken += [foe.name for foe in foes]
        ref.tell(PeopleMet("Waiting in the street", foes))
        friends = [copy(figure) for figure in (self.star, *self.companions)]
        return Confrontation(title=f"A word from {offended.name}'s friends", friends=friends, foes=foes, patrolled=True)

    def _earn(self, ref: Referee, fame: int) -> None:
        if fame:
            self.gained, self.lost = self.gained + max(fame, 0), self.lost + max(-fame, 0)
            ref.tell(OutingFameChanged(self.star, fame))

    def _end(self, ref: MarineReferee) -> Finished:
        night = self.outcome()
        if night.decreasing_rep:
            ref.say("{} will feel that in the morning: {} Decreasing Rep d6.", self.star, night.decreasing_rep)
        if self.gained and (self.penalty or night.decreasing_rep):
            ref.say("The {} Fame gained tonight is forfeit.", self.gained)
        if ref.listening:
            ref.say("{}", self._story(night), weight=Weight.STORY)
        if self.penalty and self.penalty.arrested:
            return Finished(ARRESTED)
        return Finished(AHEAD if night.fame > 0 else BEHIND if night.fame else EVEN)

    def _story(self, night: OutingResult) -> str:
        name, company = self.star.name, f" with {spell(self.companions)}" if self.companions else ""
        sentences = (
            f"{name} sets out for {self.bar}{company}.",
            f"{name} {_summed_up(self.doings)}." if self.doings else "",
            self.penalty.words.format(name) if self.penalty else "",
            f"The night is over. {name}'s Fame: {f'{night.fame:+}' if night.fame else 'no change'}.",
        )
        return " ".join(filter(None, sentences))


def _summed_up(doings: list[str]) -> str:
    """Such as "wins over Abara and Costa, and wins at cards twice"."""
    people: dict[str, list[str]] = {}
    for words in doings:
        verb = next((verb for verb in _TALKS.values() if words.startswith(verb)), words)
        people.setdefault(verb, []).append(words.removeprefix(verb).strip())
    told = [
        f"{verb} {joined(names)}" if names[0] else verb + _TIMES.get(len(names), f" {in_words(len(names))} times")
        for verb, names in people.items()
    ]
    return f"{', '.join(told[:-1])}, and {told[-1]}" if told[1:] else told[0]
