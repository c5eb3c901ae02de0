"""The fight as a scene. Push one with ready-made teams, and read the fighters back when it ends."""

from collections.abc import Sequence

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW, Finished, Next, Scene
from sixfold.games.xd6.catalogue.vocabulary import Reach, State
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.legal_actions import legal_actions
from sixfold.games.xd6.fights.morale import make_due_morale_checks
from sixfold.games.xd6.fights.opening import deploy, open_fight
from sixfold.games.xd6.fights.perform_action import perform
from sixfold.games.xd6.fights.prompts import ChooseAction
from sixfold.games.xd6.fights.state import Battlefield, FightAction, FighterTurn, FightState, Team
from sixfold.games.xd6.fights.turns import begin_round, begin_turn, end_turn, interrupted
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.rulebook import XD6Referee


class Fight(Scene, tag="Fight"):
    """Its result is the side that holds the field, or a draw. One step is one action."""

    span = "fight"

    title: str
    battle: FightState
    begun: bool = False
    result: str = ""

    @classmethod
    def between(cls, title: str, teams: Sequence[Team], field: Battlefield) -> "Fight":
        battle = FightState(teams=list(teams), field=field)
        for fighter in battle.everyone:
            fighter.old_wounds = fighter.wounds if fighter.prognosis else 0
        deploy(battle, field.range or (Reach.NEAR if field.indoors else Reach.FAR))
        return cls(title, battle)

    def step(self, ref: XD6Referee) -> Next:
        battle = self.battle
        if battle.turns:
            if self._can_act() and not battle.shaken:  # a referee's ruling may have ended the turn
                self._act(ref)
        elif result := self._outcome():
            return self._finish(ref, result)
        elif not self.begun:
            self.begun = True
            ref.chapter("{}", self.title)
            open_fight(ref, battle)
        elif battle.queue or battle.round < battle.field.rounds:
            if not battle.queue:
                begin_round(ref, battle)
            begin_turn(ref, battle, battle.fighter(battle.queue.pop(0)))
        else:
            return self._finish(ref, DRAW)
        self._tidy(ref)
        return None

    def _act(self, ref: XD6Referee) -> None:
        battle, turn = self.battle, self.battle.turns[-1]
        actor = battle.fighter(turn.who)
        if declared := turn.declared:
            turn.declared = None
            if declared in legal_actions(battle, actor, turn):
                perform(ref, battle, actor, turn, declared)
            return
        self._take_action(ref, actor, turn)

    def _take_action(self, ref: XD6Referee, actor: Fighter, turn: FighterTurn) -> None:
        self._declare(ref, actor, turn, ref.ask(actor.seat, ChooseAction(self.battle, actor, turn)))

    def _declare(self, ref: Referee, actor: Fighter, turn: FighterTurn, action: FightAction) -> None:
        if interrupted(ref, self.battle, actor, action):
            turn.declared = action
        else:
            perform(ref, self.battle, actor, turn, action)

    def _tidy(self, ref: Referee) -> None:
        """Make any morale checks that are due, then end every turn whose fighter can no longer act."""
        battle = self.battle
        make_due_morale_checks(ref, battle)
        while battle.turns and not self._can_act():
            if not (turn := battle.turns.pop()).cuts_in:
                end_turn(ref, battle, battle.fighter(turn.who))

    def _can_act(self) -> bool:
        turn = self.battle.turns[-1]
        actor = self.battle.fighter(turn.who)
        return turn.actions > 0 and actor.able and bool(self.battle.foes(actor))

    def _outcome(self) -> str:
        left = [
            team.side
            for team in self.battle.teams
            if any(self._counts(fighter) for fighter in self.battle.standing(team.side))
        ]
        return "" if len(left) > 1 else left[0] if left else DRAW

    def _counts(self, fighter: Fighter) -> bool:
        """Drones cannot hold the field with no one to run them."""
        return State.IN_STASIS not in fighter.states and not (self.begun and fighter.profile.drone)

    def _finish(self, ref: Referee, result: str) -> Finished:
        self.result = result
        for team in self.battle.teams:
            for fighter in team.fighters:
                fighter.side, fighter.master = team.side, ""
                fighter.states.pop(State.DOMINATED, None)
                if fighter.fate not in (Fate.FIGHTING, Fate.FLED, Fate.SURRENDERED) or State.ANIMATED in fighter.states:
                    ref.count_loss(team.side, fighter)
                elif fighter.up and fighter.profile.drone and result != team.side:
                    ref.say("{} is a drone, and does nothing without an operator.", fighter)
        resolve_aftermath(ref, self.battle)
        if result == DRAW:
            ref.say("Neither side holds the field.", weight=Weight.MAJOR)
        else:
            ref.say("The field belongs to {}.", self.battle.team(result), weight=Weight.MAJOR)
        return Finished(result)
