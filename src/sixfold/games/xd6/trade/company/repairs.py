"""Mending the ship, and keeping it fuelled and armed (Ship Damage and Repairs; Refueling)."""

from typing import Self

from sixfold.dice.rolls import chance, total
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits, pool
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, State
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.people.person import WHOLE_FIGHT
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.space.starship import DAMAGED, DESTROYED, DISABLED, STATES
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.tables.trade import RepairCost, Tenure
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.calendar import pass_time, settle
from sixfold.games.xd6.trade.company.crew import best_throw, living
from sixfold.games.xd6.trade.company.decisions import PortOrder, throw_odds
from sixfold.games.xd6.trade.company.ledger import duration, record_money
from sixfold.games.xd6.trade.company.state import DAY, Account, TradingCompany

REPLACEMENT_TIMES = 5
_TIRING_HOURS = 10
_REPAIR, _TIME, _COST = Source("Repair"), Source("Repair time"), Source("Repair cost")
_SKIM, _SKIM_DAYS = Source("Skimming fuel", provenance=Provenance.HOUSE), Source("Days to refuel")
_AIRLOCK = Source("A sticking airlock")
_SKIMMERS = {"Pilot", "Roughneck"}


def maneuvers(firm: TradingCompany) -> bool:
    """Whether the ship can move inside a system. Its engines need no power plant."""
    return firm.ship.craft.works(System.ENGINE)


def flies(firm: TradingCompany) -> bool:
    """Whether the ship is fit for a voyage."""
    return firm.ship.craft.works(System.ENGINE, System.POWER_PLANT)


def disable(firm: TradingCompany, system: System) -> None:
    craft = firm.ship.craft
    least = max(craft.base_guns, 1) if system is System.WEAPONS else DISABLED
    craft.damage.hits[system] = max(craft.damage.hits.get(system, 0), least)


def damage(firm: TradingCompany, system: System) -> None:
    craft = firm.ship.craft
    if craft.state(system) < DISABLED:
        craft.damage.hits[system] = craft.damage.hits.get(system, 0) + 1


def airlock_failures(ref: Referee, firm: TradingCompany, most: int) -> int:
    """How many throws fail, up to `most`, before a ship with sticking airlocks gets one open."""
    if not (any(quirk.jams for quirk in firm.ship.quirks) and ref.roll(chance(2), _AIRLOCK, firm)):
        return 0
    throw = best_throw(firm, Skill.TECHNOLOGY, _AIRLOCK)
    failures = next((failed for failed in range(most) if throw.run(ref)), most)
    ref.say("The airlock sticks, and {} {}.", throw.who, "struggles with it" if failures else "frees it at once")
    return failures


class RepairSystem(PortOrder):
    verb = "repair"

    system: System

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list[Self]:
        """Only a yard has a new system to put in."""
        orders = (cls(firm, rules, system) for system, hits in firm.ship.craft.damage.hits.items() if hits > 0)
        return [order for order in orders if firm.in_port or order.state != DESTROYED]

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.system.value}"

    @property
    def state(self) -> int:
        return DESTROYED if self.system in self.firm.ship.condemned else self.firm.ship.craft.state(self.system)

    @property
    def row(self) -> RepairCost:
        rows = self.rules.trade.repairs[self.system.row]
        return rows.damaged if self.state == DAMAGED else rows.disabled or rows.damaged

    def throw(self) -> Throw:
        return best_throw(self.firm, Skill.TECHNOLOGY, _REPAIR, (Activity.REPAIR, self.system.technology))

    def option(self) -> Option:
        name, field = self.system.label, "" if self.firm.in_port else " Twice as long here, with no yard."
        if self.state == DESTROYED:
            return Option(f"Replace: {name}", f"{self.row} × {REPLACEMENT_TIMES}.{field}", group="Repairs")
        odds = throw_odds(self.throw(), "Mended", "Must be replaced" if self.state == DISABLED else "Try again")
        state = "a Breach" if self.system is System.HULL else STATES[self.state].lower()
        return Option(f"Repair: {name} ({state})", f"{self.row}.{field}", odds=odds, group="Repairs")

    def carry_out(self, ref: XD6Referee) -> None:
        firm, state, row = self.firm, self.state, self.row
        hours = ref.roll(pool(row.time).roll(), _TIME, firm) * row.hours * (1 if firm.in_port else 2)
        cost = ref.roll(pool(row.cost).roll(), _COST, firm) * row.credits
        cost *= REPLACEMENT_TIMES if state == DESTROYED else 1
        if easy := firm.ship.craft.special(Move.CHEAP_REPAIRS):
            cost = percent_of(cost, 100 - int(easy.amount))
        record_money(ref, firm, Account.REPAIRS, -cost, "{}, {} of work", self.system, duration(hours))
        if state == DESTROYED or self.throw().run(ref):
            self._restore(ref, state)
        elif state == DISABLED:
            firm.ship.condemned.append(self.system)
            ref.say("The repair fails. {}: it must be replaced.", self.system)
        else:
            ref.say("The repair fails.")
        worker = self.throw().who
        pass_time(ref, firm, hours)
        if hours > _TIRING_HOURS and not firm.in_port:
            worker.states[State.FATIGUED] = WHOLE_FIGHT
            ref.say("The long job leaves {} Fatigued.", worker)

    def _restore(self, ref: Referee, state: int) -> None:
        ship, system = self.firm.ship, self.system
        hits = ship.craft.damage.hits
        left = hits.pop(system, 0) - 1  # one Breach, or one die of Guns
        if state == DAMAGED and left > 0:
            hits[system] = left
        ship.condemned = [other for other in ship.condemned if other is not system]
        if System.HULL not in hits:
            ship.craft.damage.armor_rows_lost = 0
        ref.say("{}: {}.", system, "partly mended" if system in hits else "as good as new")


