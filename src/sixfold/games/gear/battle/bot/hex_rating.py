"""How the `veteran` rates a hex: the exact odds of its attack from there, and of each enemy's best reply."""

from typing import NamedTuple

from sixfold.board.cell_sets import Cell, cell_set, includes
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.bot.estimates import GunEstimate
from sixfold.games.gear.battle.bot.positions import nearest
from sixfold.games.gear.battle.sight import HULL_DOWN, detection_limit
from sixfold.games.gear.battle.state import Activation, Piece
from sixfold.games.gear.combat.modifiers import attack_problem
from sixfold.games.gear.combat.odds import chances
from sixfold.games.gear.combat.situation import SPEED_MODIFIER, Shot, Situation, SpeedBand, movement_modifier
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.field.field import BLOCKED

_FOES_WEIGHED = 5
_LONGEST_SHOT = 12
_CAUTION = 0.8
_NEXT_ROUND = 0.6  # the chance that an enemy who has acted will act again before this unit does
_TOP_CHARGE = 0.3  # how likely an enemy is to charge home at Top speed
_SHARED_FIRE = 0.3  # the share of a threat that counts even when the enemy has a better target
_SECOND_ACTION = 0.3  # the share of its target that a first attack must take, for a command point to buy another


class BestAttack(NamedTuple):
    foe: Piece | None = None
    share: float = 0  # how much of the foe it can expect to destroy, from 0 to 1
    value: float = 0


class _Blows(dict[int, float]):
    """The expected share of a target that the best physical attack destroys, by the hexes that the target moved."""

    def __init__(self, attacker: Unit, target: Unit) -> None:
        shots = (Shot(index) for index, gun in enumerate(attacker.guns) if gun.mount.weapon.physical)
        self._shots = [shot for shot in shots if not attack_problem(attacker, shot, Situation(0))]
        self._attacker, self._target = attacker, target

    def __missing__(self, moved: int) -> float:
        situation = Situation(0, target_moved=moved)
        blows = (chances(self._attacker, shot, self._target, situation).worth for shot in self._shots)
        self[moved] = best = max(blows, default=0.0)
        return best


class _Foe:
    """The danger from one enemy. It is assumed to hurt this unit's friends as much as it would hurt this unit."""

    def __init__(self, active: ActiveUnit, piece: Piece, friends: list[Piece]) -> None:
        self.piece, self._field = piece, active.field
        self._guns, self._blows = GunEstimate(piece.unit, active.unit), _Blows(piece.unit, active.unit)
        self._weight = _NEXT_ROUND if piece.activated or piece.unit.evading else 1
        as_active = ActiveUnit(active.battle, Activation(piece.id, piece.unit.speed))
        self._half = self._combat = cell_set([piece.cell])
        self._stride = self._top = 0
        for mode in as_active.modes:
            reachable = as_active.flood(mode, False)
            self._combat |= sum(reachable.by_cost)
            if piece.unit.speed is not SpeedBand.TOP:
                self._half |= reachable.within(as_active.limit(mode, SpeedBand.HALF))
            self._stride = max(self._stride, len(reachable.by_cost) - 2)
            self._top = max(self._top, as_active.left(mode) - 2)
        self._known: dict[tuple[int, int, int, int], float] = {}
        self._otherwise = max(
            (self._threat(f.cell, f.unit.moved, HULL_DOWN * f.hull_down) * (not f.unit.evading) for f in friends),
            default=0.0,
        )

    def danger(self, cell: Cell, moved: int, dug_in: int) -> float:
        threat = self._threat(cell, moved, dug_in)
        return self._weight * (_SHARED_FIRE * threat + (1 - _SHARED_FIRE) * max(threat - self._otherwise, 0))

    def _threat(self, cell: Cell, moved: int, dug_in: int) -> float:
        reach = includes(self._half, cell) + includes(self._combat, cell)
        distance, cover = self._field.bearings[cell - self.piece.cell].distance, self._field.screen[cell] + dug_in
        if (key := (reach, distance, cover, moved)) not in self._known:
            guns, evasion, stride = self._guns, movement_modifier(moved), self._stride
            shots = [
                (max(distance - stride // 2, 1), cover, 1, evasion),
                (max(distance - stride, 1), cover, 0, evasion),
            ]
            if reach:  # it can get into this very hex: 1 at Combat speed, or 2 even at Half speed
                shots.append((0, cover, reach - 1, evasion - 1))
            share = max(guns.at(*shot) for shot in shots) / guns.target_value
            if reach or distance <= self._top:
                share = max(share, self._blows[moved] * (1 if reach else _TOP_CHARGE))
            self._known[key] = share
        return self._known[key]


class HexRater:
    """Rates hexes for the active unit. Values are in Threat Value."""

    def __init__(self, active: ActiveUnit) -> None:
        self._active, self._field, unit = active, active.field, active.unit
        near = nearest(active.field, active.piece.cell, active.foes, _FOES_WEIGHED)
        friends = [piece for piece in active.battle.foes(near[0].side) if piece is not active.piece]
        self._foes = [_Foe(active, foe, friends) for foe in near if foe.unit.can_attack]
        self._targets = [(foe, GunEstimate(unit, foe.unit), _Blows(unit, foe.unit)) for foe in near if active.can_act]
        self._detection_limit = detection_limit(active.battle, active.piece, near[0].cell)
        self._under_fire = {hazard.cell for hazard in active.battle.hazards}

    def attempt(self, cell: Cell, band: SpeedBand) -> BestAttack:
        """Its best attack from there, with all its actions."""
        active, field, best = self._active, self._field, BestAttack()
        for foe, guns, blows in self._targets:
            distance, _, ahead = field.bearings[cell - foe.cell]
            if distance > _LONGEST_SHOT or (between := field.between(cell, foe.cell)) == BLOCKED:
                continue
            front = ahead[foe.facing]
            obscured = between + field.screen[foe.cell] + HULL_DOWN * (foe.hull_down and (front or not distance))
            if obscured > self._detection_limit:
                continue
            evasion = movement_modifier(foe.unit.moved) - (not front or not distance)
            share = guns.at(distance, obscured, SPEED_MODIFIER[band], evasion) / guns.target_value
            if not distance:
                share = max(share, blows[foe.unit.moved])
            share = 1 - (1 - share) ** (active.unit.actions + 0.5 * (active.can_command and share > _SECOND_ACTION))
            if share * guns.target_value > best.value:
                best = BestAttack(foe, share, share * guns.target_value)
        return best

    def risk(self, cell: Cell, moved: int, dug_in: bool = False, after: BestAttack | None = None) -> float:
        """The share of itself that it can expect to lose there, before it next moves."""
        spared = 0.7 if cell in self._under_fire else 1.0
        for foe in self._foes:
            danger = foe.danger(cell, moved, HULL_DOWN * dug_in)
            spared *= 1 - danger * (1 - after.share if after and after.foe is foe.piece else 1)
        return 1 - spared

    def price(self, risk: float) -> float:
        return _CAUTION * risk * self._active.unit.profile.tv
