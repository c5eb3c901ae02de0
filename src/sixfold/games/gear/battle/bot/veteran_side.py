"""The `veteran`'s decisions for a whole side: who evades or takes extra actions, and who acts when."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from heapq import nsmallest
from typing import NamedTuple

from sixfold.engine.rules.bots import Advice
from sixfold.games.gear.battle.activation_order import ActFirst, PickUnit
from sixfold.games.gear.battle.bot.errands import errands_of, runners, stake
from sixfold.games.gear.battle.bot.estimates import as_attacker, as_target, estimate, repeated, stride
from sixfold.games.gear.battle.bot.opponents import FAR, distances_to_the_enemy, nearest
from sixfold.games.gear.battle.bot.side_decisions import share_with_extra
from sixfold.games.gear.battle.bot.striking import Striker
from sixfold.games.gear.battle.declaration import DONE, INTERRUPTS, SPENDING, Declaration, Declare
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.command import Spending
from sixfold.games.gear.combat.modifiers import crowding_by
from sixfold.games.gear.combat.situation import SpeedBand

_TARGETS_WEIGHED = 3
_UNITS_WEIGHED = 7
_ENEMY_CLOSES = 2  # hexes that an enemy is expected to come nearer before the unit acts
_WORTH_GOING_FIRST = 0.25  # the share of the units' Threat Value that must hang on who strikes first
_WORTH_INTERRUPTING = 0.4  # the share of a unit that the enemy must be about to destroy
_WHY_FREELY = "Even Light damage can stop a runner, so command points are best spent on any damage."


class _Temper(NamedTuple):
    stays: float  # the share of its own Threat Value that its attacks must promise, or else it evades
    haste: float  # what the promise of an extra action is multiplied by


# In a group, even a poor attack helps the next, and friends' attacks make up for the penalty of an extra action.
_IN_A_GROUP, _ALONE = _Temper(0.03, 1.2), _Temper(0.1, 0.8)


def advise_declaration(prompt: Declare) -> Advice:
    battle, side = prompt.battle, prompt.side
    if battle.round == 1 and len(prompt.undeclared) > 1 and not battle.sides[side].interrupts:
        return Advice(INTERRUPTS, "Then a unit that is about to be attacked can act first, for a command point.")
    foes, running, hunting = battle.foes(side), runners(battle, side), runners(battle, battle.enemy(side))
    if battle.commands[side].spending in (Spending.ASK, Spending.VITAL) and _is_a_race(battle, side):
        return Advice(SPENDING, _WHY_FREELY)
    sizes = Counter(piece.unit.group for piece in battle.force(side))
    for piece in prompt.undeclared[prompt.last :] if foes else ():
        if piece.id in running and piece.unit.can_move:
            if piece.unit.can_evade:
                return Advice(Declaration(piece, 0), "It is running for the way out, so it is safer evading.")
            continue
        near = nearest(battle.field, piece.cell, foes, _TARGETS_WEIGHED)
        if battle.field.distance(piece.cell, near[0].cell) > FAR:
            continue
        steady, hasty = (max(_promise(battle, piece, foe, extra) for foe in near) for extra in (0, 1))
        temper = _IN_A_GROUP if sizes[piece.unit.group] > 1 else _ALONE
        if max(steady, hasty) < temper.stays * piece.unit.profile.tv and not hunting and _may_evade(battle, piece):
            return Advice(Declaration(piece, 0), "It has no good attack in reach this round, so it is safer evading.")
        if temper.haste * hasty > steady:
            return Advice(Declaration(piece, 1), "Its odds are good enough to outweigh the penalty.")
    return Advice(DONE, "No other unit would gain much by an extra action, or by evading.")


def advise_spending(battle: Battle) -> Advice | None:
    """The answer to the follow-up of `SPENDING`."""
    return Advice(Spending.FREELY, _WHY_FREELY) if any(_is_a_race(battle, side) for side in battle.sides) else None


def _is_a_race(battle: Battle, side: str) -> bool:
    """Whether the whole force has to get through, and not just away."""
    errands = errands_of(battle, side).values()
    return sum(errand.leaves and not errand.withdraws for errand in errands) == len(battle.force(side))


def _promise(battle: Battle, piece: Piece, foe: Piece, extra_actions: int) -> float:
    """The Threat Value that its attacks on one enemy can expect to destroy this round."""
    unit, distance = piece.unit, battle.field.distance(piece.cell, foe.cell) - _ENEMY_CLOSES
    moves = (SpeedBand.HALF, stride(unit) // 2), (SpeedBand.COMBAT, stride(unit))
    cover, moved = battle.field.screen[foe.cell], max(foe.unit.moved, stride(foe.unit) // 2)
    places = [(max(distance - hexes, 0), cover, False, band, moved, False) for band, hexes in moves]
    share = share_with_extra(unit, extra_actions, foe.unit, *places)
    return repeated(share, unit.actions + extra_actions) * stake(battle, foe)


def _may_evade(battle: Battle, piece: Piece) -> bool:
    """Not if it needs an action to call a strike, to get free or to reload."""
    unit = piece.unit
    calls_strikes = battle.sides[unit.side].strikes and unit.profile.post
    empty = any(not gun.ready and gun.reloadable for gun in unit.guns)
    return unit.can_evade and not (calls_strikes or unit.entangled or empty)


def advise_initiative(prompt: ActFirst) -> Advice:
    battle = prompt.battle
    if _urgency(battle, _in_front(battle, prompt.side, battle.force(prompt.side))) > 0:
        return Advice(True, "The forces are within reach of each other, so it pays to strike first.")
    return Advice(False, "Nothing is within reach yet, so let them come into range.")


def advise_unit(prompt: PickUnit) -> Advice:
    battle, due = prompt.battle, prompt.due
    if not due:
        return _advise_interruption(prompt)
    if battle.group:
        return Advice(_next_of(battle, due), "Spotters and weak attacks go first, since each helps those that follow.")
    groups: defaultdict[str, list[Piece]] = defaultdict(list)
    for piece in _in_front(battle, prompt.side, due):
        groups[piece.unit.group].append(piece)
    urgencies = {group: _urgency(battle, pieces) for group, pieces in groups.items()}
    if urgencies and urgencies[group := max(urgencies, key=urgencies.__getitem__)] > 0:
        why = "Its group has the most to gain by acting now, or to lose by waiting."
    else:
        distances = distances_to_the_enemy(battle, prompt.side, due)
        group = max(due, key=lambda piece: distances.get(piece.cell, FAR)).unit.group
        why = "Nobody can strike yet, so those in front wait to see where the enemy goes."
    return Advice(_next_of(battle, [piece for piece in due if piece.unit.group == group]), why)


def _advise_interruption(prompt: PickUnit) -> Advice:
    battle = prompt.battle
    coming = [foe for foe in battle.foes(prompt.side) if battle.group in ("", foe.unit.group)]
    able = [piece for piece in prompt.early if piece.unit.can_move and piece.unit.actions]
    risks = [(_risk(battle, piece, coming), piece) for piece in _in_front(battle, prompt.side, able)]
    risk, piece = max(risks, key=lambda pair: pair[0], default=(0, None))
    if risk > _WORTH_INTERRUPTING:
        return Advice(piece, f"If it waits, the next attack may well cost {risk:.0%} of it.")
    return Advice(None, "No unit is in enough danger to be worth a command point.")


def _next_of(battle: Battle, group: Sequence[Piece]) -> Piece:
    """Each attacker makes its target easier for the next, so the best attack is kept for last."""
    return min(group, key=lambda piece: (not piece.unit.has(Perk.TARGET_DESIGNATOR), _gain(battle, piece)))


def _in_front(battle: Battle, side: str, pieces: Sequence[Piece]) -> list[Piece]:
    distances = distances_to_the_enemy(battle, side, pieces)
    near = (piece for piece in pieces if piece.cell in distances)
    return nsmallest(_UNITS_WEIGHED, near, lambda piece: distances[piece.cell])


def _urgency(battle: Battle, pieces: Sequence[Piece]) -> float:
    """What they could destroy now and lose by waiting, less the worth of seeing the enemy move first."""
    return sum(
        _gain(battle, piece)
        + _risk(battle, piece, battle.foes(piece.side)) * stake(battle, piece)
        - _WORTH_GOING_FIRST * piece.unit.profile.tv
        for piece in pieces
    )


def _gain(battle: Battle, piece: Piece) -> float:
    """The Threat Value that it can expect to destroy, if it acts now."""
    near = nearest(battle.field, piece.cell, battle.foes(piece.side), _TARGETS_WEIGHED) if piece.cell else []
    return max((_share(battle, piece, foe) * stake(battle, foe) for foe in near), default=0)


def _risk(battle: Battle, piece: Piece, foes: Sequence[Piece]) -> float:
    """The share of it that the worst of these enemies can expect to destroy, if that one acts first."""
    near = nearest(battle.field, piece.cell, [foe for foe in foes if not foe.activated], _TARGETS_WEIGHED)
    return max((_share(battle, foe, piece) for foe in near), default=0)


def _share(battle: Battle, piece: Piece, target: Piece) -> float:
    unit = piece.unit
    if not unit.actions or battle.field.distance(piece.cell, target.cell) > FAR:
        return 0
    odds = estimate(as_attacker(unit), as_target(target.unit, crowding_by(unit, target.unit)))
    return repeated(Striker(battle, piece).share_of(target, odds), unit.actions)
