"""A battle as its objectives see it. The supplement's scenarios are lost, so how one is won is a house rule."""

from fractions import Fraction

from sixfold.engine.objectives.judging import STILL_TO_PLAY
from sixfold.engine.objectives.mission import Fate, Goal, Mission, Situation, Token
from sixfold.engine.objectives.valuation import prospects, prospects_in_a_fight
from sixfold.engine.objectives.words import briefing as briefing_lines
from sixfold.engine.objectives.words import close_round
from sixfold.engine.rules.referee import Referee
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.units import NOWHERE, Unit

_BROKEN = Fraction(3, 4)


def situation(battle: Battle) -> Situation:
    return Situation(battle.mission, battle.sea, battle.turn, [_token(battle, unit) for unit in battle.units], "turn")


def _token(battle: Battle, unit: Unit) -> Token:
    return Token(
        unit.id,
        unit.side,
        unit.name,
        unit.cost,
        unit.fate,
        cell=None if unit.at == NOWHERE else unit.at,
        speed=unit.speed,
        health=unit.health,
        crippled=unit.is_ship and (unit.crippled or unit.disarmed),
        seen=unit.exposed,
        holds=not unit.flies,
        ground=battle.ground(unit),
    )


def verdict(ref: Referee, battle: Battle) -> tuple[str, str] | None:
    """Judge the objectives as a turn ends. Gives the result and the reason for it, if the battle is over."""
    return close_round(ref, situation(battle), [side for side in battle.sides if _is_beaten(battle, side)])


def is_fleet_action(mission: Mission) -> bool:
    """A battle that is about sinking ships, and about no place. It ends early when a side is broken."""
    goals = {objective.goal for objective in mission.objectives}
    return Goal.ATTRITION in goals and goals <= {Goal.ATTRITION, Goal.DESTROY}


def _is_beaten(battle: Battle, side: str) -> bool:
    force = [unit for unit in battle.units if unit.side == side]
    left = [unit for unit in force if unit.fate in STILL_TO_PLAY]
    if not is_fleet_action(battle.mission):
        return not left
    destroyed = sum(unit.cost for unit in force if unit.fate is Fate.DESTROYED)
    surfaced = any(unit.is_ship and not unit.submerged for unit in left)
    return not surfaced or destroyed >= _BROKEN * sum(unit.cost for unit in force)


def briefing(battle: Battle) -> str:
    return " ".join(briefing_lines(situation(battle)))


def standing(battle: Battle, side: str) -> float:
    """How well a side is doing, from 0 to 1."""
    if battle.mission.is_plain_fight:
        return prospects_in_a_fight(battle.units, side)
    return prospects(situation(battle), side)
