"""The `veteran`'s orders to a unit. It weighs every hex in reach, strikes, and spends what MP are left to get away."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from sixfold.board.facing import turns
from sixfold.engine.rules.bots import Advice
from sixfold.engine.rules.prompts import Prompt
from sixfold.games.gear.battle.actions.attacking import Attack
from sixfold.games.gear.battle.actions.moving import Move
from sixfold.games.gear.battle.actions.posture import Face, GoHullDown, NameSpeed
from sixfold.games.gear.battle.actions.upkeep import BuyAction, End
from sixfold.games.gear.battle.bot.deeds import act, give_order
from sixfold.games.gear.battle.bot.outlook import Attempt, Outlook
from sixfold.games.gear.battle.bot.positions import nearest
from sixfold.games.gear.battle.declaration import Declare, Intent
from sixfold.games.gear.battle.movement import is_tight
from sixfold.games.gear.battle.orders import GiveOrder
from sixfold.games.gear.battle.sequence import ActFirst, PickUnit
from sixfold.games.gear.battle.sight import faces
from sixfold.games.gear.battle.state import Piece
from sixfold.games.gear.battle.turn import BANDS, RANK, Turn, Way
from sixfold.games.gear.battle.victory import points
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.field.field import Cell
from sixfold.games.gear.field.terrain import DUG_IN

_FAR = 24  # hexes, beyond which it marches as the regular bot does
_AT_HAND = 7
_PULL = 0.004  # of its own Threat Value, for each hex beyond that
_WORTH_A_RUN = 20  # Threat Value that an attack must take, for the run after it to be weighed
_WORTH_A_MOVE = 1


class _Plan(NamedTuple):
    value: float
    way: Way | None  # none is staying put
    attempt: Attempt
    risk: float


def advise_order(prompt: GiveOrder) -> Advice:
    turn = prompt.turn
    piece, unit = turn.piece, turn.unit
    if not (piece.cell and turn.foes and unit.can_attack and unit.can_move) or unit.troopers:
        return Advice(give_order(prompt))
    foe = nearest(turn.field, piece.cell, turn.foes)[0]
    if turn.field.distance(piece.cell, foe.cell) > _FAR and not turn.activation.orders:
        return _as_usual(prompt, "The enemy is still far off, so it makes for the fight.")
    planner = _Planner(turn, foe)
    if not turn.activation.orders:
        plan = planner.best(planner.openings())
        if plan.attempt.value < _WORTH_A_RUN and _must_press(turn):
            return _as_usual(prompt, "Time is running out and you are not ahead, so it presses on.")
        if plan.way:
            return Advice(Move(plan.way), _why_there(plan))
    return planner.fight() or planner.get_away() or _settle(turn, foe)


def staff_reason(prompt: Prompt[Any], answer: object) -> str:
    """For the side's own decisions, which it takes as the regular bot does."""
    match prompt, answer:
        case ActFirst(), True:
            return "The enemy is within reach, so it pays to strike first."
        case ActFirst(), False:
            return "Nothing is within reach yet, so let them come into range."
        case PickUnit(), Piece():
            return "Spotters go first, and then whoever is nearest to the enemy."
        case Declare(), Intent(extra_actions=0):
            return "It cannot attack, so evading costs it nothing."
        case Declare(), Intent():
            return "Its odds are good enough for the extra attack to outweigh the -1."
        case Declare(), _:
            return "No other unit would gain much by an extra action."
    return ""


def _as_usual(prompt: GiveOrder, why_it_moves: str) -> Advice:
    action = give_order(prompt)
    return Advice(action, why_it_moves if isinstance(action, Move) else "")


def _must_press(turn: Turn) -> bool:
    battle, side = turn.battle, turn.unit.side
    lead = points(battle, side) - points(battle, battle.enemy(side))
    return battle.last_round - battle.round < 3 and lead < 0.05 * battle.agreed_tv


