"""Flying and climbing in a fight. Those aloft are out of reach of walkers, and see over cover (house)."""

from collections.abc import Iterator

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.effects import Special
from sixfold.games.xd6.catalogue.vocabulary import Move, Situation
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.movement import MOVED, can_move, place, starts_moving, within_tether
from sixfold.games.xd6.fights.state import ActionKind, FightAction, FightState
from sixfold.games.xd6.people.abilities import begin_use, take_effect
from sixfold.games.xd6.people.advantage import all_hold
from sixfold.games.xd6.people.costs import count_use, usable
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.profiles import EffectOrigin, SourcedEffect

_WAYS_UP = (Move.FLY, Move.CLIMB)


def aloft(fighter: Fighter) -> bool:
    return Situation.ALOFT in fighter.flags


def _lifts(battle: FightState, fighter: Fighter, knack: SourcedEffect, band: int) -> bool:
    """Whether the effect can hold the fighter up in this band. Climbers need walls: indoors, or a band with cover."""
    effect, field = knack.effect, battle.field
    if not (isinstance(effect, Special) and all_hold(effect.when, field.situations)):
        return False
    return effect.move is Move.FLY or (effect.move is Move.CLIMB and (field.indoors or band in field.cover))


def _stays_up(battle: FightState, fighter: Fighter, band: int) -> bool:
    """Whether it can be aloft there without an effort: by wings that do not tire, by a wall, or by a running power."""
    ways = (knack for move in _WAYS_UP for knack, _ in fighter.having(move))
    return any(_lifts(battle, fighter, k, band) for k in ways if k.origin is EffectOrigin.POWER or not k.effect.lasts)


def can_close_with(battle: FightState, fighter: Fighter, foe: Fighter) -> bool:
    return within_tether(fighter, foe.band) and (not aloft(foe) or _stays_up(battle, fighter, foe.band))


def may_move(battle: FightState, fighter: Fighter) -> bool:
    """A levitating psion and a slow climber move once a round. So do the weightless who can't fly or cling (house)."""
    if MOVED in fighter.this_round:
        levitating = aloft(fighter) and any(k.source == fighter.running for k, _ in fighter.having(Move.FLY))
        crawling = aloft(fighter) and all(way.once_a for move in _WAYS_UP for _, way in fighter.having(move))
        if levitating or crawling or (battle.field.zero_g and not _stays_up(battle, fighter, fighter.band)):
            return False
    return can_move(fighter)


def height_actions(battle: FightState, actor: Fighter) -> Iterator[FightAction]:
    moves = actor.profile.moves
    if aloft(actor):
        yield FightAction(ActionKind.LAND)
    elif (Move.FLY in moves or Move.CLIMB in moves) and can_move(actor):
        for index, knack in enumerate(actor.profile.knacks):
            ready = knack.source not in actor.resting and usable(battle, actor, knack)
            if ready and _lifts(battle, actor, knack, actor.band):
                yield FightAction(ActionKind.RISE, index)


def rise(ref: Referee, battle: FightState, actor: Fighter, knack: SourcedEffect) -> None:
    if not starts_moving(ref, battle, actor, actor.band):
        return
    if knack.origin is EffectOrigin.POWER:
        begin_use(ref, battle, actor, knack, actor)
        take_effect(ref, battle, actor, knack, actor)
    place(actor, actor.band, battle.new_spot())
    actor.flag(Situation.ALOFT)
    announce(ref, actor, "Aloft", "{} leaves the ground ({}).", knack.source)


def land(ref: Referee, battle: FightState, actor: Fighter) -> None:
    actor.unflag(Situation.ALOFT)
    actor.spot = battle.new_spot()
    for knack, wings in actor.having(Move.FLY):
        if wings.lasts and knack.origin is not EffectOrigin.POWER:
            actor.resting[knack.source] = 1
    announce(ref, actor, "Lands", "{} comes down.")


def keep_height(ref: Referee, battle: FightState, actor: Fighter) -> None:
    """At the start of a turn, whoever has nothing to hold them up comes down unhurt."""
    if aloft(actor) and not (actor.able and _stays_up(battle, actor, actor.band)):
        land(ref, battle, actor)


def burn_propellant(ref: Referee, battle: FightState, actor: Fighter) -> None:
    """At the end of a turn, thrusters that moved it or held it up have used a round's propellant."""
    for knack, tank in actor.having(Move.PROPELLANT):
        if MOVED in actor.this_round or aloft(actor):
            count_use(actor, knack.source, tank)
    ground_if_dry(ref, battle, actor)


def ground_if_dry(ref: Referee, battle: FightState, actor: Fighter) -> None:
    for knack, _ in () if Situation.GROUNDED in actor.flags else actor.having(Move.PROPELLANT):
        if not usable(battle, actor, knack):
            actor.flag(Situation.GROUNDED)
            announce(ref, actor, "Tank dry", "{} has no propellant, and cannot move.")
            if aloft(actor):
                land(ref, battle, actor)
