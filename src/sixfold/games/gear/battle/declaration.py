"""Step 1 of the round: extra actions and evasion. It is also when a side changes its standing orders."""

from collections.abc import Sequence
from typing import NamedTuple

from sixfold.dice.stream import Stream
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.battle.follow_up import FollowUp, OpenOrder
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.combat.command import Spending
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.unit import MOST_EXTRA_ACTIONS

DONE, SPENDING, INTERRUPTS = "done", "spending", "interrupts"
_STANDING_ORDERS = "Standing orders for command points"


class Declaration(NamedTuple):
    piece: Piece
    extra_actions: int  # with none, it evades


class Declare(PickOne[Declaration | str], tag="Declare"):
    battle: Battle
    side: str
    undeclared: Sequence[Piece]
    last: int  # the place in `undeclared` that the latest declaration was taken from

    def question(self) -> str:
        return f"Round {self.battle.round}: does any unit take extra actions, or evade?"

    def detail(self) -> str:
        return "Pick a unit to declare for it. Each extra action costs -1 on its rolls; evading gives +3 defense."

    def choices(self) -> Sequence[Declaration | str]:
        ways = (*range(1, MOST_EXTRA_ACTIONS + 1), 0)
        open_to = (
            Declaration(piece, extra) for piece in self.undeclared for extra in ways if extra or piece.unit.can_evade
        )
        return [DONE, SPENDING, INTERRUPTS, *open_to]

    def key(self, choice: Declaration | str) -> str:
        if isinstance(choice, str):
            return choice
        return f"{choice.piece.id}:" + (f"extra-{choice.extra_actions}" if choice.extra_actions else "evade")

    def option(self, choice: Declaration | str) -> Option:
        if choice == DONE:
            return Option("No more: roll for initiative")
        if choice == SPENDING:
            return Option("On rolls…", f"{self.battle.commands[self.side].spending.label}.", group=_STANDING_ORDERS)
        if isinstance(choice, str):
            now = (
                "Offered between any two activations"
                if self.battle.sides[self.side].interrupts
                else "Offered when you pick a unit"
            )
            return Option("Out of sequence: switch", f"{now}.", group=_STANDING_ORDERS)
        (piece, extra), actions = choice, choice.piece.unit.actions
        if not extra:
            return Option(f"{piece.name} evades", "No actions, and +3 to its defense.", piece.id, listed=False)
        label = f"{piece.name} takes {counted(extra, 'extra action')}"
        return Option(label, f"{actions + extra} in all, each at -{extra}.", piece.id, listed=False)

    def _guess(self, rng: Stream) -> Declaration | str:
        return DONE if rng.below(2) else rng.choice(self.choices())


def declare(ref: Referee, battle: Battle, side: str) -> None:
    undeclared, last = [piece for piece in battle.force(side) if piece.cell and piece.unit.controlled], 0
    while (choice := ref.ask(side, Declare(battle, side, undeclared, last))) != DONE:
        if isinstance(choice, Declaration):
            last = next(index for index, piece in enumerate(undeclared) if piece is choice.piece)
            unit, extra = undeclared.pop(last).unit, choice.extra_actions
            unit.declare(extra, evading=not extra)
            note(ref, unit, "{} declares {}.", counted(extra, "extra action") if extra else "evasion")
        elif choice == SPENDING:
            order = OpenOrder(SPENDING, battle)
            asked = FollowUp("When do command points go on rolls?", "", list(Spending), _spending_option, order)
            battle.commands[side].spending = Spending(ref.ask(side, asked))
        else:
            battle.sides[side].interrupts ^= True


def _spending_option(key: str) -> Option:
    return Option(Spending(key).label)
