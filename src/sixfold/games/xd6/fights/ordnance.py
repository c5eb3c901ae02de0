"""Weapons that are aimed at a place, or left in one: smoke, charges, steered bombs and sentry guns."""

from collections.abc import Iterator

from msgspec.structs import replace

from sixfold.engine.rules.prompts import Odds, Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move
from sixfold.games.xd6.fights.fighters import Device, Fighter
from sixfold.games.xd6.fights.state import BAND_METRES, BANDS, ActionKind, FightAction, FightState, band_id
from sixfold.games.xd6.people.attack_dice import PLAIN, RANGED, in_reach, manner_of, mounts
from sixfold.games.xd6.people.attacks import attack, caught_in_blast, expend, explode
from sixfold.games.xd6.people.costs import rounds_of
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.odds import throw_odds
from sixfold.games.xd6.people.person import stand_in
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.people.throws import Throw, skill_throw
from sixfold.games.xd6.terms import Skill

ORDNANCE = (
    ActionKind.SCREEN,
    ActionKind.PLANT,
    ActionKind.LAUNCH,
    ActionKind.STEER,
    ActionKind.DETONATE,
    ActionKind.POST,
    ActionKind.EMPLACE,
)
TRIPOD_ACTIONS = 20  # a sentry gun stands on one
_FLOWN = "bomb flown"  # tallied in `Fighter.this_round`
_SETTING = Source("Setting a charge")


def flight(arm: AttackMode) -> int:
    """The bands that its shot covers in a round."""
    return int(arm.moves[Move.STEERED].amount) // BAND_METRES if Move.STEERED in arm.moves else BANDS


def set_up_actions(fighter: Fighter) -> int:
    """The actions that it takes to set up all that the fighter carries."""
    arms = fighter.profile.arms
    needs = [mount.actions for arm in arms for mount in mounts(arm.knacks) if mount.costs]
    needs += [1 for arm in arms if fighter.moved and Move.EMPLACED in arm.moves and not fighter.launcher(arm)]
    return max([*needs, TRIPOD_ACTIONS * bool(_sentry_weapons(fighter))])


def _on_sentry(fighter: Fighter, index: int) -> bool:
    return any(each.sentry and each.index == index for each in fighter.devices)


def _sentry_weapons(fighter: Fighter) -> list[int]:
    if Move.SENTRY not in fighter.profile.moves or any(each.sentry for each in fighter.devices):
        return []
    return [index for index, arm in enumerate(fighter.profile.arms) if arm.heavy and fighter.can_fire(arm)]


def ordnance_actions(battle: FightState, actor: Fighter) -> Iterator[FightAction]:
    arms, bands = actor.profile.arms, range(1, BANDS + 1)
    for index, arm in enumerate(arms):
        if Move.SMOKE in arm.moves and actor.can_fire(arm):
            reached = (band for band in bands if in_reach(battle, actor, battle.ground(band, actor.side), arm))
            yield from (FightAction(ActionKind.SCREEN, index, band=band) for band in reached)
        if Move.SET_CHARGE in arm.moves and actor.stock.get(arm.needs) and not actor.packed(arm.weapon):
            yield FightAction(ActionKind.PLANT, index)
        if Move.STEERED in arm.moves and actor.can_fire(arm):
            yield from (
                FightAction(ActionKind.LAUNCH, index, band=b) for b in bands if abs(b - actor.band) <= flight(arm)
            )
        if Move.EMPLACED in arm.moves and not (actor.riding or actor.packed(arm.weapon)):
            left = actor.launcher(arm)
            if left.band == actor.band if left else actor.loaded[arm.weapon] and not _on_sentry(actor, index):
                yield FightAction(ActionKind.EMPLACE, index)
    for number, device in enumerate(actor.devices):
        if not (device.sentry or Move.EMPLACED in arms[device.index].moves):
            yield FightAction(ActionKind.DETONATE, number)
        if device.until and _FLOWN not in actor.this_round:
            reached = (band for band in bands if 0 < abs(band - device.band) <= flight(arms[device.index]))
            yield from (FightAction(ActionKind.STEER, number, band=band) for band in reached)
    if battle.braced(actor) >= TRIPOD_ACTIONS:
        yield from (FightAction(ActionKind.POST, index) for index in _sentry_weapons(actor))


def _setting_throw(battle: FightState, actor: Fighter, arm: AttackMode) -> Throw:
    return skill_throw(
        battle, actor, arm.moves[Move.SET_CHARGE].throw or Skill.TECHNOLOGY, _SETTING, Activity.DEMOLITION
    )


