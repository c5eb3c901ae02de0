"""Calling off-table strikes, in step 4 of the round (p. 3)."""

from collections.abc import Sequence
from typing import NamedTuple

from sixfold.board.cell_sets import Cell
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.communications import gets_through, jamming
from sixfold.games.gear.battle.firing import Shelled, damage_buildings, friendly_fire_warning, friends_caught
from sixfold.games.gear.battle.follow_up import ask_follow_up
from sixfold.games.gear.battle.sight import hex_obscurement, obscurement
from sixfold.games.gear.battle.state import Battle, HexUnderFire, Piece
from sixfold.games.gear.catalogue.units import StrikeType
from sixfold.games.gear.combat.electronics import comms_check
from sixfold.games.gear.combat.strikes import call_strike, strike_odds, strike_problem
from sixfold.games.gear.rulebook import GearReferee, Rulebook


class StrikeCall(NamedTuple):
    kind: StrikeType
    caller: Piece
    target: Piece | None  # with none, artillery on a hex still to be named


class CallStrike(PickOne[StrikeCall | None], tag="CallStrike"):
    battle: Battle
    rulebook: Rulebook
    calls: Sequence[StrikeCall]

    def question(self) -> str:
        return "Call in a strike?"

    def detail(self) -> str:
        ecm = jamming(self.battle, self.calls[0].caller.side)
        return f"The call must first beat ECM of {ecm}. If it is jammed, you keep the strike." if ecm else ""

    def choices(self) -> Sequence[StrikeCall | None]:
        return [None, *self.calls]

    def key(self, choice: StrikeCall | None) -> str:
        if not choice:
            return "none"
        return f"{choice.kind.value}:{choice.target.id if choice.target else 'from-' + choice.caller.id}"

    def option(self, choice: StrikeCall | None) -> Option:
        if not choice:
            return Option("Not this round")
        kind, caller, target = choice
        if not target:
            return Option(f"On any hex that {caller.name} can see…", group=kind.label)
        radius = 0 if kind is StrikeType.ARTILLERY else None
        detail = (
            f"Called by {caller.name}.{friendly_fire_warning(friends_caught(self.battle, caller, radius, target.cell))}"
        )
        odds = strike_odds(kind, caller.unit, target.unit, jamming(self.battle, caller.side), self.rulebook)
        preview = (Effect(Stroke.BLAST, target.id),)
        return Option(f"{kind.label} on {target.name}", detail, target.id, odds, preview, kind.label)


def calls_open(battle: Battle, side: str) -> list[StrikeCall]:
    """Each strike that a side can call on each target. The caller is the unit in sight with the best Communications."""
    kinds = list(dict.fromkeys(battle.sides[side].strikes))
    force = battle.force(side) if kinds else []
    ready = [piece for piece in force if piece.cell and piece.unit.actions and not piece.unit.comms_destroyed]
    ready.sort(key=lambda piece: -comms_check(piece.unit).dice - comms_check(piece.unit).plus)
    calls = []
    for kind in kinds if ready else ():
        if not strike_problem(kind, ready[0].unit, [piece.unit for piece in force]):
            for foe in battle.foes(side):
                caller = next((piece for piece in ready if obscurement(battle, piece, foe) is not None), None)
                calls += [StrikeCall(kind, caller, foe)] if caller else []
            calls += [StrikeCall(kind, piece, None) for piece in ready if kind is StrikeType.ARTILLERY]
    return calls


def offer_strike(ref: GearReferee, battle: Battle, side: str) -> bool:
    """Let a side call one strike, and return whether it tried to."""
    calls = calls_open(battle, side)
    if not (call := ref.ask(side, CallStrike(battle, ref.rulebook, calls)) if calls else None):
        return False
    kind, caller, target = call
    cell = target.cell if target else _pick_hex(ref, battle, caller)
    caller.unit.spend_action()
    if gets_through(ref, battle, caller.unit):
        battle.sides[side].strikes.remove(kind)
        caught = [target] if target and kind is not StrikeType.ARTILLERY else battle.around(cell)
        ref.tell(Shelled("", f"The {kind.label.lower()}", battle.field.labels[cell]))
        if barrage := call_strike(ref, kind, caller.unit, [piece.unit for piece in caught], battle.commands):
            battle.hazards.append(HexUnderFire(cell, barrage, side))
            damage_buildings(ref, battle, cell, barrage.damage_to_hex)
    return True


def _pick_hex(ref: Referee, battle: Battle, caller: Piece) -> Cell:
    def describe(cell: Cell) -> Option:
        label = field.labels[cell]
        detail = f"{field.describe(cell)}.{friendly_fire_warning(friends_caught(battle, caller, 0, cell))}"
        return Option(label, detail, label, listed=False)

    field = battle.field
    seen = {label: cell for cell, label in field.labels.items() if hex_obscurement(battle, caller, cell) is not None}
    return ask_follow_up(ref, caller, "Which hex does the artillery hit?", seen, describe)
