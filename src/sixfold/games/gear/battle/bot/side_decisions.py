"""The bot's decisions for a whole side: declarations, the order of activation, fire missions and strikes."""

from msgspec.structs import replace

from sixfold.games.gear.battle.activation_order import ActFirst, PickUnit
from sixfold.games.gear.battle.bot.attacks import worth
from sixfold.games.gear.battle.bot.errands import runners, stake
from sixfold.games.gear.battle.bot.estimates import Place, as_attacker, as_target, estimate, stride
from sixfold.games.gear.battle.bot.opponents import FAR, distances_to_the_enemy, nearest
from sixfold.games.gear.battle.communications import FireMission, jamming
from sixfold.games.gear.battle.declaration import DONE, Declaration, Declare
from sixfold.games.gear.battle.firing import AimedShot, friends_caught
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.battle.strikes import CallStrike, StrikeCall
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.units import StrikeType
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.combat.strikes import strike_worth
from sixfold.games.gear.combat.unit import Unit

_IN_REACH = 14  # hexes at which the first group to act may get a good shot
_WORTH_HASTE = 1.25  # an extra action must multiply the expected damage by this much
_STRIKE_RETURN = 0.6  # the share of its price that a strike must repay; it falls as the rounds pass


def declare(prompt: Declare) -> Declaration | str:
    battle = prompt.battle
    foes, running = battle.foes(prompt.side), _evading_runners(battle, prompt.side)
    for piece in prompt.undeclared[prompt.last :] if foes else ():
        unit, foe = piece.unit, nearest(battle.field, piece.cell, foes)[0]
        if piece.id in running or (unit.can_evade and not unit.can_attack):
            return Declaration(piece, 0)
        if (distance := battle.field.distance(piece.cell, foe.cell)) <= _IN_REACH:
            closed, cover = max(distance - stride(unit) // 2, 1), battle.field.screen[foe.cell]
            place = closed, cover, False, SpeedBand.HALF, foe.unit.moved, False
            steady, hasty = (share_with_extra(unit, extra, foe.unit, place) for extra in (0, 1))
            if (unit.actions + 1) * hasty > _WORTH_HASTE * unit.actions * steady:
                return Declaration(piece, 1)
    return DONE


def _evading_runners(battle: Battle, side: str) -> set[str]:
    """The units that are making for a way out, and can evade on the way."""
    leaving = (battle.pieces[id].unit for id in runners(battle, side))
    return {unit.id for unit in leaving if unit.can_evade and unit.can_move}


def share_with_extra(unit: Unit, extra_actions: int, target: Unit, *places: Place) -> float:
    """The share of a target that each attack would take, if the unit declared so many extra actions."""
    odds = estimate(as_attacker(replace(unit, extra_actions=extra_actions)), as_target(target))
    return max(odds[place] for place in places)


def act_first(prompt: ActFirst) -> bool:
    """Go first only when there is something to shoot at. Otherwise let the enemy come into range."""
    distances = distances_to_the_enemy(prompt.battle, prompt.side, prompt.battle.force(prompt.side))
    return min(distances.values(), default=FAR) <= _IN_REACH


def pick_unit(prompt: PickUnit) -> Piece | None:
    """Spotters first, and then whoever is nearest to the enemy."""
    distances = distances_to_the_enemy(prompt.battle, prompt.side, prompt.due)

    def urgency(piece: Piece) -> int:
        return distances.get(piece.cell, FAR) - 10 * piece.unit.has(Perk.TARGET_DESIGNATOR)

    return min(prompt.due, key=urgency, default=None)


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
        return share * stake(battle, target) / max(strikes[kind].tv, 1)

    best = max(prompt.calls, key=expected)
    return best if expected(best) > _STRIKE_RETURN * _time_left(battle) else None


def _time_left(battle: Battle) -> float:
    return 1 - battle.round / battle.last_round
