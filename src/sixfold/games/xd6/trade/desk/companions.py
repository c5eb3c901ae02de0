"""Who travels with the party: the people they hire (Salaries), the allies they gain, and those who leave."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rulings.levers import Dial
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.entries import Npc, Wage
from sixfold.games.xd6.crews.hiring import CrewEntry
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.designs.robot import Robot
from sixfold.games.xd6.generators.names import person_name
from sixfold.games.xd6.people.make_profiles import npc_profile
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.adventures import Helper
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.background_rolls import background_referee
from sixfold.games.xd6.trade.company.crew import living, sign_on
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.records import record_joining
from sixfold.games.xd6.trade.company.state import CREW, Account, CompanyMember
from sixfold.games.xd6.trade.desk import cast
from sixfold.games.xd6.trade.desk.actions import Action, Desk, Fields, MemberAction, Values
from sixfold.games.xd6.trade.desk.fields import Choose, Text, keyed
from sixfold.games.xd6.trade.desk.heroes import pooled
from sixfold.games.xd6.trade.desk.kit import afford
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError

_MOST_COMPANIONS = 8
_DESIGNED = ("character", "robot")


class _Joining(Action):
    group = "The party"

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return bool(party := living(desk.firm)) and sum(each.wage is not None for each in party) < _MOST_COMPANIONS

    @property
    def _id(self) -> str:
        return f"c{self.firm.story.companions_made + 1}"

    def _check_name(self, name: str) -> None:
        if name in (each.person.name for each in self.firm.crew):
            raise InputError("give a name that nobody in the party has", ("name",))

    def _join(self, ref: XD6Referee, member: CompanyMember) -> None:
        self.firm.story.companions_made += 1
        self.firm.crew.append(member)
        record_joining(ref, self.firm, member)


class Hire(_Joining):
    verb, button = "hire", "Hire"
    label, detail = "Hire someone", "They are paid by the day, and throw and fight as one of the party."

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return desk.firm.in_port and super().possible(desk)

    def fields(self) -> Fields:
        def offer(wage: Wage) -> Option:
            pay = " / ".join(f"{each:,}" for each in wage.daily)
            return Option(wage.name, f"{self._helper(wage).skill.label} 0 / 1 / 2, for {pay} Cr a day")

        offers = {id: offer(each) for id, each in self.rules.wages.items()}
        return {
            "profession": Choose("Profession", offers),
            "level": Dial("Their level of skill", 0, 2, 1),
            "name": Text("Name, unless it is to be rolled", most=60),
        }

    def _helper(self, wage: Wage) -> Helper:
        return self.rules.adventures.helpers.get(wage.name, Helper(Skill.KNOWLEDGE))

    def _terms(self, values: Values) -> tuple[Npc, int]:
        """What they can do and bring, and their daily wage."""
        rules, wage = self.rules, self.rules.wages[values["profession"]]
        helper = self._helper(wage)
        kit = rules.find(rules.npcs, helper.kit).equipment if helper.kit else ()
        npc = Npc(name=wage.name, skills={helper.skill: values["level"]}, equipment=kit, provenance=wage.provenance)
        return npc, wage.daily[values["level"]]

    def check(self, values: Values) -> None:
        self._check_name(values["name"])
        afford(self.firm, self._terms(values)[1])

    def outlook(self, values: Values) -> str:
        npc, wage = self._terms(values)
        ((skill, level),) = npc.skills.items()
        return f"{skill.label} {level}, with {', '.join(npc.equipment) or 'no kit'}. {credits(wage)} a day from today."

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        (npc, wage), name = self._terms(values), values["name"] or person_name(background_referee(ref))
        person = Person.fresh(self._id, CREW, npc_profile(npc, self.rules), Tier.REGULAR, name)
        person.player = CREW
        self._join(ref, CompanyMember(person, [], wage=wage))
        record_money(ref, self.firm, Account.SALARIES, -wage, "The first day's wage of {}, {}", name, npc.name.lower())


class Recruit(_Joining):
    verb, button = "ally", "They join"
    label = "Add an ally"
    detail = "A character joins as a hero, and anyone else as an NPC. “The party together” plays them."

    def _entries(self) -> dict[str, tuple[Option, CrewEntry]]:
        entries = {}
        for each in (each for each in self.desk.secrets.cast if each.kind in _DESIGNED):
            if each.kind == "robot":
                entry = CrewEntry(robot=convert(each.design, Robot))
            else:
                entry = CrewEntry(character=convert(each.design, Character))
            entries[cast.cast_key(each)] = Option(each.name, group=cast.YOURS), entry
        for each in (each for each in self.desk.secrets.cast if each.kind in cast.ROLLED_PEOPLE):
            entry = CrewEntry(npc=cast.sample_for(each, self.rules))
            entries[cast.cast_key(each)] = Option(each.name, group=cast.YOURS), entry
        shelves = {"Sample NPCs": self.rules.npcs.values(), "Sample robots": self.rules.robots.values()}
        samples = ((title, each.name) for title, shelf in shelves.items() for each in shelf)
        return entries | keyed((name, (Option(name, group=title), CrewEntry(npc=name))) for title, name in samples)

    def fields(self) -> Fields:
        return {
            "ally": Choose("Who", {key: option for key, (option, _) in self._entries().items()}, library=_DESIGNED),
            "name": Text("Name, if another", most=60),
            "wage": Dial("A day's wage, in Credits", 0, 10**6, 0),
        }

    def _member(self, values: Values) -> tuple[CompanyMember, int]:
        """With the savings that they bring."""
        (option, entry), savings = self._entries()[values["ally"]], 0
        if entry.character:
            character, savings = pooled(entry.character, self.rules)
            entry = replace(entry, character=character)
        member = sign_on(replace(entry, name=values["name"] or option.label), self._id, self.rules)
        return replace(member, wage=values["wage"]), savings

    def check(self, values: Values) -> None:
        self._check_name(self._member(values)[0].person.name)

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        member, savings = self._member(values)
        self._join(ref, member)
        self.firm.group.points += member.person.hero
        record_money(ref, self.firm, Account.CAPITAL, savings, "{}'s savings", member.person)


class Leave(MemberAction):
    """Anyone may dismiss a hireling. It is for the referee to part with the others, and one hero always stays."""

    verb, group, button = "leave", "The party", "They leave"

    @classmethod
    def offers(cls, desk: Desk) -> Iterable[Self]:
        heroes = [each for each in living(desk.firm) if each.person.hero]
        free = (each for each in desk.firm.crew if any(hero is not each for hero in heroes))
        return [cls(desk, each) for each in free if desk.is_referee or each.wage]

    @property
    def label(self) -> str:
        return f"{self.member.person.name} leaves the party"

    @property
    def detail(self) -> str:
        seat = " Their player can build another." if self.member.person.id in self.firm.story.seats else ""
        return f"Their kit goes with them.{seat}"

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        firm, person = self.firm, self.member.person
        firm.crew = [each for each in firm.crew if each is not self.member]
        firm.story.calls = [call for call in firm.story.calls if call.who != person.id]
        ref.say("{} {}.", person, "is laid to rest" if person.dead else "leaves the party", weight=Weight.MAJOR)
