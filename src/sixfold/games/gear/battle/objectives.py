"""A battle as the shared objectives see it, and the ways in which a unit joins or leaves it (house)."""

from collections.abc import Mapping

from msgspec.structs import replace

from sixfold.board.cell_sets import Cell
from sixfold.engine.objectives.entries import Recruit, SideOrders, plan_mission
from sixfold.engine.objectives.mission import CROSSINGS, Fate, Mission, Situation, Token
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.battle.state import NOWHERE, Battle, Piece
from sixfold.games.gear.catalogue.perks import Mode, Perk
from sixfold.games.gear.combat.events import UnitNote
from sixfold.games.gear.combat.unit import CombatStatus, Unit
from sixfold.games.gear.field.field import Field

_DRAWN_WITHIN = 5  # points, as a plain fight is drawn within 5%
_FATES = {
    CombatStatus.FIGHTING: Fate.IN_PLAY,
    CombatStatus.RESERVE: Fate.RESERVE,
    CombatStatus.THROUGH: Fate.ESCAPED,
    CombatStatus.WITHDRAWN: Fate.WITHDRAWN,
}


def swims(unit: Unit) -> bool:
    return Mode.HOVER in unit.speeds or unit.has(Perk.AMPHIBIOUS)


def give_mission(battle: Battle, field: Field, orders: Mapping[str, SideOrders]) -> None:
    """Check the sides' orders against their forces and the map, and put the reinforcements in reserve."""
    dry = {cell for cell in field.hexes if not field.is_wet(cell)}
    units = [piece.unit for piece in battle.pieces.values()]
    recruits = [Recruit(unit.id, unit.side, _names(unit), field.hexes if swims(unit) else dry) for unit in units]
    battle.mission = mission = plan_mission(dict(orders), recruits, field, battle.last_round)
    mission.margin = _DRAWN_WITHIN
    for unit in units:
        if mission.reinforcement_of(unit.id):
            unit.fate = CombatStatus.RESERVE


def _names(unit: Unit) -> tuple[str, ...]:
    """Its name in its own force, too, if it has gained the side's letter."""
    return unit.name.removesuffix(f" {unit.id[0].upper()}"), unit.name, unit.profile.chassis, unit.group


def situation(battle: Battle, mission: Mission) -> Situation:
    if mission.last_round != battle.last_round:  # a ruling has changed it
        mission = replace(mission, last_round=battle.last_round)
    return Situation(mission, battle.field, battle.round, [_token(battle, piece) for piece in battle.pieces.values()])


def _token(battle: Battle, piece: Piece) -> Token:
    unit = piece.unit
    fate = _FATES.get(unit.fate, Fate.DESTROYED)
    cell = battle.pieces[unit.aboard or unit.id].cell if unit.fighting else NOWHERE
    return Token(
        unit.id,
        unit.side,
        unit.name,
        unit.profile.tv,
        fate,
        cell or None,
        max([speed.combat for speed in unit.speeds.values()], default=0) if unit.can_move else 0,
        health=0 if fate is Fate.DESTROYED else 0.5 if unit.crippled else 1,
        crippled=unit.crippled,
        seen=unit.fighting and bool(piece.cell),
    )


def call_up(battle: Battle) -> bool:
    """Take the next round's reinforcements out of reserve, and say whether there are any."""
    due = battle.mission.due(battle.round + 1) if battle.mission else []
    for late in due:
        battle.sides[late.side].deploys_itself = False
        for id in late.units:
            battle.pieces[id].unit.fate = CombatStatus.FIGHTING
    return bool(due)


def is_way_out(battle: Battle, piece: Piece, cell: Cell) -> bool:
    crossings = battle.mission.open(*CROSSINGS) if battle.mission else ()
    return any(piece.id in each.units and cell in each.cells for each in crossings)


def get_through(ref: Referee, battle: Battle, piece: Piece) -> None:
    """At the end of its activation, a unit on its objective's way out leaves the map."""
    riders = [each.id for each in _passengers(battle, piece)]
    if battle.mission and piece.unit.can_move and battle.mission.gets_through(piece.cell, piece.id, riders):
        leave(ref, battle, piece, CombatStatus.THROUGH, "{} gets through, and leaves the map.")


def leave(ref: Referee, battle: Battle, piece: Piece, fate: CombatStatus, template: str) -> None:
    """Its passengers go with it."""
    for each in (piece, *_passengers(battle, piece)):
        unit = each.unit
        ref.tell(UnitNote(unit, template, (), major=True))
        unit.fate, unit.actions, unit.burning, unit.aboard, unit.passengers = fate, 0, (), "", 0
        each.cell = NOWHERE


def _passengers(battle: Battle, carrier: Piece) -> list[Piece]:
    return [piece for piece in battle.pieces.values() if piece.unit.aboard == carrier.id]
