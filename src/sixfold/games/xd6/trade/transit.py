"""From star to star (FTL Travel)."""

from sixfold.dice.rolls import D6, D66, total
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.generators.travel import parsecs
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import Body
from sixfold.games.xd6.people.throws import skill_throw
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.space.damage import system_hit
from sixfold.games.xd6.space.starship import STATES
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.tables.trade import Mishap
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.calendar import pass_minutes, pass_time, settle
from sixfold.games.xd6.trade.company.crew import best_throw, living, replace_the_dead
from sixfold.games.xd6.trade.company.ledger import Arrived, duration, record_money
from sixfold.games.xd6.trade.company.ports import call_at_port
from sixfold.games.xd6.trade.company.repairs import airlock_failures, damage, disable, flies, maneuvers
from sixfold.games.xd6.trade.company.shipping import (
    deliver,
    open_market,
    trip_hours,
)
from sixfold.games.xd6.trade.company.state import DAY, MONTH, WEEK, Account, AgendaItem, TradingCompany
from sixfold.games.xd6.trade.company.stores import take_stock
from sixfold.inputs.names import fold

_DRIVE, _RESTORE = Source("Tending the drive"), Source("Restoring the transit")
_NAUSEA = Source("FTL nausea")
_SICK_FOR = Source("Hours of sickness")
_FAULT = Source("Is it a mishap?", rows={2: "A mishap"})
_LATE, _ASTRAY, _SYSTEMS = Source("Months late"), Source("Parsecs astray"), Source("Systems hit")
_FRAGILE: list[System] = [system for system in System if system is not System.HULL]
_LEAK = Peril(hazard=Danger.RADIATION, name="A reactor leak", source="Minor reactor leak", lasts="2 hours")  # house
_MOST_SURGES = 500  # rolls, in case house rules leave too few systems on the table
_UNJAMMING = 60  # house: the minutes that each failure at an airlock wastes
_MOST_TRIES = 10  # house: by then even a hopeless navigator has muddled through


def drive_fails(ref: Referee, firm: TradingCompany) -> bool:
    throw = best_throw(firm, Skill.TECHNOLOGY, _DRIVE, Activity.FTL)
    if _sickens(ref, firm, throw.who):
        throw = best_throw(firm, Skill.TECHNOLOGY, _DRIVE, Activity.FTL, ("Nausea", -1))
    if throw.run(ref):
        return False
    return firm.interference or ref.roll(total(2), _FAULT, firm) == 2


def _sickens(ref: Referee, firm: TradingCompany, person: Person) -> bool:
    """Whether a quirk of the drive makes the person sick as the transit begins."""
    if person.profile.body is Body.ROBOT or not any(quirk.sickens for quirk in firm.ship.quirks):
        return False
    if sick := not skill_throw(firm.setting, person, Skill.PHYSICAL, _NAUSEA).run(ref):
        ref.say("The drive makes {} sick for {}.", person, duration(ref.roll(D6, _SICK_FOR, person)))
    return sick


def transit(ref: XD6Referee, firm: TradingCompany) -> None:
    origin, goal = firm.world, firm.star(firm.bound_for)
    if not flies(firm):
        firm.bound_for, firm.agenda = "", []
        ref.say("The {} cannot make the transit, and is brought back to {}.", firm, origin)
        return
    hours = firm.ship.drive.transit(parsecs(origin, goal)) * DAY
    if any(quirk.sickens for quirk in firm.ship.quirks):
        engineer = best_throw(firm, Skill.TECHNOLOGY, _DRIVE, Activity.FTL).who
        for member in (each for each in living(firm) if each.person is not engineer):
            _sickens(ref, firm, member.person)
    mishap = ref.consult(ref.rulebook.trade.mishap, firm) if drive_fails(ref, firm) else None
    firm.interference = False
    if mishap:
        ref.say("An FTL mishap. {}.", mishap, weight=Weight.MAJOR)
        end, hours = _suffer(ref, firm, mishap, goal, hours)
    else:
        end = goal
    ref.say("The transit takes {}.", duration(hours))
    pass_time(ref, firm, hours)
    firm.at, firm.bound_for, firm.flown = end.hex, "", True
    firm.course = firm.course[1:] if firm.course[:1] == [end.hex] else []
    firm.charged_at = firm.hour + firm.ship.drive.recharge * DAY
    ref.tell(Arrived(firm.hour, end.name, end.hex, origin.hex))


