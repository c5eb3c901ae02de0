"""Finding targets for oneself and for others: active sensors, observing, designators and standby."""

from collections.abc import Iterable
from typing import Self

from sixfold.engine.rules.prompts import Option
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.actions.action import ACTIONS, Action, SimpleAction
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.communications import fires_indirectly, improves_coordinates, jamming, send_coordinates
from sixfold.games.gear.battle.sight import Contact, concealment, faces
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.actions import designate, designation, designation_odds
from sixfold.games.gear.combat.electronics import can_scan, comms_check, scan, sensor_check, sensor_threshold
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.odds import odds_to_beat
from sixfold.games.gear.rulebook import GearReferee


def _has_listeners(active: ActiveUnit) -> bool:
    return any(
        piece is not active.piece and fires_indirectly(piece.unit) for piece in active.battle.force(active.unit.side)
    )


class _AtContact(Action, frozen=True):
    contact: Contact

    def key(self, active: ActiveUnit) -> str:
        return f"{self.contact.piece.id}:{self.word}"

    def _line(self, active: ActiveUnit) -> tuple[Effect]:
        return (Effect(Stroke.AIM, self.contact.piece.id, active.piece.id),)

    def _call_it_in(self, ref: GearReferee, active: ActiveUnit) -> None:
        if _has_listeners(active):
            send_coordinates(ref, active.battle, active.piece, self.contact.piece, self.contact.situation.obscurement)


class Scan(_AtContact, frozen=True):
    word = "scan"

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        reach = active.unit.profile.sensor_range
        works = active.can_act and can_scan(active.unit)
        return (
            [cls(each) for each in active.contacts if not each.detected and each.situation.range <= reach]
            if works
            else ()
        )

    def threshold(self, active: ActiveUnit) -> tuple[int, str]:
        target = self.contact.piece
        return sensor_threshold(target.unit, concealment(active.battle, target, self.contact.situation.obscurement))

    def option(self, active: ActiveUnit) -> Option:
        (threshold, workings), check, target = self.threshold(active), sensor_check(active.unit), self.contact.piece
        detail = f"It is too well hidden to attack. {check} must beat {threshold} ({workings})."
        odds = odds_to_beat(check, threshold, "Found", "Not found")
        return Option(f"Active sensors on {target.name}", detail, target.id, odds, self._line(active), ACTIONS, False)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        unit, target, (threshold, _) = active.unit, self.contact.piece, self.threshold(active)
        if scan(ref, unit, target.unit, threshold, active.battle.commands):
            active.piece.locks = (*active.piece.locks, target.id)
            self._call_it_in(ref, active)


class Observe(_AtContact, frozen=True):
    word = "observe"

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        if not (active.can_act and active.detected and not active.unit.comms_destroyed and _has_listeners(active)):
            return ()
        battle, side = active.battle, active.unit.side
        return [
            cls(each)
            for each in active.detected
            if improves_coordinates(battle, side, each.piece, each.situation.obscurement)
        ]

    def option(self, active: ActiveUnit) -> Option:
        target, ecm = self.contact.piece, jamming(active.battle, active.unit.side)
        detail = f"Friends can fire indirectly at it this round, at Obscurement {self.contact.situation.obscurement}."
        odds = odds_to_beat(comms_check(active.unit), ecm, "Sent", "Jammed") if ecm else None
        return Option(f"Observe {target.name}", detail, target.id, odds, self._line(active), ACTIONS, False)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        active.unit.spend_action()
        self._call_it_in(ref, active)


class Designate(_AtContact, frozen=True):
    word = "designate"
    fixes_speed = True

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        for contact in active.detected if active.can_act and active.unit.has(Perk.TARGET_DESIGNATOR) else ():
            target, situation, _ = contact
            in_reach = faces(active.battle, active.piece, target) and designation(active.unit, target.unit, situation)
            if in_reach and not target.unit.tagged:
                yield cls(contact)

    def option(self, active: ActiveUnit) -> Option:
        target, situation, _ = self.contact
        rolls = designation(active.unit, target.unit, situation)
        assert rolls
        detail = (
            f"A hit gives Guided weapons +2, and sends coordinates. Attack {rolls.attack}. Defense {rolls.defense}."
        )
        odds = designation_odds(rolls)
        return Option(f"Designate {target.name}", detail, target.id, odds, self._line(active), ACTIONS, False)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        if designate(ref, active.unit, self.contact.piece.unit, self.contact.situation, active.battle.commands):
            self._call_it_in(ref, active)


class StandBy(SimpleAction, frozen=True):
    word = "standby"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        if not active.can_act or active.piece.standby or not fires_indirectly(active.unit):
            return False
        return any(not piece.activated for piece in active.battle.force(active.unit.side))

    def option(self, active: ActiveUnit) -> Option:
        return Option("Stand by for a fire mission", "It fires when a friend sends coordinates.", group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        active.unit.spend_action()
        active.piece.standby = True
        note(ref, active.unit, "{} stands by for a fire mission.")
