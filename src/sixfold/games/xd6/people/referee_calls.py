"""Effects that need judgement. The rules offer them as prompts marked as the referee's, and apply the ruling."""

from collections.abc import Sequence
from typing import NamedTuple

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.effects import Advantage
from sixfold.games.xd6.catalogue.vocabulary import Period, Who
from sixfold.games.xd6.people.costs import pay, start_power, usable
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.person import Person, TemporaryEffect
from sixfold.games.xd6.people.profiles import EffectOrigin, SourcedEffect
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.names import Term

MARK = "Referee's call"
CALL_DETAIL = "Use something that needs judgement"
ALL_BUT_COMBAT = tuple(skill for skill in Skill if skill is not Skill.COMBAT)


def open_calls(setting: Setting, person: Person) -> list[SourcedEffect]:
    """The person's effects that need the referee and can be used now: one for each source, at most once a round.

    A hero may also call on what a comrade gives each of the party once an evening, as a Tinker does.
    """
    knacks = (*person.profile.knacks, *(knack for arm in person.profile.arms for knack in arm.knacks))
    if person.hero:
        shared = (k for each in setting.comrades(person) if each.present for k in each.profile.standing)
        knacks += tuple(k for k in shared if k.effect.to is Who.ALLIES and k.effect.once_a is Period.EVENING)
    fresh = (k for k in knacks if k.effect.needs_referee and f"{MARK}: {k.source}" not in person.this_round)
    return list({knack.source: knack for knack in fresh if usable(setting, person, knack)}.values())


def source_key(knack: SourcedEffect) -> str:
    return "".join(letter if letter.isalnum() else "-" for letter in knack.source.lower())


class Verdict(Term):
    NOTHING = "nothing", "It does nothing here"
    HELPS = "helps", "It counts on the next throw"
    COVERS = "covers", "It gives cover"
    HINDERS = "hinders", "It hinders a foe's next throw"
    SHAKES = "shakes", "A foe must check morale"


class CallResult(NamedTuple):
    verdict: Verdict
    foe: Person | None = None


class ChooseCall(PickOne[SourcedEffect], tag="ChooseCall"):
    who: Person
    knacks: Sequence[SourcedEffect]

    def question(self) -> str:
        return f"{MARK}: what does {self.who.name} bring to bear?"

    def subject(self) -> str:
        return self.who.id

    def choices(self) -> Sequence[SourcedEffect]:
        return self.knacks

    def key(self, choice: SourcedEffect) -> str:
        return source_key(choice)

    def option(self, choice: SourcedEffect) -> Option:
        return Option(choice.source, str(choice.effect))


class ChooseVerdict(PickOne[CallResult], tag="Rule"):
    who: Person
    knack: SourcedEffect
    foes: Sequence[Person]
    on_foot: bool = True  # only a fight on foot has cover and morale checks

    def question(self) -> str:
        return f"{MARK}: what does {self.knack.source} do for {self.who.name}?"

    def detail(self) -> str:
        cost = "" if isinstance(self.knack.effect, Advantage) else " Any result takes an action (house)."
        return f"{self.knack.source}: {self.knack.effect}.{cost}"

    def subject(self) -> str:
        return self.who.id

    def choices(self) -> Sequence[CallResult]:
        effect = self.knack.effect
        hindered = [CallResult(Verdict.HINDERS, foe) for foe in self.foes]
        if isinstance(effect, Advantage):
            against = effect.to in (Who.FOE, Who.ATTACKERS)
            return [CallResult(Verdict.NOTHING), *(hindered if against else [CallResult(Verdict.HELPS)])]
        if not self.on_foot:
            return [CallResult(Verdict.NOTHING), CallResult(Verdict.HELPS), *hindered]
        own = map(CallResult, (Verdict.NOTHING, Verdict.HELPS, Verdict.COVERS))
        return [*own, *hindered, *(CallResult(Verdict.SHAKES, foe) for foe in self.foes)]

    def key(self, choice: CallResult) -> str:
        return choice.verdict.value + (f"-{choice.foe.id}" if choice.foe else "")

    def option(self, choice: CallResult) -> Option:
        foe = choice.foe
        return Option(choice.verdict.label, foe.name if foe else "", foe.id if foe else "")


def call_on_referee(ref: Referee, setting: Setting, actor: Person, on_foot: bool = False) -> int:
    """Ask which effect to use and what it does, and apply that. Returns the number of actions used."""
    knack = ref.ask(actor.seat, ChooseCall(actor, open_calls(setting, actor)))
    verdict, foe = ref.ask(actor.seat, ChooseVerdict(actor, knack, setting.foes(actor), on_foot))
    actor.this_round.append(f"{MARK}: {knack.source}")
    announce(ref, actor, "Referee", "{} calls on {}. {}: {}.", knack.source, MARK, verdict.label.lower())
    if verdict is Verdict.NOTHING:
        return 0
    effect = knack.effect
    pay(ref, setting, actor, knack)
    if knack.origin is EffectOrigin.POWER:
        start_power(ref, setting, actor, knack.source)
    if effect.throw and not passes_throw(ref, setting, actor, effect.throw, Source(knack.source), target=effect.target):
        ref.say("It does not work.")
    else:
        apply_verdict(setting, actor, knack, CallResult(verdict, foe))
    return int(knack.origin is EffectOrigin.POWER or not isinstance(effect, Advantage))


def apply_verdict(setting: Setting, actor: Person, knack: SourcedEffect, ruling: CallResult) -> None:
    (verdict, foe), effect = ruling, knack.effect
    if verdict is Verdict.COVERS:
        setting.take_cover(actor)
    elif verdict is Verdict.SHAKES and foe:
        setting.shaken.append(foe.id)
    elif verdict is not Verdict.NOTHING:
        given = effect if isinstance(effect, Advantage) else Advantage(-1 if foe else 1)
        skills = given.skills or (ALL_BUT_COMBAT if knack.origin is EffectOrigin.ARCHETYPE else ())
        (foe or actor).passing.append(
            TemporaryEffect(SourcedEffect(knack.source, Advantage(given.dice, skills=skills)))
        )
