"""Arcs, line of sight, Obscurement and passive detection (p. 1). Nothing here changes the battle."""

from typing import NamedTuple

from sixfold.board.cell_sets import Cell
from sixfold.board.facing import turns
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.catalogue.perks import Facing, Mode, Perk
from sixfold.games.gear.catalogue.terrain import LEAFY, WET
from sixfold.games.gear.catalogue.weapons import Arc
from sixfold.games.gear.combat.electronics import BY_DAY, BY_NIGHT
from sixfold.games.gear.combat.situation import Situation, SpeedBand
from sixfold.games.gear.field.field import BLOCKED

HULL_DOWN = 2


class Contact(NamedTuple):
    """An enemy in line of sight, or one whose coordinates are known."""

    piece: Piece
    situation: Situation
    detected: bool = True


def direction_of(battle: Battle, piece: Piece, other: Piece) -> int:
    """The direction from one piece to another. In a shared hex, it goes by the hexside that the later one entered."""
    if piece.cell != other.cell:
        return battle.field.direction(piece.cell, other.cell)
    return piece.heading if piece.arrived > other.arrived else (other.heading + 3) % 6


def faces(battle: Battle, piece: Piece, other: Piece) -> bool:
    """Whether the other is in its forward 180 degrees. A squad faces every way."""
    if piece.cell != other.cell or piece.unit.troopers:
        return faces_hex(battle, piece, other.cell)
    return abs(turns(piece.facing, direction_of(battle, piece, other))) <= 1


def faces_hex(battle: Battle, piece: Piece, cell: Cell) -> bool:
    return battle.field.bearings[cell - piece.cell].ahead[piece.facing] or bool(piece.unit.troopers)


def flank_of(battle: Battle, piece: Piece, other: Piece) -> Facing | None:
    """The side of a piece on which the other stands. None is dead ahead or astern."""
    if piece.cell != other.cell:
        return battle.field.flank(piece.cell, piece.facing, other.cell)
    swing = turns(piece.facing, direction_of(battle, piece, other))
    return None if swing in (0, 3) else Facing.LEFT if swing < 0 else Facing.RIGHT


def bears(piece: Piece, gun: int, ahead: bool, flank: Facing | None = None) -> bool:
    return piece.unit.guns[gun].mount.arc.covers(ahead, flank)


def _lights_up(battle: Battle, piece: Piece, cell: Cell) -> bool:
    field = battle.field
    return any(
        field.distance(piece.cell, cell) <= light.rating
        and Arc.toward(light.facing).covers(faces_hex(battle, piece, cell), field.flank(piece.cell, piece.facing, cell))
        for light in piece.unit.fittings(Perk.SEARCHLIGHT)
    )


def hex_obscurement(battle: Battle, viewer: Piece, cell: Cell, crest: Cell = 0) -> int | None:
    """The Obscurement of the hexes between, the hex itself and any smoke. None if there is no line of sight."""
    field = battle.field
    if viewer.crest or crest or battle.clouds:
        between = field.trace(viewer.cell, cell, (viewer.crest, crest), battle.clouds)
    else:
        between = field.between(viewer.cell, cell)
    return None if between == BLOCKED else between + field.screen[cell]


def obscurement(battle: Battle, viewer: Piece, target: Piece) -> int | None:
    total = hex_obscurement(battle, viewer, target.cell, target.crest)
    return None if total is None else total + own_cover(battle, viewer, target)


def own_cover(battle: Battle, viewer: Piece, target: Piece) -> int:
    """The Obscurement that a unit has beyond that of its hex: from wading, and from being hull down."""
    terrain, total = battle.field.terrain[target.cell], 0
    if terrain in WET and target.unit.mode is not Mode.HOVER and not viewer.unit.has(Perk.AQUATIC_SENSORS):
        total += battle.field.going[terrain].obscurement
    return total + HULL_DOWN * (target.hull_down and faces(battle, target, viewer))


def concealment(battle: Battle, target: Piece, obscured: int) -> int:
    unit = target.unit
    netted = Perk.CAMO_NETTING in unit.perks and unit.speed is SpeedBand.STATIONARY
    return unit.obscured(obscured) + (netted and battle.field.terrain[target.cell] in LEAFY)


def detection_limit(battle: Battle, viewer: Piece, cell: Cell) -> int:
    """The most Concealment that a unit detects in a hex without an action."""
    unit = viewer.unit
    eye = BY_NIGHT if battle.night and not _lights_up(battle, viewer, cell) else BY_DAY
    return eye if unit.sensors_destroyed else max(eye, unit.skill("ew")[0] + unit.sensors)


def situation_of(battle: Battle, attacker: Piece, target: Piece, obscured: int, indirect: bool = False) -> Situation:
    distance = battle.field.distance(attacker.cell, target.cell)
    flank = flank_of(battle, target, attacker) if target.unit.sided else None
    return Situation(distance, obscured, not faces(battle, target, attacker), indirect, flank=flank)


def contact_with(battle: Battle, viewer: Piece, target: Piece) -> Contact | None:
    if (obscured := obscurement(battle, viewer, target)) is None:
        return None
    seen = target.id in viewer.locks or concealment(battle, target, obscured) <= detection_limit(
        battle, viewer, target.cell
    )
    return Contact(target, situation_of(battle, viewer, target, obscured), seen)


def by_coordinates(battle: Battle, firer: Piece) -> list[Contact]:
    """The targets that its side's observers have called in this round."""
    called = battle.sides[firer.side].coordinates if not firer.unit.comms_destroyed else {}
    targets = ((battle.pieces[id], obscured) for id, obscured in called.items())
    return [
        Contact(target, situation_of(battle, firer, target, obscured, indirect=True))
        for target, obscured in targets
        if target.cell and target.unit.fighting
    ]
