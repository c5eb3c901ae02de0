"""The tracker's menus for one unit's activation."""

from collections.abc import Iterator
from functools import partial

from sixfold.engine.rules.events import counted
from sixfold.games.gear.catalogue.perks import Mode
from sixfold.games.gear.catalogue.units import StrikeType
from sixfold.games.gear.combat import actions, crew, passengers
from sixfold.games.gear.combat.attacks import defend
from sixfold.games.gear.combat.cards import figures
from sixfold.games.gear.combat.command import spend_point
from sixfold.games.gear.combat.events import note, put_out
from sixfold.games.gear.combat.odds import odds_to_beat
from sixfold.games.gear.combat.ramming import can_ram
from sixfold.games.gear.combat.situation import SPEED_MODIFIER, SpeedBand, band_limit
from sixfold.games.gear.combat.strikes import FROM_AFAR, call_strike, strike_odds, strike_problem
from sixfold.games.gear.combat.tight_turns import TIGHT_TURN_THRESHOLD, tight_turn_check, turn_tightly
from sixfold.games.gear.combat.unit import MOST_EXTRA_ACTIONS, CombatStatus, Unit
from sixfold.games.gear.rulebook import GearReferee
from sixfold.games.gear.tracker.distances import measure
from sixfold.games.gear.tracker.electronics import ElectronicsMenu
from sixfold.games.gear.tracker.firing import AttackMenu
from sixfold.games.gear.tracker.ledger import TABLE, Ledger, SaturatedArea
from sixfold.games.gear.tracker.menus import BACK, MenuEntry, PickUnits, choose, in_brief


