"""Previews of moves and of fire, worked out from the battle as the seat knows it."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from sixfold.engine.referees.pending_modifiers import next_shot
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.previews import (
    OUT_OF_ARC,
    OUT_OF_RANGE,
    Arrow,
    Commit,
    Ghost,
    Plan,
    Pointing,
    Preview,
    Prospect,
    Threat,
    chance_of,
)
from sixfold.engine.rules.prompts import Option, Prompt
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.fleet.battle.declaring import Aiming, aim_odds, weapons_named
from sixfold.games.fleet.battle.legal_moves import Move, MoveKind, surface_moves
from sixfold.games.fleet.battle.movement import Steer
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.battle.targeting import FiringOption, aims, bears, ready_mounts
from sixfold.games.fleet.fleets.cards import traits_of
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.sea import COMPASS, RANGE, label
from sixfold.games.fleet.units import Unit

_NO_WEAPON = Threat(None, "No weapon for such a target")
_NO_EFFECT = Threat(None, "No weapon that bears may fire at it, or could hurt it", "no harm")
_UNSEEN = Threat(None, "Cannot see it")


def preview(rules: Rulebook, known: Battle, prompt: Prompt[Any], pointing: Pointing) -> Preview:
    if not isinstance(prompt, Steer | Aiming):
        return Preview()
    unit = known.unit(prompt.unit.id)
    if isinstance(prompt, Steer) and pointing.at:
        return _move(rules, known, prompt, pointing)
    offered = prompt.aims if isinstance(prompt, Aiming) else aims(rules, known, unit)
    shown = Preview(prospects=list(_prospects(rules, known, unit, offered)), card=_card(known, unit))
    there = next((each for each in known.units if each.id == pointing.target), None)
    if isinstance(prompt, Steer) and there:  # a counter stands on the hex, so the moves there are offered as well
        moves = [move for move in prompt.offers() if move.to == there.at]
        return replace(shown, plans=[_plan(prompt, move, routed=False) for move in moves], commit=Commit.NO_CLICK)
    return shown


def _move(rules: Rulebook, known: Battle, prompt: Steer, pointing: Pointing) -> Preview:
    unit, place = prompt.unit, pointing.at.partition("-")[0]
    moves = sorted(prompt.moves_to(place), key=lambda move: (len(move.path), move.facing != unit.facing))
    if not moves:
        return Preview()
    move = next((move for move in moves if move.key == pointing.at), moves[0])
    moved = replace(unit, at=move.to, facing=move.facing, aboard=move.deck if unit.flies else "")
    trial = replace(known, units=[moved if each.id == unit.id else each for each in known.units])
    sailing = [each for each in moves if each.way is MoveKind.SAIL]
    degrees = known.sea.grid.degrees
    plans = [_plan(prompt, move), *(_plan(prompt, each) for each in moves if each not in (move, *sailing))]
    ghosts = [Ghost(unit.id, place, degrees(move.facing) if unit.is_ship else None)]
    plans += _in_formation(known, unit, move)
    return Preview(
        plans=plans,
        commit=Commit.FIRST_CLICK if len(moves) == len(plans) == 1 else Commit.SECOND_CLICK,
        ghosts=ghosts,
        arrows=[Arrow(degrees(each.facing), f"Face {COMPASS[each.facing]}", each.key, [each.key]) for each in sailing],
        prospects=list(_prospects(rules, trial, moved, aims(rules, trial, moved))),
    )


def _plan(prompt: Steer, move: Move, routed: bool = True) -> Plan:
    route = [_route(prompt.unit, move)] if move.path and routed else []
    return Plan([move.key], replace(prompt.option(move), preview=route))


def _route(unit: Unit, move: Move) -> Effect:
    return Effect(Stroke.MOVE, label(move.to), unit.id, via=tuple(map(label, move.path[:-1])))


def _in_formation(known: Battle, lead: Unit, move: Move) -> Iterator[Plan]:
    """The ships that move next do the same, for as far down the line as each of them can."""
    answers, routes = [move.key], [_route(lead, move)]
    for ship in map(known.unit, known.queue[1:] if move.way is MoveKind.SAIL else ()):
        moves = surface_moves(known, ship) if ship.is_ship and ship.submerged == lead.submerged else ()
        goal = ship.at + move.to - lead.at, move.facing
        if not (same := next((each for each in moves if (each.to, each.facing) == goal), None)):
            break
        answers.append(same.key)
        routes.append(_route(ship, same))
    if len(answers) > 1:
        detail = f"The next {counted(len(answers) - 1, 'ship')} will keep station, and face the same way."
        yield Plan(answers, Option(f"The same, in formation ({len(answers)} ships)", detail, preview=routes))


def _prospects(rules: Rulebook, battle: Battle, unit: Unit, offered: Sequence[FiringOption]) -> Iterator[Prospect]:
    """Nothing is said of a submerged enemy, since it is no target."""
    only_it = replace(battle, orders=[])
    for foe in battle.targets(unit.side):
        theirs = _threat(rules, foe, unit, aims(rules, only_it, foe)) if unit.exposed else _UNSEEN
        yield Prospect(foe.id, _threat(rules, unit, foe, offered), theirs)


def _threat(rules: Rulebook, unit: Unit, target: Unit, offered: Sequence[FiringOption]) -> Threat:
    if aim := next((aim for aim in offered if aim.target and aim.target.id == target.id), None):
        with next_shot(unit.side):
            chance = chance_of(aim_odds(rules, unit, aim, target).solve(), Tone.EVEN)
        return Threat(chance, weapons_named(unit, aim.mounts))
    mounts = [unit.mounts[number] for number in ready_mounts(unit, ())]
    if not (suited := [mount for mount in mounts if target.element in mount.gun.targets]):
        return _NO_WEAPON
    if all(RANGE[target.at - unit.at] > mount.gun.range for mount in suited):
        return OUT_OF_RANGE
    return _NO_EFFECT if any(bears(unit, mount, target.at) for mount in suited) else OUT_OF_ARC


def _card(battle: Battle, unit: Unit) -> list[tuple[str, str]]:
    figures = {
        "Hits": f"{unit.hits} of {unit.full_hits}",
        "Speed": str(unit.speed),
        "Armor": str(unit.armor),
        "Toughness": str(unit.toughness),
        "Weapons": weapons_named(unit, unit.working()) or "none",
        "Notes": ", ".join(traits_of(unit, battle.units)),
    }
    return [(name, figure) for name, figure in figures.items() if figure]
