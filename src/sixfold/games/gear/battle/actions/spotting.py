"""Finding targets for oneself and for others: active sensors, observing, designators and standby."""

from collections.abc import Iterable
from typing import Self

from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.actions.action import ACTIONS, Action, Simple
from sixfold.games.gear.battle.sight import Contact, concealment, faces
from sixfold.games.gear.battle.signals import beating, fires_indirectly, is_news, jamming, send_coordinates
from sixfold.games.gear.battle.turn import Turn
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.actions import designate, designation, designation_odds
from sixfold.games.gear.combat.electronics import can_scan, comms_check, scan, sensor_check, sensor_threshold
from sixfold.games.gear.combat.reports import note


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
        works = turn.can_act and can_scan(turn.unit)
        return (
            [cls(each) for each in turn.contacts if not each.detected and each.situation.range <= reach]
            if works
            else ()
        )

    def threshold(self, turn: Turn) -> tuple[int, str]:
        target = self.contact.piece
        return sensor_threshold(target.unit, concealment(turn.battle, target, self.contact.situation.obscurement))

    def option(self, turn: Turn) -> Option:
        (threshold, workings), check, target = self.threshold(turn), sensor_check(turn.unit), self.contact.piece
        detail = f"It is too well hidden to attack. {check} must beat {threshold} ({workings})."
        odds = beating(check, threshold, "Found", "Not found")
        return Option(f"Active sensors on {target.name}", detail, target.id, odds, self._line(turn), ACTIONS, False)

    def perform(self, ref: Referee, turn: Turn) -> None:
        unit, target, (threshold, _) = turn.unit, self.contact.piece, self.threshold(turn)
        if scan(ref, unit, target.unit, threshold, turn.battle.commands):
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
