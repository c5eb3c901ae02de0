"""Who has won, and who is winning (house)."""

from sixfold.engine.objectives.mission import CROSSINGS, Goal
from sixfold.engine.rules.scenes import DRAW
from sixfold.games.gear.battle.state import Battle
from sixfold.games.gear.combat.leadership import losses, on_points
from sixfold.games.gear.combat.unit import CombatStatus


def beaten(battle: Battle) -> list[str]:
    """The sides with no unit able to attack, on its way to an objective, or still to arrive."""
    units = [piece.unit for piece in battle.pieces.values()]
    able = {unit.side for unit in units if unit.can_attack}
    if mission := battle.mission:
        sent = {id for each in mission.open(Goal.HOLD, Goal.SCOUT, *CROSSINGS) for id in each.units}
        able |= {u.side for u in units if u.fate is CombatStatus.RESERVE or (u.id in sent and u.can_move)}
    return [side for side in battle.sides if side not in able]


def is_cut_short(battle: Battle) -> bool:
    """A plain fight stops once a side is beaten. With objectives, the round is played out."""
    return not battle.mission and bool(beaten(battle))


def points(battle: Battle, side: str) -> int:
    return losses(piece.unit for piece in battle.pieces.values() if piece.side != side)


def result(battle: Battle) -> str | None:
    """The winner or a draw, at the end of a round. None if the battle goes on."""
    if battle.mission:
        return battle.winner or None
    if out := beaten(battle):
        return battle.enemy(out[0]) if len(out) == 1 else DRAW
    if battle.round < battle.last_round:
        return None
    return on_points({side: points(battle, side) for side in battle.sides}, battle.agreed_tv)
