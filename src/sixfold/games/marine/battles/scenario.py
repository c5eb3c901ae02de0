"""Scenario files for a firefight, a Boarding Action and a Challenge."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from sixfold.engine.rules.game import Name
from sixfold.engine.rules.scenes import Scene
from sixfold.games.marine.battles.challenge import StandaloneChallenge
from sixfold.games.marine.battles.firefight import StandaloneFirefight
from sixfold.games.marine.boarding.assault import BoardingAssault
from sixfold.games.marine.boarding.repel import RepelBoarders
from sixfold.games.marine.checks.challenge import ChallengeTask
from sixfold.games.marine.common.scenario import MarineScenario
from sixfold.games.marine.missions.infested import InfestedShip
from sixfold.games.marine.model.figures import SQUAD_SIZE
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.squads.enemies import is_xeno
from sixfold.games.marine.squads.muster import StartingForce
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key


class FirefightScenario(MarineScenario, frozen=True, kw_only=True):
    aboard: Annotated[bool, Meta(title="Aboard a ship")] = False
    ambush: Annotated[Name, Meta(title="Ambush")] = ""

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        (attacker, ours), (defender, theirs) = self.line_up(rulebook)[:: -1 if self.attacker else 1]
        with inside("ambush"):
            ambusher = self.ambush and find_key("side", self.ambush, [side.name for side in self.sides])
        title, conditions = self.title or "Firefight", self.conditions(self.aboard)
        return lambda: StandaloneFirefight(
            title, (replace(attacker), replace(defender)), (ours, theirs), conditions, ambusher
        )


class BoardingScenario(MarineScenario, frozen=True, kw_only=True):
    """Played from the first side's point of view: it attacks or defends as its role says."""

    ship: Annotated[Name, Meta(title="Ship")] = ""

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        defending = bool(self.attacker)
        with inside("ship"):
            model = self.ship and rulebook.ship_names.find(self.ship)
        (_, ours), (enemy, _) = sides = self.line_up(rulebook)
        crew_at = 0 if defending else 1
        if not sides[crew_at][0].troops:
            raise InputError("needs a faction list to roll its other squads from", ("sides", crew_at))
        room = rulebook.ships[model].detachments if model and defending else rulebook.detachments(sides[0][0].troops)
        if len(ours.named) + ours.count > room * SQUAD_SIZE:
            limit = f"its ship carries {room * SQUAD_SIZE} at most (p. 40)"
            raise InputError(f"has {len(ours.named) + ours.count} figures, and {limit}", ("sides", 0))
        if defending:
            sides = [sides[1] if self.sides[1].gives_figures else (enemy, StartingForce()), sides[0]]
        (attacker, boarders), (defender, crew) = sides
        title, conditions = self.title or "Boarding Action", self.conditions(aboard=True)

        infested = not defending and is_xeno(rulebook, defender)
        if infested and not self.sides[1].gives_figures:
            crew = StartingForce()

        def first_scene() -> Scene:
            armies, drafts = (replace(attacker), replace(defender)), (boarders, crew)
            morale = self.sides[1].morale or 0
            if infested:
                return InfestedShip(title=title, armies=armies, drafts=drafts, conditions=conditions, model=model)

            return (RepelBoarders if defending else BoardingAssault)(
                title=title, armies=armies, drafts=drafts, conditions=conditions, model=model, morale=morale
            )

        return first_scene


class ChallengeScenario(MarineScenario, frozen=True, kw_only=True):
    challenge: ChallengeTask = ChallengeTask()

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        (first, ours), (second, theirs) = self.line_up(rulebook)
        title, conditions = self.title or "Challenge", self.conditions()
        return lambda: StandaloneChallenge(
            title, (replace(first), replace(second)), (ours, theirs), self.challenge, conditions
        )
