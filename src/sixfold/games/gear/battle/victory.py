"""Who has won, and who is winning (house)."""

from sixfold.engine.rules.scenes import DRAW
from sixfold.games.gear.battle.state import Battle
from sixfold.games.gear.combat.leadership import losses, on_points


def beaten(battle: Battle) -> list[str]:
    """The sides with no unit able to attack."""
    units = [piece.unit for piece in battle.pieces.values()]
    return [side for side in battle.sides if not any(unit.side == side and unit.can_attack for unit in units)]


def points(battle: Battle, side: str) -> int:
    return losses(piece.unit for piece in battle.pieces.values() if piece.side != side)


def result(battle: Battle) -> str | None:
    """The winner or a draw, at the end of a round. None if the battle goes on."""
    if out := beaten(battle):
        return battle.enemy(out[0]) if len(out) == 1 else DRAW
    if battle.round < battle.last_round:
        return None
    return on_points({side: points(battle, side) for side in battle.sides}, battle.agreed_tv)
