"""The bot's next order to a unit: move, then turn to a target, act, and take what cover there is."""

from collections.abc import Iterator

from sixfold.board.facing import turns
from sixfold.games.gear.battle.actions.action import Action
from sixfold.games.gear.battle.actions.attacking import AttackTarget
from sixfold.games.gear.battle.actions.jamming import CounterJam, Jam
from sixfold.games.gear.battle.actions.moving import MoveTo
from sixfold.games.gear.battle.actions.passengers import Disembark
from sixfold.games.gear.battle.actions.posture import GoHullDown, TurnToFace
from sixfold.games.gear.battle.actions.same_hex import FireCharges
from sixfold.games.gear.battle.actions.spotting import Designate, Observe, Scan, StandBy
from sixfold.games.gear.battle.actions.upkeep import (
    BreakFree,
    BuyAction,
    EndActivation,
    Reload,
    Stabilize,
    UseNeuralNet,
)
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.bot.estimates import target_value
from sixfold.games.gear.battle.bot.positions import nearest, ranked_moves
from sixfold.games.gear.battle.firing import AimedShot, aims_at, friends_caught
from sixfold.games.gear.battle.orders import GiveOrder
from sixfold.games.gear.battle.sight import Contact, faces, obscurement, situation_of
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.catalogue.weapons import Trait
from sixfold.games.gear.combat.situation import FireMode
from sixfold.games.gear.combat.unit import Unit

_TARGETS_WEIGHED = 4
_GUNNERS_WEIGHED = 2
_WORTH_A_POINT = 110  # the expected damage, in Threat Value, that is worth a command point
_WORTH_A_SHOT = 1
_SPENT_ROUND = 8  # the value of saving a burst or a counted shot for later
_STRIKE = 60  # what saving an action for a strike is worth


def give_order(prompt: GiveOrder) -> Action:
    active = prompt.active
    if not active.piece.cell:
        return Disembark() if Disembark.is_open(active) else EndActivation()
    if not active.activation.orders and (way := ranked_moves(active)[0]):
        return MoveTo(way)
    return _turn_to_face(active) or act(active) or _dig_in(active) or EndActivation()


def worth(battle: Battle, firer: Piece, aim: AimedShot) -> float:
    """The Threat Value that an attack can expect to destroy, less a little for using scarce ammunition."""
    gun, target = firer.unit.guns[aim.shot.gun], aim.contact.piece
    if friends_caught(battle, firer, gun.weapon.area, target.cell):
        return 0
    scarce = aim.shot.fire is FireMode.BURST or gun.shots is not None
    value = aim.rolls(firer).chances().worth * target_value(target.unit)
    return value - min(_SPENT_ROUND, 0.4 * value) * scarce


def _turn_to_face(active: ActiveUnit) -> Action | None:
    """Turn toward the nearest detected enemy, or the nearest of all.

    It goes up a speed band to do so only when it has an action left and the enemy is outside its forward arc.
    """
    piece, field = active.piece, active.field
    if active.unit.troopers or not (active.foes and active.modes):
        return None
    foe = nearest(field, piece.cell, [contact.piece for contact in active.detected] or active.foes)[0]
    if foe.cell == piece.cell and faces(active.battle, piece, foe):
        return None
    wanted = field.bearings[foe.cell - piece.cell].direction if foe.cell != piece.cell else (piece.facing + 3) % 6
    swing = turns(piece.facing, wanted)
    urgent = not faces(active.battle, piece, foe) and active.unit.actions > 0
    for hexsides in range(min(abs(swing), 2), 0, -1):
        face = TurnToFace.toward(active, (piece.facing + (hexsides if swing > 0 else -hexsides)) % 6)
        steady = face and active.band_after(face.mode, face.cost) is active.unit.speed
        if face and (steady or urgent) and abs(active.activation.swing) + hexsides < 3 and active.activation.orders < 3:
            return face
    return None


