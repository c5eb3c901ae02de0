"""Joining the party, advancing, medicine and standards of living."""

from collections.abc import Iterable
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.tables import Source
from sixfold.engine.rulings.levers import Dial
from sixfold.games.xd6.basics.triage import Injury
from sixfold.games.xd6.catalogue.amounts import credits, pool
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.characters.training import HIGHEST_STARTING_SKILL, ranks_gained
from sixfold.games.xd6.crews.hiring import CrewEntry
from sixfold.games.xd6.designs.character import HUMAN, Character
from sixfold.games.xd6.people.between_scenes import lend
from sixfold.games.xd6.people.costs import offer_move
from sixfold.games.xd6.people.medicine import offer_surgery, speed_healing
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.triage import carers_of, nursed
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.crew import advance, living, sign_on, specialists
from sixfold.games.xd6.trade.company.crew_transfer import crew_returns
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.records import record_joining
from sixfold.games.xd6.trade.company.state import Account
from sixfold.games.xd6.trade.desk.actions import Action, Desk, Fields, MemberAction, Values
from sixfold.games.xd6.trade.desk.fields import Choose, Switch, Text, keyed
from sixfold.games.xd6.trade.desk.kit import afford, built
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside

_NONE = "none"
_DOCTOR = "doctor"
_LONGEST_DESIGN = 200_000


def pooled(character: Character, rules: Rulebook) -> tuple[Character, int]:
    """A design with no money left of its own, and the money that it had. A party keeps one purse (house)."""
    cash = max(built(character, rules).cash, 0)
    return replace(character, earned=character.earned - cash), cash


def _menu(entries: Iterable[Entry]) -> dict[str, Option]:
    def names(entry: Entry) -> list[str]:
        return [f"{entry.name} ({kind})" for kind in entry.varieties] or [entry.name]

    return keyed((name, Option(name, entry.text)) for entry in entries for name in names(entry))


class Join(Action):
    """For a seat that has no living character."""

    verb, group, button = "join", "The party", "Join the party"
    detail = "A human has 5 skill points, none above 3, and one talent. Some archetypes add a talent or powers."

    place: str

    @classmethod
    def offers(cls, desk: Desk) -> Iterable[Self]:
        taken = [each.person.id for each in living(desk.firm)]
        empty = (seat for seat in desk.firm.story.seats if seat not in taken)
        return [cls(desk, seat) for seat in empty if desk.is_referee or seat == desk.seat]

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.place}"

    @property
    def label(self) -> str:
        return f"Build a character for player {self.place[1:]}" if self.desk.is_referee else "Build your character"

    def fields(self) -> Fields:
        rules, none = self.rules, {_NONE: Option("None")}
        return {
            "name": Text("Name", most=60),
            "archetype": Choose("Archetype", _menu(rules.archetypes.values())),
            "species": Choose("Species", {"human": Option(HUMAN)} | _menu(rules.aliens.values())),
            "package": Choose("Equipment package", _menu(rules.packages.values()) | none),
            **{skill.value: Dial(skill.label, 0, HIGHEST_STARTING_SKILL, 0) for skill in Skill},
            "talent": Choose("Talent", none | _menu(rules.talents.values())),
            "second_talent": Choose("Second talent, if allowed", none | _menu(rules.talents.values())),
            "power": Choose("Power, if allowed", none | _menu(rules.powers.values())),
            **{
                f"{nth}_power": Choose(f"{nth.capitalize()} power, if allowed", none | _menu(rules.powers.values()))
                for nth in ("second", "third", "fourth")
            },
        }

    def _character(self, values: Values) -> Character:
        fields: dict[str, Any] = dict(self.fields())

        def chosen(*names: str) -> tuple[str, ...]:
            return tuple(fields[name].offers[values[name]].label for name in names if values[name] != _NONE)

        return Character(
            name=values["name"],
            archetype=chosen("archetype")[0],
            species=chosen("species")[0],
            skills={skill: values[skill.value] for skill in Skill if values[skill.value]},
            talents=chosen("talent", "second_talent"),
            powers=chosen("power", "second_power", "third_power", "fourth_power"),
            package="".join(chosen("package")),
        )

    def check(self, values: Values) -> None:
        character = self._character(values)
        if breaches := built(character, self.rules).review.breaches:
            raise InputError(str(breaches[0]))
        if not character.name or character.name in (each.person.name for each in self.firm.crew):
            raise InputError("give a name that nobody in the party has", ("name",))

    def outlook(self, values: Values) -> str:
        hero = built(self._character(values), self.rules)
        figures = f"Stamina {hero.stamina}, Protection {hero.protection()}, and {credits(hero.cash)} for the purse."
        return " ".join([figures, *hero.review.remarks])

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        firm, (character, cash) = self.firm, pooled(self._character(values), self.rules)
        member = sign_on(CrewEntry(character=character), self.place, self.rules)
        member.person.player = self.place
        firm.crew = [*(each for each in firm.crew if each.person.id != self.place), member]
        firm.story.calls = [call for call in firm.story.calls if call.who != self.place]
        firm.group.points += 1
        record_joining(ref, firm, member)
        record_money(ref, firm, Account.CAPITAL, cash, "{}'s savings", member.person)