class _Planner:
    def __init__(self, turn: Turn, foe: Piece) -> None:
        self.turn, self.field, self.here, self.goal = turn, turn.field, turn.piece.cell, foe.cell

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.turn)

    def best(self, plans: Iterator[_Plan]) -> _Plan:
        """It does not risk a half turn at Top speed."""
        turn = self.turn

        def skids(way: Way) -> bool:
            return is_tight(turn, way.band, turn.activation.swing + turns(turn.piece.facing, turn.route(way)[0].facing))

        return next(plan for plan in sorted(plans, key=lambda p: -p.value) if not (plan.way and skids(plan.way)))

    def openings(self) -> Iterator[_Plan]:
        turn = self.turn
        for way in (None, *turn.ways().values()):
            cell, band = (way.cell, way.band) if way else (self.here, turn.unit.speed)
            attempt = self.outlook.attempt(cell, band)
            yield self._plan(way, attempt, band)
            for faster in BANDS[RANK[band] : RANK[turn.fastest] + 1] if attempt.value > _WORTH_A_RUN else ():
                spare = turn.limit(way.mode if way else turn.unit.mode, faster) - (way.cost if way else 0)
                yield self._plan(way, self.outlook.attempt(cell, faster), faster, max(spare - 1, 0))

    def _plan(self, way: Way | None, attempt: Attempt, band: SpeedBand, run: int = 0) -> _Plan:
        """A `run` after the attack is counted for what it adds to the defense, wherever it leads."""
        turn, cell = self.turn, way.cell if way else self.here
        moved = turn.unit.moved + self.field.bearings[cell - self.here].distance + run
        dug_in = turn.piece.hull_down and not way
        if self.field.terrain[cell] in DUG_IN and turn.modes:
            dug_in |= (way.cost if way else 0) < turn.left(way.mode if way else turn.modes[0], band)
        risk = self.outlook.risk(cell, moved, dug_in and not run, attempt)
        return _Plan(attempt.value - self.outlook.price(risk) - self._lag(cell), way, attempt, risk)

    def _lag(self, cell: Cell) -> float:
        return _PULL * self.turn.unit.profile.tv * max(self.field.bearings[self.goal - cell].distance - _AT_HAND, 0)

    def fight(self) -> Advice | None:
        turn = self.turn
        free = turn.can_act and not turn.activation.named and turn.detected and turn.modes
        attempt = self.outlook.attempt(self.here, turn.unit.speed) if free else Attempt()
        if attempt.foe and not faces(turn.battle, turn.piece, attempt.foe) and (face := _face(turn, attempt.foe)):
            return Advice(face, f"That brings its guns to bear on {attempt.foe.name}.")
        action = act(turn)
        if isinstance(action, Attack):
            if free and (band := self._band_to_name()) is not turn.unit.speed:
                return Advice(NameSpeed(band), "An attack fixes its speed. This leaves it MP to get away afterwards.")
            target, odds = action.aim.contact.piece, action.aim.rolls(turn.piece).chances()
            chance = odds.light + odds.heavy + odds.overkill
            return Advice(action, f"Its most telling attack, with a {chance:.0%} chance to damage {target.name}.")
        if isinstance(action, BuyAction):
            return Advice(action, "It has a good enough attack to be worth a command point.")
        return Advice(action) if action else None

    def _band_to_name(self) -> SpeedBand:
        turn, ways = self.turn, (None, *self.turn.ways().values())

        def value(band: SpeedBand) -> float:
            attempt = self.outlook.attempt(self.here, band)
            return max(self._plan(way, attempt, band).value for way in ways if not way or RANK[way.band] <= RANK[band])

        return max(BANDS[RANK[turn.unit.speed] : RANK[turn.fastest] + 1], key=value, default=turn.unit.speed)

    def get_away(self) -> Advice | None:
        turn = self.turn
        if not any(map(turn.left, turn.modes)):
            return None
        stay = self._plan(None, Attempt(), turn.fastest)
        plan = self.best(iter([stay, *(self._plan(way, Attempt(), turn.fastest) for way in turn.ways().values())]))
        if not plan.way or plan.value < stay.value + _WORTH_A_MOVE:
            return None
        if plan.risk >= stay.risk:
            return Advice(Move(plan.way), "It has MP left, and can close in at little risk.")
        return Advice(Move(plan.way), f"Moving on cuts its risk from about {stay.risk:.0%} to {plan.risk:.0%}.")


def _face(turn: Turn, foe: Piece) -> Face | None:
    """The least turn that puts the foe ahead, unless it would take Top speed or risk a skid."""
    piece = turn.piece
    if foe.cell == piece.cell:
        return None
    for swing in (1, -1, 2, -2):
        facing = (piece.facing + swing) % 6
        if turn.field.bearings[foe.cell - piece.cell].ahead[facing] and (face := Face.toward(turn, facing)):
            band = turn.band_after(face.mode, face.cost)
            steady = band is not SpeedBand.TOP or band is turn.unit.speed
            if steady and not is_tight(turn, band, turn.activation.swing + swing):
                return face
    return None


def _settle(turn: Turn, foe: Piece) -> Advice:
    if not faces(turn.battle, turn.piece, foe) and (face := _face(turn, foe)):
        return Advice(face, f"That keeps {foe.name} off its back.")
    for order in GoHullDown.offers(turn):
        return Advice(order, "The cover makes it harder to hit from the front.")
    return Advice(End(), "It has no attack worth making, and no safer hex in reach.")


def _why_there(plan: _Plan) -> str:
    foe, risk = plan.attempt.foe, f"its own risk is about {plan.risk:.0%}"
    if foe and plan.attempt.value > _WORTH_A_RUN:
        return f"The best trade in reach: it can expect to take {plan.attempt.share:.0%} of {foe.name}, and {risk}."
    return f"No attack in reach is worth the reply. There it stays near the fight, and {risk}."
