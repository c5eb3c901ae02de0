"""Previews of a fighter's attacks and moves, and of the chances between two craft."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import json

from sixfold.engine.rules.previews import Commit, Plan, Pointing, Preview, Prospect, Threat
from sixfold.engine.rules.prompts import Prompt
from sixfold.games.xd6 import threats
from sixfold.games.xd6.fights.draw import conditions
from sixfold.games.xd6.fights.movement import place
from sixfold.games.xd6.fights.prompts import ChooseAction
from sixfold.games.xd6.fights.state import ActionKind, FightAction, band_id
from sixfold.games.xd6.mixed.driving import Drive
from sixfold.games.xd6.mixed.gunnery import attacks
from sixfold.games.xd6.mixed.prompts import ChooseMixedAction
from sixfold.games.xd6.mixed.state import MixedState
from sixfold.games.xd6.people.sheet import attack_summary
from sixfold.games.xd6.space.bridge import ChooseBridgeOrder
from sixfold.games.xd6.vehicles.turns import ChooseVehicleOrder

_UNUSED_SPOT = -1


def preview(prompt: Prompt[Any], pointing: Pointing) -> Preview:
    """The foes' chances are shown only while the player points."""
    if isinstance(prompt, ChooseAction):
        return _fighter(prompt, pointing)
    if isinstance(prompt, ChooseMixedAction):
        plans, card = _best_first(prompt, pointing.target), list(_card(prompt.on_foot))
        return Preview(plans=plans, prospects=_among_vehicles(prompt, pointing), card=card)
    if isinstance(prompt, ChooseBridgeOrder):
        ships = [foe for foe in prompt.sky.foes(prompt.ship) if foe.id == pointing.target]
        return _craft(prompt, pointing, {foe.id: threats.in_space(prompt.sky, foe, prompt.ship) for foe in ships})
    if isinstance(prompt, ChooseVehicleOrder) and not prompt.ride.afoot:
        rides = [foe for foe in prompt.road.foes(prompt.ride) if foe.id == pointing.target]
        return _craft(prompt, pointing, {foe.id: threats.on_the_road(prompt.road, foe, prompt.ride) for foe in rides})
    return _craft(prompt, pointing, {}) if isinstance(prompt, ChooseVehicleOrder) else Preview()


def _fighter(prompt: ChooseAction, pointing: Pointing) -> Preview:
    battle, actor = prompt.battle, prompt.actor
    if move := _walk(prompt, pointing):
        place(actor := actor.copy(), move.band, _UNUSED_SPOT)
    foes = [foe for foe in battle.foes(actor) if pointing.at or pointing.target in ("", foe.id)]
    prospects = [
        Prospect(
            foe.id,
            threats.in_hand(battle, actor, foe),
            threats.with_any_weapon(battle, foe, actor) if any(pointing) else None,
        )
        for foe in foes
    ]
    at_foe = [action for action in prompt.choices() if pointing.target and action.target == pointing.target]
    offered = [(action, option) for action in at_foe if (option := prompt.option(action)).listed]
    offered.sort(key=lambda pair: pair[0].deed is not ActionKind.ATTACK)
    can_attack = bool(offered) and offered[0][0].deed is ActionKind.ATTACK
    return Preview(
        plans=[Plan([action.key], option) for action, option in offered],
        commit=Commit.FIRST_CLICK if can_attack else Commit.NO_CLICK,
        prospects=prospects,
        card=list(_card(prompt)),
    )


def _walk(prompt: ChooseAction, pointing: Pointing) -> FightAction | None:
    moves = (action for action in prompt.choices() if action.deed is ActionKind.MOVE)
    return next((move for move in moves if pointing.at in (move.key, band_id(move.band))), None)


def _among_vehicles(prompt: ChooseMixedAction, pointing: Pointing) -> list[Prospect]:
    battle = _after_moving(prompt, pointing) or prompt.battle
    actor = battle.fighter(prompt.on_foot.actor.id)
    if battle is prompt.battle:
        ours = threats.by_target(prompt.options())
    else:
        ours = threats.by_target(order.option() for order in attacks(battle, actor))
        for foe in battle.foes(actor):
            ours[foe.id] = threats.best_of([threats.in_hand(battle, actor, foe), ours.get(foe.id, threats.NO_SHOT)])
    theirs: dict[str, Threat] = {}
    for foe in battle.foes(actor):
        wanted = [id for id in (foe.id, foe.riding) if id and (pointing.target == id or battle is not prompt.battle)]
        if wanted:
            threat = threats.among_vehicles(battle, foe, actor)
            theirs |= {id: threats.best_of([theirs.get(id, threat), threat]) for id in wanted}
    return _prospects(ours, theirs)


def _after_moving(prompt: ChooseMixedAction, pointing: Pointing) -> MixedState | None:
    """A copy of the fight, with the drive or the walk that is pointed at made."""
    drives = (order for order in prompt.orders if isinstance(order, Drive))
    drive = next((each for each in drives if pointing.at in (each.key, band_id(each.band))), None)
    if not (move := drive or _walk(prompt.on_foot, pointing)):
        return None
    battle = json.decode(json.encode(prompt.battle), type=MixedState)
    actor = battle.fighter(prompt.on_foot.actor.id)
    if drive:
        battle.drive(battle.carrier(actor), move.band)
    else:
        place(actor, move.band, _UNUSED_SPOT)
        battle.empty_wrecks()
    return battle


def _craft(prompt: Prompt[Any], pointing: Pointing, theirs: Mapping[str, Threat]) -> Preview:
    prospects = _prospects(threats.by_target(prompt.options()), theirs)
    return Preview(plans=_best_first(prompt, pointing.target), prospects=prospects)


def _best_first(prompt: Prompt[Any], target: str) -> list[Plan]:
    """The orders at a counter. A click takes the first, so that must be the one whose chance the counter shows."""
    if not target:
        return []
    options = zip(prompt.keys(), prompt.options(), strict=True)
    plans = [Plan([key], option) for key, option in options if option.points_at == target]
    if len(plans) < 2:
        return []  # the table finds a lone order by itself, and gives it at the first click
    return sorted(plans, key=lambda plan: -(threats.best_of(threats.by_target([plan.option]).values()).chance or 0))


def _prospects(ours: Mapping[str, Threat], theirs: Mapping[str, Threat]) -> list[Prospect]:
    return [Prospect(id, ours.get(id, threats.NO_SHOT), theirs.get(id)) for id in {**ours, **theirs}]


def _card(prompt: ChooseAction) -> Iterator[tuple[str, str]]:
    actor = prompt.actor
    yield "Actions", str(prompt.turn.actions)
    yield "Stamina", f"{max(actor.stamina, 0)} of {actor.profile.stamina}"
    yield "Wounds", str(actor.wounds)
    if actor.arm:
        yield actor.arm.name, attack_summary(actor, actor.arm)
    if words := conditions(actor):
        yield "State", ", ".join(words)