class JoinAsDesigned(Join):
    """Rules read no files, so a character from the library or a file comes as its text."""

    verb, listed = "seat", False
    label, detail = "Seat a character", ""

    def fields(self) -> Fields:
        return {"design": Text("The character, as JSON", most=_LONGEST_DESIGN)}

    def _character(self, values: Values) -> Character:
        with inside("design"):
            try:
                character = convert(msgspec.json.decode(values["design"], type=dict[str, Any]), Character)
            except msgspec.DecodeError:
                raise InputError("this is not a character") from None
        return character if self.desk.is_referee else replace(character, rules={})  # the campaign's rules apply

    @property
    def limit(self) -> str:
        return "" if self.desk.is_referee else f"A new character has earned no Credits, and {self._most_xp} XP at most."

    @property
    def _most_xp(self) -> int:
        return max((each.character.xp for each in self.firm.crew if each.character), default=0)

    def check(self, values: Values) -> None:
        super().check(values)
        character = self._character(values)
        if self.limit and character.ruled_skills:
            raise InputError("only the referee can seat a character whose skills a ruling changed", ("ruled_skills",))
        if self.limit and (character.xp > self._most_xp or character.earned > 0):
            raise InputError(self.limit, ("xp" if character.xp > self._most_xp else "earned",))


class Advance(MemberAction):
    verb, group = "advance", "Character"
    label = "Take a new Rank"

    def suits(self) -> bool:
        character = self.member.character
        return character is not None and ranks_gained(character.xp) > len(character.advances)

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        advance(ref, self.firm, self.member, self.desk.seat)


class Treat(MemberAction):
    verb, group, button = "treat", "Character", "Treat"
    label, detail = "Treatment", "The party's healing powers and drugs are offered one by one."

    def suits(self) -> bool:
        person = self.member.person
        return bool(person.wounds or person.rads or person.egg)

    def _doctors_fee(self) -> int | None:
        """Proper care mends a Moderate Injury in a day. None if it would not help, or there is none to be had."""
        firm, person = self.firm, self.member.person
        if not (person.prognosis and person.prognosis.injury is Injury.MODERATE and person.prognosis.days > 1):
            return None
        wage = self.rules.wages[_DOCTOR]
        if nursed(firm.setting, person) or wage.name in specialists(firm, self.rules):
            return 0
        return wage.daily[1] if firm.in_port else None

    def fields(self) -> Fields:
        if (fee := self._doctors_fee()) is None:
            return {}
        return {"doctor": Switch(f"A doctor's care, for {credits(fee)}: fit in a day", True)}

    def check(self, values: Values) -> None:
        if values.get("doctor"):
            afford(self.firm, self._doctors_fee() or 0)

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        setting, patient = self.firm.setting, self.member.person
        before, carers = patient.copy(), carers_of(setting, patient)
        if values.get("doctor") and patient.prognosis:
            record_money(ref, self.firm, Account.SUNDRIES, -(self._doctors_fee() or 0), "A doctor for {}", patient)
            patient.prognosis, patient.rested = replace(patient.prognosis, days=1), 0
            ref.say("With proper care, {} will be fit in a day.", patient)
        speed_healing(ref, setting, patient, carers)
        if patient.prognosis and not (patient.prognosis.days or patient.dead):
            patient.prognosis, patient.wounds, patient.old_wounds = None, 0, 0
            ref.say("{} is fit again.", patient, weight=Weight.MAJOR)
        for carer in carers if patient.rads else ():
            if drug := offer_move(ref, setting, carer, Move.PURGE_RADS, "Does {} purge {}'s rads?", carer, patient):
                purged = ref.roll(pool(getattr(drug.effect, "amount", "")).roll(), Source(drug.source), patient)
                patient.rads = max(patient.rads - purged, 0)
                ref.say("{} is down to {} rads.", patient, patient.rads)
                break
        if not self._operate(ref, carers) and patient == before:
            ref.say("{} still carries the egg." if patient.egg else "Only time will mend {}.", patient)

    def _operate(self, ref: XD6Referee, carers: list[Person]) -> bool:
        host = lend(self.member.person, Person, encamped=True)
        if tried := bool(host.egg) and not host.dead and offer_surgery(ref, self.firm.setting, host, carers):
            crew_returns(ref, self.firm, [host], self.firm.group)
        return tried


class ChooseLiving(MemberAction):
    verb, group, button = "living", "Character", "Live so"
    label, detail = "Standard of living", "Paid for each day that the party has no ship."

    def suits(self) -> bool:
        return self.firm.ship.lost and self.member.robot is None and not self.member.wage

    def fields(self) -> Fields:
        offers = {
            id: Option(each.name, f"{credits(each.daily)} a day, or {credits(each.monthly)} a month. {each.text}")
            for id, each in self.rules.living.items()
        }
        return {"standard": Choose("Standard", offers, self.member.living)}

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        self.member.living = values["standard"]
        ref.say("{}'s standard of living is now {}.", self.member.person, self.rules.living[self.member.living])