def act(active: ActiveUnit) -> Action | None:
    buys = BuyAction.is_open(active) and active.battle.commands[active.unit.side].points > _points_kept(active.battle)
    if not (active.can_act or buys):
        return next((charges for charges in FireCharges.offers(active) if charges.target.unit.infantry), None)
    value, action = max(_attacks(active), key=lambda weighed: weighed[0], default=(0, None))
    if buys:
        return BuyAction() if value >= _WORTH_A_POINT else None
    other_value, other = max(_other_actions(active, value), key=lambda weighed: weighed[0], default=(0, None))
    if max(value, other_value) < _WORTH_A_SHOT:
        return None
    return action if value >= other_value else other


def _points_kept(battle: Battle) -> int:
    """The command points to hold back for defense rolls. It keeps none in the last round."""
    return min(battle.last_round - battle.round, 2)


def _closest(contacts: list[Contact]) -> list[Contact]:
    return sorted(contacts, key=lambda each: each.situation.range + 2 * each.situation.obscurement)[:_TARGETS_WEIGHED]


def _attacks(active: ActiveUnit) -> Iterator[tuple[float, Action | None]]:
    battle, piece = active.battle, active.piece
    for contact in _closest(active.targets):
        for aim in aims_at(battle, piece, contact):
            yield worth(battle, piece, aim), AttackTarget(aim)


def _other_actions(active: ActiveUnit, to_beat: float) -> Iterator[tuple[float, Action | None]]:
    """Each use of an action other than an attack, with its value. None means saving the action for a strike."""
    battle, unit = active.battle, active.unit
    friends = [piece for piece in battle.force(unit.side) if piece is not active.piece and piece.cell]
    yield from _spotting(active, friends)
    saved = any(piece.activated and piece.unit.actions for piece in friends)
    if battle.sides[unit.side].strikes and active.contacts and battle.commands[unit.side].led and not saved:
        yield _STRIKE * (unit.actions == 1 and not unit.comms_destroyed), None
    if to_beat > 40:
        return
    for reload in Reload.offers(active):
        gun = unit.guns[reload.gun]
        yield 40 if not gun.ready else 12 if not gun.bursts else 3, reload
    if hidden := list(Scan.offers(active)):
        yield 4 if unit.actions > 1 else 2, hidden[0]
    unseen_guns = bool(battle.sides[battle.enemy(unit.side)].strikes) or any(
        _is_artillery(foe.unit) for foe in active.foes
    )
    for kind, value in (
        (BreakFree, 30),
        (Stabilize, 25),
        (StandBy, 14 * _is_artillery(unit)),
        (CounterJam, 10),
        (Jam, 9 * (unseen_guns and not active.piece.jamming)),
        (UseNeuralNet, 5),
    ):
        if value and kind.is_open(active):
            yield value, kind()


def _is_artillery(unit: Unit) -> bool:
    return any(gun.mount.weapon.br > 1 and gun.mount.weapon.indirect and gun.ready for gun in unit.guns)


def _spotting(active: ActiveUnit, friends: list[Piece]) -> Iterator[tuple[float, Action | None]]:
    """Each order to observe or designate, valued by what it adds to the shots of friends who have yet to fire."""
    battle = active.battle
    idle = (piece for piece in friends if piece.standby or (piece.unit.actions and not piece.activated))
    gunners = [piece for piece in idle if _is_artillery(piece.unit) and not piece.unit.comms_destroyed][
        :_GUNNERS_WEIGHED
    ]
    if not gunners:
        return
    near = {contact.piece.id for contact in _closest(active.detected)[:2]}
    for order in (*Observe.offers(active), *Designate.offers(active)):
        target, seen, _ = order.contact
        gain = 0.0
        for gunner in gunners if target.id in near else ():
            own_view = obscurement(battle, gunner, target)
            relayed = Contact(target, situation_of(battle, gunner, target, seen.obscurement, indirect=True))
            aims = list(aims_at(battle, gunner, relayed))
            value = max((worth(battle, gunner, aim) for aim in aims), default=0)
            needed = gunner.standby or own_view is None or own_view > seen.obscurement + 1
            guided = any(Trait.GUIDED in gunner.unit.guns[aim.shot.gun].weapon.traits for aim in aims)
            gain += value * (0.4 * needed + 0.6 * guided if isinstance(order, Designate) else 0.8 * needed)
        yield gain, order


def _dig_in(active: ActiveUnit) -> Action | None:
    for order in GoHullDown.offers(active):
        if active.contacts or order.crest:
            return order
    return None
