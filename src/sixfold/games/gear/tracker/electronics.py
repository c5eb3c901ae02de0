"""A card's sensors and radio: active sensors, sending coordinates, ECM and ECCM."""

from collections.abc import Iterator
from functools import partial

from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat import electronics
from sixfold.games.gear.combat.electronics import BY_DAY
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.odds import odds_to_beat
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.rulebook import GearReferee
from sixfold.games.gear.tracker.distances import measure
from sixfold.games.gear.tracker.ledger import TABLE, Ledger
from sixfold.games.gear.tracker.menus import BACK, AskNumber, MenuEntry, choose, in_brief

_MOST_OBSCUREMENT = 30
_HIDDEN = BY_DAY + 1  # the least Concealment that calls for a search


def ask_obscurement(ref: Referee, usual: int, hint: str = "", of: Unit | None = None) -> int:
    more = f"Add up the terrain, inch by inch, and 2 for smoke or hull down.{hint}"
    asked = f"How much Obscurement has {of.name}?" if of else "How much Obscurement?"
    return ref.ask(TABLE, AskNumber(asked, usual, _MOST_OBSCUREMENT, more=more))


class ElectronicsMenu:
    def __init__(self, ref: GearReferee, ledger: Ledger, unit: Unit) -> None:
        self._ref, self._ledger, self._unit = ref, ledger, unit
        self._ecm = ledger.ecm_against(unit.side)

    def entries(self) -> Iterator[MenuEntry]:
        """The menu entries, each of which takes an action."""
        unit = self._unit
        if electronics.can_scan(unit) and self._ledger.foes(unit):
            yield MenuEntry("sensors", "Active sensors", self._pick_target, "To find a unit that is too well hidden.")
        if not unit.comms_destroyed:
            yield self._sending("Observe, and send coordinates")._replace(run=self._observe)
        if unit.has(Perk.ECM):
            check = electronics.jamming_check(unit, Perk.ECM)
            yield MenuEntry(
                "ecm", "Jam with ECM", self._jam, f"Until it next activates, enemy messages must beat {check}."
            )
        if unit.has(Perk.ECCM) and self._ecm:
            check = electronics.jamming_check(unit, Perk.ECCM)
            odds = odds_to_beat(check, self._ecm, "All clear", "Still jammed")
            yield MenuEntry("eccm", "Counter with ECCM", self._counter, f"{check} cancels what it beats.", odds=odds)

    def gets_through(self) -> bool:
        return electronics.transmit(self._ref, self._unit, self._ecm, self._ledger.commands)

    def offer_free_message(self) -> None:
        """Offer the free message that follows a sensor or designator success (p. 4). Only ECM makes it worth asking."""
        if self._ecm and not self._unit.comms_destroyed:
            entries = [self._sending("Send them"), MenuEntry("quiet", "No")]
            choose(self._ref, "Send the coordinates, for no action?", entries, self._unit.id)

    def counter_battery(self, firer: Unit) -> None:
        """After an enemy has fired indirectly."""
        ref, ledger, unit = self._ref, self._ledger, self._unit
        if (reach := electronics.counter_battery_reach(unit)) is None or not firer.fighting:
            return
        asked, last = f"How far is it from {unit.name} to {firer.name}?", ledger.situation(unit, firer)
        inches = measure(ref, ledger, asked, last.range, more=f'Its Counter Battery Sensors reach {reach}".')
        ledger.remember(unit, firer, last._replace(range=inches))
        if electronics.trace_fire(ref, unit, firer, inches, ledger.commands):
            self._send()

    def _sending(self, label: str) -> MenuEntry:
        if not self._ecm:
            return MenuEntry("communications", label, self._send)
        check = electronics.comms_check(self._unit)
        odds = odds_to_beat(check, self._ecm, "Sent", "Jammed")
        return MenuEntry("communications", label, self._send, f"{check} must beat ECM of {self._ecm}.", odds=odds)

    def _observe(self) -> None:
        self._unit.spend_action()
        self._send()

    def _send(self) -> None:
        if self.gets_through():
            note(self._ref, self._unit, "{} sends coordinates for indirect fire.")

    def _pick_target(self) -> None:
        foes = self._ledger.foes(self._unit)
        entries = [MenuEntry(foe.id, foe.name, partial(self._scan, foe), in_brief(foe), "", foe.id) for foe in foes]
        reach = f'It must be in line of sight, and within {self._unit.profile.sensor_range}".'
        choose(self._ref, "Search for whom?", [*entries, BACK], self._unit.id, reach)

    def _scan(self, target: Unit) -> None:
        ref, unit = self._ref, self._unit
        netting = " Add 1 if its Camo Netting applies." if target.has(Perk.CAMO_NETTING) else ""
        concealment = target.obscured(ask_obscurement(ref, _HIDDEN, netting))
        threshold, workings = electronics.sensor_threshold(target, concealment)
        note(ref, unit, "{}'s sensors must beat {}{}.", threshold, f" ({workings})" if workings else "")
        if electronics.scan(ref, unit, target, threshold, self._ledger.commands):
            self.offer_free_message()

    def _jam(self) -> None:
        jamming, id = self._ledger.jamming, self._unit.id
        jamming[id] = max(jamming.get(id, 0), electronics.jam(self._ref, self._unit, self._ledger.commands))

    def _counter(self) -> None:
        ledger = self._ledger
        for id in electronics.counter_jam(self._ref, self._unit, ledger.jammers(self._unit.side), ledger.commands):
            ledger.jamming[id] = 0
