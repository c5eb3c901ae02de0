"""Finding targets for oneself and for others: active sensors, observing, designators and standby."""

from collections.abc import Iterable
from typing import Self

from sixfold.engine.drawing import Effect, Stroke
from sixfold.engine.prompts import Option
from sixfold.engine.referee import Referee
from sixfold.engine.tables import Source
from sixfold.games.gear.battle.actions.action import ACTIONS, Action, Simple
from sixfold.games.gear.battle.sight import Contact, concealment, faces
from sixfold.games.gear.battle.signals import (
    beating,
    comms_check,
    fires_indirectly,
    is_news,
    jamming,
    send_coordinates,
)
from sixfold.games.gear.battle.turn import Turn
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.actions import designate, designation, designation_odds
from sixfold.games.gear.combat.command import roll_test
from sixfold.games.gear.combat.reports import note
from sixfold.games.gear.combat.skill import Check

ACTIVE_SENSORS = Source("Active sensors", 1)


def _has_listeners(turn: Turn) -> bool:
    return any(piece is not turn.piece and fires_indirectly(piece.unit) for piece in turn.battle.force(turn.unit.side))


class _AtContact(Action, frozen=True):
    contact: Contact

    def key(self, turn: Turn) -> str:
        return f"{self.contact.piece.id}:{self.word}"

    def _line(self, turn: Turn) -> tuple[Effect]:
        return (Effect(Stroke.AIM, self.contact.piece.id, turn.piece.id),)

    def _call_it_in(self, ref: Referee, turn: Turn) -> None:
        if _has_listeners(turn):
            send_coordinates(ref, turn.battle, turn.piece, self.contact.piece, self.contact.situation.obscurement)


class Scan(_AtContact, frozen=True):
    word = "scan"

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        reach = turn.unit.profile.sensor_range
        works = turn.can_act and reach and not turn.unit.sensors_destroyed
        return (
            [cls(each) for each in turn.contacts if not each.detected and each.situation.range <= reach]
            if works
            else ()
        )

    def check(self, turn: Turn) -> Check:
        unit = turn.unit
        return unit.check("ew", ("Sensors", unit.sensors), defective=unit.rating(Perk.DEFECTIVE_ACTIVE_SENSORS))

    def threshold(self, turn: Turn) -> tuple[int, str]:
        """With its workings (p. 1)."""
        target = self.contact.piece
        hidden, unit = concealment(turn.battle, target, self.contact.situation.obscurement), target.unit
        items = {
            "Concealment": hidden,
            "Stealth": unit.rating(Perk.STEALTH),
            "Large Sensor Profile": -unit.rating(Perk.LARGE_SENSOR_PROFILE),
            "hexes moved": -unit.moved,
            "weapons fired": -unit.fired,
        }
        return max(sum(items.values()), 0), ", ".join(f"{name} {amount:+}" for name, amount in items.items() if amount)

    def option(self, turn: Turn) -> Option:
        (threshold, workings), check, target = self.threshold(turn), self.check(turn), self.contact.piece
        detail = f"It is too well hidden to attack. {check} must beat {threshold} ({workings})."
        odds = beating(check, threshold, "Found", "Not found")
        return Option(f"Active sensors on {target.name}", detail, target.id, odds, self._line(turn), ACTIONS, False)

    def perform(self, ref: Referee, turn: Turn) -> None:
        unit, target, (threshold, _) = turn.unit, self.contact.piece, self.threshold(turn)
        unit.spend_action()
        found = roll_test(ref, unit, self.check(turn), ACTIVE_SENSORS, turn.battle.commands, threshold) > threshold
        note(ref, unit, "{}'s sensors {} {}.", "find" if found else "do not find", target.name)
        if found:
            turn.piece.locks = (*turn.piece.locks, target.id)
            self._call_it_in(ref, turn)


class Observe(_AtContact, frozen=True):
    word = "observe"

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        if not (turn.can_act and turn.detected and not turn.unit.comms_destroyed and _has_listeners(turn)):
            return ()
        battle, side = turn.battle, turn.unit.side
        return [cls(each) for each in turn.detected if is_news(battle, side, each.piece, each.situation.obscurement)]

    def option(self, turn: Turn) -> Option:
        target, ecm = self.contact.piece, jamming(turn.battle, turn.unit.side)
        detail = f"Friends can fire indirectly at it this round, at Obscurement {self.contact.situation.obscurement}."
        odds = beating(comms_check(turn.unit), ecm, "Sent", "Jammed") if ecm else None
        return Option(f"Observe {target.name}", detail, target.id, odds, self._line(turn), ACTIONS, False)

    def perform(self, ref: Referee, turn: Turn) -> None:
        turn.unit.spend_action()
        self._call_it_in(ref, turn)


class Designate(_AtContact, frozen=True):
    word = "designate"
    fixes_speed = True

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        for contact in turn.detected if turn.can_act and turn.unit.has(Perk.TARGET_DESIGNATOR) else ():
            target, situation, _ = contact
            in_reach = faces(turn.battle, turn.piece, target) and designation(turn.unit, target.unit, situation)
            if in_reach and not target.unit.tagged:
                yield cls(contact)

    def option(self, turn: Turn) -> Option:
        target, situation, _ = self.contact
        rolls = designation(turn.unit, target.unit, situation)
        assert rolls
        detail = (
            f"A hit gives Guided weapons +2, and sends coordinates. Attack {rolls.attack}. Defense {rolls.defense}."
        )
        odds = designation_odds(rolls)
        return Option(f"Designate {target.name}", detail, target.id, odds, self._line(turn), ACTIONS, False)

    def perform(self, ref: Referee, turn: Turn) -> None:
        if designate(ref, turn.unit, self.contact.piece.unit, self.contact.situation, turn.battle.commands):
            self._call_it_in(ref, turn)


class StandBy(Simple, frozen=True):
    word = "standby"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        if not turn.can_act or turn.piece.standby or not fires_indirectly(turn.unit):
            return False
        return any(not piece.activated for piece in turn.battle.force(turn.unit.side))

    def option(self, turn: Turn) -> Option:
        return Option("Stand by for a fire mission", "It fires when a friend sends coordinates.", group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        turn.unit.spend_action()
        turn.piece.standby = True
        note(ref, turn.unit, "{} stands by for a fire mission.")
