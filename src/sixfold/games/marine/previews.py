"""Previews of a side's fire, and of a move on the tabletop."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from sixfold.engine.referees.pending_modifiers import next_shot
from sixfold.engine.rules.events import counted, spell
from sixfold.engine.rules.previews import NO_SIGHT, Ghost, Pointing, Preview, Prospect, Threat, chance_of
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.scenes import Stack
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.combat.orders import ChooseFigureOrder, ConfirmOrders, ShareSpareShots, fire_odds
from sixfold.games.marine.combat.plans import CHARGE, SHOOT, THROW, FigureOrder, SideActivation
from sixfold.games.marine.combat.shooting import first_shot_odds
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import UP
from sixfold.games.marine.tabletop.mission import TabletopMission
from sixfold.games.marine.tabletop.move_prompt import ChooseTableMove
from sixfold.games.marine.tabletop.squares import SQUARE_BY_NAME, Square, name_of

_DUCKED = Threat(None, "Ducked back, out of sight")
_CANNOT_SHOOT = Threat(None, "Cannot shoot at it")
_SPRINTING = Threat(None, "A Fast Move leaves no time to shoot")
_FIGURES_MEAN = "Each percentage is the chance that this fire takes that enemy out."
_UNTARGETED = Threat(None, "Nobody fires at it")


def preview(stack: Stack, prompt: Prompt[Any], pointing: Pointing) -> Preview:
    if isinstance(prompt, ConfirmOrders):
        prospects = [
            _under_fire(prompt, foe, foe.id == pointing.target) for foe in standing(prompt.situation.enemy.figures)
        ]
        pointed = [order for order in prompt.orders if any(foe.id == pointing.target for foe in order.targets)]
        note = _FIGURES_MEAN if any(each.ours.chance for each in prospects) else ""
        return Preview(prospects=prospects, effects=_lines(pointed if any(pointing) else prompt.orders), note=note)
    if isinstance(prompt, ChooseFigureOrder | ShareSpareShots):
        situation, figure = (
            prompt.situation,
            prompt.figure if isinstance(prompt, ChooseFigureOrder) else prompt.order.figure,
        )
        given = [] if any(pointing) else [order for order in prompt.given.values() if order.figure is not figure]
        prospects = [_duel(situation, figure, foe) for foe in standing(situation.enemy.figures)]
        return Preview(prospects=prospects, effects=_lines(given), card=_card(figure))
    if isinstance(prompt, ChooseTableMove):
        mission = next(scene for scene in stack.scenes if isinstance(scene, TabletopMission))
        return _on_the_table(prompt, mission.conditions, SQUARE_BY_NAME.get(pointing.at.upper()))
    return Preview()


def _lines(orders: Sequence[FigureOrder]) -> list[Effect]:
    """From each attacker to its first target."""
    strokes = {SHOOT: Stroke.AIM, THROW: Stroke.AIM, CHARGE: Stroke.MOVE}
    return [Effect(strokes[o.act], o.targets[0].id, o.figure.id) for o in orders if o.act in strokes and o.targets]


def _under_fire(prompt: ConfirmOrders, foe: Figure, pointed_at: bool) -> Prospect:
    """The chance that the fire as it is planned takes an enemy out of the fight."""
    situation = prompt.situation
    firers = [order.figure for order in prompt.orders if order.act in (SHOOT, THROW) and foe in order.targets]
    if not firers:
        seen = _UNTARGETED if foe in situation.visible else NO_SIGHT
        return Prospect(foe.id, seen if foe.status is UP else _DUCKED)
    with next_shot():
        chance = chance_of(fire_odds(situation, prompt.orders, [foe]).solve(), Tone.GOOD)
    ours = Threat(chance, f"under fire from {spell(firers)}")
    if not pointed_at:
        return Prospect(foe.id, ours)
    enemy, covers = situation.enemy, situation.own.covers
    replies = [(_first_shot(foe, each, enemy, covers(each, foe), situation.conditions), each) for each in firers]
    worst, victim = max(replies, key=lambda reply: reply[0].chance or 0)
    return Prospect(foe.id, ours, worst._replace(words=f"a shot at {victim.name}") if worst.chance else worst)


def _duel(situation: SideActivation, figure: Figure, foe: Figure) -> Prospect:
    own, enemy, conditions = situation.own, situation.enemy, situation.conditions
    if foe.status is not UP:
        return Prospect(foe.id, _DUCKED, _DUCKED)
    if foe not in situation.targets(figure):
        return Prospect(foe.id, _CANNOT_SHOOT if foe in situation.visible else NO_SIGHT)
    ours = _first_shot(figure, foe, own, enemy.covers(foe, figure), conditions)
    return Prospect(foe.id, ours, _first_shot(foe, figure, enemy, own.covers(figure, foe), conditions))


def _first_shot(shooter: Figure, target: Figure, own: Force, cover: bool, conditions: Conditions) -> Threat:
    if not shooter.shots or shooter.medic:
        return _CANNOT_SHOOT
    target = replace(target, status=UP)  # one that has ducked back shows itself again to act
    odds = first_shot_odds(shooter, target, own, cover, conditions)
    with next_shot(shooter.side):
        return Threat(chance_of(odds.solve(), Tone.GOOD), "first shot, into cover" if cover else "first shot")


def _on_the_table(prompt: ChooseTableMove, conditions: Conditions, goal: Square | None) -> Preview:
    """The shots are those of the group's first figure. Neither side is yet known to have won the Action."""
    table, first = prompt.table, prompt.group[0]
    at = goal if goal is not None and goal in prompt.costs else table.at[first.id]
    fast, survey = prompt.costs.get(at, 0) > table.normal_move(first), table.survey

    def prospect(foe: Figure) -> Prospect:
        there = table.at[foe.id]
        if not survey.line_of_sight(at, there):
            return Prospect(foe.id, NO_SIGHT, NO_SIGHT)
        if foe.status is not UP:
            return Prospect(foe.id, _DUCKED, _DUCKED)
        ours = _first_shot(first, foe, Force(first.side, "", [first]), survey.in_cover(there, at), conditions)
        theirs = _first_shot(foe, first, Force(foe.side, "", [foe]), survey.in_cover(at, there), conditions)
        return Prospect(foe.id, _SPRINTING if fast else ours, theirs)

    shown = Preview(
        prospects=[prospect(foe) for foe in standing(table.theirs) if foe.id in table.at],
        card=_card(first),
        card_title=first.name,
    )
    if at != goal:
        return shown
    inches = [table.normal_move(figure) * (2 if fast else 1) for figure in prompt.group]
    stops = list(zip(prompt.group, table.plan_stops(prompt.group, inches, at, True), strict=True))
    return replace(
        shown,
        ghosts=[Ghost(figure.id, name_of(stop)) for figure, (stop, _) in stops],
        effects=[Effect(Stroke.MOVE, name_of(stop), figure.id) for figure, (stop, _) in stops],
    )


def _card(figure: Figure) -> list[tuple[str, str]]:
    figures = {
        "Rep": str(figure.rep),
        "Armor": figure.armor.label,
        "Weapon": f"{figure.arms}, {counted(figure.shots, 'shot')}",
        "Star Power": f"{figure.star_dice}d6" if figure.star else "",
        "Attributes": ", ".join(attribute.label for attribute in figure.attributes),
    }
    return [(name, words) for name, words in figures.items() if words]
