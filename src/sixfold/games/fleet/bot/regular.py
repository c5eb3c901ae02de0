"""The `regular` bot: it hands each kind of decision to its own tactic."""

from typing import Any

from sixfold.dice.stream import Stream
from sixfold.engine.rules.prompts import Prompt
from sixfold.games.fleet.battle.declaring import Aiming
from sixfold.games.fleet.battle.deployment import Deploy
from sixfold.games.fleet.battle.end_phase import Unload
from sixfold.games.fleet.battle.movement import Steer
from sixfold.games.fleet.battle.overwatch import MarkOverwatch
from sixfold.games.fleet.bot.aiming import choose_aim
from sixfold.games.fleet.bot.flying import choose_overwatch, fly
from sixfold.games.fleet.bot.steering import open_objectives, steer
from sixfold.games.fleet.sea import RANGE
from sixfold.games.fleet.view import FleetView


class FleetBot:
    def decide(self, view: FleetView, prompt: Prompt[Any], rng: Stream) -> Any:
        rules, battle = view.rules, view.known
        match prompt:
            case Steer(unit=unit):
                return fly(rules, battle, prompt) if unit.flies else steer(rules, battle, unit, prompt.moves, rng)
            case Aiming():
                return choose_aim(rules, battle, prompt)
            case MarkOverwatch():
                return choose_overwatch(battle, prompt)
            case Deploy(unit=unit) if unit.submerged:
                return rng.choice(prompt.cells)
            case Deploy(unit=unit) if not unit.is_ship and (goals := open_objectives(battle, unit)):
                return min(prompt.cells, key=lambda cell: min(RANGE[goal - cell] for goal in goals))
            case Unload(unit=unit) if goals := open_objectives(battle, unit):
                return min(prompt.cells, key=lambda cell: min(RANGE[goal - cell] for goal in goals))
        return prompt.default()
