"""Previews of a fighter's attacks and moves, and the chances of a craft's guns."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from sixfold.engine.referees.pending_modifiers import next_shot
from sixfold.engine.rules.previews import OUT_OF_RANGE, Commit, Plan, Pointing, Preview, Prospect, Threat, chance_of
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.view.drawing import Stroke, Tone
from sixfold.games.xd6.fights.draw import conditions
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.movement import place
from sixfold.games.xd6.fights.prompts import ChooseAction
from sixfold.games.xd6.fights.state import ActionKind, FightState, band_id
from sixfold.games.xd6.mixed.prompts import ChooseMixedAction
from sixfold.games.xd6.people.attack_dice import PLAIN, AttackManner, in_reach, manner_of
from sixfold.games.xd6.people.odds import HURT, attack_odds
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.people.sheet import attack_summary
from sixfold.games.xd6.space.bridge import ChooseBridgeOrder
from sixfold.games.xd6.vehicles.turns import ChooseVehicleOrder

_NOT_READY = Threat(None, "The weapon in hand cannot fire")
_UNUSED_SPOT = -1


def preview(prompt: Prompt[Any], pointing: Pointing) -> Preview:
    if isinstance(prompt, ChooseAction):
        return _fighter(prompt, pointing)
    if isinstance(prompt, ChooseMixedAction):
        return Preview(prospects=_guns(prompt), card=list(_card(prompt.on_foot)))
    if isinstance(prompt, ChooseBridgeOrder | ChooseVehicleOrder):
        return Preview(prospects=_guns(prompt))
    return Preview()


def _fighter(prompt: ChooseAction, pointing: Pointing) -> Preview:
    battle, actor = prompt.battle, prompt.actor
    for move in (action for action in prompt.choices() if action.deed is ActionKind.MOVE):
        if pointing.at in (move.key, band_id(move.band)):
            place(actor := actor.copy(), move.band, _UNUSED_SPOT)
    foes = [foe for foe in battle.foes(actor) if pointing.at or pointing.target in ("", foe.id)]
    prospects = [  # the foes' chances are shown only while the player points
        Prospect(foe.id, _in_hand(battle, actor, foe), _worst(battle, foe, actor) if any(pointing) else None)
        for foe in foes
    ]
    at_foe = [action for action in prompt.choices() if pointing.target and action.target == pointing.target]
    offered = [(action, option) for action in at_foe if (option := prompt.option(action)).listed]
    offered.sort(key=lambda pair: pair[0].deed is not ActionKind.ATTACK)
    attacks = bool(offered) and offered[0][0].deed is ActionKind.ATTACK
    return Preview(
        plans=[Plan([action.key], option) for action, option in offered],
        commit=Commit.FIRST_CLICK if attacks else Commit.NO_CLICK,
        prospects=prospects,
        card=list(_card(prompt)),
    )


def _in_hand(battle: FightState, actor: Fighter, foe: Fighter) -> Threat:
    if not ((arm := actor.arm) and actor.can_fire(arm)):
        return _NOT_READY
    if not in_reach(battle, actor, foe, arm):
        return OUT_OF_RANGE
    return _shot(battle, actor, foe, arm, manner_of(actor, arm, False))


def _shot(battle: FightState, firer: Fighter, target: Fighter, arm: AttackMode, manner: AttackManner) -> Threat:
    with next_shot(firer.side):
        return Threat(chance_of(attack_odds(battle, firer, target, arm, manner), Tone.EVEN), arm.name)


def _worst(battle: FightState, foe: Fighter, actor: Fighter) -> Threat:
    """Readying a weapon is free, so the foe may use any that it has."""
    arms = [arm for arm in foe.profile.arms if foe.able and foe.can_fire(arm) and in_reach(battle, foe, actor, arm)]
    threats = [_shot(battle, foe, actor, arm, PLAIN) for arm in arms]
    return max(threats, default=OUT_OF_RANGE if foe.able else Threat(None, "Cannot act"))


def _card(prompt: ChooseAction) -> Iterator[tuple[str, str]]:
    actor = prompt.actor
    yield "Actions", str(prompt.turn.actions)
    yield "Stamina", f"{max(actor.stamina, 0)} of {actor.profile.stamina}"
    yield "Wounds", str(actor.wounds)
    if actor.arm:
        yield actor.arm.name, attack_summary(actor, actor.arm)
    if words := conditions(actor):
        yield "State", ", ".join(words)


def _guns(prompt: Prompt[Any]) -> list[Prospect]:
    """The best of the orders that are aimed at each craft or person, and can miss it."""
    best: dict[str, Threat] = {}
    for option in prompt.options():
        aimed = option.listed and option.points_at and any(effect.stroke is Stroke.AIM for effect in option.preview)
        with next_shot():
            odds = option.odds.solve() if option.odds and aimed else {}
        if any(band.label == "Miss" for band in odds):
            threat = Threat(chance_of(odds, Tone.GOOD) + odds.get(HURT, 0), option.label.partition(":")[0])
            best[option.points_at] = max(threat, best.get(option.points_at, Threat(Fraction(), "")))
    return [Prospect(id, threat) for id, threat in best.items()]
