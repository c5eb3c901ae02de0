"""ECM and ECCM (p. 2)."""

from sixfold.engine.prompts import Option
from sixfold.engine.referee import Referee
from sixfold.engine.tables import Source
from sixfold.games.gear.battle.actions.action import ACTIONS, Simple
from sixfold.games.gear.battle.signals import beating, jammers, jamming
from sixfold.games.gear.battle.turn import Turn
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.command import roll_test
from sixfold.games.gear.combat.reports import note
from sixfold.games.gear.combat.skill import Check

ECM, ECCM = Source("ECM", 2), Source("ECCM", 2)


def _check(turn: Turn, perk: Perk) -> Check:
    return turn.unit.check("ew", (perk.label, turn.unit.rating(perk)))


class Jam(Simple, frozen=True):
    word = "ecm"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return turn.can_act and turn.unit.has(Perk.ECM)

    def option(self, turn: Turn) -> Option:
        detail = f"Until it next activates, enemy messages must beat {_check(turn, Perk.ECM)}."
        return Option("Jam with ECM", detail, group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        turn.unit.spend_action()
        total = roll_test(ref, turn.unit, _check(turn, Perk.ECM), ECM, turn.battle.commands)
        turn.piece.jamming = max(turn.piece.jamming, total)
        note(ref, turn.unit, "{} jams the enemy's communications at {}." if total > 0 else "{}'s ECM fails.", total)


class CounterJam(Simple, frozen=True):
    word = "eccm"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return turn.can_act and turn.unit.has(Perk.ECCM) and bool(jammers(turn.battle, turn.unit.side))

    def option(self, turn: Turn) -> Option:
        check, highest = _check(turn, Perk.ECCM), jamming(turn.battle, turn.unit.side)
        odds = beating(check, highest, "All clear", "Still jammed")
        return Option("Counter with ECCM", f"{check} cancels each jamming that it beats.", odds=odds, group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        battle, unit = turn.battle, turn.unit
        unit.spend_action()
        total = roll_test(ref, unit, _check(turn, Perk.ECCM), ECCM, battle.commands, jamming(battle, unit.side))
        for jammer in jammers(battle, unit.side):
            beaten = total > jammer.jamming
            note(ref, unit, "{}'s ECCM {} the jamming from {}.", "cancels" if beaten else "fails against", jammer.name)
            jammer.jamming *= not beaten
