"""The bot's decisions for a whole side: declarations, the order of activation, fire missions and strikes."""

from statistics import median_low

from sixfold.games.gear.battle.activation_order import ActFirst, PickUnit
from sixfold.games.gear.battle.bot.estimates import GunEstimate, target_value
from sixfold.games.gear.battle.bot.positions import nearest
from sixfold.games.gear.battle.bot.unit_orders import worth
from sixfold.games.gear.battle.communications import FireMission, jamming
from sixfold.games.gear.battle.declaration import DONE, Declaration, Declare
from sixfold.games.gear.battle.firing import AimedShot, friends_caught
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.battle.strikes import CallStrike, StrikeCall
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.units import StrikeType
from sixfold.games.gear.combat.situation import movement_modifier
from sixfold.games.gear.combat.strikes import strike_worth

_IN_REACH = 14  # hexes at which the first group to act may get a good shot
_WORTH_HASTE = 1.25  # an extra action must multiply the expected damage by this much
_STRIKE_RETURN = 0.6  # the share of its price that a strike must repay; it falls as the rounds pass


def declare(prompt: Declare) -> Declaration | str:
    battle = prompt.battle
    foes = battle.foes(prompt.side)
    for piece in prompt.undeclared[prompt.last :] if foes else ():
        unit, foe = piece.unit, nearest(battle.field, piece.cell, foes)[0]
        distance = battle.field.distance(piece.cell, foe.cell)
        if unit.can_evade and not unit.can_attack:
            return Declaration(piece, 0)
        if distance <= _IN_REACH:
            stride = max((speed.combat for speed in unit.speeds.values()), default=0) * unit.can_move
            threat, closed = GunEstimate(unit, foe.unit), max(distance - stride // 2, 1)
            cover, evasion = battle.field.screen[foe.cell], movement_modifier(foe.unit.moved)
            steady, hasty = (threat.at(closed, cover + haste, 1, evasion) for haste in (0, 1))
            if (unit.actions + 1) * hasty > _WORTH_HASTE * unit.actions * steady:
                return Declaration(piece, 1)
    return DONE


def act_first(prompt: ActFirst) -> bool:
    """Go first only when there is something to shoot at. Otherwise let the enemy come into range."""
    battle = prompt.battle
    foes, distance = battle.foes(prompt.side), battle.field.distance
    friends = battle.foes(battle.enemy(prompt.side))
    return any(distance(piece.cell, foe.cell) <= _IN_REACH for piece in friends for foe in foes)


def pick_unit(prompt: PickUnit) -> Piece | None:
    """Spotters first, and then whoever is nearest to the enemy."""
    battle = prompt.battle
    if not (foes := battle.foes(prompt.side)) or not prompt.due:
        return next(iter(prompt.due), None)
    middle = median_low([foe.cell for foe in foes])

    def urgency(piece: Piece) -> int:
        distance = battle.field.distance(piece.cell, middle) if piece.cell else 0
        return distance - 10 * piece.unit.has(Perk.TARGET_DESIGNATOR)

    return min(prompt.due, key=urgency)


def fire_mission(prompt: FireMission) -> AimedShot | None:
    best = max(prompt.aims, key=lambda aim: worth(prompt.battle, prompt.firer, aim))
    return best if worth(prompt.battle, prompt.firer, best) > 0 else None


def call_strike(prompt: CallStrike) -> StrikeCall | None:
    battle, strikes = prompt.battle, prompt.rulebook.strikes

    def expected(call: StrikeCall) -> float:
        kind, caller, target = call
        if not target or (kind is StrikeType.ARTILLERY and friends_caught(battle, caller, 0, target.cell)):
            return 0
        share = strike_worth(kind, caller.unit, target.unit, jamming(battle, caller.side), prompt.rulebook)
        return share * target_value(target.unit) / max(strikes[kind].tv, 1)

    best = max(prompt.calls, key=expected)
    return best if expected(best) > _STRIKE_RETURN * _time_left(battle) else None


def _time_left(battle: Battle) -> float:
    return 1 - battle.round / battle.last_round
