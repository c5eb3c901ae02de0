"""The Move phase (sections III and III-a)."""

from collections.abc import Iterable, Sequence

from sixfold.board.cell_sets import Cell
from sixfold.dice.stream import Stream
from sixfold.engine.objectives.mission import Fate
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.moves import PickMove
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.games.fleet.battle.events import Moved
from sixfold.games.fleet.battle.legal_moves import Move, MoveKind, flight, landings, stay, surface_moves
from sixfold.games.fleet.battle.overwatch import fire_overwatch
from sixfold.games.fleet.battle.sonar import ping, sonar_reach
from sixfold.games.fleet.battle.state import ActResult, Battle, ClueKind
from sixfold.games.fleet.battle.targeting import ready_mounts
from sixfold.games.fleet.rulebook import FleetReferee
from sixfold.games.fleet.sea import ARROWS, COMPASS, IN_ARC, RANGE, STEP, label
from sixfold.games.fleet.units import Unit


class Steer(PickMove[Move], tag="Steer"):
    """Where a unit moves: one of `moves`, or a flight to a hex of `airspace`.

    `targets` and `listening` are used only to describe each move.
    """

    unit: Unit
    moves: Sequence[Move]
    airspace: Sequence[Cell]
    deck_names: dict[str, str]
    targets: Sequence[Unit]
    listening: bool
    next_up: str

    def question(self) -> str:
        return f"Where does {self.unit.name} {'fly' if self.unit.flies else 'move'}?"

    def detail(self) -> str:
        how = "Pick a hex, and then the way to face." if self.unit.is_ship else "Pick a hex."
        return f"{self.unit.type_name} at {label(self.unit.at)}, speed {self.unit.speed}. {how}"

    def subject(self) -> str:
        return self.unit.aboard or self.unit.id

    def offers(self) -> Iterable[Move]:
        later = [stay(self.unit, MoveKind.WAIT)] if self.next_up else []
        moves = [*self.moves, *later, *map(flight, self.airspace)]
        return sorted(moves, key=lambda move: not self._is_listed(move))

    def moves_to(self, written: str) -> Iterable[Move]:
        flights = (flight(cell) for cell in self.airspace if label(cell) == written)
        return [*(move for move in self.moves if label(move.to) == written), *flights]

    def default(self) -> Move:
        return self.moves[0]

    def key(self, choice: Move) -> str:
        return choice.key

    def candidates(self) -> Sequence[Move]:
        """Holding still, and the farthest moves ahead and to each side."""
        facings = [(self.unit.facing + turn) % 6 for turn in (0, -1, 1)]
        staying = (move for move in self.moves if move.way is not MoveKind.WITHDRAW)
        farthest = {move.facing: move for move in sorted(staying, key=lambda move: RANGE[move.to - self.unit.at])}
        return [self.moves[0], *(farthest[facing] for facing in facings if facing in farthest)]

    def _guess(self, rng: Stream) -> Move:
        index = rng.below(len(self.moves) + len(self.airspace)) - len(self.moves)
        return self.moves[index] if index < 0 else flight(self.airspace[index])

    def option(self, choice: Move) -> Option:
        unit, way = self.unit, choice.way
        if way is MoveKind.WAIT:
            return Option("Move it later", f"{self.next_up} goes next")
        if way is MoveKind.WITHDRAW:
            return Option("Withdraw", "It leaves the battle for good, and counts as half lost")
        if way in (MoveKind.SURFACE, MoveKind.DIVE):
            return Option(way.capitalize(), "This is its whole move")
        if way is MoveKind.LAND:
            return Option(f"Land on {self.deck_names[choice.deck]}", "A whole turn on deck rearms it", label(choice.to))
        if way is MoveKind.HOLD and unit.aboard:
            return Option("Stay on deck", points_at=label(choice.to))
        words = "Hold still" if way is MoveKind.HOLD else f"To {label(choice.to)}"
        if way is MoveKind.SAIL:
            ahead = f"Ahead {len(choice.path)}, to {label(choice.to)}" if self._is_straight(choice) else words
            words = f"{'Turn on the spot' if choice.path == (unit.at,) else ahead}, facing {COMPASS[choice.facing]}"
            words += f" {ARROWS[choice.facing]}"
        return Option(words, self._prospects(choice), label(choice.to), listed=self._is_listed(choice))

    def brief_options(self) -> Sequence[Option]:
        return [
            self.option(move) if self._is_listed(move) else Option("", points_at=label(move.to), listed=False)
            for move in self.choices()
        ]

    def _is_straight(self, move: Move) -> bool:
        return move.facing == self.unit.facing and self._is_dead_ahead(move)

    def _is_dead_ahead(self, move: Move) -> bool:
        return move.to == self.unit.at + len(move.path) * STEP[self.unit.facing]

    def _is_listed(self, move: Move) -> bool:
        """Whether a move is in the menu as well as on the map: each straight run, and the longest with a final turn."""
        if move.way is not MoveKind.SAIL:
            return move.way is not MoveKind.GO
        if not self._is_dead_ahead(move):
            return move.path == (self.unit.at,)
        beyond = move.to + STEP[self.unit.facing]
        return move.facing == self.unit.facing or all(other.to != beyond for other in self.moves)

    def _prospects(self, move: Move) -> str:
        unit, notes = self.unit, []
        if self.targets and (mounts := [unit.mounts[number] for number in ready_mounts(unit, ())]):
            offsets = [(target.element, target.at - move.to) for target in self.targets]
            bearing = sum(
                any(
                    RANGE[offset] <= mount.gun.range
                    and element in mount.gun.targets
                    and IN_ARC[mount.arc][move.facing][offset]
                    for element, offset in offsets
                )
                for mount in mounts
            )
            notes.append(f"nearest enemy {counted(min(RANGE[offset] for _, offset in offsets), 'hex', 'hexes')}")
            notes += [f"{bearing} of {counted(len(mounts), 'mount')} on target"] if bearing else []
        if self.listening:
            notes.append(f"sonar reach {sonar_reach(unit, len(move.path))}")
        return ", ".join(notes).capitalize()


