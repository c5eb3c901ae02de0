"""The ladder of a fight, with its vehicles and the goals of its hacks."""

from functools import partial

from msgspec.structs import replace

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Card, Counter, Fact, Tone
from sixfold.games.xd6.catalogue.machines import Going
from sixfold.games.xd6.fights.draw import COUNTER, Parked, draw_fight
from sixfold.games.xd6.mixed.fight import MixedFight
from sixfold.games.xd6.mixed.state import MixedState, TargetSystem
from sixfold.games.xd6.vehicles.draw import vehicle_cards, vehicle_counter
from sixfold.games.xd6.vehicles.state import CrewedVehicle


def draw_mixed_fight(fight: MixedFight, context: DrawContext) -> Board:
    battle = fight.battle
    parked = [Parked(ride.band, battle.parked[ride.id], partial(_counter, battle, ride)) for ride in battle.vehicles]
    board = draw_fight(fight, context, parked)
    facts = [Fact(battle.going.label, Tone.BAD)] if battle.going is not Going.GOOD else []
    facts += [Fact(f"{battle.team(each.side).name}: {_progress(each)}") for each in battle.systems]
    return replace(board, facts=(*board.facts, *facts), cards=(*board.cards, *cards(battle)))


def cards(battle: MixedState) -> list[Card]:
    vehicles = zip(battle.vehicles, vehicle_cards(battle.road), strict=True)
    made = [replace(card, side=_index(battle, ride.side)) for ride, card in vehicles]
    for system in battle.systems:
        rows = tuple(
            (goal.name, "Done" if goal.done else "Optional" if goal.optional else "To do") for goal in system.goals
        )
        made.append(Card(f"The hack: {_progress(system)}", ("Goal", "State"), rows, _index(battle, system.side)))
    return made


def _counter(battle: MixedState, ride: CrewedVehicle, at: tuple[float, float]) -> Counter:
    return replace(vehicle_counter(battle.road, ride, at), side=_index(battle, ride.side), size=COUNTER)


def _index(battle: MixedState, side: str) -> int:
    return int(side != battle.teams[0].side)


def _progress(system: TargetSystem) -> str:
    done = f"{sum(goal.done for goal in system.goals)} of {len(system.goals)} hacked"
    return done + (f", at band {system.band}" if system.band else "") + (", alarm raised" if system.alarm else "")
