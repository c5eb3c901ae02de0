"""Who has won, and who is winning (house)."""

from sixfold.engine.scenes import DRAW
from sixfold.games.gear.battle.state import Battle
from sixfold.games.gear.combat.leadership import losses, on_points
from sixfold.games.gear.combat.unit import Unit


def beaten(battle: Battle) -> list[str]:
    """The sides with no unit able to attack."""
    units = [piece.unit for piece in battle.pieces.values()]
    return [side for side in battle.sides if not any(unit.side == side and unit.can_attack for unit in units)]


def points(battle: Battle, side: str) -> int:
    return losses(piece.unit for piece in battle.pieces.values() if piece.side != side)


def result(battle: Battle) -> str | None:
    """At the end of a round."""
    if out := beaten(battle):
        return battle.enemy(out[0]) if len(out) == 1 else DRAW
    if battle.round < battle.last_round:
        return None
    return on_points({side: points(battle, side) for side in battle.sides}, battle.agreed_tv)


def standing(battle: Battle, side: str) -> float:
    """From 0 to 1: the side's share of the strength that is left, with a little for command points."""
    strength = {name: 0.01 * battle.agreed_tv * command.points for name, command in battle.commands.items()}
    for piece in battle.pieces.values():
        strength[piece.side] += piece.unit.profile.tv * _condition(piece.unit)
    return strength[side] / total if (total := sum(strength.values())) else 0.5


def _condition(unit: Unit) -> float:
    if not unit.can_attack:
        return 0.25 * unit.fighting
    if unit.infantry:
        return len(unit.troopers) / unit.profile.troopers
    return float(0.85**unit.lights * 0.5**unit.heavies)
