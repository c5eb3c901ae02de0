"""The `regular` bot: it hands each kind of decision to its own tactic."""

from typing import Any

from msgspec.structs import replace

from sixfold.dice.stream import Stream
from sixfold.engine.rules.prompts import Prompt
from sixfold.games.fleet.battle.declaring import Aiming
from sixfold.games.fleet.battle.deployment import Deploy
from sixfold.games.fleet.battle.end_phase import Unload
from sixfold.games.fleet.battle.legal_moves import Move, MoveKind
from sixfold.games.fleet.battle.movement import Steer
from sixfold.games.fleet.battle.overwatch import MarkOverwatch
from sixfold.games.fleet.bot.aiming import choose_aim
from sixfold.games.fleet.bot.flying import choose_overwatch, fly
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.steering import open_objectives, steer
from sixfold.games.fleet.sea import RANGE
from sixfold.games.fleet.view import FleetView


class FleetBot:
    """One that does not heed the objectives only fights. It is there to measure what they are worth."""

    def __init__(self, heeds_objectives: bool = True) -> None:
        self.heeds_objectives = heeds_objectives

    def decide(self, view: object, prompt: Prompt[Any], rng: Stream) -> Any:
        if not isinstance(view, FleetView):  # between the battles of an operation
            return prompt.default()
        battle = view.known if self.heeds_objectives else replace(view.known, mission=view.known.mission.ignored())
        plan = Plan(view.rules, battle, view.seat.side)
        match prompt:
            case Steer():
                return _move(plan, prompt, rng)
            case Aiming():
                return choose_aim(plan, prompt)
            case MarkOverwatch():
                return choose_overwatch(battle, prompt)
            case Deploy(unit=unit) if unit.submerged:
                return rng.choice(prompt.cells)
            case Deploy(unit=unit) if not unit.is_ship and (goals := open_objectives(battle, unit)):
                return min(prompt.cells, key=lambda cell: min(RANGE[goal - cell] for goal in goals))
            case Unload(unit=unit) if goals := open_objectives(battle, unit):
                return min(prompt.cells, key=lambda cell: min(RANGE[goal - cell] for goal in goals))
        return prompt.default()


def _move(plan: Plan, prompt: Steer, rng: Stream) -> Move:
    unit, moves = prompt.unit, prompt.moves
    if moves[-1].way is MoveKind.WITHDRAW:
        if (errand := plan.errand(unit)) and errand.withdraws:
            return moves[-1]
        moves = moves[:-1]
    return fly(plan, prompt) if unit.flies else steer(plan, unit, moves, rng)