def _suffer(ref: XD6Referee, firm: TradingCompany, mishap: Mishap, goal: World, hours: int) -> tuple[World, int]:
    """Apply a mishap. Returns the world where the ship comes out, and the hours that the transit takes."""
    others = [star for star in firm.stars if star.hex != firm.at]
    if mishap is Mishap.SHORT:
        _wreck(ref, firm, ref.roll(D6, _SYSTEMS, firm), disabled=False)
        _wreck(ref, firm, 1, disabled=True)
        if firm.ship.craft.works(System.POWER_PLANT):
            return min(others, key=lambda star: parsecs(firm.world, star)), hours
        mishap = Mishap.FLUNG
    if mishap is Mishap.FLUNG:
        months, astray = ref.roll(total(1, 6), _LATE, firm), ref.roll(D66, _ASTRAY, firm)
        if firm.stocked_at is not None:  # house: the lost months cost no stores
            firm.stocked_at += months * MONTH
        for system in _surges(ref, firm):
            _strike(ref, firm, system, disabled=True)
        return min(others, key=lambda star: abs(parsecs(firm.world, star) - astray)), hours + months * MONTH
    if mishap is Mishap.ROUGH:
        _wreck(ref, firm, 1, disabled=True)
    if mishap is Mishap.OFF_COURSE:
        hours += WEEK * navigation_tries(ref, firm, _RESTORE)
    return goal, hours * (2 if mishap is Mishap.SLOW else 1)


def _wreck(ref: Referee, firm: TradingCompany, count: int, disabled: bool) -> None:
    left = list(_FRAGILE)
    for _ in range(min(count, len(left))):
        _strike(ref, firm, left.pop(ref.draw(len(left))), disabled)


def _surges(ref: XD6Referee, firm: TradingCompany) -> list[System]:
    """1d6+3 different systems, from the Regular Damage table. Any other result is rolled again (house)."""
    count, found = ref.roll(total(1, 3), _SYSTEMS, firm), list[System]()
    if count >= len(_FRAGILE):
        return _FRAGILE
    for _ in range(_MOST_SURGES):
        system = system_hit(ref, firm.ship.craft, ref.consult(ref.rulebook.craft.ship_regular, firm))
        found += [system] if system and system not in found else []
        if len(found) == count:
            break
    return found


def _strike(ref: Referee, firm: TradingCompany, system: System, disabled: bool) -> None:
    (disable if disabled else damage)(firm, system)
    ref.say("{}: {}.", system, STATES[firm.ship.craft.state(system)].lower())
    if system is System.POWER_PLANT:
        firm.perils.append(_LEAK)


def weak_well(world: World, rules: Rulebook) -> bool:
    """Whether its system has no true star. No port sells a route to one (house)."""
    return any(fold(tag) in map(fold, rules.trade.weak_wells) for tag in world.tags)


def navigation_tries(ref: XD6Referee, firm: TradingCompany, why: Source) -> int:
    faint = ("Weak gravity well", -weak_well(firm.star(firm.bound_for), ref.rulebook))
    throw = best_throw(firm, Skill.VEHICLES, why, Activity.NAVIGATION, faint)
    return next((tries for tries in range(1, _MOST_TRIES) if throw.run(ref)), _MOST_TRIES)


def land(ref: XD6Referee, firm: TradingCompany) -> None:
    hours = trip_hours(ref, firm, ref.rulebook.trade.trips["moon"])
    ref.say("The run in to {} takes {}{}.", firm.world, duration(hours), "" if maneuvers(firm) else ", under tow")
    pass_time(ref, firm, hours)
    pass_minutes(ref, firm, _UNJAMMING * airlock_failures(ref, firm, _MOST_TRIES))
    if not firm.ending:
        make_port(ref, firm)


def make_port(ref: XD6Referee, firm: TradingCompany) -> None:
    if firm.in_port:
        call_at_port(ref, firm)
    take_stock(ref, firm)
    if firm.in_port and not firm.ship.lands:
        record_money(ref, firm, Account.SUNDRIES, -ref.rulebook.hulls["small"].monthly // 4, "A hired shuttle")
    deliver(ref, firm)
    settle(ref, firm)
    open_market(ref, firm)
    if firm.in_port:
        replace_the_dead(ref, firm)
        firm.agenda += [AgendaItem.ASHORE, AgendaItem.ARRIVAL]
    else:
        ref.say("Nobody lives here.")
