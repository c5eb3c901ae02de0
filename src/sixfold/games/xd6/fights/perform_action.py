"""Carry out the action that was chosen."""

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import HERO_POINT, PLAN_DIE
from sixfold.games.xd6.catalogue.effects import Advantage, Special
from sixfold.games.xd6.catalogue.vocabulary import Move, Situation, State
from sixfold.games.xd6.fights.abilities import use
from sixfold.games.xd6.fights.attack_actions import extra_attack, take_shot
from sixfold.games.xd6.fights.fighters import Fighter, Trigger
from sixfold.games.xd6.fights.handlers import HANDLING, handle
from sixfold.games.xd6.fights.heights import land, rise
from sixfold.games.xd6.fights.legal_actions import DOUSING
from sixfold.games.xd6.fights.morale import flee
from sixfold.games.xd6.fights.movement import charge, move
from sixfold.games.xd6.fights.ordnance import ORDNANCE, set_up_actions, use_ordnance
from sixfold.games.xd6.fights.prompts import SHOTS, ChooseOrders
from sixfold.games.xd6.fights.state import ActionKind, FightAction, FighterTurn, FightState
from sixfold.games.xd6.people.abilities import takes_an_action
from sixfold.games.xd6.people.attack_dice import PLAIN
from sixfold.games.xd6.people.estimates import worth_of_hit
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.improvising import improvise
from sixfold.games.xd6.people.person import FETCHED, WHOLE_FIGHT, Fate, TemporaryEffect
from sixfold.games.xd6.people.profiles import SourcedEffect
from sixfold.games.xd6.people.referee_calls import call_on_referee
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.terms import Skill

_DOUSE = Source("Putting out flames")
_FREE = (ActionKind.READY, ActionKind.DROP, ActionKind.HERO_DIE, ActionKind.PLAN_DIE, ActionKind.ORDERS)


def perform(ref: Referee, battle: FightState, actor: Fighter, turn: FighterTurn, action: FightAction) -> None:
    if action.deed in _FREE:
        _freely(ref, battle, actor, action)
    elif action.deed in (ActionKind.HOLD, ActionKind.PASS, ActionKind.FLEE, ActionKind.SURRENDER):
        _end_turn(ref, battle, actor, turn, action)
        turn.actions = 0
    else:
        taken = _act(ref, battle, actor, turn, action)
        turn.actions -= taken


def _act(ref: Referee, battle: FightState, actor: Fighter, turn: FighterTurn, action: FightAction) -> int:
    """Carry out an action that takes time. Returns the number of actions used."""
    match action.deed:
        case deed if deed in SHOTS:
            take_shot(ref, battle, actor, action)
        case ActionKind.AIM:
            actor.flag(Situation.AIMED)
            announce(ref, actor, "Aims", "{} takes aim.")
        case ActionKind.RELOAD:
            arm = actor.profile.arms[action.index or 0]
            actor.reload(arm)
            announce(ref, actor, "Reloads", "{} reloads.")
            return 0 if actor.profile.reloads_itself(arm) else arm.reload_actions
        case ActionKind.BRACE:
            return _set_up(ref, battle, actor, turn.actions)
        case ActionKind.FETCH:
            item = actor.profile.packed[action.index or 0]
            actor.spent.append(FETCHED + item)
            ref.say("{} fetches the {} from the backpack.", actor, item)
        case deed if deed in ORDNANCE:
            use_ordnance(ref, battle, actor, action)
        case ActionKind.RISE:
            rise(ref, battle, actor, actor.profile.knacks[action.index or 0])
        case ActionKind.LAND:
            land(ref, battle, actor)
        case deed if deed in HANDLING:
            return handle(ref, battle, actor, action)
        case ActionKind.MOVE:
            move(ref, battle, actor, action.band)
        case ActionKind.CHARGE:
            charge(ref, battle, actor, battle.fighter(action.target))
        case ActionKind.DISENGAGE:
            actor.spot, actor.cover = battle.new_spot(), False
            announce(ref, actor, "Breaks off", "{} disengages.")
        case ActionKind.COVER:
            actor.cover = True
            announce(ref, actor, "Cover", "{} takes cover.")
        case ActionKind.STAND:
            del actor.states[State.PRONE]
            announce(ref, actor, "Stands", "{} stands up.")
        case ActionKind.DOUSE:
            if battle.field.douses or passes_throw(ref, battle, actor, Skill.PHYSICAL, _DOUSE, vital=True):
                burning = battle.fighter(action.target)
                burning.burning = ""
                announce(ref, burning, "Doused", "{} is no longer on fire.")
            return DOUSING
        case ActionKind.REFEREE:
            return call_on_referee(ref, battle, actor, on_foot=True)
        case ActionKind.THROW:
            improvise(ref, battle, actor, on_foot=True)
        case ActionKind.USE:
            return _use(ref, battle, actor, turn, action)
    return 1


