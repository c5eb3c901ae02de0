"""What a Star decides on a night out: who comes along, and what to do next."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from sixfold.dice.rolls import passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Band, Odds, Option, PickOne, PickSeveral
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.marine.carousing.confrontation import WAY_OUT
from sixfold.games.marine.carousing.gambling import MOST_PLAYERS, gambling_odds, odds_against_strangers
from sixfold.games.marine.carousing.people import holds_grudges, occupation
from sixfold.games.marine.checks.interaction import interaction_odds
from sixfold.games.marine.combat.improvise import CHALLENGE_KEY, CHALLENGE_OPTION
from sixfold.games.marine.model.figures import SQUAD_SIZE, Figure
from sixfold.games.marine.model.terms import Rank

MOST_COMPANIONS = SQUAD_SIZE - 1
_AVAILABILITY = Source("Grunt Availability", 47, {1: "Comes along", 0: "Has other plans"})
_COMING = Band(Tone.BAD, "Has plans"), Band(Tone.BEST, "Comes")


def is_available(ref: Referee, squadmate: Figure) -> bool:
    return bool(ref.roll(passes(1, squadmate.rep), _AVAILABILITY, squadmate))


class InviteSquadmates(PickSeveral[Figure], tag="Invite"):
    star: Figure
    squadmates: Sequence[Figure]

    def question(self) -> str:
        return f"Whom does {self.star.name} ask along?"

    def detail(self) -> str:
        return "Friends are good for a game of cards, and better in a brawl."

    def routine(self) -> bool:
        return True

    def choices(self) -> Sequence[Figure]:
        return self.squadmates

    def limits(self) -> tuple[int, int]:
        return 0, min(len(self.squadmates), MOST_COMPANIONS)

    def default(self) -> Sequence[Figure]:
        return sorted(self.squadmates, key=lambda figure: -figure.rep)[:MOST_COMPANIONS]

    def key(self, choice: Figure) -> str:
        return choice.id

    def option(self, choice: Figure) -> Option:
        odds = Odds(choice.name, partial(exact_odds, lambda ref: _COMING[is_available(ref, choice)]))
        return Option(choice.name, f"{choice.rank.label}, Rep {choice.rep}", choice.id, odds)


class BarAction(StrEnum):
    TALK = "talk"
    MEET_BOARD = "board"
    GAMBLE = "gamble"
    GAMBLE_WITH_FRIENDS = "friends"
    LINGER = "linger"
    GO_HOME = "home"
    CHALLENGE = CHALLENGE_KEY


class BarPlan(Struct, frozen=True):
    """What the Star does next. `company` is the person to talk to, or the other card players."""

    pastime: BarAction
    company: Sequence[Figure] = ()
    strangers: int = 0  # card players who have yet to be rolled


class ChooseBarPlan(PickOne[BarPlan], tag="WhatNext"):
    star: Figure
    in_street: bool
    listeners: Sequence[Figure]  # who may be talked to
    gamblers: Sequence[Figure]  # in the order that they sit down
    friends: Sequence[Figure]  # who would play instead
    may_meet_board: bool
    may_linger: bool
    strangers_reps: Callable[[], Mapping[int, Fraction]] | None = None  # if a game can be had with people not yet seen

    def question(self) -> str:
        if self.in_street:
            return f"{self.listeners[0].name} is between {self.star.name} and the bar. What now?"
        return f"What does {self.star.name} do next?"

    def detail(self) -> str:
        if self.in_street:
            return "The only way past is to talk."
        return "You may talk to each person once, and play one game of cards in each half of the evening."

    def subject(self) -> str:
        return self.star.id

    def board_members(self) -> list[Figure]:
        """Each soldier here, as the senior officer that it would have to be to sit on the Review Board (R62)."""
        soldiers = [listener for listener in self.listeners if self.may_meet_board and not listener.civilian]
        return [replace(soldier, rank=Rank.COLONEL) for soldier in soldiers]

    def choices(self) -> Sequence[BarPlan]:
        plans = [BarPlan(BarAction.TALK, [listener]) for listener in self.listeners]
        plans += [BarPlan(BarAction.MEET_BOARD, [member]) for member in self.board_members()]
        plans += [BarPlan(BarAction.GAMBLE, self.gamblers[: seat + 1]) for seat in range(len(self.gamblers))]
        if self.strangers_reps:
            plans += [BarPlan(BarAction.GAMBLE, strangers=count) for count in range(1, MOST_PLAYERS)]
        if self.friends:
            plans.append(BarPlan(BarAction.GAMBLE_WITH_FRIENDS, self.friends))
        if self.may_linger:
            plans.append(BarPlan(BarAction.LINGER))
        return [*plans, BarPlan(BarAction.GO_HOME), BarPlan(BarAction.CHALLENGE)]

    def candidates(self) -> Sequence[BarPlan]:
        """A bot has no story of its own to improvise."""
        return self.choices()[:-1]

    def key(self, choice: BarPlan) -> str:
        if choice.pastime in (BarAction.TALK, BarAction.MEET_BOARD):
            return f"{choice.pastime}-{choice.company[0].id}"
        players = 1 + len(choice.company) + choice.strangers
        return f"gamble-{players}" if choice.pastime is BarAction.GAMBLE else choice.pastime.value

    def option(self, choice: BarPlan) -> Option:
        if choice.pastime is BarAction.CHALLENGE:
            return CHALLENGE_OPTION
        if choice.pastime is BarAction.GO_HOME:
            return Option("Call it a night", "Keep what you have.", WAY_OUT, group="Move on")
        if choice.pastime is BarAction.LINGER:
            return Option("Let the evening wear on", "New faces come to the card table.", group="Move on")
        if choice.pastime in (BarAction.TALK, BarAction.MEET_BOARD):
            return self._talk(choice.company[0], choice.pastime is BarAction.MEET_BOARD)
        if choice.strangers and self.strangers_reps:
            odds = odds_against_strangers(self.star, choice.strangers, self.strangers_reps)
            return Option(f"Cards for {choice.strangers + 1}", "With whoever sits down.", odds=odds, group="Gamble")
        players = [self.star, *choice.company]
        label = f"Cards for {len(players)}" if choice.pastime is BarAction.GAMBLE else "Cards among friends"
        against = ", ".join(f"{figure.name} (Rep {figure.rep})" for figure in choice.company)
        preview = [Effect(Stroke.AIM, figure.id, self.star.id) for figure in choice.company]
        return Option(label, f"With {against}.", players[-1].id, gambling_odds(players), preview, "Gamble")

    def _talk(self, other: Figure, board: bool) -> Option:
        odds, preview = interaction_odds(self.star, other), [Effect(Stroke.AIM, other.id, self.star.id)]
        if board:
            detail = "A Colonel, Social Standing 4. A die more at your next Review Board, or one fewer and a brawl."
            return Option(f"{other.name} sits on the Review Board", detail, other.id, odds, preview, "Talk shop")
        stakes = "+1 Fame, or -1 and a brawl" if holds_grudges(other) else "+1 or -1 Fame"
        detail = f"{occupation(other)}, Rep {other.rep}, Social Standing {other.social_standing}. {stakes}."
        return Option(f"Talk to {other.name}", detail, other.id, odds, preview, "Talk")
