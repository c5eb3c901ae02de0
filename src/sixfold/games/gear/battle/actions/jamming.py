"""ECM and ECCM (p. 2)."""

from sixfold.engine.rules.prompts import Option
from sixfold.games.gear.battle.actions.action import ACTIONS, SimpleAction
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.communications import jammers, jamming
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.electronics import counter_jam, jam, jamming_check
from sixfold.games.gear.combat.odds import odds_to_beat
from sixfold.games.gear.rulebook import GearReferee


class Jam(SimpleAction, frozen=True):
    word = "ecm"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return active.can_act and active.unit.has(Perk.ECM)

    def option(self, active: ActiveUnit) -> Option:
        detail = f"Until it next activates, enemy messages must beat {jamming_check(active.unit, Perk.ECM)}."
        return Option("Jam with ECM", detail, group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        active.piece.jamming = max(active.piece.jamming, jam(ref, active.unit, active.battle.commands))


class CounterJam(SimpleAction, frozen=True):
    word = "eccm"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return active.can_act and active.unit.has(Perk.ECCM) and bool(jammers(active.battle, active.unit.side))

    def option(self, active: ActiveUnit) -> Option:
        check, highest = jamming_check(active.unit, Perk.ECCM), jamming(active.battle, active.unit.side)
        odds = odds_to_beat(check, highest, "All clear", "Still jammed")
        return Option("Counter with ECCM", f"{check} cancels each jamming that it beats.", odds=odds, group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        battle, unit = active.battle, active.unit
        heard = [(piece.unit, piece.jamming) for piece in jammers(battle, unit.side)]
        for id in counter_jam(ref, unit, heard, battle.commands):
            battle.pieces[id].jamming = 0