def _set_up(ref: Referee, battle: FightState, actor: Fighter, actions: int) -> int:
    done, needed = battle.braced(actor), set_up_actions(actor)
    taken = min(actions, needed - done)
    actor.braced, actor.bracing = True, done + taken - 1
    if left := needed - done - taken:
        announce(ref, actor, "Sets up", "{} works on the tripod, with {} to go.", counted(left, "action"))
    else:
        announce(ref, actor, "Braced", "{} has the weapon set up.")
    return taken


def _use(ref: Referee, battle: FightState, actor: Fighter, turn: FighterTurn, action: FightAction) -> int:
    knack = actor.profile.knacks[action.index or 0]
    use(ref, battle, actor, turn, action)
    if isinstance(knack.effect, Special) and knack.effect.move is Move.EXTRA_MELEE:
        blades = [index for index, arm in enumerate(actor.profile.arms) if arm.melee]
        extra_attack(ref, battle, actor, knack.source, blades, PLAIN)
    return int(takes_an_action(knack))


def _freely(ref: Referee, battle: FightState, actor: Fighter, action: FightAction) -> None:
    team = battle.team(actor.side)
    match action.deed:
        case ActionKind.READY:
            actor.in_hand = action.index or 0
        case ActionKind.DROP:
            actor.states[State.PRONE] = WHOLE_FIGHT
            announce(ref, actor, "Prone", "{} drops prone.")
        case ActionKind.HERO_DIE:
            battle.purse(actor).spend(ref, "+1D")
            actor.passing.append(TemporaryEffect(SourcedEffect(HERO_POINT, Advantage())))
        case ActionKind.PLAN_DIE:
            team.group.plan -= 1
            actor.passing.append(TemporaryEffect(SourcedEffect(PLAN_DIE, Advantage())))
            ref.say("{} takes +1D from the plan.", actor)
        case ActionKind.ORDERS:
            team.group.orders = ref.ask(actor.seat, ChooseOrders())


def _end_turn(ref: Referee, battle: FightState, actor: Fighter, turn: FighterTurn, action: FightAction) -> None:
    match action.deed:
        case ActionKind.HOLD:
            actor.held, actor.waits_for = turn.actions, Trigger(action.target)
            announce(ref, actor, "Holds", "{} holds until {}.", actor.waits_for)
        case ActionKind.PASS if _harmless(battle, actor):
            ref.say("{} has no attack that can harm a foe, and holds back.", actor)
        case ActionKind.FLEE:
            flee(ref, battle, actor)
        case ActionKind.SURRENDER:
            for fighter in battle.standing(actor.side):
                if fighter.seat == actor.seat:
                    fighter.fate, fighter.suppressing, fighter.held = Fate.SURRENDERED, None, 0
                    announce(ref, fighter, "Gives up", "{} surrenders.", major=True)


def _harmless(battle: FightState, actor: Fighter) -> bool:
    arms = [arm for arm in actor.profile.arms if actor.can_fire(arm) or actor.can_reload(arm)]
    return not any(worth_of_hit(battle, foe, arm) for foe in battle.foes(actor) for arm in arms)
