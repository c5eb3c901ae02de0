"""Lend the crew to a fight, chase, hack or hazard, and take them back afterwards."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight
from sixfold.games.xd6.basics.hero_points import GroupPoints
from sixfold.games.xd6.basics.triage import Injury, prognosis
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.state import Team
from sixfold.games.xd6.people.between_scenes import lend, take_back
from sixfold.games.xd6.people.person import Fate, Person
from sixfold.games.xd6.people.triage import nursed
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.crew import living, up_and_about
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import CREW, Account, CompanyMember, TraderEnding, TradingCompany


def fit_for_duty(firm: TradingCompany) -> list[CompanyMember]:
    """The crew who take part in a fight: those who are not recovering or, if nobody is fit, all who can move."""
    return [member for member in up_and_about(firm) if not member.person.prognosis] or up_and_about(firm)


def as_crew(members: Sequence[CompanyMember]) -> list[Person]:
    """For a fight aboard a ship or a vehicle, which has room for gear such as an Auto Doc."""
    return [lend(member.person, Person, encamped=True, fighting=True) for member in members]


def as_team(firm: TradingCompany, members: Sequence[CompanyMember], fighting: bool = False) -> Team:
    """A fight on foot is away from the ship and its heavy gear."""
    fighters = [lend(member.person, Fighter, encamped=not fighting, fighting=fighting) for member in members]
    return Team(side=CREW, fighters=fighters, group=replace(firm.group))


def crew_returns(ref: XD6Referee, firm: TradingCompany, people: Sequence[Person], group: GroupPoints) -> None:
    """Take the crew back from a scene. People that a referee added to it are ignored."""
    firm.group.points, lent = group.points, {person.id: person for person in people}
    for member in firm.crew:
        if person := lent.get(member.person.id):
            _returns(ref, firm, member, person)
    if not any(each.person.hero for each in living(firm)):
        firm.ending = TraderEnding.DEAD


def _returns(ref: XD6Referee, firm: TradingCompany, member: CompanyMember, lent: Person) -> None:
    before, dying = member.person.prognosis, lent.prognosis and lent.prognosis.injury is Injury.DEATH
    if dying and firm.ship.craft.special(Move.CRYO_BERTH) and not firm.ship.lost:
        ref.say("{} is rushed into a cryo-tube, and may yet live.", lent, weight=Weight.MAJOR)
        lent.fate, lent.wounds = Fate.DOWN, min(lent.wounds, lent.profile.wounds_survived)
        lent.prognosis = prognosis(ref, Injury.CRITICAL, lent.purse(firm.group), lent.skill(Skill.PHYSICAL))
    if member.unequipped:  # a format-1 scene was not told of these
        lent.scars, lent.rads = member.person.scars, max(lent.rads, member.person.rads)
    person = member.person = take_back(lent)
    for tank, _ in () if firm.ship.lost else person.having(Move.PROPELLANT):  # any ship refills it
        person.drained.pop(tank.source, None)
    if person.dead:
        ref.say("The crew mourns {}.", person, weight=Weight.MAJOR)
    elif (outlook := person.prognosis) and outlook.injury in (Injury.SEVERE, Injury.CRITICAL):
        more_days = outlook.days - (before.days if before else 0)
        if more_days > 0 and not nursed(firm.setting, person):
            cost = more_days * ref.rulebook.trade.house.care_a_day
            record_money(ref, firm, Account.SUNDRIES, -cost, "Medical care for {}", person)
