"""How a unit stands and travels: its facing, its speed band, its movement mode, hull down and smoke."""

from collections.abc import Iterable
from typing import Self

from sixfold.board.cell_sets import Cell
from sixfold.board.facing import turns
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.actions.action import MOVEMENT, Action, SimpleAction
from sixfold.games.gear.battle.actions.moving import turning_risk
from sixfold.games.gear.battle.active_unit import BANDS, RANK, ActiveUnit
from sixfold.games.gear.battle.follow_up import ask_follow_up
from sixfold.games.gear.battle.movement import try_turning
from sixfold.games.gear.battle.sight import HULL_DOWN
from sixfold.games.gear.battle.state import NOWHERE
from sixfold.games.gear.catalogue.perks import Mode, Perk
from sixfold.games.gear.catalogue.terrain import DUG_IN
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.situation import SPEED_MODIFIER, SpeedBand
from sixfold.games.gear.field.field import SMOKE
from sixfold.games.gear.field.reach import turn_cost
from sixfold.games.gear.rulebook import GearReferee

COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")


def _price(active: ActiveUnit, mode: Mode, cost: int) -> str:
    band = active.band_after(mode, cost)
    return (f"{cost} MP" if cost else "free") + (f", {band.label}" if band is not active.unit.speed else "")


class TurnToFace(Action, frozen=True):
    facing: int
    mode: Mode
    cost: int

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        return filter(None, (cls.toward(active, facing) for facing in range(6)))

    @classmethod
    def toward(cls, active: ActiveUnit, facing: int) -> Self | None:
        cost = turn_cost(active.piece.facing, facing, active.activation.free_turn)
        if facing == active.piece.facing or active.unit.troopers or (cost and not active.unit.controlled):
            return None
        return cls(facing, mode, cost) if (mode := active.paying(cost)) else None

    def key(self, active: ActiveUnit) -> str:
        return f"face-{active.field.grid.compass()[self.facing].lower()}"

    def option(self, active: ActiveUnit) -> Option:
        ahead = active.field.labels.get(active.piece.cell + active.field.steps[self.facing], "")
        arrow = active.field.grid.arrows()[self.facing]
        label = f"{arrow} Face {COMPASS[self.facing]} ({_price(active, self.mode, self.cost)})"
        odds = turning_risk(active, active.band_after(self.mode, self.cost), self.facing)
        return Option(label, "", active.piece.id, odds, (Effect(Stroke.AIM, ahead, active.piece.id),), MOVEMENT)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        active.spend(self.mode, self.cost)
        active.activation.free_turn = False
        if try_turning(ref, active, active.activation.swing + turns(active.piece.facing, self.facing)):
            active.piece.facing = self.facing
            ref.say("{} turns {}.", active.unit, COMPASS[self.facing], weight=Weight.MINOR)


class NameSpeed(Action, frozen=True):
    """Name a faster speed band before attacking, so that the unit can still move afterwards."""

    fixes_speed = True

    band: SpeedBand

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        faster = BANDS[RANK[active.unit.speed] + 1 : RANK[active.fastest] + 1]
        return (
            map(cls, faster) if active.modes and active.can_act and active.targets and not active.unit.troopers else ()
        )

    def key(self, active: ActiveUnit) -> str:
        return f"speed-{self.band.value}"

    def option(self, active: ActiveUnit) -> Option:
        left = " or ".join(f"{active.left(mode, self.band)} {mode.label}" for mode in active.modes)
        detail = f"Attack now at {SPEED_MODIFIER[self.band]:+}, and still have {left} MP."
        return Option(f"Name {self.band.label}", detail, active.piece.id, group=MOVEMENT)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        active.spend(active.unit.mode, 0, band=self.band)
        ref.say("{} will go at {}.", active.unit, self.band, weight=Weight.MINOR)


class SetMode(Action, frozen=True):
    """Fix the movement mode. Without this, each move uses whichever mode gets there in the slowest band."""

    mode: Mode

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        return map(cls, active.modes) if len(active.modes) > 1 else ()

    def key(self, active: ActiveUnit) -> str:
        return f"mode-{self.mode.value}"

    def option(self, active: ActiveUnit) -> Option:
        return Option(f"Use only {self.mode.label} ({active.unit.speeds[self.mode]} MP)", group=MOVEMENT)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        active.unit.mode, active.activation.mode_set = self.mode, True


class GoHullDown(Action, frozen=True):
    word = "hull-down"

    mode: Mode
    crest: Cell

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        piece, field = active.piece, active.field
        if piece.hull_down or active.unit.troopers or not (active.unit.controlled and piece.cell):
            return ()
        ahead = piece.cell + field.steps[piece.facing]
        crest = ahead if field.levels[ahead] > field.levels[piece.cell] else NOWHERE
        covered = crest or field.terrain[piece.cell] in DUG_IN
        return (cls(mode, crest),) if covered and (mode := active.paying(1)) else ()

    def option(self, active: ActiveUnit) -> Option:
        rise = ", and it sees over the rise" if self.crest else ""
        detail = f"+{HULL_DOWN} Obscurement from the front{rise}."
        return Option(f"Go hull down ({_price(active, self.mode, 1)})", detail, active.piece.id, group=MOVEMENT)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        active.spend(self.mode, 1)
        active.piece.hull_down, active.piece.crest = True, self.crest
        note(ref, active.unit, "{} goes hull down.")


class LaySmoke(SimpleAction, frozen=True):
    word = "smoke"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        piece = active.piece
        return (
            active.unit.has(Perk.SMOKE_LAUNCHERS) and bool(piece.cell and active.unit.controlled) and not piece.smoked
        )

    def option(self, active: ActiveUnit) -> Option:
        return Option("Lay smoke…", f"No action. Obscurement {SMOKE} for the rest of the round.", group=MOVEMENT)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        def describe(cell: Cell) -> Option:
            label = labels[cell]
            return Option(f"Around {label}", points_at=label, preview=(Effect(Stroke.BLAST, label),))

        labels = active.field.labels
        near = {labels[cell]: cell for cell in active.field.within(active.piece.cell, 1)}
        cell = ask_follow_up(ref, active.piece, "Where is the middle of the cloud?", near, describe)
        active.piece.smoked = True
        active.battle.clouds.append(cell)
        note(ref, active.unit, "{} lays smoke around {}.", labels[cell], tag="Smoke")
