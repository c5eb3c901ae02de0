"""A guest's own force takes the place of their side's, at no greater Threat Value than it was allowed."""

from msgspec.structs import replace

from sixfold.engine.rules.designs import written
from sixfold.engine.rules.game import Scenario, Seat
from sixfold.games.gear.battle.scenario import BattleScenario
from sixfold.games.gear.forces.design import DEFAULT_BUDGET, ForceDesign
from sixfold.games.gear.ui.api.builders import FORCE, Build
from sixfold.games.gear.ui.pages.builders import FORCE_PAGE
from sixfold.kit.plugin import OwnDesign


def own_force(scenario: Scenario, seat: Seat) -> OwnDesign | None:
    if not isinstance(scenario, BattleScenario):
        return None
    battle, index = scenario, scenario.seats().index(seat)
    side = battle.sides[index]
    present = FORCE.checked(replace(side.force, rules=battle.rules)).tv if side.force else DEFAULT_BUDGET
    budget = side.budget or battle.budget or present

    def fit(made: Build) -> Scenario:
        assert isinstance(made.design, ForceDesign)
        own = replace(side, force=made.design, faction=None, budget=budget)
        return replace(battle, sides=(*battle.sides[:index], own, *battle.sides[index + 1 :]))

    start = {**(written(side.force) if side.force else {}), "budget": budget}
    return OwnDesign(FORCE_PAGE, start, f"It may cost up to {budget:,} TV.", fit)
