"""Choosing targets, so that fire is concentrated but not wasted."""

from collections.abc import Sequence

from sixfold.games.fleet.battle.declaring import Aiming, AimSalvo, SalvoCommand
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.battle.targeting import FiringOption
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.submarine_search import predicted_contacts
from sixfold.games.fleet.bot.values import CONSIDERED, expected_hits
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.sea import RANGE
from sixfold.games.fleet.units import Unit

_ENOUGH = 1.4  # fire is mostly wasted beyond this many expected hits for each hit that a target has left
_WASTED = 0.1


def _harm(rules: Rulebook, unit: Unit, mounts: tuple[int, ...], target: Unit) -> float:
    distance = RANGE[target.at - unit.at]
    rows = (expected_hits(rules, unit.mounts[number].gun, target) for number in mounts)
    return sum(row[distance] for row in rows if distance < len(row))


def _wanted(rules: Rulebook, battle: Battle, targets: Sequence[Unit]) -> dict[str, float]:
    """By target, the expected hits that are still worth declaring against it."""
    by_id, declared = {target.id: target for target in targets}, dict.fromkeys((t.id for t in targets), 0.0)
    orders = [order for order in battle.orders if order.target in by_id]
    firers = {unit.id: unit for unit in battle.units} if orders else {}
    for order in orders:
        declared[order.target] += _harm(rules, firers[order.unit], order.mounts, by_id[order.target])
    return {target.id: max(target.hits * _ENOUGH - declared[target.id], 0) for target in targets}


def choose_aim(plan: Plan, prompt: Aiming) -> FiringOption | SalvoCommand:
    rules, battle = plan.rules, plan.battle
    best: FiringOption | SalvoCommand = SalvoCommand.HOLD
    most, spare = 0.0, False
    nearby = 2 * CONSIDERED  # the aims come nearest first
    aims = [aim for n, aim in enumerate(prompt.aims) if n < nearby or not aim.target or plan.is_key(aim.target)]
    still_wanted = _wanted(rules, battle, [aim.target for aim in aims if aim.target])
    for aim in aims:
        if aim.target:
            harm, wanted = _harm(rules, prompt.unit, aim.mounts, aim.target), still_wanted[aim.target.id]
            value, excess = (min(harm, wanted) + _WASTED * harm) * plan.worth(aim.target), harm > wanted / 2
        else:
            assert prompt.hidden_boat
            missed_by = min(RANGE[cell - aim.drop] for cell in predicted_contacts(battle, prompt.unit.side).values())
            value, excess = max(2 - missed_by, 0) * plan.worth(prompt.hidden_boat), False
        if value > most:
            best, most, spare = aim, value, excess and len(aim.mounts) > 1
    return SalvoCommand.SPLIT if spare and isinstance(prompt, AimSalvo) and len(prompt.aims) > 1 else best
