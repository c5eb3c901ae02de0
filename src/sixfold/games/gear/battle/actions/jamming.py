"""ECM and ECCM (p. 2)."""

from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.battle.actions.action import ACTIONS, Simple
from sixfold.games.gear.battle.signals import beating, jammers, jamming
from sixfold.games.gear.battle.turn import Turn
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.electronics import counter_jam, jam, jamming_check


class Jam(Simple, frozen=True):
    word = "ecm"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return turn.can_act and turn.unit.has(Perk.ECM)

    def option(self, turn: Turn) -> Option:
        detail = f"Until it next activates, enemy messages must beat {jamming_check(turn.unit, Perk.ECM)}."
        return Option("Jam with ECM", detail, group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        turn.piece.jamming = max(turn.piece.jamming, jam(ref, turn.unit, turn.battle.commands))


class CounterJam(Simple, frozen=True):
    word = "eccm"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return turn.can_act and turn.unit.has(Perk.ECCM) and bool(jammers(turn.battle, turn.unit.side))

    def option(self, turn: Turn) -> Option:
        check, highest = jamming_check(turn.unit, Perk.ECCM), jamming(turn.battle, turn.unit.side)
        odds = beating(check, highest, "All clear", "Still jammed")
        return Option("Counter with ECCM", f"{check} cancels each jamming that it beats.", odds=odds, group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        battle, unit = turn.battle, turn.unit
        heard = [(piece.unit, piece.jamming) for piece in jammers(battle, unit.side)]
        for id in counter_jam(ref, unit, heard, battle.commands):
            battle.pieces[id].jamming = 0
