"""Start a hack, a car chase or a hazard from the campaign, and apply its result. When each comes up is a house rule."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.prompts import Odds
from sixfold.games.xd6.crews.hiring import CrewEntry, hire
from sixfold.games.xd6.hacking.goals import Action, HackGoal
from sixfold.games.xd6.hacking.hack import PLANNING, RESPONSE, Hack
from sixfold.games.xd6.hazards.ordeal import Ordeal, party_alone
from sixfold.games.xd6.people.clock import MINUTE
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.crew import living
from sixfold.games.xd6.trade.company.crew_transfer import as_crew, as_team, crew_returns, fit_for_duty
from sixfold.games.xd6.trade.company.state import CREW, OTHERS, CompanyMember, Stakes, TradingCompany
from sixfold.games.xd6.trade.encounters.fights import settle_stakes, settle_vehicle, team_health
from sixfold.games.xd6.trade.encounters.trial_odds import health, odds_by_trial
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.fitting_out import crewed_vehicle
from sixfold.games.xd6.vehicles.state import ChaseState, Stretch, VehicleFate

_HIRED, _THEIRS = "ground-car", "pickup-truck"
_WHEELMAN, _GUN = "Veteran Spacer", "General Purpose Machinegun"
_STREETS = {"Back streets": "Fences", "The bazaar": "Market stalls", "Port road": "Brick walls"}
_AT_THE_TERMINAL = PLANNING + 5 * MINUTE


def ordeal(ref: XD6Referee, firm: TradingCompany) -> Ordeal:
    perils, firm.perils = firm.perils, []
    return Ordeal.of(firm.title, as_team(firm, living(firm)), perils)


def after_ordeal(ref: XD6Referee, firm: TradingCompany, over: Ordeal) -> None:
    crew_returns(ref, firm, over.team.fighters, over.team.group)


def hack(
    firm: TradingCompany, rules: Rulebook, title: str, goals: Sequence[HackGoal], hacker: CompanyMember | None = None
) -> Hack:
    """A hack, by default by whoever is best at Technology, with enough time to plan one goal."""
    hacker = hacker or max(fit_for_duty(firm), key=lambda member: member.person.skill(Skill.TECHNOLOGY))
    return Hack(title, party_alone(as_team(firm, [hacker])), list(goals), _AT_THE_TERMINAL, RESPONSE)


def any_hack(ref: XD6Referee, firm: TradingCompany, hacker: CompanyMember | None = None) -> Hack:
    """A hack with one optional goal of each kind. A human referee starts it, and says what each goal is worth."""
    goals = [HackGoal(id=action.value, name=action.label, action=action, optional=True) for action in Action]
    return hack(firm, ref.rulebook, f"A system on {firm.world.name}", goals, hacker)


def hack_odds(firm: TradingCompany, rules: Rulebook, goal: HackGoal) -> Odds:
    return odds_by_trial(rules, lambda: hack(firm, rules, "", [goal]), lambda scene: team_health(scene.battle))


def after_hack(ref: XD6Referee, firm: TradingCompany, over: Hack) -> None:
    crew_returns(ref, firm, [over.hacker], over.battle.group(over.hacker))
    settle_stakes(ref, firm, over.won)


def chase(firm: TradingCompany, rules: Rulebook, title: str, gang: str) -> Chase:
    """The crew flees in a hired car, with its best driver at the wheel. The gang has a driver and a gun truck."""
    car, truck = rules.vehicles[_HIRED], rules.vehicles[_THEIRS]
    riders = sorted(fit_for_duty(firm), key=lambda member: -member.person.skill(Skill.VEHICLES))[
        : car.crew + car.passengers
    ]
    ours = crewed_vehicle(car, "car", "Hired car", as_crew(riders), rules)
    ours.group = replace(firm.group)
    names = (_WHEELMAN, *rules.trade.house.gangs[gang])[: truck.crew + truck.passengers]
    foes = [
        hire(CrewEntry(name=f"{npc} {n}", npc=npc), f"b{n}", OTHERS, OTHERS, rules).person
        for n, npc in enumerate(names, 1)
    ]
    rides = [ours, crewed_vehicle(truck, "truck", "Pursuers", foes, rules, [rules.find(rules.weapons, _GUN)])]
    return Chase(title, ChaseState(rides=rides, route=streets(rules), quarry=CREW))


def streets(rules: Rulebook) -> list[Stretch]:
    obstacles = {name: rules.find(rules.craft.obstacles, obstacle) for name, obstacle in _STREETS.items()}
    return [Stretch(name=name, obstacle=each.name, av=each.av) for name, each in obstacles.items()]


def any_chase(ref: XD6Referee, firm: TradingCompany) -> Chase:
    rules, firm.stakes = ref.rulebook, Stakes()
    return chase(firm, rules, f"A chase on {firm.world.name}", ref.consult(rules.trade.house.opposition))


def chase_odds(firm: TradingCompany, rules: Rulebook, gang: str) -> Odds:
    return odds_by_trial(
        rules,
        lambda: chase(firm, rules, "", gang),
        lambda scene: [health(hand.prognosis, hand.dead) for hand in scene.road.rides[0].crew],
    )


def after_chase(ref: XD6Referee, firm: TradingCompany, over: Chase) -> None:
    car = over.road.rides[0]
    crew_returns(ref, firm, car.crew, car.group)
    settle_vehicle(ref, firm, car)
    settle_stakes(ref, firm, car.fate is VehicleFate.ESCAPED)
