"""An effect's limits: whether it can be used now, asking whether to use it, and paying for it."""

from msgspec.structs import replace

from sixfold.dice.rolls import total
from sixfold.engine.rules.events import Sentence
from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.catalogue.effects import Advantage, Duration, Effect
from sixfold.games.xd6.catalogue.vocabulary import Activity, Cost, Move, Period
from sixfold.games.xd6.people.clock import FOREVER, MINUTE, NIGHTS_REST, fixed_rounds, roll_duration, rounds_a
from sixfold.games.xd6.people.person import NEXT_THROW, WHOLE_FIGHT, Person
from sixfold.games.xd6.people.profiles import EffectOrigin, SourcedEffect
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.terms import Skill

_POWER = Source("Keeping a psionic power")


class UseEffect(YesOrNo, tag="UseKnack"):
    """Asks whether to use an effect. The question is `template` filled with `values`. `wise` is the bot's answer."""

    reaction = "Use a talent or an item when offered"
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


def usable(setting: Setting, person: Person, knack: SourcedEffect) -> bool:
    effect, name = knack.effect, knack.source
    if effect.once_a and (name in person.used or name in _tally(person, effect.once_a)):
        return False
    if effect.recharges and name in person.used:
        return False
    if (effect.charges and person.charges_left(name, effect.charges) <= 0) or not person.profile.allows(knack):
        return False
    if effect.costs is Cost.HERO_POINT:
        return setting.purse(person).points > 0
    if effect.costs is Cost.USED_UP:
        return person.stock.get(name, 0) > 0
    return not (knack.origin is EffectOrigin.POWER and name in person.locked)


def _tally(person: Person, period: Period) -> list[str]:
    return person.this_round if period is Period.ROUND else person.spent


def count_use(person: Person, name: str, effect: Effect) -> None:
    """Count one use against an effect's charges, and against its limit of once in so long."""
    if effect.charges:
        person.drained[name] = person.drained.get(name, 0) + 1
    if effect.once_a in (Period.ROLL, Period.ROUND, Period.BATTLE):
        _tally(person, effect.once_a).append(name)
    elif effect.once_a:
        person.used[name] = FOREVER if effect.once_a is Period.EVENING else rounds_a(effect.once_a)


def pay(ref: Referee, setting: Setting, person: Person, knack: SourcedEffect) -> None:
    """Pay an effect's costs, except for any action, which the caller deducts from the turn."""
    count_use(person, knack.source, knack.effect)
    if knack.effect.costs is Cost.HERO_POINT:
        setting.purse(person).spend(ref, knack.source)
    elif knack.effect.costs is Cost.USED_UP:
        person.stock[knack.source] -= 1
        person.spent.append(knack.source)


def drug_dice(ref: Referee, setting: Setting, person: Person, activity: Activity) -> list[Modifier]:
    """The dice from drugs that help this roll. One that has not been taken in this scene is offered first."""
    dice: list[Modifier] = []
    for knack in person.dice_knacks:
        effect = knack.effect
        if isinstance(effect, Advantage) and effect.costs is Cost.USED_UP and activity in effect.on:
            prompt = UseEffect(person.id, knack, "Does {} take {} first?", (person, knack.source), wise=True)
            if knack.source not in person.spent and usable(setting, person, knack) and ref.ask(person.seat, prompt):
                pay(ref, setting, person, knack)
            dice += extra(knack.source, effect.dice * (knack.source in person.spent))
    return dice


def start_dose(ref: Referee, person: Person, knack: SourcedEffect) -> int:
    """Start the clock on a drug or power that protects the person. Returns the rounds that it lasts."""
    rounds = roll_duration(ref, knack.effect.lasts, person)
    person.doses[knack.source], person.active[knack.source] = 0, rounds
    if knack.effect.recharges:
        person.used[knack.source] = rounds + roll_duration(ref, knack.effect.recharges, person)
    if knack not in person.profile.knacks:  # a comrade's drug
        person.profile = replace(person.profile, knacks=(*person.profile.knacks, knack))
    return rounds


def overdose(owner: Person, patient: Person, drug: str) -> int | None:
    """The dice on the Triage that another dose of the owner's drug would bring, or None if it is safe."""
    for knack, effect in owner.having(Move.OVERDOSE) if drug in patient.doses else ():
        span = effect.lasts
        if knack.source == drug and (not span or patient.doses[drug] < fixed_rounds(span)):
            return int(effect.amount)
    return None


def by_chance(ref: Referee, person: Person, knack: SourcedEffect) -> bool:
    return knack.effect.chance == 6 or ref.roll(total(1), Source(knack.source), person) <= knack.effect.chance


def offer_move(
    ref: Referee,
    setting: Setting,
    person: Person,
    move: Move,
    question: str,
    *values: object,
    wise: bool = True,
    minor: bool = False,
) -> SourcedEffect | None:
    """Offer a special move that the person has. Returns the effect, paid for, if it was used.

    A move that works only by chance is rolled for, not offered.
    """
    if move not in person.profile.moves:
        return None
    for knack, effect in person.having(move):
        if usable(setting, person, knack):
            prompt = UseEffect(person.id, knack, question, values, wise, minor)
            if by_chance(ref, person, knack) if effect.chance < 6 else ref.ask(person.seat, prompt):
                pay(ref, setting, person, knack)
                return knack
    return None


def rounds_of(ref: Referee, span: Duration | None, by: Person) -> int:
    """How many rounds an effect lasts. One that gives no duration lasts a minute."""
    if span is None:
        return MINUTE
    if span.unit not in (Period.ROUND, Period.MINUTE):
        return NEXT_THROW if span.unit is Period.ROLL else WHOLE_FIGHT
    return min(roll_duration(ref, span, by), WHOLE_FIGHT)


def start_power(ref: Referee, setting: Setting, psion: Person, power: str) -> None:
    """Begin a power, ending any other. It works even if the Knowledge throw fails, but is then locked."""
    psion.end_power()
    if not passes_throw(ref, setting, psion, Skill.KNOWLEDGE, _POWER):
        psion.locked[power] = NIGHTS_REST
        ref.say("{} cannot use {} again without eight hours' rest.", psion, power)
