"""The bot's next order to a unit: move, then turn to a target, act, and take what cover there is."""

from collections.abc import Iterator

from sixfold.board.facing import turns
from sixfold.games.gear.battle.actions.action import Action
from sixfold.games.gear.battle.actions.jamming import CounterJam, Jam
from sixfold.games.gear.battle.actions.moving import Jump, MoveTo, Withdraw
from sixfold.games.gear.battle.actions.passengers import CrewIn, Disembark
from sixfold.games.gear.battle.actions.posture import GoHullDown, LaySmoke, TurnToFace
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
from sixfold.games.gear.battle.bot.attacks import Choice, attacks, closest, worth
from sixfold.games.gear.battle.bot.errands import march_of
from sixfold.games.gear.battle.bot.opponents import narrowed
from sixfold.games.gear.battle.bot.positions import MovePlanner
from sixfold.games.gear.battle.firing import aims_at
from sixfold.games.gear.battle.follow_up import FollowUp
from sixfold.games.gear.battle.orders import GiveOrder
from sixfold.games.gear.battle.sight import Contact, faces, obscurement, situation_of
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.catalogue.weapons import Trait
from sixfold.games.gear.combat.unit import Unit

_GUNNERS_WEIGHED = 2
_WORTH_A_POINT = 110  # the expected damage, in Threat Value, that is worth a command point
_WORTH_A_SHOT = 1
_STRIKE = 60  # what saving an action for a strike is worth
_SMOKE_RANGE = 16  # hexes


def give_order(prompt: GiveOrder) -> Action:
    return next_order(narrowed(prompt.active))


def next_order(active: ActiveUnit) -> Action:
    if not active.piece.cell:
        return Disembark() if Disembark.is_open(active) else EndActivation()
    if CrewIn.is_open(active):
        return CrewIn()
    return _move(active) or after_moving(active)


def after_moving(active: ActiveUnit) -> Action:
    return _turn_to_face(active) or act(active) or _dig_in(active) or lay_smoke(active) or EndActivation()


def complete_order(prompt: FollowUp) -> str:
    """Answer an order's follow-up question, by weighing the order again."""
    if not (prompt.order and (battle := prompt.order.battle).activation):
        return prompt.default()
    active = narrowed(ActiveUnit(battle, battle.activation))
    if prompt.order.word == Jump.word:
        march = march_of(active)
        way = MovePlanner(active, march).best_jump() if active.foes or march else None
        return active.field.labels[way.cell] if way else prompt.default()
    choices = [
        each for each in attacks(active) if each.answers and each.action and each.action.word == prompt.order.word
    ]
    answers = (answer for choice in sorted(choices, key=lambda each: -each.value) for answer in choice.answers)
    return next((answer for answer in answers if answer in prompt.answers), prompt.default())


def _move(active: ActiveUnit) -> Action | None:
    """Its first order. After a jump, it may go on over the ground."""
    activation = active.activation
    if activation.orders > activation.jumped or not active.modes:
        return None
    march = march_of(active)
    if march and march.errand.withdraws and Withdraw.is_open(active):
        return Withdraw()
    if not (active.foes or march):
        return None
    planner = MovePlanner(active, march)
    way = planner.best_move()
    landing = planner.best_jump() if Jump.is_open(active) else None
    if landing and planner.score(landing) > planner.score(way):
        return Jump()
    return MoveTo(way) if way else None


def _turn_to_face(active: ActiveUnit) -> Action | None:
    """Turn toward the nearest detected enemy, or the nearest of all.

    It goes up a speed band to do so only when it has an action left and the enemy is outside its forward arc.
    """
    piece, field = active.piece, active.field
    if active.unit.troopers or not (active.foes and active.modes) or active.activation.orders >= 3:
        return None
    if not active.unit.actions and (march := march_of(active)) and march.errand.leaves:
        return None
    foe = active.detected[0].piece if active.detected else active.foes[0]
    ahead = faces(active.battle, piece, foe)
    if foe.cell == piece.cell and ahead:
        return None
    wanted = field.direction(piece.cell, foe.cell) if foe.cell != piece.cell else (piece.facing + 3) % 6
    off_target = abs(turns(piece.facing, wanted))
    for facing in sorted(field.directions(piece.cell), key=lambda facing: abs(turns(facing, wanted))):
        hexsides = abs(turns(piece.facing, facing))
        on_the_way = hexsides + abs(turns(facing, wanted)) == off_target and abs(active.activation.swing) + hexsides < 3
        if face := on_the_way and TurnToFace.toward(active, facing):
            steady = active.band_after(face.mode, face.cost) is active.unit.speed
            if steady or (active.unit.actions and not ahead):
                return face
    return None


def act(active: ActiveUnit) -> Action | None:
    buys = BuyAction.is_open(active) and active.battle.commands[active.unit.side].points > _points_kept(active.battle)
    if not (active.can_act or buys):
        return next((charges for charges in FireCharges.offers(active) if charges.target.unit.infantry), None)
    value, action, _ = max(attacks(active), key=lambda choice: choice.value, default=Choice(0, None))
    if buys:
        return BuyAction() if value >= _WORTH_A_POINT else None
    other_value, other = max(_other_actions(active, value), key=lambda weighed: weighed[0], default=(0, None))
    if max(value, other_value) < _WORTH_A_SHOT:
        return None
    return action if value >= other_value else other


def _points_kept(battle: Battle) -> int:
    """The command points to hold back for defense rolls. It keeps none in the last round."""
    return min(battle.last_round - battle.round, 2)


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
    near = {contact.piece.id for contact in closest(active.detected)[:2]}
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


def lay_smoke(active: ActiveUnit) -> Action | None:
    """Hide its own hex, once it has acted, from near enemies that have yet to."""
    cell, distance = active.piece.cell, active.field.distance
    if not LaySmoke.is_open(active) or any(distance(cloud, cell) <= 1 for cloud in active.battle.clouds):
        return None
    threats = (foe for foe in active.foes if foe.unit.actions and not foe.activated)
    return LaySmoke() if any(1 < distance(cell, foe.cell) <= _SMOKE_RANGE for foe in threats) else None
