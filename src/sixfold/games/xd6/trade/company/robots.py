"""The crew's robots between scenes: repairs, and an Artificial Intelligence's new Ranks."""

import re

from msgspec.structs import replace

from sixfold.dice.rolls import total
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.characters.training import HIGHEST_SKILL, ranks_gained
from sixfold.games.xd6.designs.character import Advance, Gain
from sixfold.games.xd6.people import clock
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.robot_care import (
    REPAIR,
    inoperable,
    needs_repair,
    repair_price,
    repair_robot,
    repair_time,
)
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.robots.build import YEARLY_MAINTENANCE
from sixfold.games.xd6.robots.experience import robot_talents
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.crew import best_throw, living, rebuild_sheet, set_skill, up_and_about
from sixfold.games.xd6.trade.company.decisions import DilemmaChoice, PortOrder, decide, throw_odds
from sixfold.games.xd6.trade.company.ledger import duration, record_money
from sixfold.games.xd6.trade.company.state import Account, CompanyMember, TradingCompany

_USUAL_ROLL = 7
_SERVICE = Source("Hours to service the robots")


class RepairRobot(PortOrder):
    verb = "repair-robot"
    robot: Person

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list["RepairRobot"]:
        damaged = (member.person for member in living(firm) if needs_repair(member.person))
        affordable = (robot for robot in damaged if repair_price(robot, _USUAL_ROLL) <= firm.cash)
        return [cls(firm, rules, robot) for robot in affordable if up_and_about(firm)]

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.robot.id}"

    def throw(self) -> Throw:
        return best_throw(self.firm, Skill.TECHNOLOGY, REPAIR, (Activity.REPAIR, Activity.ELECTRONICS))

    def option(self) -> Option:
        robot = self.robot
        detail = (
            f"{'3d6 hours' if inoperable(robot) else 'A few minutes'}, and 2d6 × {credits(repair_price(robot, 1))}."
        )
        return Option(f"Repair {robot.name}", detail, odds=throw_odds(self.throw(), "Mended", "Not yet"), group="Crew")

    def carry_out(self, ref: XD6Referee) -> None:
        rounds = repair_time(ref, self.robot)
        price = repair_robot(ref, self.robot, self.throw())
        record_money(ref, self.firm, Account.SUNDRIES, -price, "Repairs to {}", self.robot.name)
        pass_time(ref, self.firm, -(-rounds // clock.HOUR))


def tend_robots(ref: XD6Referee, firm: TradingCompany) -> bool:
    """Pay for parts that were used in a scene, and see to any service or Rank that is due. Returns whether one was."""
    if firm.robots_due and firm.in_port and firm.world.tech_age.has(TechAge.EARLY_ATOMIC):
        _service(ref, firm)
        return True
    for member in firm.crew:
        robot = member.person
        record_money(ref, firm, Account.SUNDRIES, -robot.parts_owed, "Repairs to {}", robot.name)
        robot.parts_owed = 0
        if member.robot and not robot.dead and ranks_gained(member.robot.xp) > len(member.robot.advances):
            _advance(ref, member)
            return True
    return False


def _service(ref: XD6Referee, firm: TradingCompany) -> None:
    firm.robots_due = False
    if robots := sum(member.person.profile.machine is not None for member in living(firm)):
        hours, cost = ref.roll(total(2), _SERVICE, firm), robots * YEARLY_MAINTENANCE // 2
        record_money(ref, firm, Account.SUNDRIES, -cost, "Servicing the robots, in {}", duration(hours))
        pass_time(ref, firm, hours)


def _advance(ref: XD6Referee, member: CompanyMember) -> None:
    design, robot = member.robot, member.person
    assert design
    skills = sorted((s for s in Skill if robot.skill(s) < HIGHEST_SKILL), key=lambda skill: -robot.skill(skill))
    gains = [Advance(Gain.SKILL, skill.label) for skill in skills]
    gains += [Advance(Gain.TALENT, name) for name in robot_talents(ref.rulebook) if name not in robot.profile.owned]
    keyed = {"-".join([gain.gain.value, *re.findall(r"\w+", gain.name.lower())]): gain for gain in gains}
    ways = [DilemmaChoice(key, gain.name, f"A {gain.gain.value}.", 0) for key, gain in keyed.items()]
    chosen = keyed[decide(ref, f"{robot.name} has a new Rank. What does it gain?", "", ways)]
    member.robot = replace(design, advances=(*design.advances, chosen))
    rebuild_sheet(member, ref.rulebook)
    if chosen.gain is Gain.SKILL:
        set_skill(robot, skill := Skill.named(chosen.name), robot.skill(skill) + 1)
    ref.say("{} rises in Rank, and gains {}.", robot, chosen.name, weight=Weight.MAJOR)
