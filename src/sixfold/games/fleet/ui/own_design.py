"""A guest's own fleet takes the place of their side's, for no more points than it was allowed."""

from msgspec.structs import replace

from sixfold.engine.rules.designs import written
from sixfold.engine.rules.game import Scenario, Seat
from sixfold.games.fleet.fleets.design import Fleet
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.scenario import BattleScenario, musters
from sixfold.games.fleet.ui.api.builder import Build
from sixfold.games.fleet.ui.pages.builder import FLEET_PAGE
from sixfold.kit.plugin import OwnDesign


def own_fleet(scenario: Scenario, seat: Seat, book: Rulebook) -> OwnDesign | None:
    if not isinstance(scenario, BattleScenario):
        return None
    battle, index = scenario, [side.name for side in scenario.sides].index(seat.side)
    side = battle.sides[index]
    points = side.points or musters(battle, book)[index].cost

    def fit(made: Build) -> Scenario:
        own = replace(side, fleet=made.design, race="", points=points)
        return replace(battle, sides=(*battle.sides[:index], own, *battle.sides[index + 1 :]))

    start = {**written(side.fleet or Fleet(race=side.race or Fleet().race)), "points": points}
    boats = "" if side.submarine_points is None else f", with at most {side.submarine_points} on submarines"
    return OwnDesign(FLEET_PAGE, start, f"It has {points} points{boats}.", fit)
