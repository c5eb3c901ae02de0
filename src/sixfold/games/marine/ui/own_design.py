"""A guest's own roster takes the place of their side's figures, and is no larger."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.game import Scenario, Seat
from sixfold.games.marine.common.scenario import MarineScenario
from sixfold.games.marine.model.figures import FigureProfile
from sixfold.games.marine.rulebook import Rulebook
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import OwnDesign


def own_roster(scenario: Scenario, seat: Seat, rulebook: Rulebook) -> OwnDesign | None:
    """An enemy whose figures are left to the mission has none."""
    if not isinstance(scenario, MarineScenario):
        return None
    battle, index = scenario, [side.name for side in scenario.sides].index(seat.side)
    side, (_, force) = battle.sides[index], battle.line_up(rulebook)[index]
    if not (most := len(force.named) + force.count):
        return None

    def fit(roster: Sequence[FigureProfile]) -> Scenario:
        if len(roster) > most:
            raise InputError(f"this side may have at most {most} figures, and the roster has {len(roster)}")
        own = replace(side, roster=tuple(roster), figures=(), count=None)
        return replace(battle, sides=(*battle.sides[:index], own, *battle.sides[index + 1 :]))

    return OwnDesign(None, {}, f"It may have up to {most} figures.", fit)
