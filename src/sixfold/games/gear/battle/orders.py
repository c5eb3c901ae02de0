"""One unit's activation: it is given one order after another until it is done."""

from collections.abc import Iterable, Sequence

from sixfold.dice.stream import Stream
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.moves import PickMove
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.battle.actions import (
    area_fire,
    attacking,
    jamming,
    moving,
    passengers,
    posture,
    same_hex,
    spotting,
    upkeep,
)
from sixfold.games.gear.battle.actions.action import Action
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.movement import defend_against_barrages
from sixfold.games.gear.battle.objectives import get_through
from sixfold.games.gear.battle.state import Activation, Battle, Piece
from sixfold.games.gear.combat.events import put_out
from sixfold.games.gear.combat.leadership import leader_of
from sixfold.games.gear.combat.passengers import count_passengers
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.rulebook import GearReferee

# In the order in which they are listed.
KINDS: Sequence[type[Action]] = (
    upkeep.EndActivation,
    attacking.AttackTarget,
    same_hex.Ram,
    same_hex.FireCharges,
    posture.GoHullDown,
    posture.TurnToFace,
    posture.NameSpeed,
    moving.BackUp,
    moving.Jump,
    posture.LaySmoke,
    posture.SetMode,
    attacking.CallShot,
    area_fire.WalkFire,
    area_fire.Saturate,
    area_fire.ShellHex,
    spotting.Scan,
    spotting.Observe,
    spotting.Designate,
    spotting.StandBy,
    jamming.Jam,
    jamming.CounterJam,
    upkeep.Reload,
    upkeep.BreakFree,
    upkeep.UseNeuralNet,
    upkeep.Stabilize,
    same_hex.PickUp,
    same_hex.Recover,
    passengers.Embark,
    passengers.Disembark,
    passengers.CrewOut,
    passengers.CrewIn,
    upkeep.BuyAction,
    upkeep.AboutFace,
    moving.Withdraw,
    moving.MoveTo,
)
# Moves and attacks are made likelier, or the random bot would hardly leave its edge of the map. It never withdraws.
_AT_RANDOM: Sequence[type[Action]] = (
    *(kind for kind in KINDS if kind is not moving.Withdraw),
    *[moving.MoveTo] * 6,
    *[attacking.AttackTarget] * 6,
)
_FEW_UNITS = 4


class GiveOrder(PickMove[Action], tag="GiveOrder"):
    """The active unit's next order. The activation is all in the state, so a step can begin at any order."""

    active: ActiveUnit

    def question(self) -> str:
        return f"What does {self.active.unit.name} do?"

    def detail(self) -> str:
        active, unit = self.active, self.active.unit
        parts = [f"{counted(unit.actions, 'action')} left" + (" (evading)" if unit.evading else "")]
        if not unit.infantry:
            parts.append(f"{unit.speed.label}, {counted(unit.moved, 'hex', 'hexes')} moved")
        if left := [f"{active.left(mode)} {mode.label}" for mode in active.modes if active.left(mode)]:
            parts.append(f"{' or '.join(left)} MP left")
        hints = ["Pick a hex to move there."] if left else []
        hints += ["Point or look at an enemy for every weapon's odds."] if active.aims else []
        return " ".join([f"{'; '.join(parts)}.", *hints])

    def subject(self) -> str:
        return self.active.piece.id

    def identity(self) -> object:
        return self.active.piece.id, self.active.piece.cell, self.active.activation.orders

    def offers(self) -> Iterable[Action]:
        return (action for kind in KINDS for action in kind.offers(self.active))

    def moves_to(self, written: str) -> Iterable[Action]:
        cell = self.active.field.find(written)
        return [moving.MoveTo(way)] if cell and (way := self.active.way_to(cell)) else []

    def key(self, choice: Action) -> str:
        return choice.key(self.active)

    def option(self, choice: Action) -> Option:
        return choice.option(self.active)

    def brief_options(self) -> Sequence[Option]:
        return list(map(self._brief_option, self.choices()))

    def _brief_option(self, order: Action) -> Option:
        if isinstance(order, moving.MoveTo):
            return Option("", points_at=self.active.field.labels[order.way.cell], listed=False)
        if isinstance(order, attacking.AttackTarget) and not order.is_listed(self.active):
            return Option("", points_at=order.aim.contact.piece.id, listed=False)
        return self.option(order)

    def big_choices(self) -> Sequence[Action]:
        """Whom to attack, with the best weapon for each."""
        return [attacking.AttackTarget(aim) for aim in self.active.best_aims[: attacking.MOST_LISTED]]

    def quick_to_play_out(self) -> bool:
        return sum(piece.unit.fighting for piece in self.active.battle.pieces.values()) <= _FEW_UNITS

    def default(self) -> Action:
        return upkeep.EndActivation()

    def _guess(self, rng: Stream) -> Action:
        """Pick a kind of order first, so that the hundreds of moves do not crowd out the rest."""
        while not (offers := list(rng.choice(_AT_RANDOM).offers(self.active))):
            pass
        return rng.choice(offers)


def begin_activation(battle: Battle, piece: Piece) -> None:
    """After Top speed a unit goes at Combat speed at least, however few MP it spends."""
    unit = piece.unit
    battle.activation = Activation(piece.id, unit.speed)
    piece.activated, piece.jamming = True, 0
    coasting = unit.speed is SpeedBand.TOP and unit.can_move
    unit.travel(unit.mode, SpeedBand.COMBAT if coasting else SpeedBand.STATIONARY, 0)


def finish_activation(ref: GearReferee, battle: Battle, activation: Activation) -> None:
    """Ask for orders until the activation ends."""
    piece = battle.pieces[activation.piece]
    while battle.activation and piece.unit.fighting:
        give_order(ref, battle, activation)
    battle.activation = None
    if battle.hazards and piece.unit.fighting:
        defend_against_barrages(ref, battle, piece)
        apply_consequences(ref, battle)
    if battle.mission:
        get_through(ref, battle, piece)
        apply_consequences(ref, battle)


def give_order(ref: GearReferee, battle: Battle, activation: Activation) -> None:
    active = ActiveUnit(battle, activation)
    action = ref.ask(active.unit.side, GiveOrder(active))
    activation.orders += 1
    action.perform(ref, active)
    activation.named |= action.fixes_speed and not active.unit.troopers
    apply_consequences(ref, battle)


def apply_consequences(ref: Referee, battle: Battle) -> None:
    """After losses and moves: update passengers, free units that are no longer held, and see who still has a leader."""
    for piece in battle.pieces.values():
        unit = piece.unit
        if unit.aboard:
            _see_to_passengers(ref, battle, piece, battle.pieces[unit.aboard])
        if unit.entangled:
            holder = battle.pieces.get(unit.entangled[0])
            if not (holder and holder.unit.fighting and holder.cell == piece.cell):
                unit.entangled = None
    for side, command in battle.commands.items():
        command.led = leader_of(battle.leaders(side)) is not None


def _see_to_passengers(ref: Referee, battle: Battle, squad: Piece, carrier: Piece) -> None:
    count_passengers(ref, squad.unit, carrier.unit)
    if squad.unit.fighting and not squad.unit.aboard:
        battle.place(squad, carrier.cell, carrier.facing)
        if battle.field.is_wet(carrier.cell):
            put_out(ref, squad.unit, "{} is lost in the water.")
