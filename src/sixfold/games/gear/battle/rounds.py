"""The rounds of a battle, and the four steps of each (p. 1)."""

from sixfold.engine.objectives.words import close_round
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW, Finished, Next, Scene
from sixfold.games.gear.battle.activation_order import grant_command_points, next_unit, settle_initiative
from sixfold.games.gear.battle.communications import jamming
from sixfold.games.gear.battle.declaration import declare
from sixfold.games.gear.battle.deployment import deploy, waiting
from sixfold.games.gear.battle.objectives import call_up, situation
from sixfold.games.gear.battle.orders import apply_consequences, begin_activation, finish_activation
from sixfold.games.gear.battle.state import Battle, Phase
from sixfold.games.gear.battle.strikes import offer_strike
from sixfold.games.gear.battle.victory import beaten, is_cut_short, points, result
from sixfold.games.gear.combat.crew import raise_by_radio
from sixfold.games.gear.combat.damage import burn
from sixfold.games.gear.rulebook import GearReferee


class Rounds(Scene, tag="Rounds"):
    span = "battle"

    battle: Battle

    def step(self, ref: GearReferee) -> Next:
        battle = self.battle
        if battle.phase is Phase.ACTIVATION:
            self._activate(ref)
        elif battle.phase is Phase.SET_UP:
            deploy(ref, battle)
            if not waiting(battle):
                if battle.round:
                    apply_consequences(ref, battle)  # a leader may have arrived
                else:
                    grant_command_points(ref, battle)
                self._new_round(ref)
        elif battle.phase is Phase.DECLARATION:
            west, east = battle.sides
            for side in (west, east) if battle.round % 2 else (east, west):
                declare(ref, battle, side)
            battle.phase = Phase.INITIATIVE
        elif battle.phase is Phase.INITIATIVE:
            settle_initiative(ref, battle)
            battle.phase = Phase.ACTIVATION
        else:
            return self._events(ref)
        return None

    def _new_round(self, ref: Referee) -> None:
        battle = self.battle
        ref.count_round()
        battle.round, battle.phase, battle.clouds = battle.round + 1, Phase.DECLARATION, []
        for side in battle.sides.values():
            side.coordinates = {}
        for piece in battle.pieces.values():
            piece.unit.new_round()
            piece.activated = piece.smoked = piece.standby = False
            piece.locks = ()
        ref.say("Round {} of {}", battle.round, battle.last_round, weight=Weight.HEADING)

    def _activate(self, ref: GearReferee) -> None:
        battle = self.battle
        if not battle.activation and not is_cut_short(battle) and (piece := next_unit(ref, battle)):
            begin_activation(battle, piece)
            if piece.unit.remote:
                raise_by_radio(ref, piece.unit, jamming(battle, piece.side), battle.commands)
        if battle.activation:
            finish_activation(ref, battle, battle.activation)
        else:
            battle.phase, battle.group = Phase.EVENTS, ""

    def _events(self, ref: GearReferee) -> Next:
        battle = self.battle
        battle.hazards = []
        for side in (battle.first, battle.enemy(battle.first)):
            while not is_cut_short(battle) and offer_strike(ref, battle, side):
                apply_consequences(ref, battle)
        for piece in battle.pieces.values():
            if piece.unit.burning:
                burn(ref, piece.unit, battle.commands)
        apply_consequences(ref, battle)
        if not battle.mission:
            if winner := result(battle):
                return self._finish(ref, winner)
        elif verdict := close_round(ref, situation(battle, battle.mission), beaten(battle)):
            return self._finish_mission(ref, *verdict)
        if call_up(battle):
            battle.phase = Phase.SET_UP
            ref.say("Reinforcements arrive.", weight=Weight.MAJOR)
        else:
            self._new_round(ref)
        return None

    def _finish_mission(self, ref: Referee, winner: str, reason: str) -> Finished:
        self.battle.phase, self.battle.clouds = Phase.OVER, []
        if winner == DRAW:
            ref.say("The battle is drawn: {}.", reason, weight=Weight.MAJOR)
        else:
            ref.say("Victory goes to {}: {}.", winner, reason, weight=Weight.MAJOR)
        self.battle.winner = winner
        return Finished(winner)

    def _finish(self, ref: Referee, winner: str) -> Finished:
        battle = self.battle
        battle.phase, battle.clouds, battle.hazards = Phase.OVER, [], []
        scores = [f"{side} {points(battle, side):,}" for side in battle.sides]
        how = "no enemy can attack" if beaten(battle) else "time is up"
        if winner == DRAW:
            ref.say("The battle is drawn. Points: {}.", scores, weight=Weight.MAJOR)
        else:
            ref.say("Victory goes to {}: {}. Points: {}.", winner, how, scores, weight=Weight.MAJOR)
        return Finished(winner)
