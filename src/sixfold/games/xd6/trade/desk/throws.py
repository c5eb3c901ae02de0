"""Skill throws between scenes: a player's own, and those that the referee calls for (Basic Game Mechanics)."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Odds, Option, Prompt
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.rulings.levers import Dial
from sixfold.games.xd6.basics.hero_points import HERO_POINT, Orders, SpendHeroPoint
from sixfold.games.xd6.basics.throws import TARGET, Difficulty, advantage, extra
from sixfold.games.xd6.catalogue.effects import Advantage
from sixfold.games.xd6.catalogue.vocabulary import Activity, Who
from sixfold.games.xd6.crews.craft import odds_of
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.improvising import allowed_dice, judged_effects
from sixfold.games.xd6.people.person import Person, stand_in
from sixfold.games.xd6.people.profiles import EffectOrigin, SourcedEffect
from sixfold.games.xd6.people.referee_calls import CALL_DETAIL, call_on_referee, open_calls
from sixfold.games.xd6.people.throws import OpposedThrow, Throw, skill_throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.crew import living
from sixfold.games.xd6.trade.company.decisions import two_bands
from sixfold.games.xd6.trade.company.state import REFEREE, TradingCompany
from sixfold.games.xd6.trade.company.story import Call, Prepared
from sixfold.games.xd6.trade.desk import cast
from sixfold.games.xd6.trade.desk.actions import Action, Desk, Fields, MemberAction, Values
from sixfold.games.xd6.trade.desk.fields import Choose, Switch, Text, Tick, keyed, terms
from sixfold.inputs.errors import InputError

# Dice for these belong to a scene's own rules.
_IN_SCENES = (
    "attack",
    "damage",
    "initiative",
    "morale",
    "triage",
    "position",
    "stunt",
    "pilot-action",
    "quick-repair",
    "grapple",
)
_MOST_CALLS = 24
_NOBODY = "none"


def _difficulty() -> Choose:
    labels = {each.value: Option(str(each.modifiers[0]) if each.modifiers else each.label) for each in Difficulty}
    return Choose("Difficulty", labels, Difficulty.MODERATE.value)


def _dice_on_offer(firm: TradingCompany, person: Person, skill: Skill) -> dict[str, SourcedEffect]:
    """The archetypes, talents and gear that might count on a throw, beyond those that always do."""

    def topical(knack: SourcedEffect) -> bool:
        effect = knack.effect
        if not isinstance(effect, Advantage) or effect.to is not Who.SELF or effect.costs or effect.once_a:
            return False
        topics: Sequence[Activity] = [each for each in effect.on if each.value not in _IN_SCENES]
        return bool(topics) and skill in (effect.skills or Skill) and knack.origin is not EffectOrigin.ARCHETYPE

    always = [die.name for die in throw_dice(firm.setting, person, skill)]
    knacks = [*judged_effects(person.dice_knacks, skill), *filter(topical, person.dice_knacks)]
    return keyed((knack.source, knack) for knack in knacks if knack.source not in always)


def _throw(firm: TradingCompany, person: Person, call: Call, dice: Sequence[Modifier] = ()) -> Throw:
    why = Source(f"{call.skill.label} throw")
    return skill_throw(firm.setting, person, call.skill, why, dice=[*call.difficulty.modifiers, *dice])


def _opposing(call: Call) -> Throw:
    return Throw(stand_in(call.opponent, REFEREE, {call.skill: call.opposing_level}), call.skill, Source("Opposing"))


def spell_call(call: Call) -> str:
    terms = [call.difficulty.label, *([f"against {call.opponent}"] if call.opponent else [])]
    return f"{call.skill.label} ({', '.join(terms)})" + (f": {call.reason}" if call.reason else "")


def _result(total: int, enough: int) -> str:
    return f"{total}, needing {enough}. {'Success' if total >= enough else 'Failure'}"


def _secret_total(ref: Referee, throw: Throw) -> int:
    roller = stand_in(throw.who.name, REFEREE, {})
    return ref.roll_secretly(advantage(2, throw.net, throw.level), throw.why, roller, throw.dice)


class ThrowSkill(MemberAction):
    verb, group, button = "throw", "Throw", "Throw"

    skill: Skill

    @classmethod
    def offers(cls, desk: Desk) -> Iterable[Self]:
        return [cls(desk, member, skill) for member in desk.members for skill in Skill]

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.member.person.id}-{self.skill.value}"

    @property
    def label(self) -> str:
        return f"{self.member.person.name} throws {self.skill.label} {self.member.person.skill(self.skill)}"

    def fields(self) -> Fields:
        return {"difficulty": _difficulty(), **self._help(), "reason": Text("What for")}

    def _help(self) -> Fields:
        person, fields = self.member.person, dict[str, Prompt[Any]]()
        if knacks := _dice_on_offer(self.firm, person, self.skill):
            offers = {key: Option(knack.source, str(knack.effect)) for key, knack in knacks.items()}
            fields |= {"dice": Tick("Tick what counts here", offers)}
        if points := person.purse(self.firm.group).points:
            fields |= {"hero_point": Switch(f"Spend a Hero Point for +1D ({points} within reach)")}
        return fields

    def _call(self, values: Values) -> Call:
        return Call(0, self.member.person.id, self.skill, Difficulty(values["difficulty"]), values["reason"])

    def _throw(self, values: Values) -> Throw:
        person = self.member.person
        knacks = _dice_on_offer(self.firm, person, self.skill)
        allowed = allowed_dice([knacks[key] for key in values.get("dice", ())])
        bought = extra(HERO_POINT, int(values.get("hero_point", False)))
        return _throw(self.firm, person, self._call(values), [*allowed, *bought])

    def odds(self, values: Values) -> Odds:
        call, throw = self._call(values), self._throw(values)
        rule = OpposedThrow(throw, _opposing(call)) if call.opponent else throw
        return odds_of(str(throw), rule.run, two_bands("Success", "Failure"))

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        call, throw, person = self._call(values), self._throw(values), self.member.person
        if values.get("hero_point"):
            person.purse(self.firm.group).spend(ref, "+1D")
        enough = _opposing(call).total(ref) + 1 if call.opponent else TARGET
        total = throw.total(ref, enough)
        if total < enough and self._rerolls(ref, throw, total, enough):
            total = max(total, throw.total(ref, enough))
        ref.say("{} throws {}: {}.", person, spell_call(call).replace(":", ",", 1), _result(total, enough))

    def _rerolls(self, ref: Referee, throw: Throw, total: int, enough: int) -> bool:
        """The party's other standing orders have had their say inside the throw."""
        purse, dice = throw.who.purse(self.firm.group), advantage(2, throw.net, throw.level)
        if self.firm.group.orders is not Orders.VITAL or not purse.points:
            return False
        offer = SpendHeroPoint(throw.who.name, throw.why.name, purse.points, False, dice, lambda n: n >= enough, total)
        if spent := ref.ask(self.desk.seat, offer):
            purse.spend(ref, "a reroll")
        return spent


