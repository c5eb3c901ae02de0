"""Start a fight on foot or in space from the campaign, and apply its result."""

from collections.abc import Callable, Sequence
from copy import deepcopy

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight, joined
from sixfold.engine.rules.prompts import Odds
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.basics.hero_points import GroupPoints
from sixfold.games.xd6.basics.triage import Prognosis
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.members import pets_of
from sixfold.games.xd6.fights.state import Battlefield, FightState, Team
from sixfold.games.xd6.generators.travel import in_reach
from sixfold.games.xd6.hazards.perils import Air, Danger, Peril
from sixfold.games.xd6.mixed.state import MixedState
from sixfold.games.xd6.people.make_profiles import npc_profile
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import Profile, Tier
from sixfold.games.xd6.people.throws import skill_throw
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.space.fitting_out import carried_craft
from sixfold.games.xd6.space.starship import BattleStatus, ShipFate, SpaceState, Starship
from sixfold.games.xd6.tables.trade import Tenure, TradeTables
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.contacts import change_regard, collect_fee, fail_job
from sixfold.games.xd6.trade.company.crew import living, stations_of, worn
from sixfold.games.xd6.trade.company.crew_transfer import as_crew, as_team, crew_returns, fit_for_duty
from sixfold.games.xd6.trade.company.decisions import FIGHT, DilemmaChoice
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.ownership import SHIP_ID, acquire, debt, lose_ship, rebuild, vessel_of
from sixfold.games.xd6.trade.company.repairs import airlock_failures
from sixfold.games.xd6.trade.company.state import CREW, OTHERS, Account, AgendaItem, Stakes, TradingCompany
from sixfold.games.xd6.trade.company.stores import cast_off, spoil_stores
from sixfold.games.xd6.trade.encounters.trial_odds import health, odds_by_trial
from sixfold.games.xd6.vehicles.state import CrewedVehicle, VehicleFate

FIGHT_COST = 120_000  # what the bot would pay to keep out of a fight on foot
_BEATEN = 3  # house: enough regard to end any feud
_REBUILT_PERCENT = 25  # house: of its price, for a vehicle that was Knocked Out
_PODS = Source("Reaching an escape pod", provenance=Provenance.HOUSE)
_WRECKED = (ShipFate.KNOCKED_OUT, ShipFate.DESTROYED)


def gang_of(rules: Rulebook, gang: str) -> list[Profile]:
    return [npc_profile(rules.find(rules.npcs, name), rules) for name in rules.trade.house.gangs[gang]]


def spell_gang(tables: TradeTables, gang: str) -> str:
    names = tables.house.gangs[gang]
    return f"A fight with {joined(f'{names.count(name)} × {name}' for name in dict.fromkeys(names))}."


def fight_choice(
    ref: XD6Referee, firm: TradingCompany, label: str, gang: str, cost: float = FIGHT_COST, more: str = ""
) -> DilemmaChoice:
    rules = ref.rulebook
    detail = f"{spell_gang(rules.trade, gang)} {more}".strip()
    return DilemmaChoice(FIGHT, label, detail, cost, fight_odds(firm, rules, lambda: gang_of(rules, gang)))


def fight_odds(firm: TradingCompany, rules: Rulebook, foes: Callable[[], Sequence[Profile]]) -> Odds:
    return odds_by_trial(rules, lambda: _line_up(firm, "", foes()), lambda fight: team_health(fight.battle))


def team_health(battle: FightState) -> list[Prognosis | None]:
    return [health(each.prognosis, each.fate is Fate.DEAD) for each in battle.team(CREW).fighters]


def fight_gang(ref: XD6Referee, firm: TradingCompany, title: str, gang: str, stakes: Stakes) -> Fight:
    return fight_on_foot(ref, firm, title, gang_of(ref.rulebook, gang), stakes)


def fight_on_foot(ref: XD6Referee, firm: TradingCompany, title: str, foes: Sequence[Profile], stakes: Stakes) -> Fight:
    firm.stakes = stakes
    return _line_up(firm, title, foes)


def _line_up(firm: TradingCompany, title: str, foes: Sequence[Profile]) -> Fight:
    names = [foe.name for foe in foes]
    theirs = [Fighter.fresh(f"b{number}", OTHERS, foe, Tier.REGULAR) for number, foe in enumerate(foes, 1)]
    for index, fighter in enumerate(theirs):
        if names.count(fighter.name) > 1:
            fighter.name += f" {names[: index + 1].count(fighter.name)}"
    ours = as_team(firm, fit_for_duty(firm), fighting=True)
    ours.fighters += pets_of(ours.fighters)
    return Fight.between(title, [ours, Team(side=OTHERS, fighters=theirs, group=GroupPoints())], Battlefield())


