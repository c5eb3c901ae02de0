"""The actions that a combatant may take just now."""

from collections.abc import Iterator

from sixfold.games.xd6.basics.hero_points import HERO_POINT, PLAN_DIE
from sixfold.games.xd6.catalogue.vocabulary import Move, Reach, Situation, State
from sixfold.games.xd6.fights.abilities import uses
from sixfold.games.xd6.fights.fighters import Fighter, Trigger
from sixfold.games.xd6.fights.handlers import handling_actions
from sixfold.games.xd6.fights.heights import aloft, can_close_with, height_actions, may_move
from sixfold.games.xd6.fights.movement import bands_within, can_move, pace
from sixfold.games.xd6.fights.ordnance import flight, ordnance_actions, set_up_actions
from sixfold.games.xd6.fights.state import ActionKind, FightAction, FighterTurn, FightState, reach
from sixfold.games.xd6.people.attack_dice import BURST_SHOTS, SUPPRESSIVE_SHOTS, in_reach
from sixfold.games.xd6.people.profiles import AttackMode, Body
from sixfold.games.xd6.people.referee_calls import open_calls

SUPPRESSED = "suppressive fire"  # tallied in `Fighter.this_round`
DOUSING = 2  # actions


def can_reload(actor: Fighter, arm: AttackMode, actions: int) -> bool:
    return actor.can_reload(arm) and arm.reload_actions <= actions


def attacks_on(battle: FightState, actor: Fighter, index: int, foes: list[Fighter]) -> Iterator[FightAction]:
    arm = actor.profile.arms[index]
    if actor.command:
        foes = [foe for foe in foes if foe.id == actor.command.target]
    targets = [foe for foe in foes if in_reach(battle, actor, foe, arm)] if actor.can_fire(arm) else []
    if Move.STEERED in arm.moves:
        targets = [foe for foe in targets if abs(foe.band - actor.band) <= flight(arm)]
    yield from (FightAction(ActionKind.ATTACK, index, foe.id) for foe in targets)
    if Move.AUTOMATIC in arm.moves and actor.can_fire(arm, BURST_SHOTS):
        yield from (FightAction(ActionKind.AUTOMATIC, index, foe.id) for foe in targets)
        if actor.can_fire(arm, SUPPRESSIVE_SHOTS) and SUPPRESSED not in actor.this_round:
            areas = {foe.spot: foe for foe in reversed(targets) if foe.spot != actor.spot}
            yield from (FightAction(ActionKind.SUPPRESS, index, foe.id) for foe in reversed(areas.values()))


def legal_actions(battle: FightState, actor: Fighter, turn: FighterTurn) -> list[FightAction]:
    foes, arms = battle.foes(actor), actor.profile.arms
    shots = [action for index in range(len(arms)) for action in attacks_on(battle, actor, index, foes)]
    return [
        *(shot for shot in shots if shot.deed is not ActionKind.SUPPRESS),
        *_preparations(battle, actor, turn),
        *_moves(battle, actor, foes),
        *(shot for shot in shots if shot.deed is ActionKind.SUPPRESS),
        *(() if battle.shut_in(actor) else ordnance_actions(battle, actor)),
        *handling_actions(battle, actor),
        *uses(battle, actor),
        *_others(battle, actor, turn, foes),
    ]


def _preparations(battle: FightState, actor: Fighter, turn: FighterTurn) -> Iterator[FightAction]:
    arms = actor.profile.arms
    if Situation.AIMED not in actor.flags and any(not arm.melee and arm.rolls_to_hit for arm in arms):
        yield FightAction(ActionKind.AIM)
    for index, arm in enumerate(arms):
        if can_reload(actor, arm, turn.actions):
            yield FightAction(ActionKind.RELOAD, index)
    if battle.braced(actor) < set_up_actions(actor):
        yield FightAction(ActionKind.BRACE)
    yield from (FightAction(ActionKind.FETCH, at) for at, item in enumerate(actor.profile.packed) if actor.packed(item))
    for index, arm in enumerate(arms):
        if index != actor.in_hand and actor.can_fire(arm):
            yield FightAction(ActionKind.READY, index)


def _moves(battle: FightState, actor: Fighter, foes: list[Fighter]) -> Iterator[FightAction]:
    engaged = any(foe.spot == actor.spot for foe in foes)
    if actor.band in battle.field.cover and not (actor.cover or engaged or aloft(actor)):
        yield FightAction(ActionKind.COVER)
    yield from height_actions(battle, actor)
    if may_move(battle, actor):
        bands = pace(battle, actor)
        for foe in foes:
            if foe.spot != actor.spot and abs(foe.band - actor.band) <= bands and can_close_with(battle, actor, foe):
                yield FightAction(ActionKind.CHARGE, target=foe.id)
        yield from (FightAction(ActionKind.MOVE, band=band) for band in bands_within(actor, bands))
        if engaged:
            yield FightAction(ActionKind.DISENGAGE)
    if actor.profile.mobile and not (actor.riding or aloft(actor)):
        yield FightAction(ActionKind.STAND if State.PRONE in actor.states else ActionKind.DROP)


def _others(battle: FightState, actor: Fighter, turn: FighterTurn, foes: list[Fighter]) -> Iterator[FightAction]:
    team, boosts = battle.team(actor.side), [each.knack.source for each in actor.passing]
    if battle.purse(actor).points:
        if HERO_POINT not in boosts:
            yield FightAction(ActionKind.HERO_DIE)
        yield FightAction(ActionKind.ORDERS)
    if team.group.plan and PLAN_DIE not in boosts:
        yield FightAction(ActionKind.PLAN_DIE)
    if turn.actions >= DOUSING:
        yield from (
            FightAction(ActionKind.DOUSE, target=f.id) for f in team.fighters if f.burning and f.band == actor.band
        )
    if not turn.cuts_in:
        yield from (FightAction(ActionKind.HOLD, target=trigger.value) for trigger in Trigger)
    if open_calls(battle, actor, on_foot=True):
        yield FightAction(ActionKind.REFEREE)
    if actor.profile.body is not Body.CREATURE:
        yield FightAction(ActionKind.THROW)
    yield FightAction(ActionKind.PASS)
    if can_move(actor) and all(reach(actor, foe) in (Reach.FAR, Reach.DISTANT) for foe in foes):
        yield FightAction(ActionKind.FLEE)
    yield FightAction(ActionKind.SURRENDER)
