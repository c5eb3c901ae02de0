"""The `veteran`. In a gunfight it plays out the rest of the Move phase, and rates the fire that would follow."""

from typing import Any

from msgspec.structs import replace

from sixfold.dice.stream import Stream
from sixfold.engine.referees.silent import imagine_after
from sixfold.engine.rules.bots import Advice
from sixfold.engine.rules.game import Game, Seat
from sixfold.engine.rules.prompts import Prompt
from sixfold.games.fleet.battle.declaring import Aiming
from sixfold.games.fleet.battle.deployment import Deploy
from sixfold.games.fleet.battle.legal_moves import Move, MoveKind
from sixfold.games.fleet.battle.movement import Steer
from sixfold.games.fleet.battle.scene import battle_of
from sixfold.games.fleet.battle.state import Phase
from sixfold.games.fleet.bot.aiming import choose_aim
from sixfold.games.fleet.bot.expected_fire import ExpectedFire, Position
from sixfold.games.fleet.bot.steering import on_course, steer
from sixfold.games.fleet.bot.submarine_search import torpedo_run
from sixfold.games.fleet.bot.values import nearest
from sixfold.games.fleet.bot.veteran_air import clear_of_aircraft, fly_cover
from sixfold.games.fleet.bot.veteran_boat import steer_boat
from sixfold.games.fleet.bot.veteran_convoy import bring_through, line_up
from sixfold.games.fleet.bot.veteran_hunting import aim_torpedoes, hunt
from sixfold.games.fleet.bot.veteran_landing import LandingPlan, land_troops
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.sea import RANGE
from sixfold.games.fleet.units import Unit
from sixfold.games.fleet.view import FleetView

_MOVES_TRIED = 5  # besides the regular bot's, when the enemy has yet to move
_OUT_OF_TOUCH = 22  # hexes, from which two ships cannot come into range this turn
_NEIGHBOURS = 6  # the most units of each side that it plays out
_HABIT = 0.002  # how much better than the regular bot's move another must be
_RASH = 0.2  # the least that its own losses count for, against the enemy's
_LEAD = 1.0  # how fast it grows careful when ahead, and rash when behind
_TO_THE_BEACH = 0.01  # for each hex from a troopship. Troops are too slow to wait until it is in range


def advise(game: Game[Any, Rulebook], view: FleetView, prompt: Prompt[Any], rng: Stream) -> Advice:
    usual, plan = game.bot.decide(view, prompt, rng), LandingPlan(view.rules, view.known, view.seat.side)
    match prompt:
        case Deploy() if advice := line_up(plan, prompt):
            return advice
        case Steer(unit=unit) if unit.flies and usual.way is not MoveKind.WITHDRAW:
            if advice := hunt(plan, prompt) or fly_cover(plan, prompt):
                return advice
        case Steer(unit=unit) if usual.is_plain:
            if unit.submerged and not plan.battle.is_large:
                return steer_boat(game, view, plan, prompt, usual, rng.number())
            if advice := land_troops(plan, prompt) or bring_through(plan, prompt) or hunt(plan, prompt):
                return advice
            if not unit.dives and len(moves := _open_moves(plan, prompt, usual)) > 1:
                if usual not in (moves := clear_of_aircraft(plan, unit, moves)):
                    return Advice(steer(plan, unit, moves, rng), "It keeps as far out of the bombers' reach as it can.")
                return _steer(game, view, plan, unit, moves, usual, rng.number())
        case Aiming() if advice := aim_torpedoes(plan, prompt):
            return advice
        case Aiming() if plan.inbound:
            return Advice(choose_aim(plan, prompt))
    return Advice(usual)


def _open_moves(plan: LandingPlan, prompt: Steer, usual: Move) -> list[Move]:
    """Those that serve the unit's errand as well as the regular move does, or well enough to be in time."""
    unit, moves = prompt.unit, [move for move in prompt.moves if move.is_plain]
    if plan.troops_errand(unit) or (plan.battle.hidden_enemies(plan.side) and torpedo_run(plan.battle, unit, moves)):
        return [usual]
    if (errand := plan.errand(unit)) and errand.urgent:
        progress = on_course(plan.battle, unit, errand)
        least = min(progress(usual), -plan.leeway(unit, errand))
        return [move for move in moves if progress(move) >= least]
    return moves


