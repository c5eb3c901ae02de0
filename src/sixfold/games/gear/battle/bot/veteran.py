"""The `veteran`'s orders to a unit. It weighs every hex in reach, attacks, and spends any MP left on getting away."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from sixfold.board.cell_sets import Cell
from sixfold.board.facing import turns
from sixfold.engine.rules.bots import Advice
from sixfold.engine.rules.prompts import Prompt
from sixfold.games.gear.battle.actions.attacking import AttackTarget
from sixfold.games.gear.battle.actions.moving import Jump, MoveTo
from sixfold.games.gear.battle.actions.posture import GoHullDown, NameSpeed, TurnToFace
from sixfold.games.gear.battle.actions.upkeep import BuyAction, EndActivation
from sixfold.games.gear.battle.activation_order import ActFirst, PickUnit
from sixfold.games.gear.battle.active_unit import BANDS, RANK, ActiveUnit, Destination
from sixfold.games.gear.battle.bot.errands import March, march_of, quarry
from sixfold.games.gear.battle.bot.hex_rating import NO_ATTACK, BestAttack, HexRater
from sixfold.games.gear.battle.bot.opponents import FAR, narrowed
from sixfold.games.gear.battle.bot.positions import is_sound
from sixfold.games.gear.battle.bot.unit_orders import act, lay_smoke, next_order
from sixfold.games.gear.battle.bot.veteran_side import (
    advise_declaration,
    advise_initiative,
    advise_spending,
    advise_unit,
)
from sixfold.games.gear.battle.declaration import SPENDING, Declare
from sixfold.games.gear.battle.follow_up import FollowUp, OpenOrder
from sixfold.games.gear.battle.movement import is_tight
from sixfold.games.gear.battle.orders import GiveOrder
from sixfold.games.gear.battle.sight import faces
from sixfold.games.gear.battle.state import Piece
from sixfold.games.gear.battle.victory import points
from sixfold.games.gear.catalogue.terrain import DUG_IN
from sixfold.games.gear.combat.situation import SpeedBand

_AT_HAND = 4
_PULL, _MISSION_PULL = 0.008, 0.04  # of its own Threat Value, for each hex beyond that
_WORTH_A_RUN = 20  # the expected damage, in Threat Value, above which it plans to attack and then run
_WORTH_A_MOVE = 1
_NO_BETTER = 2  # a gain in Threat Value that is not worth looking for
_FULL_TILT = 7  # hexes. A shorter move is not worth Top speed, unless it is a charge or has an objective


class _Idea(NamedTuple):
    way: Destination | None  # None means staying put
    attempt: BestAttack
    band: SpeedBand
    run: int = 0  # the hexes that it would move after attacking, which count only for defense


class _Plan(NamedTuple):
    value: float
    way: Destination | None
    attempt: BestAttack
    risk: float


def advise(prompt: Prompt[Any]) -> Advice | None:
    """None where it decides as the `regular` bot does."""
    match prompt:
        case GiveOrder():
            return _advise_order(narrowed(prompt.active))
        case Declare():
            return advise_declaration(prompt)
        case FollowUp(order=OpenOrder(word, battle)) if word == SPENDING:
            return advise_spending(battle)
        case ActFirst():
            return advise_initiative(prompt)
        case PickUnit():
            return advise_unit(prompt)
    return None


def _advise_order(active: ActiveUnit) -> Advice:
    piece, unit, activation = active.piece, active.unit, active.activation
    if not (piece.cell and active.foes and unit.can_attack and unit.can_move) or unit.troopers or unit.crew_out:
        return Advice(next_order(active))
    foe, opening = active.foes[0], activation.orders == activation.jumped
    if (march := march_of(active)) and march.errand.leaves:
        return _as_usual(active, "It makes for the way out.")
    if opening and march and active.field.distance(piece.cell, foe.cell) > FAR:
        return _as_usual(active, "The enemy is still far off, so it makes for the objective.")
    if opening and active.field.distance(piece.cell, foe.cell) > FAR:
        return _as_usual(active, "The enemy is still far off, so it makes for the fight.")
    planner = _Planner(active, quarry(active), march)
    if opening:
        plan = planner.best(planner.openings())
        if plan.attempt.value < _WORTH_A_RUN:
            if _must_press(active):
                return _as_usual(active, "Time is running out and you are not ahead, so it presses on.")
            if Jump.is_open(active) and isinstance(jump := next_order(active), Jump):
                return Advice(jump, "A jump takes it where it cannot drive.")
        if plan.way:
            return Advice(MoveTo(plan.way), _why_there(plan, "objective" if march else "fight"))
    return planner.fight() or planner.get_away() or _settle(active, foe)


def _as_usual(active: ActiveUnit, why_it_moves: str) -> Advice:
    action = next_order(active)
    return Advice(action, why_it_moves if isinstance(action, MoveTo) else "")


def _must_press(active: ActiveUnit) -> bool:
    battle, side = active.battle, active.unit.side
    lead = points(battle, side) - points(battle, battle.enemy(side))
    return battle.last_round - battle.round < 3 and lead < 0.05 * battle.agreed_tv


class _Planner:
    def __init__(self, active: ActiveUnit, foe: Piece, march: March | None) -> None:
        self.active, self.field, self.here, self.goal = active, active.field, active.piece.cell, foe.cell
        self.march = march

    @cached_property
    def rater(self) -> HexRater:
        return HexRater(self.active)

    def best(self, ideas: Iterable[_Idea]) -> _Plan:
        """The most valuable idea that can be carried out. Risk is slow to work out, so hopeless ones are skipped."""
        tie_break = self.field.tie_break(self.here)

        def promise(idea: _Idea) -> tuple[float, int]:
            cell = idea.way.cell if idea.way else self.here
            return idea.attempt.value - self._lag(cell), tie_break[cell]

        best: _Plan | None = None
        for (at_most, _), idea in sorted(((promise(idea), idea) for idea in ideas), key=itemgetter(0), reverse=True):
            if best and at_most <= best.value + _NO_BETTER:
                break
            plan = self._plan(*idea)
            target = plan.attempt.foe if plan.attempt.value > _WORTH_A_RUN else None
            if (not best or plan.value > best.value) and (not plan.way or is_sound(self.active, plan.way, target)):
                best = plan
        assert best, "staying put is always sound"
        return best

    def openings(self) -> Iterator[_Idea]:
        active = self.active
        for way in (None, *active.ways().values()):
            cell, band = (way.cell, way.band) if way else (self.here, active.unit.speed)
            short = self.field.distance(self.here, cell) < _FULL_TILT
            if way and band is SpeedBand.TOP and short and not (active.battle.mission or cell in active.foe_in):
                continue
            attempt = self.rater.attempt(cell, band)
            yield _Idea(way, attempt, band)
            for faster in BANDS[RANK[band] : RANK[active.fastest] + 1] if attempt.value > _WORTH_A_RUN else ():
                spare = active.limit(way.mode if way else active.unit.mode, faster) - (way.cost if way else 0)
                yield _Idea(way, self.rater.attempt(cell, faster), faster, max(spare - 1, 0))

    def _plan(self, way: Destination | None, attempt: BestAttack, band: SpeedBand, run: int = 0) -> _Plan:
        """Rate ending in a hex."""
        active, cell = self.active, way.cell if way else self.here
        moved = active.unit.moved + self.field.bearings[cell - self.here].distance + run
        dug_in = active.piece.hull_down and not way
        if self.field.terrain[cell] in DUG_IN and active.modes:
            dug_in |= (way.cost if way else 0) < active.left(way.mode if way else active.modes[0], band)
        risk = self.rater.risk(cell, moved, dug_in and not run, attempt)
        return _Plan(attempt.value - self.rater.price(risk) - self._lag(cell), way, attempt, risk)

    def _lag(self, cell: Cell) -> float:
        if self.march:
            return self.march.lag(cell)
        pull = _MISSION_PULL if self.active.battle.mission else _PULL
        return pull * self.active.unit.profile.tv * max(self.field.bearings[self.goal - cell].distance - _AT_HAND, 0)

    def fight(self) -> Advice | None:
        active = self.active
        free = active.can_act and not active.activation.named and active.detected and active.modes
        attempt = self.rater.attempt(self.here, active.unit.speed) if free else NO_ATTACK
        if attempt.foe and not faces(active.battle, active.piece, attempt.foe) and (face := _face(active, attempt.foe)):
            return Advice(face, f"That brings its guns to bear on {attempt.foe.name}.")
        action = act(active)
        if isinstance(action, AttackTarget):
            if free and (band := self._band_to_name()) is not active.unit.speed:
                return Advice(NameSpeed(band), "An attack fixes its speed. This leaves it MP to get away afterwards.")
            target, odds = action.aim.contact.piece, action.aim.rolls(active.piece).chances()
            chance = odds.light + odds.heavy + odds.overkill
            return Advice(action, f"Its most telling attack, with a {chance:.0%} chance to damage {target.name}.")
        if isinstance(action, BuyAction):
            return Advice(action, "It has a good enough attack to be worth a command point.")
        return Advice(action) if action else None

    def _band_to_name(self) -> SpeedBand:
        active, ways = self.active, (None, *self.active.ways().values())

        def value(band: SpeedBand) -> float:
            attempt = self.rater.attempt(self.here, band)
            return max(self._plan(way, attempt, band).value for way in ways if not way or RANK[way.band] <= RANK[band])

        return max(BANDS[RANK[active.unit.speed] : RANK[active.fastest] + 1], key=value, default=active.unit.speed)

    def get_away(self) -> Advice | None:
        active = self.active
        if not any(map(active.left, active.modes)):
            return None
        stay = self._plan(None, NO_ATTACK, active.fastest)
        plan = self.best(_Idea(way, NO_ATTACK, active.fastest) for way in (None, *active.ways().values()))
        if not plan.way or plan.value < stay.value + _WORTH_A_MOVE:
            return None
        if plan.risk >= stay.risk:
            return Advice(MoveTo(plan.way), "It has MP left, and can close in at little risk.")
        return Advice(MoveTo(plan.way), f"Moving on cuts its risk from about {stay.risk:.0%} to {plan.risk:.0%}.")


def _face(active: ActiveUnit, foe: Piece) -> TurnToFace | None:
    """The least turn that puts the foe ahead, unless it would take Top speed or risk a skid."""
    piece = active.piece
    if foe.cell == piece.cell:
        return None
    for facing in sorted(active.field.directions(piece.cell), key=lambda way: abs(turns(piece.facing, way)))[1:5]:
        swing = turns(piece.facing, facing)
        if active.field.bearings[foe.cell - piece.cell].ahead[facing] and (face := TurnToFace.toward(active, facing)):
            band = active.band_after(face.mode, face.cost)
            steady = band is not SpeedBand.TOP or band is active.unit.speed
            if steady and not is_tight(active, band, active.activation.swing + swing):
                return face
    return None


def _settle(active: ActiveUnit, foe: Piece) -> Advice:
    if not faces(active.battle, active.piece, foe) and (face := _face(active, foe)):
        return Advice(face, f"That keeps {foe.name} off its back.")
    for order in GoHullDown.offers(active):
        return Advice(order, "The cover makes it harder to hit from the front.")
    if smoke := lay_smoke(active):
        return Advice(smoke, "Smoke hides it from the enemies that have yet to act.")
    return Advice(EndActivation(), "It has no attack worth making, and no safer hex in reach.")


def _why_there(plan: _Plan, goal: str) -> str:
    foe, risk = plan.attempt.foe, f"its own risk is about {plan.risk:.0%}"
    if foe and plan.attempt.value > _WORTH_A_RUN:
        return f"The best trade in reach: it can expect to take {plan.attempt.share:.0%} of {foe.name}, and {risk}."
    return f"No attack in reach is worth the reply. There it stays near the {goal}, and {risk}."
