"""How the `veteran` rates a hex: the exact odds of its attack from there, and of each enemy's best reply."""

from typing import NamedTuple

from sixfold.board.cell_sets import Cell
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.bot.errands import runners, stake
from sixfold.games.gear.battle.bot.estimates import repeated
from sixfold.games.gear.battle.bot.opponents import Opponent, nearest, opponents
from sixfold.games.gear.battle.bot.striking import Striker
from sixfold.games.gear.battle.sight import HULL_DOWN
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.combat.situation import SpeedBand

_FOES_WEIGHED = 5
_FRIENDS_WEIGHED = 5
_CAUTION, _ESCORTS_CAUTION = 0.45, 0.05  # an escort is there to draw the fire
_NEXT_ROUND = 0.6  # the chance that an enemy who has acted will act again before this unit does
_TOP_CHARGE = 0.35  # how likely an enemy is to charge home at Top speed
_SHARED_FIRE = 0.2  # the share of a threat that counts even when the enemy has a better target
_SECOND_ACTION = 0.3  # the share of its target that a first attack must take, for a command point to buy another
_UNDER_FIRE = 0.3  # the risk of a hex under saturation or artillery fire
_SHARED_HEX = 1.5  # how much riskier a friend's hex is, since one attack can catch both


class BestAttack(NamedTuple):
    foe: Piece | None = None
    share: float = 0  # how much of the foe it can expect to destroy, from 0 to 1
    value: float = 0


NO_ATTACK = BestAttack()


class _Threat:
    """The danger from one enemy. It is assumed to hurt this unit's friends as much as it would hurt this unit."""

    def __init__(self, battle: Battle, foe: Opponent, friends: list[Piece]) -> None:
        self.piece = piece = foe.piece
        self._striker, self._attacks = Striker(battle, piece, _TOP_CHARGE), foe.attacks
        self._odds = foe.theirs
        later = _NEXT_ROUND if battle.round < battle.last_round else 0
        self._weight = later if piece.activated or piece.unit.evading else 1
        easiest = max(
            (self._striker.share_of(each, foe.theirs) for each in friends if not each.unit.evading), default=0.0
        )
        self._otherwise = repeated(easiest, foe.attacks)

    def danger(self, cell: Cell, moved: int, cover: int) -> float:
        share = self._striker.share(cell, moved, cover, self._odds)
        if self._attacks != 1:
            share = repeated(share, self._attacks)
        beyond_friends = share - self._otherwise if share > self._otherwise else 0
        return self._weight * (_SHARED_FIRE * share + (1 - _SHARED_FIRE) * beyond_friends)


class HexRater:
    """Rates hexes for a `narrowed` unit. Values are in Threat Value."""

    def __init__(self, active: ActiveUnit) -> None:
        self._active, self._screen = active, active.field.screen
        foes = opponents(active, _FOES_WEIGHED, ganging_up=True)
        others = [piece for piece in active.battle.force(active.unit.side) if piece.cell and piece is not active.piece]
        friends = nearest(active.field, active.piece.cell, others, _FRIENDS_WEIGHED)
        battle, unit = active.battle, active.unit
        armed, running = (foe for foe in foes if foe.piece.unit.can_attack), runners(battle, battle.enemy(unit.side))
        self._threats = [_Threat(battle, foe, friends) for foe in armed if foe.piece.id not in running]
        self._taken = {friend.cell for friend in friends}
        self._price = stake(battle, active.piece) * (_ESCORTS_CAUTION if runners(battle, unit.side) else _CAUTION)
        self._targets = foes if active.can_act else []
        self._under_fire = {hazard.cell for hazard in active.battle.hazards}
        self._may_buy = active.can_command

    def attempt(self, cell: Cell, band: SpeedBand) -> BestAttack:
        """Its best attack from there, with all its actions."""
        best, actions = NO_ATTACK, self._active.unit.actions
        for foe in self._targets:
            if share := foe.share(cell, band):
                share = repeated(share, actions + 0.5 * (self._may_buy and share > _SECOND_ACTION))
                if share * foe.value > best.value:
                    best = BestAttack(foe.piece, share, share * foe.value)
        return best

    def risk(self, cell: Cell, moved: int, dug_in: bool, after: BestAttack) -> float:
        """The share of itself that it can expect to lose there, before it next moves."""
        spared, cover = 1 - _UNDER_FIRE * (cell in self._under_fire), self._screen[cell] + HULL_DOWN * dug_in
        for threat in self._threats:
            danger = threat.danger(cell, moved, cover)
            spared *= 1 - (danger * (1 - after.share) if after.foe is threat.piece else danger)
        return min((1 - spared) * _SHARED_HEX, 1) if cell in self._taken else 1 - spared

    def price(self, risk: float) -> float:
        return risk * self._price
