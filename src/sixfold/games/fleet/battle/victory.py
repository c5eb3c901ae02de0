"""Who has won. The supplement's scenarios are lost, so these conditions are house rules."""

from fractions import Fraction

from sixfold.board.cell_sets import Cell
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.scenes import DRAW
from sixfold.games.fleet.battle.state import Battle, Victory
from sixfold.games.fleet.rulebook import Rulebook, TargetType
from sixfold.games.fleet.sea import column_of, label
from sixfold.games.fleet.units import Unit, UnitStatus

_BROKEN = Fraction(3, 4)


def share_lost(battle: Battle, side: str, halves: bool = True) -> Fraction:
    """The share of its points that a side has lost. With `halves`, a crippled or disarmed ship counts as half lost."""
    lost = whole = 0
    for unit in battle.units:
        if unit.side == side:
            whole += 2 * unit.cost
            if unit.fate is UnitStatus.DESTROYED:
                lost += 2 * unit.cost
            elif halves and unit.is_ship and (unit.crippled or unit.disarmed):
                lost += unit.cost
    return Fraction(lost, whole)


def runners(battle: Battle, fate: UnitStatus) -> list[Unit]:
    return [unit for unit in battle.units if battle.is_runner(unit) and unit.fate is fate]


def objectives_held(battle: Battle) -> list[Cell]:
    held = battle.held_by_enemy(battle.sides[1])
    return [cell for cell in battle.goal.objectives if cell in held]


def verdict(battle: Battle) -> tuple[str, str] | None:
    """The result and the reason for it, if the battle is over at this End phase."""
    goal, (first, second), late = battle.goal, battle.sides, battle.turn >= battle.goal.turns
    if goal.victory is Victory.ESCAPE:
        through = len(runners(battle, UnitStatus.ESCAPED))
        if through >= goal.needed:
            return first, f"{counted(through, 'ship')} got through"
        hopeless = through + len(runners(battle, UnitStatus.IN_PLAY)) < goal.needed
        return (
            (second, "too few ships are left to get through" if hopeless else "time ran out")
            if hopeless or late
            else None
        )
    if goal.victory is Victory.OBJECTIVES:
        if (held := len(objectives_held(battle))) >= goal.needed:
            return first, f"{counted(held, 'objective')} taken"
        hopeless = sum(unit.element is TargetType.LAND for unit in battle.of(first)) < goal.needed
        return (second, "too few troops are left" if hopeless else "time ran out") if hopeless or late else None
    if goal.victory is Victory.CARRIERS:
        afloat = [side for side in battle.sides if any(unit.carrier for unit in battle.of(side))]
        if len(afloat) == 1:
            return afloat[0], "the enemy has no carrier left"
        late = late or not afloat
    return _on_points(battle) if late or any(_is_broken(battle, side) for side in battle.sides) else None


def _is_broken(battle: Battle, side: str) -> bool:
    surfaced = any(unit.is_ship and not unit.submerged for unit in battle.of(side))
    return not surfaced or share_lost(battle, side, halves=False) >= _BROKEN


def _on_points(battle: Battle) -> tuple[str, str]:
    (least, winner), (most, _) = sorted((share_lost(battle, side), side) for side in battle.sides)
    return DRAW if least == most else winner, f"losses of {float(least):.0%} against {float(most):.0%}"


def briefing(rules: Rulebook, battle: Battle) -> str:
    goal, (first, second) = battle.goal, battle.sides
    within = f"within {counted(goal.turns, 'turn')}"
    if goal.victory is Victory.ESCAPE:
        ships = counted(goal.needed, rules.ships[goal.runner].name)
        way_out = f"column {column_of(battle.exits()[0])}"
        return f"To win, {first} must get {ships} to {way_out} {within}; otherwise victory goes to {second}."
    if goal.victory is Victory.OBJECTIVES:
        held = f"{goal.needed} of the objectives ({', '.join(map(label, goal.objectives))})"
        return f"To win, {first} must have land units on {held} {within}; otherwise victory goes to {second}."
    on_points = f"The side that loses the smaller share of its points {within} wins."
    if goal.victory is Victory.CARRIERS:
        return f"Sink every enemy carrier and keep one of yours to win at once. {on_points}"
    return on_points


def standing(battle: Battle, side: str) -> float:
    """How well a side is doing, from 0 to 1, by damage and by progress toward victory. Bots use it to look ahead."""
    goal, first = battle.goal, battle.sides[0]

    def health(units: list[Unit]) -> float:
        return sum(u.cost * u.hits / u.full_hits for u in units) / max(sum(unit.cost for unit in units), 1)

    own, other = ([unit for unit in battle.units if unit.side == each] for each in battle.sides)
    lead = health(own) - health(other)
    if goal.victory is Victory.CARRIERS:
        lead = (lead + health([u for u in own if u.carrier]) - health([u for u in other if u.carrier])) / 2
    elif goal.victory is Victory.ESCAPE:
        lead = lead / 4 + health([unit for unit in own if battle.is_runner(unit)]) * 1.5 - 1
    elif goal.victory is Victory.OBJECTIVES:
        lead = (lead + len(objectives_held(battle)) / goal.needed) / 2
    return min(max(0.5 + (lead if side == first else -lead) * 0.75, 0.02), 0.98)
