"""The `veteran` bot on foot. It shoots the foe who matters most, keeps low, and wastes no fair shot or ammunition."""

from sixfold.engine.rules.bots import Advice
from sixfold.games.xd6.catalogue.vocabulary import Move, State
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.prompts import PASS, ChooseAction, ExtraAttack
from sixfold.games.xd6.fights.state import ActionKind, FightAction, FightState
from sixfold.games.xd6.fights.tactics import (
    POOR_SHOT,
    choose_action,
    hit_chance,
    nearest_first,
    preparation,
    shots_at,
    worth_of_shot,
)
from sixfold.games.xd6.people.attack_dice import BURST_SHOTS
from sixfold.games.xd6.people.estimates import worth_of_hit
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.terms import Skill

_TARGETS_WEIGHED = 6
_LEAST_DANGER = 0.15  # even a harmless foe holds the field
_THRIFT = 1.5  # automatic fire loses this much of its worth, times the share of the rounds left that it uses
_ATTACKING = (ActionKind.ATTACK, ActionKind.AUTOMATIC, ActionKind.AIM, ActionKind.PLAN_DIE, ActionKind.HERO_DIE)
_CLOSING = (ActionKind.MOVE, ActionKind.CHARGE, ActionKind.STAND)
_DROP = FightAction(ActionKind.DROP)


def advise_action(prompt: ChooseAction) -> Advice:
    battle, actor, usual = prompt.battle, prompt.actor, choose_action(prompt)
    if usual.deed not in (*_ATTACKING, *_CLOSING, ActionKind.RELOAD):
        return Advice(usual)
    foes = nearest_first(battle, actor)[:_TARGETS_WEIGHED]
    danger = {foe.id: _danger(battle, foe, actor) for foe in foes}
    worth, shot = max(
        shots_at(battle, actor, foes),
        key=lambda pair: pair[0] * danger[pair[1].target] * _thrift(actor, pair[1]),
        default=(0, PASS),
    )
    if usual.deed in _CLOSING and worth <= POOR_SHOT:
        return Advice(usual, "It has no fair shot from here, so it closes in.")
    exposed = State.PRONE not in actor.states and (not actor.cover or battle.engaged(actor))
    if exposed and prompt.turn.actions == 1 and _DROP in prompt.choices():
        return Advice(_DROP, "Dropping prone is free, and costs every attacker a die. It can still attack.")
    if usual.deed is ActionKind.RELOAD or worth <= 0:
        return Advice(usual)
    if ready := preparation(battle, actor, shot, worth, prompt.turn.actions):
        return Advice(ready, f"The extra die is worth having for the attack on {battle.fighter(shot.target).name}.")
    return Advice(shot, _why(battle, shot))


def advise_extra(prompt: ExtraAttack) -> Advice:
    battle, actor = prompt.battle, prompt.actor

    def gain(shot: FightAction) -> float:
        return worth_of_shot(battle, actor, shot, prompt.manner) * _danger(battle, battle.fighter(shot.target), actor)

    shot = max(prompt.shots, key=gain)
    return Advice(shot, _why(battle, shot)) if gain(shot) > 0 else Advice(PASS, "No attack here can do any good.")


def _thrift(actor: Fighter, shot: FightAction) -> float:
    """What is left of an attack's worth once its ammunition is paid for. Bursts soon empty a weapon for good."""
    arm = actor.profile.arms[shot.index or 0]
    if shot.deed is not ActionKind.AUTOMATIC or not arm.magazine:
        return 1
    rounds = actor.loaded[arm.weapon] + arm.magazine * actor.magazines.get(arm.spares, 0)
    return 1 - _THRIFT * 2 * BURST_SHOTS / rounds


def _danger(battle: FightState, foe: Fighter, actor: Fighter) -> float:
    """The share of the actor that the foe's best attack can expect to remove."""

    def rate(arm: AttackMode) -> float:
        """A burst rolls twice. A blade that is out of reach, or a thing that is used up, counts for half."""
        handicap = arm.needs or (arm.melee and foe.spot != actor.spot)
        return worth_of_hit(battle, actor, arm) * (1 + (Move.AUTOMATIC in arm.moves)) / (2 if handicap else 1)

    best = max((rate(arm) for arm in foe.profile.arms if foe.can_fire(arm) or foe.can_reload(arm)), default=0)
    return _LEAST_DANGER + best * hit_chance(foe.skill(Skill.COMBAT), 0)


def _why(battle: FightState, shot: FightAction) -> str:
    return (
        f"Weighing how hard each foe hits against how easily they fall, {battle.fighter(shot.target).name} comes first."
    )
