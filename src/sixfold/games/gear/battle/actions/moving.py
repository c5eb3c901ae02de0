"""Going somewhere: forward, backward, or through the air."""

from collections.abc import Iterable
from typing import Self

from sixfold.board.facing import turns
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Odds, Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.actions.action import MOVEMENT, Action, Simple
from sixfold.games.gear.battle.choosing import specify
from sixfold.games.gear.battle.movement import TIGHT_TURN_THRESHOLD, arrive, drive, is_tight, tight_turn_check
from sixfold.games.gear.battle.sight import faces_hex
from sixfold.games.gear.battle.signals import beating
from sixfold.games.gear.battle.turn import RANK, Turn, Way
from sixfold.games.gear.catalogue.perks import Mode, Perk
from sixfold.games.gear.combat.situation import SPEED_MODIFIER, SpeedBand, movement_modifier
from sixfold.games.gear.field.field import Cell, Field
from sixfold.games.gear.field.reach import step_cost


def lie_of_land(field: Field, cell: Cell) -> str:
    level, screen = field.levels[cell], field.screen[cell]
    return field.terrain[cell].label + f", level {level}" * bool(level) + f", Obscurement {screen}" * bool(screen)


def pace(turn: Turn, band: SpeedBand, hexes: int) -> str:
    """What a speed band and a distance would do to the unit's rolls."""
    if turn.unit.troopers:
        return ""
    defense = movement_modifier(turn.unit.moved + hexes)
    return f"{band.label}: attack {SPEED_MODIFIER[band]:+}, defense {defense:+}. "


def turning_risk(turn: Turn, band: SpeedBand, facing: int) -> Odds | None:
    if not is_tight(turn, band, turn.activation.swing + turns(turn.piece.facing, facing)):
        return None
    unit = turn.unit.copy()
    unit.speed = band
    return beating(tight_turn_check(unit), TIGHT_TURN_THRESHOLD, "Makes the half turn", "Stops here")


class Move(Action, frozen=True):
    way: Way

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        return map(cls, turn.ways().values())

    def key(self, turn: Turn) -> str:
        return turn.field.labels[self.way.cell]

    def option(self, turn: Turn) -> Option:
        way, field, labels = self.way, turn.field, turn.field.labels
        route, label = turn.route(way), labels[way.cell]
        detail = f"{way.mode.label}, {way.cost} MP, {counted(len(route), 'hex', 'hexes')}. "
        detail += f"{pace(turn, way.band, len(route))}{lie_of_land(field, way.cell)}."
        if any(hazard.cell == way.cell for hazard in turn.battle.hazards):
            detail += " It is under fire."
        via = tuple([labels[step.cell] for step in route[:-1]])
        preview, odds = (
            (Effect(Stroke.MOVE, label, turn.piece.id, via=via),),
            turning_risk(turn, way.band, route[0].facing),
        )
        return Option(f"Move to {label}", detail, turn.foe_in.get(way.cell, label), odds, preview, MOVEMENT, False)

    def perform(self, ref: Referee, turn: Turn) -> None:
        drive(ref, turn, self.way)


class BackUp(Action, frozen=True):
    word = "back"

    mode: Mode
    cost: int

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        piece, unit = turn.piece, turn.unit
        backward = (piece.facing + 3) % 6
        if unit.troopers or not unit.crew or RANK[unit.speed] > RANK[SpeedBand.HALF]:
            return
        for mode in turn.modes:
            cost = step_cost(turn.field, turn.gait(mode), piece.cell, backward)
            if cost and cost <= turn.left(mode, SpeedBand.HALF) and not turn.full >> cls._behind(turn) & 1:
                yield cls(mode, cost)
                return

    @staticmethod
    def _behind(turn: Turn) -> Cell:
        return turn.piece.cell - turn.field.steps[turn.piece.facing]

    def option(self, turn: Turn) -> Option:
        label = turn.field.labels[self._behind(turn)]
        preview = (Effect(Stroke.MOVE, label, turn.piece.id),)
        return Option(
            "Back up one hex", f"{self.cost} MP, at Half speed at most.", turn.piece.id, None, preview, MOVEMENT
        )

    def perform(self, ref: Referee, turn: Turn) -> None:
        turn.spend(self.mode, self.cost)
        turn.activation.backed = True
        arrive(ref, turn, "backs", (turn.piece.cell, self._behind(turn)), (turn.piece.facing + 3) % 6)


class Jump(Simple, frozen=True):
    """Jump Jets: 1 MP a hex in the forward arc, over whatever lies between, and up by half their rating (p. 2)."""

    word = "jump"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return turn.unit.has(Perk.JUMP_JETS) and not turn.activation.jumped and bool(cls._landings(turn))

    @staticmethod
    def _landings(turn: Turn) -> dict[str, Way]:
        field, piece, rating = turn.field, turn.piece, turn.unit.rating(Perk.JUMP_JETS)
        landings = {}
        for cell in field.within(piece.cell, rating)[1:] if turn.modes and turn.unit.crew else ():
            cost, climb = field.distance(piece.cell, cell), field.levels[cell] - field.levels[piece.cell]
            mode = turn.paying(cost)
            clear = mode and not turn.full >> cell & 1 and (turn.gait(mode).swims or not field.wet >> cell & 1)
            if mode and clear and climb <= rating // 2 and faces_hex(turn.battle, piece, cell):
                landings[field.labels[cell]] = Way(cell, mode, cost, turn.band_after(mode, cost))
        return landings

    def option(self, turn: Turn) -> Option:
        reach = counted(turn.unit.rating(Perk.JUMP_JETS), "hex", "hexes")
        return Option("Jump…", f"Up to {reach} forward, for 1 MP each.", group=MOVEMENT)

    def perform(self, ref: Referee, turn: Turn) -> None:
        def describe(way: Way) -> Option:
            label = turn.field.labels[way.cell]
            detail = f"{way.cost} MP. {pace(turn, way.band, way.cost)}{lie_of_land(turn.field, way.cell)}."
            return Option(f"Jump to {label}", detail, label, preview=(Effect(Stroke.MOVE, label, piece.id),))

        piece = turn.piece
        way = specify(ref, piece, f"Where does {piece.name} land?", self._landings(turn), describe)
        turn.spend(way.mode, way.cost)
        turn.activation.jumped = True
        heading = turn.field.bearings[way.cell - piece.cell].direction
        arrive(ref, turn, "jumps", (piece.cell, way.cell), heading, way.cost)