class AnswerCall(ThrowSkill):
    verb, group, urgent = "answer", "Called for", True

    call: Call

    @classmethod
    def offers(cls, desk: Desk) -> Iterable[Self]:
        calls = desk.firm.story.calls
        return [cls(desk, each, c.skill, c) for c in calls for each in desk.members if each.person.id == c.who]

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.call.id}"

    @property
    def label(self) -> str:
        return f"{self.member.person.name} must throw {spell_call(self.call)}"

    def fields(self) -> Fields:
        return self._help()

    def _call(self, values: Values) -> Call:
        return self.call

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        super().carry_out(ref, values)
        self.firm.story.calls.remove(self.call)


class CallForThrow(Action):
    verb, group, button = "call", "Run the scene", "Call for it"
    label = "Call for a throw"
    extras = ("against", "opponent", "level", "secret")

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return bool(living(desk.firm))

    def fields(self) -> Fields:
        party = {each.person.id: Option(each.person.name) for each in living(self.firm)}
        known = {key: Option(each.name) for key, each in cast.own_fighters(self.desk.secrets).items()}
        return {
            "who": Choose("From", {"all": Option("Everyone"), **party}),
            "skill": Choose("Skill", terms(Skill), Skill.SOCIAL.value),
            "difficulty": _difficulty(),
            "reason": Text("What for"),
            "against": Choose("Opposed by one of your cast", {_NOBODY: Option("Nobody"), **known}),
            "opponent": Text("Or by someone called", most=60),
            "level": Dial("Whose skill is", 0, 9, 1),
            "secret": Switch("In secret: it is thrown at once, and only you are told"),
        }

    def _calls(self, values: Values) -> list[Call]:
        skill, difficulty = Skill(values["skill"]), Difficulty(values["difficulty"])
        name, level = values["opponent"], values["level"]
        if one := cast.own_fighters(self.desk.secrets).get(values["against"]):
            name, level = name or one.name, cast.profile_of(one, self.rules).skills.get(skill, 0)
        call = Call(0, "", skill, difficulty, values["reason"], name, level)
        return [replace(call, who=m.person.id) for m in living(self.firm) if values["who"] in ("all", m.person.id)]

    def check(self, values: Values) -> None:
        if not values["secret"] and len(self.firm.story.calls) >= _MOST_CALLS:
            raise InputError(f"{counted(_MOST_CALLS, 'throw')} are already waiting; withdraw them first")

    def outlook(self, values: Values) -> str:
        def chance(call: Call) -> str:
            answer = AnswerCall(self.desk, member := self.desk.member(call.who), call.skill, call)
            shares = (share for band, share in answer.odds({}).solve().items() if band.label == "Success")
            return f"{member.person.name} {float(sum(shares)):.0%}"

        return f"Before talents and Hero Points: {', '.join(map(chance, self._calls(values)))}."

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        story, calls = self.firm.story, self._calls(values)
        if values["secret"]:
            for call in calls:
                self._in_secret(ref, call)
            return
        for call in calls:
            story.calls_made += 1
            story.calls.append(replace(call, id=story.calls_made))
        asked = "everyone" if len(calls) > 1 else self.desk.member(calls[0].who).person.name
        ref.say("The referee calls on {} for {}.", asked, spell_call(calls[0]), weight=Weight.NOTICE)

    def _in_secret(self, ref: Referee, call: Call) -> None:
        person = self.desk.member(call.who).person

        enough = _secret_total(ref, _opposing(call)) + 1 if call.opponent else TARGET
        result = _result(_secret_total(ref, _throw(self.firm, person, call)), enough)
        self.desk.whisper(ref, "In secret, {} throws {}: {}.", person, spell_call(call).replace(":", ",", 1), result)