class RepairHold(RepairSystem):
    """A damaged hold is mended as a Breach is."""

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list[Self]:
        return [cls(firm, rules, System.HULL)] if firm.ship.craft.damage.holds else []

    @property
    def key(self) -> str:
        return f"{self.verb}-hold"

    @property
    def state(self) -> int:
        return DAMAGED

    def option(self) -> Option:
        return Option("Repair: the hold", f"{self.row}.", odds=super().option().odds, group="Repairs")

    def _restore(self, ref: Referee, state: int) -> None:
        self.firm.ship.craft.damage.holds -= 1
        ref.say("A tenth of the hold can be used again.")


class BuyTorpedoes(PortOrder):
    verb = "rearm"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return firm.ship.craft.torpedoes < firm.ship.design.torpedoes.carried and firm.cash > 0 and firm.in_port

    @property
    def cost(self) -> int:
        ship = self.firm.ship
        return (ship.design.torpedoes.carried - ship.craft.torpedoes) * self.rules.ship_mods["torpedoes"].unit_cost

    def option(self) -> Option:
        return Option("Replace spent torpedoes", credits(self.cost), group="Repairs")

    def carry_out(self, ref: XD6Referee) -> None:
        record_money(ref, self.firm, Account.REPAIRS, -self.cost, "Torpedoes")
        self.firm.ship.craft.torpedoes = self.firm.ship.design.torpedoes.carried


class SkimFuel(PortOrder):
    """Gather a month's propellant. A gas giant calls for a throw; mining ice does not (house)."""

    verb = "skim"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        if firm.skimmed or firm.ship.tenure is Tenure.SPONSORED or not flies(firm):
            return False
        return bool(firm.ship.craft.special(Move.MINE_FUEL)) or any(_SKIMMERS & set(m.training) for m in living(firm))

    def throw(self) -> Throw | None:
        mines = self.firm.ship.craft.special(Move.MINE_FUEL)
        topic = Activity.STUNT, Activity.SALVAGE
        return None if mines else best_throw(self.firm, Skill.VEHICLES, _SKIM, topic, ("Storms", -1))

    def option(self) -> Option:
        throw, saved = self.throw(), credits(self.firm.ship.bills[Account.PROPELLANT])
        odds = throw_odds(throw, "Tanks full", "Engine damaged") if throw else None
        label = "Refuel at a gas giant" if throw else "Mine ice for fuel"
        return Option(label, f"1d6+1 days. Saves this month's propellant, {saved}.", odds=odds, group="Work")

    def carry_out(self, ref: XD6Referee) -> None:
        firm, throw = self.firm, self.throw()
        hours = ref.roll(total(1, 1), _SKIM_DAYS, firm) * DAY
        if throw and not throw.run(ref):
            damage(firm, System.ENGINE)
            ref.say("After {} the {} is back with dry tanks and a damaged engine.", duration(hours), firm)
        else:
            firm.skimmed = True
            ref.say("The {} fills its own tanks, in {}.", firm, duration(hours))
        pass_time(ref, firm, hours)
        settle(ref, firm)
