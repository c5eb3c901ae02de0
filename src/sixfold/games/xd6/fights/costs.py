"""Whether an effect can be used now, asking whether to use it, and paying for it."""

from sixfold.dice.rolls import total
from sixfold.engine.rules.events import Sentence
from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Duration
from sixfold.games.xd6.catalogue.vocabulary import Cost, Move, Period
from sixfold.games.xd6.fights.advantage import passes_throw
from sixfold.games.xd6.fights.fighters import NEXT_THROW, WHOLE_FIGHT, Fighter
from sixfold.games.xd6.fights.profiles import EffectOrigin, SourcedEffect
from sixfold.games.xd6.fights.state import FightState
from sixfold.games.xd6.terms import Skill

_DURATION = Source("Duration")
_POWER = Source("Keeping a psionic power")
_ROUNDS_A_MINUTE = 10


class UseEffect(YesOrNo, tag="UseKnack"):
    """Asks whether to use an effect. The question is `template` filled with `values`. `wise` is the bot's answer."""

    who: str
    knack: SourcedEffect
    template: str
    values: tuple[object, ...]
    wise: bool
    minor: bool = False

    def question(self) -> str:
        return Sentence(self.template, self.values).text()

    def detail(self) -> str:
        return f"{self.knack.source}: {self.knack.effect}."

    def subject(self) -> str:
        return self.who

    def routine(self) -> bool:
        return self.minor

    def default(self) -> bool:
        return False

    def option(self, choice: bool) -> Option:
        return Option(f"Use {self.knack.source}" if choice else "Not now")


def usable(battle: FightState, fighter: Fighter, knack: SourcedEffect) -> bool:
    effect = knack.effect
    if effect.once_a and knack.source in (fighter.this_round if effect.once_a is Period.ROUND else fighter.spent):
        return False
    if effect.costs is Cost.HERO_POINT:
        return battle.purse(fighter).points > 0
    if effect.costs is Cost.USED_UP:
        return fighter.stock.get(knack.source, 0) > 0
    return not (knack.origin is EffectOrigin.POWER and knack.source in fighter.locked)


def pay(ref: Referee, battle: FightState, fighter: Fighter, knack: SourcedEffect) -> None:
    """Pay an effect's costs, except for any action, which the caller deducts from the turn."""
    effect = knack.effect
    if effect.once_a is Period.ROUND:
        fighter.this_round.append(knack.source)
    elif effect.once_a or effect.costs is Cost.USED_UP:
        fighter.spent.append(knack.source)
    if effect.costs is Cost.HERO_POINT:
        battle.purse(fighter).spend(ref, knack.source)
    elif effect.costs is Cost.USED_UP:
        fighter.stock[knack.source] -= 1


def by_chance(ref: Referee, fighter: Fighter, knack: SourcedEffect) -> bool:
    return knack.effect.chance == 6 or ref.roll(total(1), Source(knack.source), fighter) <= knack.effect.chance


def offer_move(
    ref: Referee,
    battle: FightState,
    fighter: Fighter,
    move: Move,
    question: str,
    *values: object,
    wise: bool = True,
    minor: bool = False,
) -> SourcedEffect | None:
    """Offer a special move that the fighter has. Returns the effect, paid for, if it was used.

    A move that works only by chance is rolled for, not offered.
    """
    if move not in fighter.profile.moves:
        return None
    for knack, effect in fighter.having(move):
        if usable(battle, fighter, knack):
            prompt = UseEffect(fighter.id, knack, question, values, wise, minor)
            if by_chance(ref, fighter, knack) if effect.chance < 6 else ref.ask(fighter.seat, prompt):
                pay(ref, battle, fighter, knack)
                return knack
    return None


def rounds_of(ref: Referee, span: Duration | None, by: Fighter) -> int:
    """How many rounds an effect lasts. One that gives no duration lasts a minute."""
    if span is None:
        return _ROUNDS_A_MINUTE
    if span.unit not in (Period.ROUND, Period.MINUTE):
        return NEXT_THROW if span.unit is Period.ROLL else WHOLE_FIGHT
    count = ref.roll(pool(span.count).roll(), _DURATION, by) if "d" in span.count else int(span.count)
    return min(count * (_ROUNDS_A_MINUTE if span.unit is Period.MINUTE else 1), WHOLE_FIGHT)


def start_power(ref: Referee, battle: FightState, psion: Fighter, power: str) -> None:
    """Begin a power, ending any other. It works even if the Knowledge throw fails, but is then locked."""
    psion.end_power()
    if not passes_throw(ref, battle, psion, Skill.KNOWLEDGE, _POWER):
        psion.locked.append(power)
        ref.say("{} cannot use {} again without eight hours' rest.", psion, power)
