"""What a seat knows of a battle, and a whole battle guessed from that."""

import msgspec
from msgspec import Struct

from sixfold.board.cell_sets import cells_in
from sixfold.dice.stream import Stream
from sixfold.engine.rules.game import OVERSEER, Seat
from sixfold.engine.view.drawing import Board
from sixfold.games.fleet.battle.state import Battle, Phase
from sixfold.games.fleet.draw import draw
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.units import NOWHERE
from sixfold.games.fleet.whereabouts import whereabouts


class FleetView(Struct, gc=False):
    seat: Seat
    rules: Rulebook
    known: Battle

    def draw(self) -> Board:
        return draw(self.rules, self.known, self.seat.side)


def known_to(battle: Battle, seat: Seat) -> Battle:
    """The battle as a seat knows it. A watcher knows only what both sides do. Once it is over, all is shown."""
    side = seat.side
    if seat == OVERSEER or battle.phase is Phase.OVER:
        return battle
    own = [unit.id for unit in battle.units if unit.side == side]
    acting, waiting, queue = battle.acting, battle.waiting, battle.queue
    if battle.phase is Phase.DECLARE:
        # Sealed orders cannot be seen being given, so the enemy's are always still to come.
        waiting = [each for each in battle.sides if each != side or each in waiting]
        acting, queue = (acting, queue) if acting == side else ("", [])
    elif acting != side and queue:
        queue = [unit.id for unit in battle.of(acting) if unit.submerged or unit.id in queue]
    return Battle(
        title=battle.title,
        chart=battle.chart,
        mission=battle.mission,
        forces=battle.forces,
        units=[unit.as_enemy_sees_it() if unit.submerged and unit.side != side else unit for unit in battle.units],
        turn=battle.turn,
        first=battle.first,
        phase=battle.phase,
        waiting=waiting,
        acting=acting,
        queue=queue,
        orders=[order for order in battle.orders if order.unit in own],
        clues=[clue for clue in battle.clues if clue.public or clue.side == side],
        logs={id: log for id, log in battle.logs.items() if id in own},
    )


def imagined(view: FleetView, rng: Stream) -> Battle:
    """A whole battle that fits a view.

    Each hidden boat goes where the clues allow, fully armed and facing its enemy.
    """
    known = view.known
    battle = msgspec.json.decode(msgspec.json.encode(known), type=Battle)
    placed = False
    for boat in battle.units:
        if not boat.dives or boat.id in known.logs or boat.side == view.seat.side or known.phase is Phase.OVER:
            continue
        force, hunter = battle.force(boat.side), battle.enemy(boat.side)
        if boat.submerged:
            boat.torpedoes = view.rules.ship(force.race, boat.type).torpedoes
            possible, likely, recent = whereabouts(known, hunter)
            best_guess = recent if recent and not placed else likely or possible
            places = sorted(cells_in(best_guess)) or sorted(known.sea.open_water)
            boat.at, boat.facing, placed = rng.choice(places), force.heading, True
        battle.logs[boat.id] = [boat.at] if boat.at != NOWHERE else [min(known.sea.open_water)]
    return battle
