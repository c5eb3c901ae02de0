"""Carry out the action that was chosen."""

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.effects import Advantage, Special
from sixfold.games.xd6.catalogue.vocabulary import Move, Situation, State
from sixfold.games.xd6.fights.abilities import takes_an_action, use
from sixfold.games.xd6.fights.aiming import PLAIN
from sixfold.games.xd6.fights.battle import Action, Battle, Deed, Turn
from sixfold.games.xd6.fights.calls import call_on_referee
from sixfold.games.xd6.fights.choices import DOUSING, PLAN_DIE, reload_actions
from sixfold.games.xd6.fights.edges import makes
from sixfold.games.xd6.fights.events import tag
from sixfold.games.xd6.fights.fighters import WHOLE_FIGHT, Fate, Fighter, Passing, Trigger
from sixfold.games.xd6.fights.improvising import improvise
from sixfold.games.xd6.fights.morale import flee
from sixfold.games.xd6.fights.movement import charge, move
from sixfold.games.xd6.fights.profiles import Knack
from sixfold.games.xd6.fights.prompts import SHOTS, ChooseOrders
from sixfold.games.xd6.fights.volleys import extra_attack, take_shot
from sixfold.games.xd6.heroes import HERO_POINT
from sixfold.games.xd6.terms import Skill

_DOUSE = Source("Putting out flames")
_FREE = (Deed.READY, Deed.DROP, Deed.HERO_DIE, Deed.PLAN_DIE, Deed.ORDERS)


def perform(ref: Referee, battle: Battle, actor: Fighter, turn: Turn, action: Action) -> None:
    if action.deed in _FREE:
        _freely(ref, battle, actor, action)
    elif action.deed in (Deed.HOLD, Deed.PASS, Deed.FLEE, Deed.SURRENDER):
        _end_turn(ref, battle, actor, turn, action)
        turn.actions = 0
    else:
        taken = _act(ref, battle, actor, turn, action)
        turn.actions -= taken


def _act(ref: Referee, battle: Battle, actor: Fighter, turn: Turn, action: Action) -> int:
    """Returns the actions that it took."""
    match action.deed:
        case deed if deed in SHOTS:
            take_shot(ref, battle, actor, action)
        case Deed.AIM:
            actor.flag(Situation.AIMED)
            tag(ref, actor, "Aims", "{} takes aim.")
        case Deed.RELOAD:
            arm = actor.profile.arms[action.index or 0]
            actor.loaded[arm.weapon] = arm.magazine
            actor.magazines[arm.weapon] -= not arm.grenade
            tag(ref, actor, "Reloads", "{} reloads.")
            return reload_actions(arm)
        case Deed.BRACE:
            actor.braced = True
            tag(ref, actor, "Braced", "{} sets the bipod.")
        case Deed.MOVE:
            move(ref, battle, actor, action.band)
        case Deed.CHARGE:
            charge(ref, battle, actor, battle.fighter(action.target))
        case Deed.DISENGAGE:
            actor.spot, actor.cover = battle.new_spot(), False
            tag(ref, actor, "Breaks off", "{} disengages.")
        case Deed.COVER:
            actor.cover = True
            tag(ref, actor, "Cover", "{} takes cover.")
        case Deed.STAND:
            del actor.states[State.PRONE]
            tag(ref, actor, "Stands", "{} stands up.")
        case Deed.DOUSE:
            if makes(ref, battle, actor, Skill.PHYSICAL, _DOUSE, vital=True):
                burning = battle.fighter(action.target)
                burning.burning = ""
                tag(ref, burning, "Doused", "{} is no longer on fire.")
            return DOUSING
        case Deed.REFEREE:
            return call_on_referee(ref, battle, actor)
        case Deed.THROW:
            improvise(ref, battle, actor)
        case Deed.USE:
            return _use(ref, battle, actor, turn, action)
    return 1


def _use(ref: Referee, battle: Battle, actor: Fighter, turn: Turn, action: Action) -> int:
    knack = actor.profile.knacks[action.index or 0]
    use(ref, battle, actor, turn, action)
    if isinstance(knack.effect, Special) and knack.effect.move is Move.EXTRA_MELEE:
        blades = [index for index, arm in enumerate(actor.profile.arms) if arm.melee]
        extra_attack(ref, battle, actor, knack.source, blades, PLAIN)
    return int(takes_an_action(knack))


def _freely(ref: Referee, battle: Battle, actor: Fighter, action: Action) -> None:
    team = battle.team(actor.side)
    match action.deed:
        case Deed.READY:
            actor.in_hand = action.index or 0
        case Deed.DROP:
            actor.states[State.PRONE] = WHOLE_FIGHT
            tag(ref, actor, "Prone", "{} drops prone.")
        case Deed.HERO_DIE:
            battle.purse(actor).spend(ref, "+1D")
            actor.passing.append(Passing(Knack(HERO_POINT, Advantage())))
        case Deed.PLAN_DIE:
            team.plan -= 1
            actor.passing.append(Passing(Knack(PLAN_DIE, Advantage())))
            ref.say("{} takes +1D from the plan.", actor)
        case Deed.ORDERS:
            team.group.orders = ref.ask(actor.seat, ChooseOrders())


def _end_turn(ref: Referee, battle: Battle, actor: Fighter, turn: Turn, action: Action) -> None:
    match action.deed:
        case Deed.HOLD:
            actor.held, actor.waits_for = turn.actions, Trigger(action.target)
            tag(ref, actor, "Holds", "{} holds until {}.", actor.waits_for)
        case Deed.FLEE:
            flee(ref, battle, actor)
        case Deed.SURRENDER:
            for fighter in battle.standing(actor.side):
                if fighter.seat == actor.seat:
                    fighter.fate, fighter.suppressing, fighter.held = Fate.SURRENDERED, None, 0
                    tag(ref, fighter, "Gives up", "{} surrenders.", major=True)
