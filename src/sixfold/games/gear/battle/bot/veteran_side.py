"""The `veteran`'s decisions for a whole side: who evades or takes extra actions, and who acts when."""

from sixfold.engine.rules.bots import Advice
from sixfold.games.gear.battle.activation_order import ActFirst, PickUnit
from sixfold.games.gear.battle.bot.errands import stake
from sixfold.games.gear.battle.bot.estimates import repeated, stride
from sixfold.games.gear.battle.bot.opponents import FAR, distances_to_the_enemy, nearest
from sixfold.games.gear.battle.bot.side_decisions import evading_runners, pick_unit, share_with_extra
from sixfold.games.gear.battle.declaration import DONE, Declaration, Declare
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.combat.unit import MOST_EXTRA_ACTIONS

_TARGETS_WEIGHED = 2
_ENEMY_CLOSES = 2  # hexes that an enemy is expected to come nearer before the unit acts
_WORTH_STAYING = 0.1  # the share of its own Threat Value that its attacks must promise, or else it evades
_WORTH_HASTE = 1.3  # each extra action must multiply the expected damage by this much
_TO_SPARE = 2  # hexes of its move that it must not need, for an enemy to be worth attacking at once


def advise_declaration(prompt: Declare) -> Advice:
    battle = prompt.battle
    foes = battle.foes(prompt.side)
    runners = evading_runners(battle, prompt.side)
    for piece in prompt.undeclared[prompt.last :] if foes else ():
        if piece.id in runners:
            return Advice(Declaration(piece, 0), "It is running for the way out, so it is safer evading.")
        near = nearest(battle.field, piece.cell, foes, _TARGETS_WEIGHED)
        if battle.field.distance(piece.cell, near[0].cell) > FAR:
            continue
        values = [max(_promise(battle, piece, foe, extra) for foe in near) for extra in range(MOST_EXTRA_ACTIONS + 1)]
        if max(values) < _WORTH_STAYING * piece.unit.profile.tv and _may_evade(battle, piece):
            return Advice(Declaration(piece, 0), "It has no good attack in reach this round, so it is safer evading.")
        if extra := max(range(len(values)), key=lambda extra: values[extra] / _WORTH_HASTE**extra):
            return Advice(Declaration(piece, extra), "Its odds are good enough to outweigh the penalty.")
    return Advice(DONE, "No other unit would gain much by an extra action, or by evading.")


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
    force = prompt.battle.force(prompt.side)
    distances = distances_to_the_enemy(prompt.battle, prompt.side, force)
    if any(_can_pounce(piece, distances.get(piece.cell, FAR)) for piece in force):
        return Advice(True, "The enemy is within reach, so it pays to strike first.")
    return Advice(False, "Nothing is within reach yet, so let them come into range.")


def advise_unit(prompt: PickUnit) -> Advice:
    distances = distances_to_the_enemy(prompt.battle, prompt.side, prompt.due)
    if prompt.battle.group or not prompt.due or any(_can_pounce(p, distances.get(p.cell, FAR)) for p in prompt.due):
        piece = pick_unit(prompt)
        return Advice(piece, "Spotters go first, and then whoever is nearest to the enemy." if piece else "")
    farthest = max(prompt.due, key=lambda piece: distances.get(piece.cell, FAR))
    return Advice(farthest, "Nobody can strike yet, so those in front wait to see where the enemy goes.")


def _can_pounce(piece: Piece, distance: int) -> bool:
    return piece.unit.actions > 0 and distance <= stride(piece.unit) - _TO_SPARE