class ThrowForCast(cast.CastAction):
    verb, button = "test", "Throw"

    @classmethod
    def suits(cls, each: Prepared) -> bool:
        return each.kind in cast.FIGHTERS

    @property
    def label(self) -> str:
        return f"{self.one.name} throws a skill"

    def fields(self) -> Fields:
        levels = cast.profile_of(self.one, self.rules).skills
        skills = {each.value: Option(f"{each.label} {levels.get(each, 0)}") for each in Skill}
        return {
            "skill": Choose("Skill", skills, Skill.SOCIAL.value),
            "difficulty": _difficulty(),
            "secret": Switch("In secret: only you are told", True),
        }

    def _throw(self, values: Values) -> Throw:
        who = stand_in(self.one.name, REFEREE, cast.profile_of(self.one, self.rules).skills)
        skill = Skill(values["skill"])
        return Throw(who, skill, Source(f"{skill.label} throw"), dice=Difficulty(values["difficulty"]).modifiers)

    def odds(self, values: Values) -> Odds:
        return odds_of(str(throw := self._throw(values)), throw.run, two_bands("Success", "Failure"))

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        throw = self._throw(values)
        what = throw.who, spell_call(Call(0, "", Skill(values["skill"]), Difficulty(values["difficulty"])))
        if values["secret"]:
            self.desk.whisper(ref, "In secret, {} throws {}: {}.", *what, _result(_secret_total(ref, throw), TARGET))
        else:
            ref.say("{} throws {}: {}.", *what, _result(throw.total(ref, TARGET), TARGET))


class WithdrawCalls(Action):
    verb, group = "withdraw", "Run the scene"
    label = "Withdraw the calls"

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return bool(desk.firm.story.calls)

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        self.firm.story.calls = []
        ref.say("The referee no longer needs those throws.", weight=Weight.MINOR)


class UseAbility(MemberAction):
    verb, group = "ability", "Throw"
    label, detail = "Use a talent or power", f"{CALL_DETAIL}."

    def suits(self) -> bool:
        return bool(open_calls(self.firm.setting, self.member.person))

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        call_on_referee(ref, self.firm.setting, self.member.person)
