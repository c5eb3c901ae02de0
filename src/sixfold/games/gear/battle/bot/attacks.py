"""Every kind of attack that the active unit can make from where it stands, each with its value."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sixfold.games.gear.battle.actions.action import Action
from sixfold.games.gear.battle.actions.area_fire import Saturate, ShellHex, WalkFire
from sixfold.games.gear.battle.actions.attacking import AttackTarget, CallShot
from sixfold.games.gear.battle.actions.same_hex import Ram
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.bot.errands import stake
from sixfold.games.gear.battle.bot.estimates import called_shots
from sixfold.games.gear.battle.firing import AimedShot, aims_at, caught_in, friends_caught
from sixfold.games.gear.battle.sight import Contact
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.combat.guns import Gun
from sixfold.games.gear.combat.odds import chances
from sixfold.games.gear.combat.ramming import ramming
from sixfold.games.gear.combat.situation import FireMode, Shot

_TARGETS_WEIGHED = 3
_SPENT_ROUND = 8  # the value of saving a burst or a counted shot for later


class Choice(NamedTuple):
    """An order, with the Threat Value that it can expect to destroy or save, and its answers to any follow-ups."""

    value: float
    action: Action | None
    answers: tuple[str, ...] = ()


def attacks(active: ActiveUnit) -> Iterator[Choice]:
    battle, piece, targets = active.battle, active.piece, closest(active.targets)
    aims = [aim for contact in targets for aim in aims_at(battle, piece, contact)]
    for aim in aims:
        yield Choice(worth(battle, piece, aim), AttackTarget(aim))
        for call in called_shots(active.unit, aim.shot, aim.contact.piece.unit, aim.contact.situation):
            assert call.called
            value = worth(battle, piece, AimedShot(call, aim.contact))
            yield Choice(value, CallShot(), (aim.key(piece), call.called.value))
    yield from _walking_fire(active, [aim for aim in aims if aim.shot.fire is FireMode.BURST])
    yield from _fire_at_hexes(active)
    for ram in Ram.offers(active):
        dealt, taken = (rolls.chances().worth for rolls in ramming(active.unit, ram.target.unit, ram.approach))
        yield Choice(dealt * stake(battle, ram.target) - taken * stake(battle, piece), ram)


def closest(contacts: list[Contact]) -> list[Contact]:
    return sorted(contacts, key=lambda each: each.situation.range + 2 * each.situation.obscurement)[:_TARGETS_WEIGHED]


def worth(battle: Battle, firer: Piece, aim: AimedShot) -> float:
    """The Threat Value that an attack on one target can expect to destroy, less a little for scarce ammunition."""
    gun, target = firer.unit.guns[aim.shot.gun], aim.contact.piece
    value = chances(firer.unit, aim.shot, target.unit, aim.contact.situation).worth * stake(battle, target)
    if value and friends_caught(battle, firer, gun.weapon.area, target.cell):
        return 0
    return _less_ammunition(value, gun, aim.shot)


def _less_ammunition(value: float, gun: Gun, shot: Shot) -> float:
    scarce = shot.fire is not FireMode.SINGLE or gun.shots is not None
    return value - min(_SPENT_ROUND, 0.4 * value) if scarce else value


def _walking_fire(active: ActiveUnit, bursts: Sequence[AimedShot]) -> Iterator[Choice]:
    """One burst along each pair of neighbouring targets."""
    unit = active.unit
    for place, first in enumerate(bursts):
        gun, shot = unit.guns[first.shot.gun], Shot(first.shot.gun, FireMode.WALKING, extra_targets=1)
        for second in bursts[place + 1 :]:
            if second.shot == first.shot and WalkFire.leads_to(active, first.contact, second.contact):
                value = sum(
                    chances(unit, shot, foe.unit, situation).worth * stake(active.battle, foe)
                    for foe, situation, _ in (first.contact, second.contact)
                )
                answers = first.key(active.piece), second.contact.piece.id, WalkFire.NO_MORE
                yield Choice(_less_ammunition(value, gun, shot), WalkFire(), answers)


def _fire_at_hexes(active: ActiveUnit) -> Iterator[Choice]:
    """Saturation fire and shelling. They reach units that it has not detected, and all who share a hex."""
    battle, piece, unit = active.battle, active.piece, active.unit
    seen = closest([*active.contacts, *(each for each in active.targets if each.situation.indirect)])
    for index, gun in enumerate(unit.guns if seen else ()):
        radius = gun.weapon.area
        orders = [Saturate()] if gun.bursts else [ShellHex()] if radius is not None and gun.ready else []
        for order in orders:
            near = [each.piece.cell for each in seen if 0 < each.situation.range <= order.reach(gun.weapon)]
            for cell, aim in order.spots_among(active, index, near) if near else ():
                shot, caught = Shot(index, order.fire), battle.around(cell, radius or 0)
                if all(each.side != unit.side for each in caught):
                    value = sum(
                        chances(unit, shot, foe.unit, caught_in(battle, piece, foe, cell, aim)).worth
                        * stake(battle, foe)
                        for foe in caught
                    )
                    yield Choice(_less_ammunition(value, gun, shot), order, (gun.key, active.field.labels[cell]))
