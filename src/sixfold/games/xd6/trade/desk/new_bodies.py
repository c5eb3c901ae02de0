"""Giving a mind a new body: a Modular Brain in a Shell, and Ghosting (Brain Modifications)."""

from abc import abstractmethod

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Odds, Option
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.triage import Injury
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.effects import special
from sixfold.games.xd6.catalogue.machines import BrainModification
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.crews.hiring import CrewEntry, rules_of
from sixfold.games.xd6.designs.character import Gain
from sixfold.games.xd6.designs.robot import Robot
from sixfold.games.xd6.people.robot_care import transfer_time
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.robots.build import BuiltRobot, build_robot
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.crew import best_throw, sign_on
from sixfold.games.xd6.trade.company.decisions import throw_odds
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import Account
from sixfold.games.xd6.trade.desk.actions import Fields, MemberAction, Values
from sixfold.games.xd6.trade.desk.fields import ChooseDesign, own_design
from sixfold.games.xd6.trade.desk.kit import afford, kit_of, with_more
from sixfold.inputs.errors import InputError, inside

_GHOSTING = Source("Copying a mind")
_PLAIN_BODY = Robot(chassis="Medium", locomotion="Two Legs", arms={"Humaniform Manipulator": 2})
_NO_MIND = Robot(chassis="")


def with_mind(body: Robot, mind: Robot) -> Robot:
    fields = ("name", "brain", "brain_modifications", "skills", "chips", "xp", "advances")
    return replace(body, tech_age=None, **{field: getattr(mind, field) for field in fields})


class _NewBody(MemberAction):
    group = "Character"

    @abstractmethod
    def _usual(self) -> tuple[str, Robot]:
        """The body that is on offer without a design from the library, and its description."""

    @abstractmethod
    def _mind(self) -> Robot: ...

    @abstractmethod
    def _price(self, machine: BuiltRobot) -> int: ...

    def fields(self) -> Fields:
        return {"design": ChooseDesign("The new body", {"usual": Option(self._usual()[0])}, library=["robot"])}

    def _built(self, design: Robot) -> BuiltRobot:
        return build_robot(design, rules_of(design, self.rules))

    def _robot(self, values: Values) -> BuiltRobot:
        with inside("design"):
            machine = self._built(with_mind(own_design(values["design"], Robot) or self._usual()[1], self._mind()))
            if machine.review.breaches:
                raise InputError(str(machine.review.breaches[0]))
        return machine

    def check(self, values: Values) -> None:
        machine, world = self._robot(values), self.firm.world
        if not world.tech_age.has(needed := self._built(with_mind(machine.design, _NO_MIND)).age):
            raise InputError(f"that body needs the {needed.label} age, which {world.name} has not reached", ("design",))
        afford(self.firm, self._price(machine))

    def outlook(self, values: Values) -> str:
        machine = self._robot(values)
        figures = f"Durability {machine.chassis.durability}, Protection {machine.protection}"
        return f"{credits(self._price(machine))}. {figures}."

    def _wake(self, machine: BuiltRobot) -> None:
        """The mind keeps its seat, its Hero Points and its skills as they are now."""
        member, old = self.member, self.member.person
        new = sign_on(CrewEntry(name=old.name, robot=machine.design), old.id, self.rules)
        new.person.player, new.person.hero_points = old.player, old.hero_points
        new.person.profile = replace(new.person.profile, skills=old.profile.skills, unskilled=old.profile.unskilled)
        member.person, member.training, member.character, member.robot = new.person, [], None, machine.design


class MoveBrain(_NewBody):
    verb, button = "body", "Move the brain"
    label, detail = "A new body", "The Modular Brain moves to a new body with a Shell, and the old one is scrapped."

    def suits(self) -> bool:
        return bool(self.member.robot and self.member.person.having(Move.MODULAR_BRAIN)) and self.firm.in_port

    def _mind(self) -> Robot:
        assert self.member.robot
        return self.member.robot

    def _usual(self) -> tuple[str, Robot]:
        design = self._mind()
        shells = () if self.member.person.having(Move.SHELL) else ("Shell",)
        return "One like its own, with a Shell", replace(design, upgrades=(*design.upgrades, *shells))

    def _price(self, machine: BuiltRobot) -> int:
        return self._built(with_mind(machine.design, _NO_MIND)).price

    def check(self, values: Values) -> None:
        if not special(self._robot(values).effects, Move.SHELL):
            raise InputError("that body has no Shell", ("design",))
        super().check(values)

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        machine = self._robot(values)
        record_money(ref, self.firm, Account.SUNDRIES, -self._price(machine), "A new body for {}", self.member.person)
        self._wake(machine)
        rounds = counted(transfer_time(ref, self.member.person), "round")
        ref.say("After {}, {} wakes in a new body.", rounds, self.member.person, weight=Weight.MAJOR)


class Ghost(_NewBody):
    verb, button = "ghost", "Copy the mind"
    label = "Ghosting"
    detail = "The mind is copied into a robot. It keeps its skills, and the talents that it gained by Rank."

    @property
    def _procedure(self) -> BrainModification:
        return self.rules.brain_mods["ghosting"]

    def suits(self) -> bool:
        outlook, firm = self.member.person.prognosis, self.firm
        dire = self.member.character and outlook and outlook.injury in (Injury.SEVERE, Injury.CRITICAL)
        return bool(dire) and firm.in_port and self._procedure.made_in(firm.world.tech_age)

    def _mind(self) -> Robot:
        hero, procedure = self.member.character, self._procedure
        assert hero
        return Robot(
            chassis="",
            name=self.member.person.name,
            brain=procedure.brains[0],
            brain_modifications=(procedure.name,),
            skills=hero.skills,
            xp=hero.xp,
            advances=tuple(each for each in hero.advances if each.gain in (Gain.SKILL, Gain.TALENT)),
        )

    def _usual(self) -> tuple[str, Robot]:
        return "Human-sized, with two legs and two hands", _PLAIN_BODY

    def _price(self, machine: BuiltRobot) -> int:
        return machine.price

    def _throw(self) -> Throw:
        rule = special(self._procedure.effects, Move.GHOSTING)
        return best_throw(self.firm, Skill.TECHNOLOGY, _GHOSTING, None, ("Ghosting", int(rule.amount) if rule else 0))

    def odds(self, values: Values) -> Odds:
        return throw_odds(self._throw(), "A new life", f"Only the fee of {credits(self._procedure.cost)} is lost")

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        firm, patient, machine = self.firm, self.member.person, self._robot(values)
        if not self._throw().run(ref):
            record_money(ref, firm, Account.SUNDRIES, -self._procedure.cost, "Ghosting fails for {}", patient)
            return
        record_money(ref, firm, Account.SUNDRIES, -machine.price, "Ghosting, and a body for {}", patient)
        for line in kit_of(self.member, self.rules):
            firm.story.stash = with_more(firm.story.stash, line)
        self._wake(machine)
        ref.say("{} wakes as a robot. Their kit is in the party's store.", patient, weight=Weight.MAJOR)