def after_fight(ref: XD6Referee, firm: TradingCompany, fight: Fight) -> None:
    ours = fight.battle.team(CREW)
    crew_returns(ref, firm, ours.fighters, ours.group)
    for ride in fight.battle.vehicles if isinstance(fight.battle, MixedState) else ():
        if ride.side == CREW:
            settle_vehicle(ref, firm, ride)
    settle_stakes(ref, firm, fight.result == CREW)


def settle_vehicle(ref: Referee, firm: TradingCompany, car: CrewedVehicle) -> None:
    wrecked = car.fate in (VehicleFate.KNOCKED_OUT, VehicleFate.SUNK, VehicleFate.DESTROYED)
    rebuilding = percent_of(car.cost, _REBUILT_PERCENT)
    if car.name not in firm.story.vehicles:
        record_money(ref, firm, Account.SUNDRIES, -(car.cost if wrecked else car.bill), "Damage to a hired car")
    elif car.fate is VehicleFate.KNOCKED_OUT and firm.in_port and rebuilding <= firm.cash:
        record_money(ref, firm, Account.SUNDRIES, -rebuilding, "A workshop tows in and mends the {}", car)
    elif wrecked:
        firm.story.vehicles.remove(car.name)
        ref.say("The party's {} is a wreck.", car)
    else:
        record_money(ref, firm, Account.SUNDRIES, -car.bill, "Repairs to the {}", car)


def settle_stakes(ref: XD6Referee, firm: TradingCompany, won: bool) -> None:
    stakes, firm.stakes, firm.adventured = firm.stakes or Stakes(), None, True
    if firm.ending:
        return
    if not won:
        record_money(ref, firm, Account.TROUBLE, -stakes.forfeit, "The price of defeat")
        if stakes.job:
            fail_job(ref, firm, stakes.job)
        return
    record_money(ref, firm, Account.JOBS, stakes.reward, "Won by force")
    _note_outlawry(ref, firm, stakes)
    change_regard(ref, firm, stakes.enemy, _BEATEN)
    if stakes.job:
        collect_fee(ref, firm, stakes.job)
    if stakes.prize:
        acquire(ref, firm, stakes.prize)


def fight_in_space(
    ref: XD6Referee,
    firm: TradingCompany,
    foe: Starship,
    stakes: Stakes,
    surprise: str,
    fleeing: bool,
    glitch: bool = False,
) -> SpaceBattle:
    firm.stakes, members, ours = stakes, fit_for_duty(firm), deepcopy(firm.ship.craft)
    ours.crew, ours.stations = as_crew(members), stations_of(members)
    ours.group, ours.worn = replace(firm.group), worn(firm)
    ours.unnamed, ours.passengers = firm.hired_hands, sum(firm.manifest.passengers.values())
    ours.damage.casualties = min(ours.damage.casualties, ours.unnamed)
    ours.damage.passengers_hurt = min(ours.damage.passengers_hurt, ours.passengers)
    ours.has_route = bool(firm.bound_for)  # only a ship on its way out has one
    charged = firm.hour >= firm.charged_at or (firm.second_jump and ours.special(Move.SECOND_JUMP))
    ours.drive_ready = ours.has_route or bool(charged and _refuge(firm))
    ours.cargo = 100 if firm.lots or firm.manifest.freight else 0
    ours.first_shot, ours.glitch = sum(quirk.first_shot for quirk in firm.ship.quirks), -glitch
    docked = carried_craft(vessel_of(firm.ship.design, ref.rulebook), ours)
    return SpaceBattle(
        f"The {firm.name} against the {foe.name}",
        SpaceState([ours, foe], docked=docked),
        CREW if fleeing else "",
        surprise,
    )


def _refuge(firm: TradingCompany) -> str:
    """Where a route that is plotted under fire leads: the nearest port in reach, or failing that any star (house)."""
    stars = (leg.end for leg in in_reach(firm.chart, firm.world, firm.ship.drive))
    return next((star.hex for star in sorted(stars, key=lambda star: not star.population)), "")