class ActivationMenu:
    def __init__(self, ref: GearReferee, ledger: Ledger, unit: Unit) -> None:
        self._ref, self._ledger, self._unit = ref, ledger, unit
        self._army = ledger.army_of(unit)

    def move(self) -> None:
        unit, ledger = self._unit, self._ledger
        entries = [MenuEntry("stationary", "Stationary", partial(self._travel, unit.mode, SpeedBand.STATIONARY, 0))]
        for mode, speed in unit.speeds.items() if unit.can_move and not unit.aboard else ():
            for band in (SpeedBand.COMBAT,) if unit.infantry else (SpeedBand.HALF, SpeedBand.COMBAT, SpeedBand.TOP):
                mp = band_limit(speed, band)
                detail = f"Up to {mp} MP" if unit.infantry else f"Up to {mp} MP, attack {SPEED_MODIFIER[band]:+}"
                run = partial(self._travel, mode, band, mp)
                entries.append(MenuEntry(f"{mode}.{band}", band.label, run, detail, mode.label))
        entries.append(MenuEntry("later", "Not yet", detail="To declare extra actions or evasion first.", group="Or"))
        before = "" if unit.infantry or ledger.round < 2 else f"Last time: {unit.speed.label}, {unit.mode.label}."
        choose(self._ref, f"How does {unit.name} move?", entries, unit.id, before)

    def act(self) -> None:
        unit, ledger = self._unit, self._ledger
        foes = (
            ledger.foes(unit)
            if ((unit.can_fire and (unit.actions or unit.charges)) or can_ram(unit)) and not unit.aboard
            else []
        )
        entries = [
            MenuEntry(foe.id, foe.name, AttackMenu(self._ref, ledger, unit, foe).run, in_brief(foe), "Attack", foe.id)
            for foe in foes
        ]
        rest = [
            *self._card_actions(),
            MenuEntry("more", "More", self._more, "Extra actions, evasion, sensors, strikes."),
        ]
        entries += [entry._replace(group="Or") for entry in (*rest, MenuEntry("done", "Done", self._done))]
        asked = f"{unit.name} has {counted(unit.actions, 'action')}"
        usual = foes[0].id if foes and unit.actions else "done"
        choose(self._ref, asked, entries, unit.id, ledger.news or figures(unit), usual)

    def _travel(self, mode: Mode, band: SpeedBand, mp: int) -> None:
        unit, inches = self._unit, mp
        if band is not SpeedBand.STATIONARY and not unit.infantry:
            inches = measure(self._ref, self._ledger, f"How far does {unit.name} move?", mp, max(mp, 1))
        unit.travel(mode, band, inches)
        for held in self._ledger.units() if inches else ():
            if held.entangled and held.entangled[0] == unit.id:
                held.entangled = None
        self._ledger.activated.append(unit.id)
        note(self._ref, unit, "{} {}.", f"moves at {band.label}" if inches else "stays where it is")

    def _done(self) -> None:
        self._ledger.acting = ""

    def _card_actions(self) -> Iterator[MenuEntry]:
        """The actions that the unit's present state makes possible, such as reloading an empty gun."""
        ref, ledger, unit = self._ref, self._ledger, self._unit
        if unit.id not in ledger.activated:
            yield MenuEntry("move", "Move", self.move)
        for number, zone in enumerate(ledger.zones if not unit.aboard else ()):
            run = partial(defend, ref, unit, zone.barrage, FROM_AFAR, ledger.commands)
            yield MenuEntry(
                f"zone-{number}", "Cross a saturated area", run, f"{zone.barrage.means}, at {zone.barrage.total}."
            )
        if unit.aboard and unit.actions >= passengers.door_cost(unit, carrier := ledger.unit(unit.aboard)):
            yield MenuEntry("disembark", "Get out", partial(passengers.disembark, ref, unit, carrier))
        for carrier in filter(partial(passengers.can_embark, unit), self._army.units):
            yield MenuEntry(
                f"board-{carrier.id}", f"Board {carrier.name}", partial(passengers.embark, ref, unit, carrier)
            )
        if unit.crew_out:
            run_in = partial(crew.get_back_in, ref, unit)
            yield MenuEntry("crew-in", "The crew get back in", run_in, "Where they got out, for this round's actions.")
        if not unit.actions:
            return
        for index, gun in enumerate(unit.guns):
            if gun.reloadable:
                yield MenuEntry(
                    f"reload-{gun.key}", f"Reload the {gun.name}", partial(actions.reload, ref, unit, index)
                )
            elif gun.thrown:
                yield MenuEntry(
                    f"recover-{gun.key}", f"Recover the {gun.name}", partial(actions.recover, ref, unit, index)
                )
        if unit.entangled:
            run_free = partial(actions.break_free, ref, unit, ledger.commands)
            yield MenuEntry("break-free", "Break free", run_free, f"Piloting must beat {unit.entangled[1]}.")
        if actions.can_focus(unit):
            yield MenuEntry("focus", "Use the neural net", partial(actions.focus, ref, unit), "+1 Maneuver this round.")
        if actions.can_stabilize(unit):
            yield MenuEntry("stabilize", "Set the Stabilizer Mount", partial(actions.stabilize, ref, unit))

    def _more(self) -> None:
        entries = [*self._declarations(), *(self._rare_actions() if self._unit.actions else ()), *self._mishaps()]
        choose(self._ref, f"What else does {self._unit.name} do?", [*entries, BACK._replace(group="Or")], self._unit.id)

    def _declarations(self) -> Iterator[MenuEntry]:
        unit, command = self._unit, self._army.command
        entry = partial(MenuEntry, group="Declare")
        if not unit.evading and unit.controlled:
            if unit.extra_actions < MOST_EXTRA_ACTIONS:
                yield entry("extra", "An extra action", self._extra, "-1 to all its action rolls this round.")
            if command.reaches(unit):
                yield entry("bought", "An extra action, for a command point", self._bought, f"{command.points} left.")
            if unit.can_evade:
                yield entry("evade", "Evade", self._evade, "No actions, and +3 to defense this round.")
        if command.reaches(unit):
            yield entry("point", "Spend a command point", self._point, "To act out of sequence, or for an about-face.")

    def _rare_actions(self) -> Iterator[MenuEntry]:
        ref, ledger, unit = self._ref, self._ledger, self._unit
        entry = partial(MenuEntry, group="For an action")
        yield from (each._replace(group="For an action") for each in ElectronicsMenu(ref, ledger, unit).entries())
        if crew.can_get_out(unit):
            detail = f"They leave it to {crew.left_to(unit)}."
            yield entry("crew-out", "The crew get out", partial(crew.get_out, ref, unit), detail)
        yield entry("other", "Stand by, or any other action", self._other)
        for wreck in (wreck for wreck in ledger.units() if wreck.fate is not CombatStatus.GONE):
            for index in actions.salvage(unit, wreck):
                gun, run = wreck.guns[index], partial(actions.pick_up, ref, unit, wreck, index)
                yield entry(f"take-{wreck.id}-{gun.key}", f"Pick up {wreck.name}'s {gun.name}", run)
        for kind in dict.fromkeys(self._army.strikes):
            if not strike_problem(kind, unit, self._army.units):
                ecm = ledger.ecm_against(unit.side)
                detail = "In step 4, with a line of sight." + (f" The call must beat ECM of {ecm}." if ecm else "")
                yield entry(kind, f"Call an {kind.label.lower()}", partial(self._aim_strike, kind), detail)

    def _mishaps(self) -> Iterator[MenuEntry]:
        unit = self._unit
        if unit.speed is SpeedBand.TOP:
            turn = partial(turn_tightly, self._ref, unit, self._ledger.commands)
            odds = odds_to_beat(tight_turn_check(unit), TIGHT_TURN_THRESHOLD, "Makes the half turn", "Stops")
            detail = f"Piloting must beat {TIGHT_TURN_THRESHOLD}."
            yield MenuEntry("turn", "Turn about at Top speed", turn, detail, "Or", odds=odds)
        leave = partial(put_out, self._ref, unit, "{} is off the table.", CombatStatus.GONE)
        yield MenuEntry("leave", "Take it off the table", leave, "It has fled, or sunk.", "Or")

    def _extra(self) -> None:
        self._unit.declare(extra_actions=1)
        note(self._ref, self._unit, "{} declares an extra action, and rolls at -{}.", self._unit.extra_actions)

    def _bought(self) -> None:
        self._unit.gain_actions(1)
        self._point("on another action")

    def _point(self, buys: str = "on its place in the sequence or its facing") -> None:
        spend_point(self._ref, self._army.command, self._unit, buys)

    def _evade(self) -> None:
        self._unit.declare(evading=True)
        note(self._ref, self._unit, "{} evades.", tag="Evades")

    def _other(self) -> None:
        self._unit.spend_action()
        note(self._ref, self._unit, "{} spends an action.")

    def _aim_strike(self, kind: StrikeType) -> None:
        if kind is StrikeType.ARTILLERY:
            under = PickUnits('Who is in the area, 1" across?', self._ledger.in_the_open(), 0, 99)
            self._strike(kind, *self._ref.ask(TABLE, under))
            return
        ecm = self._ledger.ecm_against(self._unit.side)
        odds = partial(strike_odds, kind, self._unit, ecm=ecm, rulebook=self._ref.rulebook)
        entries = [
            MenuEntry(foe.id, foe.name, partial(self._strike, kind, foe), in_brief(foe), "", foe.id, odds(foe))
            for foe in self._ledger.foes(self._unit)
        ]
        choose(self._ref, f"Call the {kind.label.lower()} on whom?", [*entries, BACK], self._unit.id)

    def _strike(self, kind: StrikeType, *targets: Unit) -> None:
        ledger = self._ledger
        self._unit.spend_action()
        if not ElectronicsMenu(self._ref, ledger, self._unit).gets_through():
            return
        self._army.strikes.remove(kind)
        if barrage := call_strike(self._ref, kind, self._unit, targets, ledger.commands):
            ledger.zones.append(SaturatedArea(barrage, ledger.round + 1))