def order_of_moving(battle: Battle, side: str) -> list[Unit]:
    """Sonar helicopters go first, so that ships can act on what they find. A player may put any unit off."""
    able = [u for u in battle.of(side) if u.engines and not u.shaken and (u.flies or not u.aboard)]
    return sorted(able, key=lambda unit: not unit.sonar if unit.flies else 1 + unit.submerged)


def move(ref: FleetReferee, battle: Battle, unit: Unit) -> ActResult:
    moves = [stay(unit), *landings(battle, unit)] if unit.flies else surface_moves(battle, unit)
    if not unit.aboard and battle.mission.may_withdraw(unit.side, unit.at):
        moves = [*moves, stay(unit, MoveKind.WITHDRAW)]
    # A flight to its own hex is a take-off, so only an aircraft on deck is offered it.
    sky = battle.sea.within(unit.at, unit.speed)[0 if unit.aboard else 1 :] if unit.flies else ()
    names = {each.deck: battle.unit(each.deck).name for each in moves if each.deck} if unit.flies else {}
    listening = unit.sonar and bool(battle.hidden_enemies(unit.side))
    next_up = battle.unit(battle.queue[1]).name if len(battle.queue) > 1 else ""
    chosen = ref.ask(unit.side, Steer(unit, moves, sky, names, battle.targets(unit.side), listening, next_up))
    if chosen.way is MoveKind.WAIT:
        return ActResult.LATER
    if chosen.way is MoveKind.WITHDRAW:
        _leave(ref, battle, unit, Fate.WITHDRAWN, "{} withdraws, at {}.")
        return ActResult.DONE
    carry_out(ref, battle, unit, chosen)
    if unit.flies and not unit.aboard:
        fire_overwatch(ref, battle, unit)
    passengers = (each.id for each in battle.units if each.aboard == unit.id and each.in_play)
    if unit.in_play and not unit.aboard and battle.mission.gets_through(unit.at, unit.id, passengers):
        _leave(ref, battle, unit, Fate.ESCAPED, "{} gets through, at {}.")
    ping(ref, battle, unit)
    return ActResult.DONE


def carry_out(ref: Referee, battle: Battle, unit: Unit, chosen: Move) -> None:
    unit.wake, unit.facing = (unit.at, *chosen.path), chosen.facing
    if chosen.way in (MoveKind.SURFACE, MoveKind.DIVE):
        unit.submerged = chosen.way is MoveKind.DIVE
        if unit.submerged:
            battle.learn(ClueKind.DIVE, battle.enemy(unit.side), unit.at, found=(unit.at,))
        ref.say("{} {}s at {}.", unit, chosen.way, label(unit.at), weight=Weight.MAJOR)
    if not chosen.path:
        return
    if unit.dives and chosen.path != (unit.at,):
        battle.logs[unit.id] += chosen.path
    battle.place(unit, chosen.to)
    if unit.flies:
        unit.aboard, unit.resting = chosen.deck, False
    if chosen.deck:
        ref.say("{} lands on {}.", unit, battle.unit(chosen.deck))
    else:
        ref.tell(Moved(unit), [unit.side] if unit.submerged else None)


def _leave(ref: Referee, battle: Battle, unit: Unit, fate: Fate, line: str) -> None:
    for leaving in (unit, *battle.passengers(unit)):
        leaving.fate, leaving.submerged, leaving.wake = fate, False, ()
    ref.say(line, unit, label(unit.at), weight=Weight.MAJOR)
