"""Effects that need judgement. The rules offer them as prompts marked as the referee's, and apply the ruling.

A fight on foot lists a person's other abilities as actions. Every other scene offers them here too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.effects import Advantage, Inflicts, Judgement, Special, Strike
from sixfold.games.xd6.catalogue.vocabulary import Hazard, Move, Period, Situation, Who
from sixfold.games.xd6.people.abilities import abilities, begin_use, take_effect, takes_an_action, targets
from sixfold.games.xd6.people.advantage import proof_against
from sixfold.games.xd6.people.costs import pay, start_power, usable
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.noise import too_loud_for
from sixfold.games.xd6.people.person import Person, TemporaryEffect
from sixfold.games.xd6.people.profiles import EffectOrigin, SourcedEffect
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.names import Term

MARK = "Referee's call"
CALL_TITLE = "Use an ability"  # in scenes other than a fight on foot
CALL_DETAIL = "A talent, a power or an item. Some need the referee's call"
ALL_BUT_COMBAT = tuple(skill for skill in Skill if skill is not Skill.COMBAT)


def open_calls(setting: Setting, person: Person, on_foot: bool = False) -> list[SourcedEffect]:
    """The person's effects that need the referee and can be used now: one for each source, at most once a round.

    A hero may also call on what a comrade gives each of the party once an evening, as a Tinker does. Unless
    `on_foot`, the abilities that need no judgement follow.
    """
    knacks = (*person.profile.knacks, *(knack for arm in person.profile.arms for knack in arm.knacks))
    if person.hero:
        shared = (k for each in setting.comrades(person) if each.present for k in each.profile.standing)
        knacks += tuple(k for k in shared if k.effect.to is Who.ALLIES and k.effect.once_a is Period.EVENING)
    if not on_foot:
        knacks = (*filter(None, map(_as_judgement, knacks)), *knacks)
    fresh = (k for k in knacks if k.effect.needs_referee and f"{MARK}: {k.source}" not in person.this_round)
    judged = {k.source: k for k in fresh if usable(setting, person, k) and not too_loud_for(person, k)}
    return [*judged.values(), *([] if on_foot else abilities(setting, person))]


def _as_judgement(knack: SourcedEffect) -> SourcedEffect | None:
    """A power that needs a fight's targets or places can be used anywhere, if the referee says what it does."""
    effect = knack.effect
    placed = isinstance(effect, Special) and effect.move in (Move.TELEPORT, Move.ANIMATE)
    if knack.origin is not EffectOrigin.POWER or not (placed or isinstance(effect, Strike | Inflicts)):
        return None
    save = effect.save if isinstance(effect, Strike | Inflicts) else None
    return replace(knack, effect=Judgement(throw=effect.throw, save=save))


def source_key(knack: SourcedEffect) -> str:
    return "".join(letter if letter.isalnum() else "-" for letter in knack.source.lower())


class Verdict(Term):
    NOTHING = "nothing", "It does nothing here"
    HELPS = "helps", "It counts on the next throw"
    COVERS = "covers", "It gives cover"
    HINDERS = "hinders", "It hinders a foe's next throw"
    SPEEDS = "speeds", "It adds its metres to each move in this fight"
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
        return ("" if choice.effect.needs_referee else "use-") + source_key(choice)

    def option(self, choice: SourcedEffect) -> Option:
        return Option(choice.source, str(choice.effect), group="" if choice.effect.needs_referee else "By the rules")


class ChooseTarget(PickOne[Person], tag="ChooseTarget"):
    knack: SourcedEffect
    people: Sequence[Person]

    def question(self) -> str:
        return f"{self.knack.source}: on whom?"

    def choices(self) -> Sequence[Person]:
        return self.people

    def key(self, choice: Person) -> str:
        return choice.id

    def option(self, choice: Person) -> Option:
        return Option(choice.name, choice.condition)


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
        sprints = self.on_foot and any(knack.source == self.knack.source for knack, _ in self.who.having(Move.SPRINT))
        return [*self._usual(), *([CallResult(Verdict.SPEEDS)] if sprints else [])]

    def _usual(self) -> Sequence[CallResult]:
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
    knack = ref.ask(actor.seat, ChooseCall(actor, open_calls(setting, actor, on_foot)))
    if not knack.effect.needs_referee:
        people = targets(setting, actor, knack)
        target = ref.ask(actor.seat, ChooseTarget(knack, people)) if len(people) > 1 else people[0]
        begin_use(ref, setting, actor, knack, target)
        take_effect(ref, setting, actor, knack, target)
        return int(takes_an_action(knack))
    verdict, foe = ref.ask(actor.seat, ChooseVerdict(actor, knack, setting.foes(actor), on_foot))
    actor.this_round.append(f"{MARK}: {knack.source}")
    announce(ref, actor, "Referee", "{} calls on {}. {}: {}.", knack.source, MARK, verdict.label.lower())
    if verdict is Verdict.SPEEDS:
        actor.flag(Situation.SPRINTING)
    if verdict in (Verdict.NOTHING, Verdict.SPEEDS):
        return 0
    effect = knack.effect
    pay(ref, setting, actor, knack)
    if knack.origin is EffectOrigin.POWER:
        start_power(ref, setting, actor, knack.source)
    if effect.throw and not passes_throw(ref, setting, actor, effect.throw, Source(knack.source), target=effect.target):
        ref.say("It does not work.")
    elif foe and _resists(ref, setting, actor, foe, knack):
        announce(ref, foe, "Resists", "{} resists {}.", knack.source)
    else:
        apply_verdict(setting, actor, knack, CallResult(verdict, foe))
    return int(knack.origin is EffectOrigin.POWER or not isinstance(effect, Advantage))


def _resists(ref: Referee, setting: Setting, actor: Person, foe: Person, knack: SourcedEffect) -> bool:
    if knack.origin is EffectOrigin.POWER:
        physical = any(arm.power == knack.source and arm.damage for arm in actor.profile.arms)
        if proof_against(setting, foe, Hazard.PSIONICS, *([] if physical else [Hazard.MIND_POWERS])):
            return True
    save = knack.effect.save if isinstance(knack.effect, Judgement) else None
    return save is not None and passes_throw(ref, setting, foe, save, Source(f"Resisting {knack.source}"), vital=True)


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