def after_battle(ref: XD6Referee, firm: TradingCompany, battle: SpaceBattle) -> None:
    stakes, ours, craft = firm.stakes or Stakes(), battle.sky.ship(SHIP_ID), firm.ship.craft
    foe = next(ship for ship in battle.sky.ships if ship is not ours)
    firm.stakes, firm.adventured, house = None, True, ref.rulebook.trade.house
    holds = craft.damage.holds
    craft.damage, craft.torpedoes, craft.footing = replace(ours.damage, patched={}), ours.torpedoes, BattleStatus()
    firm.ship.lost = ours.fate in _WRECKED
    crew_returns(ref, firm, ours.crew, ours.group)
    if firm.ending:
        return
    if firm.ship.lost:
        theirs = not debt(firm.ship)  # or else the wreck goes to the insurer or the sponsor
        lose_ship(ref, firm)
        if ours.fate is ShipFate.KNOCKED_OUT:
            parts = percent_of(vessel_of(firm.ship.design, ref.rulebook).hull.cost, house.prize_percent)
            record_money(ref, firm, Account.JOBS, parts * theirs, "The {} is towed in and stripped", firm)
            _run_for_the_pods(ref, firm)
        return
    if ours.cargo < 100:
        lose_cargo(ref, firm, 100 - ours.cargo)
    if ours.damage.holds > holds:
        spoil_stores(ref, firm, 100 - ours.cargo)
    _count_lost_craft(ref, firm, battle)
    if ours.fate in (ShipFate.SURRENDERED, ShipFate.ADRIFT):
        yield_to(ref, firm, stakes)
        return
    _note_outlawry(ref, firm, stakes)
    if ours.fate is ShipFate.ESCAPED and ours.footing.ftl_turns and not firm.bound_for:
        firm.bound_for, firm.second_jump = _refuge(firm), firm.hour >= firm.charged_at
        firm.agenda = [AgendaItem.TRANSIT, AgendaItem.TRAFFIC, AgendaItem.LAND]
        cast_off(firm)
    if ours.fighting and foe.fate in (ShipFate.KNOCKED_OUT, ShipFate.SURRENDERED, ShipFate.ADRIFT):
        record_money(ref, firm, Account.JOBS, stakes.reward, "Salvage from the {}", foe)


def _count_lost_craft(ref: XD6Referee, firm: TradingCompany, battle: SpaceBattle) -> None:
    """Launched craft dock again, unless they were put out of the fight. The crews of those are lost with them."""
    ship = firm.ship
    for craft in battle.sky.ships:
        if craft.carrier == SHIP_ID and craft.fate not in (ShipFate.FIGHTING, ShipFate.ESCAPED):
            left = {hull.name: count for hull, count in vessel_of(ship.design, ref.rulebook).craft}
            left[craft.model] -= 1
            rebuild(ship, replace(ship.design, craft=left), ref.rulebook)
            ship.craft.damage.casualties += craft.unnamed
            ref.say("{} does not come back.", craft, weight=Weight.MAJOR)


def _run_for_the_pods(ref: Referee, firm: TradingCompany) -> None:
    """A ship that is Knocked Out has no life support. Those who fail a Physical throw are caught in it (house)."""
    people = (member.person for member in living(firm))
    throws = (
        skill_throw(firm.setting, each, Skill.PHYSICAL, _PODS, Activity.SPACE_WORK, vital=True) for each in people
    )
    slow = tuple(throw.who.name for throw in throws if not throw.run(ref))
    if airlock_failures(ref, firm, most=1):
        slow = tuple(member.person.name for member in living(firm))
    if slow:
        firm.perils.append(
            Peril(hazard=Danger.SUFFOCATION, name="No life support", air=Air.THIN, lasts="7 minutes", who=slow)
        )


def yield_to(ref: Referee, firm: TradingCompany, stakes: Stakes) -> None:
    """Surrender. Raiders empty the hold. The law takes the ship if it is stolen, and otherwise a fine."""
    if not stakes.lawless:
        lose_cargo(ref, firm, 100)
    elif firm.ship.tenure is Tenure.STOLEN:
        lose_ship(ref, firm)
    else:
        record_money(ref, firm, Account.TROUBLE, -stakes.forfeit, "A fine")
        firm.wanted = False


def lose_cargo(ref: Referee, firm: TradingCompany, percent: int) -> None:
    lost = percent_of(firm.manifest.freight, percent)
    firm.manifest.freight -= lost
    for lot in firm.lots:
        lost += (spaces := percent_of(lot.spaces, percent))
        lot.spaces -= spaces
    firm.lots = [lot for lot in firm.lots if lot.spaces]
    if lost:
        ref.say("Cargo lost: {} of the hold's spaces.", lost, weight=Weight.MAJOR)


def _note_outlawry(ref: Referee, firm: TradingCompany, stakes: Stakes) -> None:
    if stakes.lawless and not firm.wanted:
        firm.wanted = True
        ref.say("The crew is wanted by the law until it pays a fine.", weight=Weight.MAJOR)