def _around(view: FleetView, ship: Unit) -> FleetView:
    """The part of the battle that is near a ship, as a plain fight. A small one with objectives is taken whole."""
    battle = view.known
    if not (battle.is_large or battle.mission.is_plain_fight):
        return view
    friends = [unit for unit in battle.of(ship.side) if unit.exposed and unit is not ship]
    near = (*nearest(friends, ship.at, _NEIGHBOURS - 1), *nearest(battle.targets(ship.side), ship.at, _NEIGHBOURS))
    ids = {ship.id, *(unit.id for unit in near)}
    units = [unit for unit in battle.units if unit.id in ids or (not battle.is_large and not unit.in_play)]
    queue, logs = [id for id in battle.queue if id in ids], {id: log for id, log in battle.logs.items() if id in ids}
    return replace(view, known=replace(battle, mission=battle.mission.ignored(), units=units, queue=queue, logs=logs))


def _steer(
    game: Game[Any, Rulebook],
    whole: FleetView,
    plan: LandingPlan,
    unit: Unit,
    moves: list[Move],
    usual: Move,
    seed: int,
) -> Advice:
    view = _around(whole, unit)
    battle, side, ship = view.known, view.seat.side, unit.id
    if not battle.targets_within(unit, _OUT_OF_TOUCH):
        return Advice(usual)
    ours, theirs = (ExpectedFire(view.rules, battle, each, plan.value) for each in (side, battle.enemy(side)))
    landing = [] if unit.is_ship else [each for each in plan.inbound if each in battle.units]
    prey = max(landing, key=plan.value, default=None)
    caution = _RASH if plan.is_raiding or prey else max(1 + _LEAD * (2 * plan.standing - 1), _RASH)

    def balance(positions: dict[str, Position]) -> float:
        astray = RANGE[positions[prey.id][0] - positions[ship][0]] if prey else 0
        return ours.enemy_losses(positions) - caution * theirs.enemy_losses(positions) - _TO_THE_BEACH * astray

    foreseen = {usual: _after(game, view, usual, seed)}
    rated = {move: balance(foreseen[usual] | {ship: (move.to, move.facing)}) for move in moves}
    rated[usual] += _HABIT
    ranked = sorted(rated, key=rated.__getitem__, reverse=True)
    if replies := bool(battle.waiting):
        by_hex: dict[int, Move] = {}
        for move in ranked:
            by_hex.setdefault(move.to, move)
        tried = list(by_hex.values())[:_MOVES_TRIED]
        foreseen |= {move: _after(game, view, move, seed) for move in tried if move != usual}
    else:
        foreseen[ranked[0]] = foreseen[usual] | {ship: (ranked[0].to, ranked[0].facing)}
    best = max(foreseen, key=lambda move: balance(foreseen[move]) + _HABIT * (move == usual))
    given, taken = ours.enemy_losses(foreseen[best]), theirs.enemy_losses(foreseen[best])
    if not (given or taken):
        if prey:
            return Advice(best, f"No fire is expected this turn, so it gets ready to meet {prey.name} and its troops.")
        return Advice(best, "No fire is expected this turn, and it finds no move that opens fire to your advantage.")
    when = "after the enemy's likely reply" if replies else "with the enemy where they are"
    fleet = "fleet" if len(battle.units) == len(whole.known.units) else "force nearby"
    losses = f"they can expect to lose {given:.0%} of their {fleet}, and you {taken:.0%} of yours"
    return Advice(best, f"The best trade {when}: {losses}.")


def _after(game: Game[Any, Rulebook], view: FleetView, move: Move, seed: int) -> dict[str, Position]:
    """Where everyone stands when the regular bot has made all the other moves of the phase."""
    seats = [Seat(side, side, side) for side in view.known.sides]
    stack, ref = imagine_after(game, view, seats, lambda _: move, seed)
    battle = battle_of(stack)
    while battle.phase is Phase.MOVE and (battle.queue or battle.waiting):
        stack.advance(ref)
    return {unit.id: (unit.at, unit.facing) for unit in battle.units}
