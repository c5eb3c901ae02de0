"""Into a hazard, a hack or a chase, and back again. When each comes up is a house rule."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.prompts import Odds
from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.crews.hiring import Hired, Person, hire
from sixfold.games.xd6.hacking.hack import PLANNING, RESPONSE, Action, Goal, Hack
from sixfold.games.xd6.hazards.ordeal import Ordeal, alone
from sixfold.games.xd6.hazards.perils import MINUTE
from sixfold.games.xd6.rulebook import Rulebook, book
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.clashes import settle_stakes, team_health
from sixfold.games.xd6.trade.crew import living
from sixfold.games.xd6.trade.firm import CREW, DAY, OTHERS, Account, Firm, Member, Stakes
from sixfold.games.xd6.trade.ledger import enter
from sixfold.games.xd6.trade.lending import as_hand, as_team, crew_returns, team_returns, turn_out
from sixfold.games.xd6.trade.rehearsal import health, rehearse
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.fitting_out import crewed_ride
from sixfold.games.xd6.vehicles.ride import Fate, Road, Stretch

_HIRED, _THEIRS = "ground-car", "pickup-truck"
_WHEELMAN, _GUN = "Veteran Spacer", "General Purpose Machinegun"
_STREETS = {"Back streets": "Fences", "The bazaar": "Market stalls", "Port road": "Brick walls"}
_AT_THE_TERMINAL = PLANNING + 5 * MINUTE


def ordeal(ref: Referee, firm: Firm) -> Ordeal:
    perils, firm.perils = firm.perils, []
    members = living(firm)
    rads = {member.hand.id: member.rads for member in members}
    return Ordeal.of(f"The crew of the {firm.name}", as_team(firm, members, book(ref)), perils, rads)


def after_ordeal(ref: Referee, firm: Firm, over: Ordeal) -> None:
    for member in living(firm):
        member.rads = over.cases[member.hand.id].rads
    team_returns(ref, firm, over.team)


def hack(firm: Firm, rules: Rulebook, title: str, goals: Sequence[Goal]) -> Hack:
    """The best at Technology has a terminal, and time to plan one hack."""
    hacker = max(turn_out(firm), key=lambda member: member.hand.skill(Skill.TECHNOLOGY))
    return Hack(title, alone(as_team(firm, [hacker], rules)), list(goals), _AT_THE_TERMINAL, RESPONSE)


def any_hack(ref: Referee, firm: Firm) -> Hack:
    """For a referee, who says what each goal is worth."""
    goals = [Goal(id=action.value, name=action.label, action=action, optional=True) for action in Action]
    return hack(firm, book(ref), f"A system on {firm.world.name}", goals)


def hack_odds(firm: Firm, rules: Rulebook, goal: Goal) -> Odds:
    return rehearse(rules, lambda: hack(firm, rules, "", [goal]), lambda scene: team_health(scene.battle))


def after_hack(ref: Referee, firm: Firm, over: Hack) -> None:
    team_returns(ref, firm, over.battle.team(CREW))
    settle_stakes(ref, firm, over.won)


def chase(firm: Firm, rules: Rulebook, title: str, gang: str) -> Chase:
    """The crew flees in a hired car, with its best driver at the wheel. The gang has a driver and a gun truck."""
    car, truck = rules.vehicles[_HIRED], rules.vehicles[_THEIRS]
    riders = sorted(turn_out(firm), key=lambda member: -member.hand.skill(Skill.VEHICLES))[: car.crew + car.passengers]
    ours = crewed_ride(car, "car", "Hired car", [_rider(firm, member, rules) for member in riders], rules)
    ours.group = replace(firm.group)
    names = (_WHEELMAN, *rules.trade.house.gangs[gang])[: truck.crew + truck.passengers]
    foes = [hire(Person(name=f"{npc} {n}", npc=npc), f"b{n}", OTHERS, OTHERS, rules) for n, npc in enumerate(names, 1)]
    obstacles = {name: rules.find(rules.craft.obstacles, obstacle) for name, obstacle in _STREETS.items()}
    route = [Stretch(name=name, obstacle=each.name, av=each.av) for name, each in obstacles.items()]
    rides = [ours, crewed_ride(truck, "truck", "Pursuers", foes, rules, [rules.find(rules.weapons, _GUN)])]
    return Chase(title, Road(rides=rides, route=route, quarry=CREW))


def _rider(firm: Firm, member: Member, rules: Rulebook) -> Hired:
    person = Person(name=member.hand.name, character=member.character, npc=member.npc)
    return Hired(as_hand(firm, member), member.training, hire(person, "", CREW, CREW, rules).kit)


def any_chase(ref: Referee, firm: Firm) -> Chase:
    rules, firm.stakes = book(ref), Stakes()
    return chase(firm, rules, f"A chase on {firm.world.name}", ref.consult(rules.trade.house.opposition))


def chase_odds(firm: Firm, rules: Rulebook, gang: str) -> Odds:
    return rehearse(
        rules,
        lambda: chase(firm, rules, "", gang),
        lambda scene: [health(hand.prognosis, hand.dead) for hand in scene.road.rides[0].crew],
    )


def after_chase(ref: Referee, firm: Firm, over: Chase) -> None:
    car = over.road.rides[0]
    crew_returns(ref, firm, car)
    firm.rested_at = firm.hour + DAY
    wrecked = car.fate in (Fate.KNOCKED_OUT, Fate.SUNK, Fate.DESTROYED)
    enter(ref, firm, Account.SUNDRIES, -(car.cost if wrecked else car.bill), "Damage to a hired car")
    settle_stakes(ref, firm, car.fate is Fate.ESCAPED)
