"""Steps 2 and 3 of the round: who has the initiative, and which unit acts next (p. 1)."""

from collections.abc import Sequence

from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Option, PickOne, YesOrNo
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.combat.cards import conditions
from sixfold.games.gear.combat.command import spend_point
from sixfold.games.gear.combat.leadership import roll_command_points, roll_initiative

_MOST_LISTED = 9


class ActFirst(YesOrNo, tag="ActFirst"):
    battle: Battle
    side: str

    def question(self) -> str:
        return "You have the initiative. Who acts first?"

    def option(self, choice: bool) -> Option:
        if choice:
            return Option("We do", "One of your combat groups moves and attacks first.")
        return Option("They do", "You see where one of their groups goes.")


class PickUnit(PickOne[Piece | None], tag="PickUnit"):
    """Which unit acts next. If none is `due`, it is the enemy's turn, and this side may interrupt or pass."""

    battle: Battle
    side: str
    due: Sequence[Piece]
    early: Sequence[Piece]  # those that a command point would activate out of sequence

    def question(self) -> str:
        if not self.due:
            return "Activate a unit out of sequence?"
        return f"Which unit of {self.battle.group} acts next?" if self.battle.group else "Which unit leads off?"

    def detail(self) -> str:
        return "Its whole combat group then acts, one unit at a time." if self.due and not self.battle.group else ""

    def choices(self) -> Sequence[Piece | None]:
        return [*self.due, *self.early] if self.due else [None, *self.early]

    def key(self, choice: Piece | None) -> str:
        return choice.id if choice else "pass"

    def option(self, choice: Piece | None) -> Option:
        if not choice:
            return Option("No")
        at, state = choice.id if choice.cell else "", ", ".join(conditions(choice.unit))
        if any(piece is choice for piece in self.early):
            return Option(f"{choice.name}, out of sequence", "One command point.", at, listed=not at)
        listed = not at or any(piece is choice for piece in self.due[:_MOST_LISTED])
        return Option(choice.name, state, at, group=choice.unit.group, listed=listed)


def grant_command_points(ref: Referee, battle: Battle) -> None:
    for side, command in battle.commands.items():
        command.points = roll_command_points(ref, battle.leaders(side))
        ref.say("{} has {} for the battle.", side, counted(command.points, "command point"))


def settle_initiative(ref: Referee, battle: Battle) -> None:
    winner = roll_initiative(ref, {side: battle.leaders(side) for side in battle.sides}, battle.commands)
    ref.say("{} wins the initiative.", winner)
    battle.first = battle.acting = winner if ref.ask(winner, ActFirst(battle, winner)) else battle.enemy(winner)
    ref.say("{} acts first.", battle.first, weight=Weight.MINOR)


def next_unit(ref: Referee, battle: Battle) -> Piece | None:
    """The next unit to act, or None when all have. Sides take turns to activate a whole combat group."""
    waiting = {side: [piece for piece in battle.force(side) if not piece.activated] for side in battle.sides}
    due = [piece for piece in waiting[battle.acting] if piece.unit.group == battle.group]
    if not due:
        if battle.group or not waiting[battle.acting]:
            battle.acting = battle.enemy(battle.acting) if waiting[battle.enemy(battle.acting)] else battle.acting
        battle.group, due = "", waiting[battle.acting]
    side, other = battle.acting, battle.enemy(battle.acting)
    if not due:
        return None
    piece = _out_of_sequence(ref, battle, other, waiting[other]) if battle.sides[other].interrupts else None
    if piece:
        return piece
    early = _commandable(battle, [piece for piece in waiting[side] if battle.group not in ("", piece.unit.group)])
    asks = len(due) > 1 or (early and battle.sides[side].interrupts)
    piece = (ref.ask(side, PickUnit(battle, side, due, early)) if asks else None) or due[0]
    if not battle.group:
        battle.group = piece.unit.group
        ref.say("{}: {}", side, battle.group, weight=Weight.HEADING)
    elif piece.unit.group != battle.group:
        spend_point(ref, battle.commands[piece.side], piece.unit, "to act out of sequence")
    return piece


def _commandable(battle: Battle, pieces: Sequence[Piece]) -> list[Piece]:
    return [piece for piece in pieces if battle.commands[piece.unit.side].reaches(piece.unit)]


def _out_of_sequence(ref: Referee, battle: Battle, side: str, waiting: Sequence[Piece]) -> Piece | None:
    early = _commandable(battle, waiting)
    if piece := ref.ask(side, PickUnit(battle, side, (), early)) if early else None:
        spend_point(ref, battle.commands[piece.side], piece.unit, "to act out of sequence")
    return piece
