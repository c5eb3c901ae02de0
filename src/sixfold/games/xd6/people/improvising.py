"""An action that the rules do not list: any skill, at a difficulty, with whatever dice the referee allows."""

from collections.abc import Sequence

from sixfold.engine.rules.prompts import Odds, Option, PickOne, PickSeveral
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import Difficulty, chance, net_dice
from sixfold.games.xd6.catalogue.effects import Advantage, Judgement
from sixfold.games.xd6.catalogue.vocabulary import Who
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.odds import throw_odds
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import EffectOrigin, SourcedEffect
from sixfold.games.xd6.people.referee_calls import MARK, ChooseVerdict, apply_verdict, source_key
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.tasks import TASKS
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.terms import Skill

_ATTEMPT = Source("Something else")


def judged_effects(knacks: Sequence[SourcedEffect], skill: Skill) -> list[SourcedEffect]:
    """The effects whose dice might count on a throw of this skill, if the referee agrees. One for each source."""
    found = {
        knack.source: knack
        for knack in knacks
        if isinstance(effect := knack.effect, Advantage)
        and (effect.needs_referee or knack.origin is EffectOrigin.ARCHETYPE)
        if effect.to is Who.SELF and not (effect.costs or effect.once_a) and skill in (effect.skills or Skill)
        if not (knack.origin is EffectOrigin.ARCHETYPE and skill is Skill.COMBAT)
    }
    return list(found.values())


def allowed_dice(allowed: Sequence[SourcedEffect]) -> list[Modifier]:
    """The dice of the effects that the referee allowed. Of two archetypes, only the first counts."""
    second = [knack for knack in allowed if knack.origin is EffectOrigin.ARCHETYPE][1:]
    return [
        Modifier(k.source, k.effect.dice, "D") for k in allowed if isinstance(k.effect, Advantage) and k not in second
    ]


class ChooseSkill(PickOne[Skill | str], tag="ChooseSkill"):
    """A skill, or the key of one of the `TASKS`."""

    setting: Setting
    who: Person

    def question(self) -> str:
        return f"{MARK}: what does {self.who.name} throw?"

    def subject(self) -> str:
        return self.who.id

    def choices(self) -> Sequence[Skill | str]:
        return (*Skill, *TASKS)

    def key(self, choice: Skill | str) -> str:
        return choice.value if isinstance(choice, Skill) else choice

    def option(self, choice: Skill | str) -> Option:
        if isinstance(choice, Skill):
            return Option(f"{choice.label} {self.who.skill(choice)}")
        throw = TASKS[choice].throw(self.setting, self.who)
        odds = Odds("Throw", lambda: throw_odds(throw.chance))
        return Option(TASKS[choice].name, str(throw), odds=odds, group="Set tasks")


class AllowDice(PickSeveral[SourcedEffect], tag="AllowDice"):
    knacks: Sequence[SourcedEffect]

    def question(self) -> str:
        return f"{MARK}: which of these count?"

    def choices(self) -> Sequence[SourcedEffect]:
        return self.knacks

    def key(self, choice: SourcedEffect) -> str:
        return source_key(choice)

    def option(self, choice: SourcedEffect) -> Option:
        return Option(choice.source, str(choice.effect))


class ChooseDifficulty(PickOne[Difficulty], tag="ChooseDifficulty"):
    level: int
    dice: Sequence[Modifier]

    def question(self) -> str:
        return f"{MARK}: how hard is it?"

    def choices(self) -> Sequence[Difficulty]:
        return tuple(Difficulty)

    def default(self) -> Difficulty:
        return Difficulty.MODERATE

    def key(self, choice: Difficulty) -> str:
        return choice.value

    def option(self, choice: Difficulty) -> Option:
        dice = [*choice.modifiers, *self.dice]
        odds = Odds("Throw", lambda: throw_odds(chance(self.level, net_dice(dice))))
        return Option(choice.label, " · ".join(map(str, dice)), odds=odds)


def improvise(ref: Referee, setting: Setting, actor: Person, on_foot: bool = False) -> None:
    choice = ref.ask(actor.seat, ChooseSkill(setting, actor))
    if isinstance(choice, Skill):
        name, made = f"A feat of {choice.label}", _throw_at_a_difficulty(ref, setting, actor, choice)
    else:
        name, made = TASKS[choice].name, TASKS[choice].throw(setting, actor).run(ref)
        outcome = "succeeds" if made else "fails"
        announce(ref, actor, outcome.capitalize(), "{} tries to {}, and {}.", name[0].lower() + name[1:], outcome)
    if made:
        feat = SourcedEffect(name, Judgement())
        ruling = ref.ask(actor.seat, ChooseVerdict(actor, feat, setting.foes(actor), on_foot))
        ref.say("{}: {}.", MARK, ruling.verdict.label.lower())
        apply_verdict(setting, actor, feat, ruling)


def _throw_at_a_difficulty(ref: Referee, setting: Setting, actor: Person, skill: Skill) -> bool:
    knacks = judged_effects(actor.dice_knacks, skill)
    allowed = allowed_dice(ref.ask(actor.seat, AllowDice(knacks))) if knacks else []
    prompt = ChooseDifficulty(actor.skill(skill), [*allowed, *throw_dice(setting, actor, skill)])
    difficulty = ref.ask(actor.seat, prompt)
    made = passes_throw(ref, setting, actor, skill, _ATTEMPT, dice=[*difficulty.modifiers, *allowed], vital=True)
    outcome = "succeeds" if made else "fails"
    announce(ref, actor, outcome.capitalize(), "{} throws {} ({}), and {}.", skill, difficulty, outcome)
    return made
