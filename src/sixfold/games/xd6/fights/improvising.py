"""An action that the rules do not list: any skill, at a difficulty, with whatever dice the referee allows."""

from collections.abc import Sequence

from sixfold.engine.rules.prompts import Odds, Option, PickOne, PickSeveral
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.effects import Advantage, Judgement
from sixfold.games.xd6.catalogue.vocabulary import Who
from sixfold.games.xd6.fights.battle import Battle
from sixfold.games.xd6.fights.calls import MARK, Rule, enforce, knack_key
from sixfold.games.xd6.fights.edges import makes, throw_dice
from sixfold.games.xd6.fights.events import tag
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.odds import throw_odds
from sixfold.games.xd6.fights.profiles import Knack, Origin
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.throws import Difficulty, chance, net_dice

_ATTEMPT = Source("Something else")


def arguable(knacks: Sequence[Knack], skill: Skill) -> list[Knack]:
    """Dice that are for some purpose, which a throw of this skill may or may not have. One for each source."""
    found = {
        knack.source: knack
        for knack in knacks
        if isinstance(effect := knack.effect, Advantage) and (effect.needs_referee or knack.origin is Origin.ARCHETYPE)
        if effect.to is Who.SELF and not (effect.costs or effect.once_a) and skill in (effect.skills or Skill)
        if not (knack.origin is Origin.ARCHETYPE and skill is Skill.COMBAT)
    }
    return list(found.values())


def allowed_dice(allowed: Sequence[Knack]) -> list[Modifier]:
    """Two archetypes do not stack."""
    second = [knack for knack in allowed if knack.origin is Origin.ARCHETYPE][1:]
    return [
        Modifier(k.source, k.effect.dice, "D") for k in allowed if isinstance(k.effect, Advantage) and k not in second
    ]


class ChooseSkill(PickOne[Skill], tag="ChooseSkill"):
    who: Fighter

    def question(self) -> str:
        return f"{MARK}: which skill does {self.who.name} throw?"

    def subject(self) -> str:
        return self.who.id

    def choices(self) -> Sequence[Skill]:
        return tuple(Skill)

    def key(self, choice: Skill) -> str:
        return choice.value

    def option(self, choice: Skill) -> Option:
        return Option(f"{choice.label} {self.who.skill(choice)}")


class AllowDice(PickSeveral[Knack], tag="AllowDice"):
    knacks: Sequence[Knack]

    def question(self) -> str:
        return f"{MARK}: which of these count?"

    def choices(self) -> Sequence[Knack]:
        return self.knacks

    def key(self, choice: Knack) -> str:
        return knack_key(choice)

    def option(self, choice: Knack) -> Option:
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


def improvise(ref: Referee, battle: Battle, actor: Fighter) -> None:
    skill = ref.ask(actor.seat, ChooseSkill(actor))
    knacks = arguable(actor.dice_knacks, skill)
    allowed = allowed_dice(ref.ask(actor.seat, AllowDice(knacks))) if knacks else []
    prompt = ChooseDifficulty(actor.skill(skill), [*allowed, *throw_dice(battle, actor, skill)])
    difficulty = ref.ask(actor.seat, prompt)
    made = makes(ref, battle, actor, skill, _ATTEMPT, dice=[*difficulty.modifiers, *allowed], vital=True)
    outcome = "succeeds" if made else "fails"
    tag(ref, actor, outcome.capitalize(), "{} throws {} ({}), and {}.", skill, difficulty, outcome)
    if made:
        feat = Knack(f"A feat of {skill.label}", Judgement())
        ruling = ref.ask(actor.seat, Rule(actor, feat, battle.foes(actor)))
        ref.say("{}: {}.", MARK, ruling.verdict.label.lower())
        enforce(battle, actor, feat, ruling)