def ordnance_option(battle: FightState, actor: Fighter, action: FightAction) -> Option:
    index, band, group = action.index or 0, action.band, "Smoke and explosives"
    if action.deed in (ActionKind.STEER, ActionKind.DETONATE):
        device = actor.devices[index]
        if action.deed is ActionKind.STEER:
            return Option(f"Steer the bomb in band {device.band} to band {band}", "Once a round", group=group)
        arm = actor.profile.arms[device.index]
        caught = caught_in_blast(battle, battle.ground(device.band, actor.side, device.spot), arm)
        detail = f"Catches {', '.join(each.name for each in caught) or 'no one'}"
        return Option(f"Set off the {arm.name} in band {device.band}", detail, group=group)
    arm = actor.profile.arms[index]
    if action.deed is ActionKind.PLANT:
        throw = _setting_throw(battle, actor, arm)
        odds = Odds("Throw", lambda: throw_odds(throw.chance))
        return Option(f"Set {arm.name} here", f"{throw}. Setting it off takes another action", odds=odds, group=group)
    if action.deed is ActionKind.EMPLACE:
        if actor.launcher(arm):
            return Option(f"Pick up the {arm.name}", group=group)
        return Option(f"Leave the {arm.name} here", "It can then be fired from anywhere, at its own range", group=group)
    label, detail = {
        ActionKind.SCREEN: (f"Lay smoke on band {band}", f"{arm.name}. A miss may land a band off"),
        ActionKind.LAUNCH: (f"Send a bomb to hover in band {band}", "It can be steered, and set off with an action"),
        ActionKind.POST: (f"Put the {arm.name} on the sentry gun", "It then fires by itself each round"),
    }[action.deed]
    return Option(label, detail, group=group)


def use_ordnance(ref: Referee, battle: FightState, actor: Fighter, action: FightAction) -> None:
    index, band = action.index or 0, action.band
    if action.deed in (ActionKind.STEER, ActionKind.DETONATE):
        device = actor.devices[index]
        arm, actor.devices = actor.profile.arms[device.index], (*actor.devices[:index], *actor.devices[index + 1 :])
        if action.deed is ActionKind.STEER:
            _fly(ref, actor, replace(device, band=band))
        else:
            ref.say("{} sets off the {} in band {}.", actor, arm, device.band)
            explode(ref, battle, actor, battle.ground(device.band, actor.side, device.spot), arm)
        return
    arm = actor.profile.arms[index]
    if action.deed is ActionKind.SCREEN:
        attack(
            ref, battle, actor, battle.ground(band, battle.rival(actor.side).side), arm, manner_of(actor, arm, False)
        )
        actor.this_round.append(RANGED)
    elif action.deed is ActionKind.LAUNCH:
        expend(ref, battle, actor, arm, 1)
        _fly(ref, actor, Device(index, band, -1, battle.round + rounds_of(ref, arm.moves[Move.STEERED].lasts, actor)))
    elif action.deed is ActionKind.POST:
        _post(ref, actor, index)
    elif action.deed is ActionKind.EMPLACE:
        left = actor.launcher(arm)
        others = tuple(each for each in actor.devices if each is not left)
        actor.devices = others if left else (*others, Device(index, actor.band, -1))
        ref.say("{} {} the {} in band {}.", actor, "picks up" if left else "sets down", arm, actor.band)
    elif _setting_throw(battle, actor, arm).run(ref):
        expend(ref, battle, actor, arm, 1)
        actor.devices += (Device(index, actor.band, actor.spot),)
        announce(ref, actor, "Charge set", "{} sets {} in band {}.", arm, actor.band)
    else:
        ref.say("{} fails to set the {}, and can try again.", actor, arm)


def _fly(ref: Referee, actor: Fighter, bomb: Device) -> None:
    actor.devices += (bomb,)
    actor.this_round.append(_FLOWN)
    ref.say("{}'s bomb hovers in band {}.", actor, bomb.band)


def _post(ref: Referee, actor: Fighter, index: int) -> None:
    actor.devices += (Device(index, actor.band, -1, sentry=True),)
    announce(ref, actor, "Sentry", "{} posts a sentry gun with the {}.", actor.profile.arms[index])


def set_up_beforehand(ref: Referee, fighter: Fighter) -> None:
    """Someone who had time to prepare starts with tripods set up, and a sentry gun posted."""
    if actions := set_up_actions(fighter):
        fighter.braced, fighter.bracing = True, actions - 1
    for index in _sentry_weapons(fighter)[:1]:
        _post(ref, fighter, index)


def run_devices(ref: Referee, battle: FightState) -> None:
    """As a round begins, spent bombs fall, and each sentry gun fires twice at the closest foe (house)."""
    for owner in (each for each in battle.everyone if each.devices):
        for device in owner.devices:
            if device.sentry:
                _sentry_fires(ref, battle, owner, device)
            elif 0 < device.until <= battle.round:
                owner.devices = tuple(each for each in owner.devices if each is not device)
                ref.say("The battery of {}'s bomb dies, and it falls unexploded.", owner)


def _sentry_fires(ref: Referee, battle: FightState, owner: Fighter, device: Device) -> None:
    arm, skill = owner.profile.arms[device.index], int(owner.having(Move.SENTRY)[0][1].amount)
    gun = Fighter.of(
        stand_in(f"{owner.name}'s sentry gun", battle.home(owner).side, {Skill.COMBAT: skill}, band_id(device.band))
    )
    gun.band, gun.spot, gun.loaded, gun.stock = device.band, device.spot, owner.loaded, owner.stock
    for manner in (PLAIN, PLAIN.hindered("Second attack")):
        foes = [foe for foe in battle.foes(gun) if in_reach(battle, gun, foe, arm)]
        if foes and gun.can_fire(arm):
            expend(ref, battle, gun, arm, 1)
            closest = min(foes, key=lambda foe: abs(foe.band - gun.band))
            attack(ref, battle, gun, closest, arm, manner._replace(mounted=True))
