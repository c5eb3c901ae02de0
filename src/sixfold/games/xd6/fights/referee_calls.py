"""Effects that need judgement. The rules offer them as prompts marked as the referee's, and apply the ruling."""

from collections.abc import Sequence
from typing import NamedTuple

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.effects import Advantage
from sixfold.games.xd6.catalogue.vocabulary import Who
from sixfold.games.xd6.fights.advantage import passes_throw
from sixfold.games.xd6.fights.costs import pay, start_power, usable
from sixfold.games.xd6.fights.events import announce
from sixfold.games.xd6.fights.fighters import Fighter, TemporaryEffect
from sixfold.games.xd6.fights.profiles import EffectOrigin, SourcedEffect
from sixfold.games.xd6.fights.state import FightState
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.names import Term

MARK = "Referee's call"
ALL_BUT_COMBAT = tuple(skill for skill in Skill if skill is not Skill.COMBAT)


def open_calls(battle: FightState, fighter: Fighter) -> list[SourcedEffect]:
    """The fighter's effects that need the referee and can be used now: one for each source, at most once a round."""
    knacks = (*fighter.profile.knacks, *(knack for arm in fighter.profile.arms for knack in arm.knacks))
    fresh = (k for k in knacks if k.effect.needs_referee and f"{MARK}: {k.source}" not in fighter.this_round)
    return list({knack.source: knack for knack in fresh if usable(battle, fighter, knack)}.values())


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
    foe: Fighter | None = None


class ChooseCall(PickOne[SourcedEffect], tag="ChooseCall"):
    who: Fighter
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
    who: Fighter
    knack: SourcedEffect
    foes: Sequence[Fighter]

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
        own = map(CallResult, (Verdict.NOTHING, Verdict.HELPS, Verdict.COVERS))
        return [*own, *hindered, *(CallResult(Verdict.SHAKES, foe) for foe in self.foes)]

    def key(self, choice: CallResult) -> str:
        return choice.verdict.value + (f"-{choice.foe.id}" if choice.foe else "")

    def option(self, choice: CallResult) -> Option:
        foe = choice.foe
        return Option(choice.verdict.label, foe.name if foe else "", foe.id if foe else "")


def call_on_referee(ref: Referee, battle: FightState, actor: Fighter) -> int:
    """Ask which effect to use and what it does, and apply that. Returns the number of actions used."""
    knack = ref.ask(actor.seat, ChooseCall(actor, open_calls(battle, actor)))
    verdict, foe = ref.ask(actor.seat, ChooseVerdict(actor, knack, battle.foes(actor)))
    actor.this_round.append(f"{MARK}: {knack.source}")
    announce(ref, actor, "Referee", "{} calls on {}. {}: {}.", knack.source, MARK, verdict.label.lower())
    if verdict is Verdict.NOTHING:
        return 0
    effect = knack.effect
    pay(ref, battle, actor, knack)
    if knack.origin is EffectOrigin.POWER:
        start_power(ref, battle, actor, knack.source)
    if effect.throw and not passes_throw(ref, battle, actor, effect.throw, Source(knack.source), target=effect.target):
        ref.say("It does not work.")
    else:
        apply_verdict(battle, actor, knack, CallResult(verdict, foe))
    return int(knack.origin is EffectOrigin.POWER or not isinstance(effect, Advantage))


def apply_verdict(battle: FightState, actor: Fighter, knack: SourcedEffect, ruling: CallResult) -> None:
    (verdict, foe), effect = ruling, knack.effect
    if verdict is Verdict.COVERS:
        actor.cover = True
    elif verdict is Verdict.SHAKES and foe:
        battle.shaken.append(foe.id)
    elif verdict is not Verdict.NOTHING:
        given = effect if isinstance(effect, Advantage) else Advantage(-1 if foe else 1)
        skills = given.skills or (ALL_BUT_COMBAT if knack.origin is EffectOrigin.ARCHETYPE else ())
        (foe or actor).passing.append(
            TemporaryEffect(SourcedEffect(knack.source, Advantage(given.dice, skills=skills)))
        )
