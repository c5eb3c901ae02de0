"""The actions that a combatant may take just now."""

from collections.abc import Iterator

from sixfold.games.xd6.catalogue.vocabulary import Move, Reach, Situation, State
from sixfold.games.xd6.fights.abilities import uses
from sixfold.games.xd6.fights.aiming import BURST_SHOTS, SUPPRESSIVE_SHOTS, in_reach, mounts
from sixfold.games.xd6.fights.battle import Action, Battle, Deed, Turn, reach
from sixfold.games.xd6.fights.calls import open_calls
from sixfold.games.xd6.fights.fighters import Fighter, Trigger
from sixfold.games.xd6.fights.movement import bands_within, can_move, pace
from sixfold.games.xd6.fights.profiles import Arm, Body
from sixfold.games.xd6.heroes import HERO_POINT

SUPPRESSED = "suppressive fire"  # tallied in `Fighter.this_round`
PLAN_DIE = "Tactics"
DOUSING = 2  # actions


def reload_actions(arm: Arm) -> int:
    return int(arm.moves[Move.SLOW_RELOAD].amount) if Move.SLOW_RELOAD in arm.moves else 1


def can_reload(actor: Fighter, arm: Arm, actions: int) -> bool:
    if not arm.magazine or actor.loaded[arm.weapon] >= arm.magazine or reload_actions(arm) > actions:
        return False
    return bool(actor.stock.get(arm.needs) if arm.grenade else actor.magazines.get(arm.weapon))


def attacks_on(battle: Battle, actor: Fighter, index: int, foes: list[Fighter]) -> Iterator[Action]:
    arm = actor.profile.arms[index]
    targets = [foe for foe in foes if in_reach(battle, actor, foe, arm)] if actor.can_fire(arm) else []
    yield from (Action(Deed.ATTACK, index, foe.id) for foe in targets)
    if Move.AUTOMATIC in arm.moves and actor.can_fire(arm, BURST_SHOTS):
        yield from (Action(Deed.AUTOMATIC, index, foe.id) for foe in targets)
        if actor.can_fire(arm, SUPPRESSIVE_SHOTS) and SUPPRESSED not in actor.this_round:
            areas = {foe.spot: foe for foe in reversed(targets) if foe.spot != actor.spot}
            yield from (Action(Deed.SUPPRESS, index, foe.id) for foe in reversed(areas.values()))


def legal_actions(battle: Battle, actor: Fighter, turn: Turn) -> list[Action]:
    foes, arms = battle.foes(actor), actor.profile.arms
    shots = [action for index in range(len(arms)) for action in attacks_on(battle, actor, index, foes)]
    return [
        *(shot for shot in shots if shot.deed is not Deed.SUPPRESS),
        *_preparations(actor, turn),
        *_moves(battle, actor, foes),
        *(shot for shot in shots if shot.deed is Deed.SUPPRESS),
        *uses(battle, actor),
        *_others(battle, actor, turn, foes),
    ]


def _preparations(actor: Fighter, turn: Turn) -> Iterator[Action]:
    arms = actor.profile.arms
    if Situation.AIMED not in actor.flags and any(not arm.melee and arm.rolls_to_hit for arm in arms):
        yield Action(Deed.AIM)
    for index, arm in enumerate(arms):
        if can_reload(actor, arm, turn.actions):
            yield Action(Deed.RELOAD, index)
    if not actor.braced and any(mount.costs for arm in arms for mount in mounts(arm.knacks)):
        yield Action(Deed.BRACE)
    for index, arm in enumerate(arms):
        if index != actor.in_hand and actor.can_fire(arm):
            yield Action(Deed.READY, index)


def _moves(battle: Battle, actor: Fighter, foes: list[Fighter]) -> Iterator[Action]:
    engaged = any(foe.spot == actor.spot for foe in foes)
    if actor.band in battle.field.cover and not (actor.cover or engaged):
        yield Action(Deed.COVER)
    if can_move(actor):
        bands = pace(actor)
        for foe in foes:
            if foe.spot != actor.spot and abs(foe.band - actor.band) <= bands:
                yield Action(Deed.CHARGE, target=foe.id)
        yield from (Action(Deed.MOVE, band=band) for band in bands_within(actor, bands))
        if engaged:
            yield Action(Deed.DISENGAGE)
    if actor.profile.mobile:
        yield Action(Deed.STAND if State.PRONE in actor.states else Deed.DROP)


def _others(battle: Battle, actor: Fighter, turn: Turn, foes: list[Fighter]) -> Iterator[Action]:
    team, boosts = battle.team(actor.side), [each.knack.source for each in actor.passing]
    if battle.purse(actor).points:
        if HERO_POINT not in boosts:
            yield Action(Deed.HERO_DIE)
        yield Action(Deed.ORDERS)
    if team.plan and PLAN_DIE not in boosts:
        yield Action(Deed.PLAN_DIE)
    if turn.actions >= DOUSING:
        yield from (Action(Deed.DOUSE, target=f.id) for f in team.fighters if f.burning and f.band == actor.band)
    if not turn.cuts_in:
        yield from (Action(Deed.HOLD, target=trigger.value) for trigger in Trigger)
    if open_calls(battle, actor):
        yield Action(Deed.REFEREE)
    if actor.profile.body is not Body.CREATURE:
        yield Action(Deed.THROW)
    yield Action(Deed.PASS)
    if can_move(actor) and all(reach(actor, foe) in (Reach.FAR, Reach.DISTANT) for foe in foes):
        yield Action(Deed.FLEE)
    yield Action(Deed.SURRENDER)
