"""Going somewhere: forward, backward, or through the air."""

from collections.abc import Iterable
from typing import Self

from sixfold.board.cell_sets import Cell
from sixfold.board.facing import turns
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.moves import move_key
from sixfold.engine.rules.prompts import Odds, Option
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.actions.action import MOVEMENT, Action, SimpleAction
from sixfold.games.gear.battle.active_unit import RANK, ActiveUnit, Destination
from sixfold.games.gear.battle.follow_up import ask_follow_up
from sixfold.games.gear.battle.movement import arrive, drive, is_tight
from sixfold.games.gear.battle.objectives import is_way_out, leave
from sixfold.games.gear.battle.sight import faces_hex
from sixfold.games.gear.catalogue.perks import Mode, Perk
from sixfold.games.gear.combat.odds import odds_to_beat
from sixfold.games.gear.combat.situation import SPEED_MODIFIER, SpeedBand, movement_modifier
from sixfold.games.gear.combat.tight_turns import TIGHT_TURN_THRESHOLD, tight_turn_check
from sixfold.games.gear.combat.unit import CombatStatus
from sixfold.games.gear.field.reach import step_cost
from sixfold.games.gear.rulebook import GearReferee


def describe_pace(active: ActiveUnit, band: SpeedBand, hexes: int) -> str:
    """What a speed band and a distance would do to the unit's rolls."""
    if active.unit.troopers:
        return ""
    defense = movement_modifier(active.unit.moved + hexes)
    return f"{band.label}: attack {SPEED_MODIFIER[band]:+}, defense {defense:+}. "


def turning_risk(active: ActiveUnit, band: SpeedBand, facing: int) -> Odds | None:
    if not is_tight(active, band, active.activation.swing + turns(active.piece.facing, facing)):
        return None
    unit = active.unit.copy()
    unit.speed = band
    return odds_to_beat(tight_turn_check(unit), TIGHT_TURN_THRESHOLD, "Makes the half turn", "Stops here")


class MoveTo(Action, frozen=True):
    way: Destination

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        return map(cls, active.ways().values())

    def key(self, active: ActiveUnit) -> str:
        return move_key(active.field.labels[self.way.cell])

    def option(self, active: ActiveUnit) -> Option:
        way, field, labels = self.way, active.field, active.field.labels
        route, label = active.route(way), labels[way.cell]
        detail = f"{way.mode.label}, {way.cost} MP, {counted(len(route), 'hex', 'hexes')}. "
        detail += f"{describe_pace(active, way.band, len(route))}{field.describe(way.cell)}."
        if any(hazard.cell == way.cell for hazard in active.battle.hazards):
            detail += " It is under fire."
        if is_way_out(active.battle, active.piece, way.cell):
            detail += " If it ends its activation there, it gets through."
        via = tuple([labels[step.cell] for step in route[:-1]])
        preview, odds = (
            (Effect(Stroke.MOVE, label, active.piece.id, via=via),),
            turning_risk(active, way.band, route[0].facing),
        )
        return Option(f"Move to {label}", detail, label, odds, preview, MOVEMENT, False)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        drive(ref, active, self.way)


class BackUp(Action, frozen=True):
    word = "back"

    mode: Mode
    cost: int

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        piece, unit = active.piece, active.unit
        backward = (piece.facing + 3) % 6
        if unit.troopers or not unit.controlled or RANK[unit.speed] > RANK[SpeedBand.HALF]:
            return
        for mode in active.modes:
            cost = step_cost(active.field, active.mobility(mode), piece.cell, backward)
            if cost and cost <= active.left(mode, SpeedBand.HALF) and active.has_room_in(cls._behind(active)):
                yield cls(mode, cost)
                return

    @staticmethod
    def _behind(active: ActiveUnit) -> Cell:
        return active.piece.cell - active.field.steps[active.piece.facing]

    def option(self, active: ActiveUnit) -> Option:
        label = active.field.labels[self._behind(active)]
        preview = (Effect(Stroke.MOVE, label, active.piece.id),)
        return Option(
            "Back up one hex", f"{self.cost} MP, at Half speed at most.", active.piece.id, None, preview, MOVEMENT
        )

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        active.spend(self.mode, self.cost)
        active.activation.backed = True
        arrive(ref, active, "backs", (active.piece.cell, self._behind(active)), (active.piece.facing + 3) % 6)


class Jump(SimpleAction, frozen=True):
    """Jump Jets: 1 MP a hex in the forward arc, over whatever lies between, and up by half their rating (p. 2)."""

    word = "jump"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return active.unit.has(Perk.JUMP_JETS) and not active.activation.jumped and bool(cls.landings(active))

    @staticmethod
    def landings(active: ActiveUnit) -> dict[str, Destination]:
        field, piece, rating = active.field, active.piece, active.unit.rating(Perk.JUMP_JETS)
        landings = {}
        for cell in field.within(piece.cell, rating)[1:] if active.modes and active.unit.controlled else ():
            cost, climb = field.distance(piece.cell, cell), field.levels[cell] - field.levels[piece.cell]
            mode = active.paying(cost)
            clear = mode and active.has_room_in(cell) and (active.mobility(mode).swims or not field.is_wet(cell))
            if mode and clear and climb <= rating // 2 and faces_hex(active.battle, piece, cell):
                landings[field.labels[cell]] = Destination(cell, mode, cost, active.band_after(mode, cost))
        return landings

    def option(self, active: ActiveUnit) -> Option:
        reach = counted(active.unit.rating(Perk.JUMP_JETS), "hex", "hexes")
        return Option("Jump…", f"Up to {reach} forward, for 1 MP each.", group=MOVEMENT)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        def describe(way: Destination) -> Option:
            label = active.field.labels[way.cell]
            detail = f"{way.cost} MP. {describe_pace(active, way.band, way.cost)}{active.field.describe(way.cell)}."
            return Option(f"Jump to {label}", detail, label, preview=(Effect(Stroke.MOVE, label, piece.id),))

        piece = active.piece
        way = ask_follow_up(
            ref, piece, f"Where does {piece.name} land?", self.landings(active), describe, self.opened(active)
        )
        active.spend(way.mode, way.cost)
        active.activation.jumped = True
        heading = active.field.direction(piece.cell, way.cell)
        arrive(ref, active, "jumps", (piece.cell, way.cell), heading, way.cost)


class Withdraw(SimpleAction, frozen=True):
    """A unit on its side's way out may leave instead of moving (house)."""

    word = "withdraw"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        mission, piece = active.battle.mission, active.piece
        there = mission is not None and mission.may_withdraw(piece.side, piece.cell)
        return there and active.unit.can_move and not active.activation.spent

    def option(self, active: ActiveUnit) -> Option:
        return Option("Withdraw", "It leaves the battle for good, and counts as half lost.", group=MOVEMENT)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        leave(ref, active.battle, active.piece, CombatStatus.WITHDRAWN, "{} withdraws from the battle.")
