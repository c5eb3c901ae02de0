"""The order of play: rounds, the start and end of a turn, and interruptions."""

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.catalogue.effects import Inflicts
from sixfold.games.xd6.catalogue.vocabulary import Move, Period, Situation, State
from sixfold.games.xd6.fights.abilities import expose
from sixfold.games.xd6.fights.fighters import Fighter, Trigger
from sixfold.games.xd6.fights.handlers import is_occupied
from sixfold.games.xd6.fights.heights import burn_propellant, keep_height
from sixfold.games.xd6.fights.ordnance import run_devices
from sixfold.games.xd6.fights.prompts import SHOTS, CutIn
from sixfold.games.xd6.fights.state import ActionKind, FightAction, FighterTurn, FightState
from sixfold.games.xd6.people.afflictions import afflict
from sixfold.games.xd6.people.attacks import free_melee_attack
from sixfold.games.xd6.people.costs import by_chance, offer_move
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.people.rounds import concentrate, end_round, keep_grip, new_round, start_round
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.terms import Skill

ACTIONS = 2
_ESCAPE = Source("Breaking free")
_TRIGGERS = dict.fromkeys(SHOTS, Trigger.ATTACKS) | dict.fromkeys(
    (ActionKind.MOVE, ActionKind.CHARGE, ActionKind.FLEE), Trigger.MOVES
)


def precedence(fighter: Fighter) -> tuple[int, ...]:
    """The sort key for turn order: initiative, then having a third action, being a hero, and Combat."""
    swift = _more_actions(fighter) > 0
    return fighter.initiative, swift, fighter.tier is Tier.HERO, fighter.skill(Skill.COMBAT), fighter.tiebreak


def in_order(fighters: list[Fighter]) -> list[Fighter]:
    return sorted(fighters, key=precedence, reverse=True)


def _more_actions(fighter: Fighter) -> int:
    return sum(int(effect.amount) for _, effect in fighter.having(Move.EXTRA_ACTIONS) if effect.once_a is Period.ROUND)


def begin_round(ref: Referee, battle: FightState) -> None:
    battle.round += 1
    ref.count_round()
    new_round(battle)
    battle.smoke = {band: left - 1 for band, left in battle.smoke.items() if left > 1}
    battle.queue = [fighter.id for fighter in in_order(battle.everyone) if fighter.up or fighter.burning]
    ref.say("Round {}", battle.round, weight=Weight.HEADING)
    run_devices(ref, battle)


def begin_turn(ref: Referee, battle: FightState, actor: Fighter) -> None:
    actor.suppressing, actor.held = None, 0
    start_round(ref, battle, actor)
    keep_height(ref, battle, actor)
    if actor.able and actor.profile.knacks:
        _apply_automatic_effects(ref, battle, actor)
    occupied = (actor.profile.machine or actor.mending) and is_occupied(ref, battle, actor)
    actor.unflag(Situation.EXPOSED, Situation.AFTER_HURT)
    actions, actor.owed_actions = ACTIONS + _more_actions(actor) - actor.owed_actions, 0
    actions -= concentrate(ref, actor, actions)
    for state in (State.STUCK, State.GLUED):
        if state in actor.states and actor.able:
            actions = 0
            if passes_throw(ref, battle, actor, Skill.PHYSICAL, _ESCAPE, dice=extra("Glue", -(state is State.GLUED))):
                del actor.states[state]
                announce(ref, actor, "Free", "{} breaks free.")
    battle.turns.append(FighterTurn(actor.id, 0 if occupied else actions))


def _apply_automatic_effects(ref: Referee, battle: FightState, actor: Fighter) -> None:
    """What a combatant does to its foes each round without taking an action."""
    for knack in actor.profile.standing:
        if isinstance(knack.effect, Inflicts) and knack.effect.once_a is Period.ROUND:
            for foe in battle.engaged(actor):
                if by_chance(ref, actor, knack):
                    afflict(ref, battle, actor, foe, knack.source, knack.effect)
    for knack, feint in actor.having(Move.FREE_ATTACK):
        hurt = Situation.AFTER_HURT in feint.when and Situation.AFTER_HURT in actor.flags
        if hurt and (near := battle.engaged(actor)) and by_chance(ref, actor, knack):
            free_melee_attack(ref, battle, actor, near[0])
    if actor.running_on:
        keep_grip(ref, battle, actor)


def end_turn(ref: Referee, battle: FightState, actor: Fighter) -> None:
    end_round(ref, battle, actor)
    if actor.profile.machine:
        burn_propellant(ref, battle, actor)
    if actor.master and State.DOMINATED not in actor.states:
        actor.side, actor.master = battle.home(actor).side, ""


def interrupted(ref: Referee, battle: FightState, actor: Fighter, action: FightAction) -> bool:
    """Let foes act ahead of an action, with a held action or a talent. Returns whether any does, and so goes next."""
    if (trigger := _TRIGGERS.get(action.deed)) is None or battle.turns[-1].cuts_in:
        return False
    turns, opening = [], battle.turns[-1].actions >= ACTIONS
    for foe in in_order([foe for foe in battle.foes(actor) if foe.able and (foe.held or foe.profile.moves)]):
        if foe.held and foe.waits_for is trigger and ref.ask(foe.seat, CutIn(foe, actor, trigger)):
            turns.append(FighterTurn(foe.id, foe.held, cuts_in=True))
            foe.held, foe.initiative = 0, actor.initiative
        elif (action.target == foe.id or opening) and (actions := _bought_actions(ref, battle, foe, actor, action)):
            turns.append(FighterTurn(foe.id, actions, cuts_in=True))
        else:
            continue
        announce(ref, foe, "Cuts in", "{} cuts in ahead of {}.", actor)
    battle.turns += reversed(turns)
    return bool(turns)


def _bought_actions(ref: Referee, battle: FightState, fighter: Fighter, foe: Fighter, action: FightAction) -> int:
    if _more_actions(fighter):
        return 0
    aimed_at = action.target == fighter.id
    question = "{} is coming for {}. Act first?" if aimed_at else "{} is about to act. Does {} act first?"
    desperate = aimed_at and 2 * fighter.stamina < fighter.profile.stamina
    knack = offer_move(
        ref, battle, fighter, Move.EXTRA_ACTIONS, question, foe, fighter, wise=desperate, minor=not aimed_at
    )
    if knack is None:
        return 0
    expose(fighter, knack)
    return next(int(effect.amount) for each, effect in fighter.having(Move.EXTRA_ACTIONS) if each == knack)
