"""Saves of earlier formats, as today's format writes them."""

from typing import Any

import msgspec

from sixfold.engine.objectives.mission import Mission
from sixfold.games.fleet.battle.classic_victories import VictoryTerms, as_objectives
from sixfold.games.fleet.sea import Chart, sea_of
from sixfold.games.fleet.units import Unit


def from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    """A battle held one of four kinds of victory, and now holds objectives. Scenarios are as they were."""
    if "scene" not in data:
        return data
    battle = dict(data["battle"])
    terms, sides = msgspec.convert(battle.pop("goal"), VictoryTerms), (battle["forces"][0][0], battle["forces"][1][0])
    units, sea = msgspec.convert(battle["units"], list[Unit]), sea_of(msgspec.convert(battle["chart"], Chart))
    mission = Mission(sides=sides, last_round=terms.turns, objectives=as_objectives(terms, sides, units, sea))
    return data | {"battle": battle | {"mission": msgspec.to_builtins(mission)}}
