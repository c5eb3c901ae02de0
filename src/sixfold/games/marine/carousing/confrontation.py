"""A Confrontation (pp. 49-50): one Fist Fight after another, until a side is left standing or the player runs."""

from collections.abc import Mapping, Sequence
from copy import copy

from sixfold.dice.rolls import D3
from sixfold.engine.rules.events import Event, Weight
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import FINISHED, Next, Scene
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.carousing.busted import patrol_odds
from sixfold.games.marine.carousing.fist_fight import FistFight, fist_fight_odds
from sixfold.games.marine.carousing.people import Locals
from sixfold.games.marine.carousing.roll_off import highest_first
from sixfold.games.marine.model.figures import Figure, in_sight
from sixfold.games.marine.model.terms import LEFT, UP
from sixfold.games.marine.rulebook import MarineReferee

WAY_OUT = "way-out"  # the id of the exit on the board
_OPPONENTS = Source("Confrontation: how many, less one", 49)
_ORDER = Source("Confrontation: who moves first", 49)


def roll_opponents(ref: MarineReferee, troops: str, side: str, taken: Sequence[str] = ()) -> list[Figure]:
    """1+d3 figures from a list, with names other than those `taken`."""
    gang = Locals(side, list(taken), "foe")
    return gang.from_list(ref, troops, 1 + ref.roll(D3, _OPPONENTS, gang))


class SquaredUp(Event, tag="SquaredUp"):
    mover: Figure
    target: Figure

    def text(self) -> str:
        return f"{self.mover.name} squares up to {self.target.name}."

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.MOVE, self.target.id, self.mover.id)]


class Confrontation(Scene, kw_only=True, tag="Confrontation"):
    """A brawl between the player's `friends` and some `foes`. Its parent reads the results from its fields."""

    span = "brawl"

    title: str
    friends: list[Figure]
    foes: list[Figure]
    patrolled: bool = False  # its parent will roll on the Busted table, so the odds of that are shown
    won: bool = False
    fled: bool = False
    fights_won: int = 0  # by a Star among the friends, each worth 1 Fame
    fights_lost: int = 0  # running away counts as one (R62)
    order: list[str] = []  # ids, the next to move first
    reps: dict[str, int] = {}  # current Reps, until it is over

    def step(self, ref: Referee) -> Next:
        everyone = in_sight(self.friends + self.foes)
        if not (in_sight(self.friends) and in_sight(self.foes)):
            return self._end(ref)
        if not self.order:
            ref.say("{}", self.title, weight=Weight.HEADING)
            movers = highest_first(ref, everyone, _ORDER)
            ref.say("They move in this order: {}.", movers)
            self.order, self.reps = [figure.id for figure in movers], {figure.id: figure.rep for figure in movers}
            return None
        mover = next(figure for figure in everyone if figure.id == self.order[0])
        if mover in self.friends:
            friend, foes = mover, in_sight(self.foes)
        else:
            friend, foes = ref.pick(in_sight(self.friends)), [mover]  # H44
            ref.tell(SquaredUp(mover, friend))
        star = next((figure for figure in self.friends if figure.star), None)
        may_run = star is None or star.status is UP
        prompt = FightOrRun(friend, foes, self.reps, may_run, star if self.patrolled else None)
        foe = ref.ask(friend.side, prompt) if may_run or len(foes) > 1 else foes[0]
        if foe is None:
            return self._run(ref)
        if mover is friend:
            ref.tell(SquaredUp(friend, foe))
        self.order.append(self.order.pop(0))
        return FistFight([copy(friend), copy(foe)], [self.reps[friend.id], self.reps[foe.id]])

    def resume(self, ref: Referee, child: Scene) -> Next:
        assert isinstance(child, FistFight)
        friend, foe = child.fighters
        self.friends = [friend if figure.id == friend.id else figure for figure in self.friends]
        self.foes = [foe if figure.id == foe.id else figure for figure in self.foes]
        self.reps[friend.id], self.reps[foe.id] = child.reps
        self.order.remove(foe.id if friend.status is UP else friend.id)
        if friend.star:
            self.fights_won += friend.status is UP
            self.fights_lost += friend.status is not UP
        return None

    def _run(self, ref: Referee) -> Next:
        runners = in_sight(self.friends)
        for figure in runners:
            figure.status = LEFT
            self.fights_lost += figure.star
        self.fled, self.reps = True, {}
        verb = "remember" if len(runners) > 1 else "remembers"
        ref.say("{} {} an urgent appointment elsewhere.", runners, verb, weight=Weight.MAJOR)
        return FINISHED

    def _end(self, ref: Referee) -> Next:
        self.won, self.reps = bool(in_sight(self.friends)), {}
        left = in_sight(self.friends if self.won else self.foes)
        ref.say("Only {} {} left standing.", left, "are" if len(left) > 1 else "is", weight=Weight.MAJOR)
        return FINISHED


class FightOrRun(PickOne[Figure | None], tag="FightOrRun"):
    """The foe to fight next, or None to run away."""

    friend: Figure
    foes: Sequence[Figure]
    reps: Mapping[str, int]
    may_run: bool
    wanted: Figure | None  # the Star, if it will roll on the Busted table after the brawl

    def question(self) -> str:
        if len(self.foes) > 1:
            return f"Whom does {self.friend.name} take on?"
        return f"{self.friend.name} faces {self.foes[0].name}. Fight?"

    def detail(self) -> str:
        return "Rep lost stays lost until the brawl is over. A Star who is knocked out gains no Fame."

    def subject(self) -> str:
        return self.friend.id

    def routine(self) -> bool:
        return not self.friend.star

    def choices(self) -> Sequence[Figure | None]:
        return [*self.foes, None] if self.may_run else self.foes

    def key(self, choice: Figure | None) -> str:
        return choice.id if choice else "run"

    def option(self, choice: Figure | None) -> Option:
        if choice is None:
            if not self.wanted:
                return Option("Run for it", "Everyone goes, and it counts as a lost fight.", WAY_OUT)
            detail = "-1 Fame, and the night is over. The patrol comes whether you fight or run."
            return Option("Run for it", detail, WAY_OUT, patrol_odds(self.wanted))
        ours, theirs = reps = self.reps[self.friend.id], self.reps[choice.id]
        odds = fist_fight_odds(self.friend, choice, reps)
        preview = [Effect(Stroke.AIM, choice.id, self.friend.id)]
        return Option(f"Fight {choice.name}", f"Rep {ours} against Rep {theirs}.", choice.id, odds, preview)
