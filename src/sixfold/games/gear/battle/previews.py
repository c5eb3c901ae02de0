"""Previews of a unit's orders. A move is tried on a copy of the battle, and the attack rules are asked from there."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.moves import move_key
from sixfold.engine.rules.previews import Arrow, Commit, Ghost, Plan, Pointing, Preview
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.view.drawing import Effect
from sixfold.games.gear.battle.actions.action import Action
from sixfold.games.gear.battle.actions.attacking import AttackTarget
from sixfold.games.gear.battle.actions.moving import MoveTo
from sixfold.games.gear.battle.actions.posture import COMPASS, TurnToFace
from sixfold.games.gear.battle.activation_order import PickUnit
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.draw import field_of_fire
from sixfold.games.gear.battle.formation import formation_preview
from sixfold.games.gear.battle.orders import KINDS, GiveOrder
from sixfold.games.gear.battle.prospects import best_first, our_prospect, prospect
from sixfold.games.gear.battle.state import Piece
from sixfold.games.gear.battle.trial import after
from sixfold.games.gear.combat.cards import conditions
from sixfold.games.gear.combat.guns import Gun
from sixfold.games.gear.rulebook import Rulebook


def preview(rulebook: Rulebook, prompt: Prompt[Any], pointing: Pointing) -> Preview:
    if isinstance(prompt, PickUnit):
        return formation_preview(rulebook, prompt, pointing)
    if not (isinstance(prompt, GiveOrder) and prompt.active.piece.cell):
        return Preview()
    active = prompt.active
    foe = next((foe for foe in active.foes if foe.id == pointing.target), None)
    if pointing.at:
        return _move(rulebook, active, pointing.at, foe)
    if foe:
        return replace(_attack(active, foe), prospects=[prospect(active, foe)])
    if pointing.target == active.piece.id:
        return replace(_move(rulebook, active, active.field.labels[active.piece.cell], None), commit=Commit.NO_CLICK)
    return Preview(prospects=[our_prospect(active, each) for each in active.foes], card=list(_card(active)))


def _move(rulebook: Rulebook, start: ActiveUnit, key: str, foe: Piece | None) -> Preview:
    """A move to a hex, with any turn there and any attack from there. Its own hex is a turn on the spot."""
    label, _, heading = key.partition("-")
    field, cell = start.field, start.field.find(label)
    way = start.way_to(cell) if cell else None
    if not way and cell != start.piece.cell:
        return Preview()
    moves = [_plan(start, MoveTo(way))] if way else []
    arrived = after(rulebook, start, MoveTo(way)) if way else start
    headings = [point.lower() for point in field.grid.compass()]
    turn = TurnToFace.toward(arrived, headings.index(heading)) if heading in headings else None
    steps = [*moves, _plan(arrived, turn)] if turn else moves
    there = after(rulebook, arrived, turn) if turn else arrived
    facing = None if there.unit.infantry else field.grid.degrees(there.piece.facing)
    shown = Preview(
        plans=[_joined(steps)] if steps else [],
        ghosts=[Ghost(start.piece.id, label, facing)],
        arrows=list(_arrows(arrived, moves)),
        prospects=[prospect(there, each) for each in there.foes],
        effects=moves[0].option.preview if moves else (),
    )
    if not (foe and steps):
        return shown
    attack = _attack(there, foe, steps)
    return replace(shown, plans=attack.plans or shown.plans, commit=attack.commit, zones=attack.zones)


def _attack(active: ActiveUnit, foe: Piece, steps: Sequence[Plan] = ()) -> Preview:
    """Each weapon that bears, the likeliest to do harm first. Closing in is never done by a click on the enemy."""
    aims = best_first(active.piece, [aim for aim in active.aims if aim.contact.piece.id == foe.id])
    plans = [_joined([*steps, _plan(active, AttackTarget(aim))]) for aim in aims]
    effects: Sequence[Effect] = plans[0].option.preview if plans else ()
    if not steps:
        others = (action for kind in KINDS if kind not in (AttackTarget, MoveTo) for action in kind.offers(active))
        plans += [plan for action in others if (plan := _plan(active, action)).option.points_at == foe.id]
        if way := active.way_to(foe.cell):
            closing = _plan(active, MoveTo(way))
            plans.append(Plan(closing.answers, replace(closing.option, label="Move into its hex", preview=())))
    commit = Commit.FIRST_CLICK if aims else Commit.NO_CLICK
    return Preview(plans=plans, commit=commit, effects=effects, zones=[field_of_fire(active.battle, foe)])


def _arrows(active: ActiveUnit, moves: Sequence[Plan]) -> Iterator[Arrow]:
    grid, label = active.field.grid, active.field.labels[active.piece.cell]
    answers = [answer for move in moves for answer in move.answers]
    for facing in () if active.unit.infantry else range(6):
        at = move_key(label, grid.compass()[facing])
        if turn := TurnToFace.toward(active, facing):
            yield Arrow(grid.degrees(facing), f"Face {COMPASS[facing]}", at, [*answers, turn.key(active)])
        elif answers and facing == active.piece.facing:
            yield Arrow(grid.degrees(facing), f"Face {COMPASS[facing]}", at, answers)


def _plan(active: ActiveUnit, action: Action) -> Plan:
    return Plan([action.key(active)], action.option(active))


def _joined(steps: Sequence[Plan]) -> Plan:
    """One plan of several steps. It has the odds and the details of the last step that has any."""
    options = [step.option for step in steps]
    option = replace(
        options[-1],
        label=" · ".join(each.label for each in options),
        detail=next((each.detail for each in reversed(options) if each.detail), ""),
        odds=next((each.odds for each in reversed(options) if each.odds), None),
    )
    return Plan([answer for step in steps for answer in step.answers], option)


def _card(active: ActiveUnit) -> Iterator[tuple[str, str]]:
    unit = active.unit
    yield "Actions", str(unit.actions)
    yield ("Troopers", str(len(unit.troopers))) if unit.infantry else ("Armor", str(unit.armor))
    yield "State", ", ".join(conditions(unit)) or "Undamaged"
    yield from ((gun.name, _ammunition(gun)) for gun in unit.guns if not gun.weapon.physical)


def _ammunition(gun: Gun) -> str:
    if not gun.intact:
        return "lost"
    shots = [] if gun.shots is None else [counted(gun.shots, "shot")]
    return ", ".join([*shots, *([counted(gun.bursts, "burst")] if gun.weapon.rof else [])]) or "ready"
