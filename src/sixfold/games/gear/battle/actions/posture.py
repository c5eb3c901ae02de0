"""How a unit stands and travels: its facing, its speed band, its movement mode, hull down and smoke."""

from collections.abc import Iterable
from typing import Self

from sixfold.board.facing import turns
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.actions.action import MOVEMENT, Action, Simple
from sixfold.games.gear.battle.actions.moving import turning_risk
from sixfold.games.gear.battle.choosing import specify
from sixfold.games.gear.battle.movement import swing_round
from sixfold.games.gear.battle.sight import HULL_DOWN
from sixfold.games.gear.battle.state import NOWHERE
from sixfold.games.gear.battle.turn import BANDS, RANK, Turn
from sixfold.games.gear.catalogue.perks import Mode, Perk
from sixfold.games.gear.combat.reports import note
from sixfold.games.gear.combat.situation import SPEED_MODIFIER, SpeedBand
from sixfold.games.gear.field.field import SMOKE, Cell
from sixfold.games.gear.field.reach import turn_cost
from sixfold.games.gear.field.terrain import DUG_IN

COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
_ARROWS = "↑↗↘↓↙↖"


def _price(turn: Turn, mode: Mode, cost: int) -> str:
    band = turn.band_after(mode, cost)
    return (f"{cost} MP" if cost else "free") + (f", {band.label}" if band is not turn.unit.speed else "")


class Face(Action, frozen=True):
    facing: int
    mode: Mode
    cost: int

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        return filter(None, (cls.toward(turn, facing) for facing in range(6)))

    @classmethod
    def toward(cls, turn: Turn, facing: int) -> Self | None:
        cost = turn_cost(turn.piece.facing, facing, turn.activation.free_turn)
        if facing == turn.piece.facing or turn.unit.troopers or (cost and not turn.unit.crew):
            return None
        return cls(facing, mode, cost) if (mode := turn.paying(cost)) else None

    def key(self, turn: Turn) -> str:
        return f"face-{turn.field.grid.compass()[self.facing].lower()}"

    def option(self, turn: Turn) -> Option:
        ahead = turn.field.labels.get(turn.piece.cell + turn.field.steps[self.facing], "")
        label = f"{_ARROWS[self.facing]} Face {COMPASS[self.facing]} ({_price(turn, self.mode, self.cost)})"
        odds = turning_risk(turn, turn.band_after(self.mode, self.cost), self.facing)
        return Option(label, "", turn.piece.id, odds, (Effect(Stroke.AIM, ahead, turn.piece.id),), MOVEMENT)

    def perform(self, ref: Referee, turn: Turn) -> None:
        turn.spend(self.mode, self.cost)
        turn.activation.free_turn = False
        if swing_round(ref, turn, turn.activation.swing + turns(turn.piece.facing, self.facing)):
            turn.piece.facing = self.facing
            ref.say("{} turns {}.", turn.unit, COMPASS[self.facing], weight=Weight.MINOR)


class NameSpeed(Action, frozen=True):
    """For a unit that will attack first and move afterwards."""

    fixes_speed = True

    band: SpeedBand

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        faster = BANDS[RANK[turn.unit.speed] + 1 : RANK[turn.fastest] + 1]
        return map(cls, faster) if turn.modes and turn.can_act and turn.targets and not turn.unit.troopers else ()

    def key(self, turn: Turn) -> str:
        return f"speed-{self.band.value}"

    def option(self, turn: Turn) -> Option:
        left = " or ".join(f"{turn.left(mode, self.band)} {mode.label}" for mode in turn.modes)
        detail = f"Attack now at {SPEED_MODIFIER[self.band]:+}, and still have {left} MP."
        return Option(f"Name {self.band.label}", detail, turn.piece.id, group=MOVEMENT)

    def perform(self, ref: Referee, turn: Turn) -> None:
        turn.spend(turn.unit.mode, 0, band=self.band)
        ref.say("{} will go at {}.", turn.unit, self.band, weight=Weight.MINOR)


class SetMode(Action, frozen=True):
    """Otherwise a move takes whichever mode gets there in the lowest band."""

    mode: Mode

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        return map(cls, turn.modes) if len(turn.modes) > 1 else ()

    def key(self, turn: Turn) -> str:
        return f"mode-{self.mode.value}"

    def option(self, turn: Turn) -> Option:
        return Option(f"Use only {self.mode.label} ({turn.unit.speeds[self.mode]} MP)", group=MOVEMENT)

    def perform(self, ref: Referee, turn: Turn) -> None:
        turn.unit.mode, turn.activation.mode_set = self.mode, True


class GoHullDown(Action, frozen=True):
    word = "hull-down"

    mode: Mode
    crest: Cell

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        piece, field = turn.piece, turn.field
        if piece.hull_down or turn.unit.troopers or not (turn.unit.crew and piece.cell):
            return ()
        ahead = piece.cell + field.steps[piece.facing]
        crest = ahead if field.levels[ahead] > field.levels[piece.cell] else NOWHERE
        covered = crest or field.terrain[piece.cell] in DUG_IN
        return (cls(mode, crest),) if covered and (mode := turn.paying(1)) else ()

    def option(self, turn: Turn) -> Option:
        detail = f"+{HULL_DOWN} Obscurement from the front{', and it sees over the rise' * bool(self.crest)}."
        return Option(f"Go hull down ({_price(turn, self.mode, 1)})", detail, turn.piece.id, group=MOVEMENT)

    def perform(self, ref: Referee, turn: Turn) -> None:
        turn.spend(self.mode, 1)
        turn.piece.hull_down, turn.piece.crest = True, self.crest
        note(ref, turn.unit, "{} goes hull down.")


class LaySmoke(Simple, frozen=True):
    word = "smoke"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        piece = turn.piece
        return turn.unit.has(Perk.SMOKE_LAUNCHERS) and bool(piece.cell and turn.unit.crew) and not piece.smoked

    def option(self, turn: Turn) -> Option:
        return Option("Lay smoke…", f"No action. Obscurement {SMOKE} for the rest of the round.", group=MOVEMENT)

    def perform(self, ref: Referee, turn: Turn) -> None:
        def describe(cell: Cell) -> Option:
            label = labels[cell]
            return Option(f"Around {label}", points_at=label, preview=(Effect(Stroke.BLAST, label),))

        labels = turn.field.labels
        near = {labels[cell]: cell for cell in turn.field.within(turn.piece.cell, 1)}
        cell = specify(ref, turn.piece, "Where is the middle of the cloud?", near, describe)
        turn.piece.smoked = True
        turn.battle.clouds.append(cell)
        note(ref, turn.unit, "{} lays smoke around {}.", labels[cell], tag="Smoke")
