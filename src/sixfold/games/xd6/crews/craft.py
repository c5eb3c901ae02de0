"""What ships and vehicles have in common, and an attack on one up to the roll on a damage table."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import cache, partial
from typing import TypeVar

from msgspec import Struct, field

from sixfold.dice.rolls import Dice, total
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Shown, Weight
from sixfold.engine.rules.prompts import Band, Odds, Option, YesOrNo
from sixfold.engine.rules.referee import Combatant, Modifiers, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.xd6.basics.hero_points import GroupPoints, HeroPointPurse, Threat, heroic_roll
from sixfold.games.xd6.basics.throws import advantage
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.vocabulary import Move, Situation
from sixfold.games.xd6.people.costs import offer_move, pay, usable
from sixfold.games.xd6.people.damage import take_damage
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.rounds import make_plan
from sixfold.games.xd6.people.setting import Gathering, together
from sixfold.games.xd6.people.throws import Throw, luckiest, passes_throw
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.names import Term

T = TypeVar("T", bound=Hashable)

TURN_LIMIT = 5
OUT_OF_POSITION = -2
SHIELD_FAILS = 11
CONTROL_RIG_PERCENT = 10  # of its price, to adapt a craft for one
DAMAGE = Source("Damage against armor")
FORCE_SHIELD = Source("Force shield")
FEEDBACK = Source("Control rig feedback")


class AttackResult(Term):
    """The result of an attack on a craft, from least harmful to most."""

    MISS = "miss", "Miss"
    NO_DAMAGE = "no-damage", "No damage"
    REGULAR = "regular", "Regular"
    CRITICAL = "critical", "Critical"

    @property
    def order(self) -> int:
        return _BLOWS.index(self)


_BLOWS = tuple(AttackResult)
BANDS: Mapping[Hashable, Band] = {
    AttackResult.CRITICAL: Band(Tone.BEST, "Critical"),
    AttackResult.REGULAR: Band(Tone.GOOD, "Regular"),
    AttackResult.NO_DAMAGE: Band(Tone.EVEN, "No damage"),
    AttackResult.MISS: Band(Tone.BAD, "Miss"),
    True: Band(Tone.GOOD, "Success"),
    False: Band(Tone.BAD, "Failure"),
}


class Craft(Struct, kw_only=True):
    """A ship or a vehicle with its crew.

    `shield` is the dice that a force shield takes off attacks. `cargo` is the percentage of its load that is left.
    """

    id: str
    name: str
    side: str
    model: str
    agility: int
    crew: list[Person]
    cargo: int = 100
    shield: int = 0
    rigged: bool = False  # adapted for a control rig
    position: int = 0
    group: GroupPoints = field(default_factory=GroupPoints)

    @property
    def able(self) -> list[Person]:
        return [hand for hand in self.crew if hand.up]

    @property
    def setting(self) -> Gathering:
        return together(self.crew, self.group)

    @property
    def luck(self) -> HeroPointPurse | None:
        return luckiest(self.crew, self.group)

    @property
    def at_the_controls(self) -> tuple[Situation, ...]:
        return (Situation.PLUGGED_IN,) if self.rigged else ()


def announce(ref: Referee, craft: Craft, label: str, template: str, *values: object, major: bool = False) -> None:
    """Tell the journal what happened to a craft, and put `label` on its counter. The craft fills the first `{}`."""
    mark = Effect(Stroke.BLAST if major else Stroke.TAG, craft.id, label=label)
    ref.tell(Shown(template, (craft, *values), mark, Weight.MAJOR if major else Weight.PLAIN))


def announce_attack(ref: Referee, source: str, attacker: object, target: Craft, blow: AttackResult) -> None:
    template = {
        AttackResult.MISS: "{} misses {}.",
        AttackResult.NO_DAMAGE: "{} hits {}, and the armor holds.",
        AttackResult.REGULAR: "{} hits {} for Regular damage.",
        AttackResult.CRITICAL: "{} hits {} for Critical damage.",
    }[blow]
    mark = Effect(Stroke.MISS if blow is AttackResult.MISS else Stroke.HIT, target.id, source, blow.label)
    ref.tell(Shown(template, (attacker, target), mark))


def compare_with_armor(damage: int, armor: tuple[int, ...]) -> AttackResult:
    """Damage must exceed an armor number; to equal it is not enough."""
    return (
        AttackResult.CRITICAL
        if damage > armor[1]
        else AttackResult.REGULAR
        if damage > armor[0]
        else AttackResult.NO_DAMAGE
    )


@cache
def _against_armor(count: int, plus: int, armor: tuple[int, ...], net: int) -> Dice[int]:
    rolled = advantage(count, net, plus)
    label = f"{rolled.label} against {armor[0]}/{armor[1]}"
    return Dice(
        rolled.count,
        lambda faces: compare_with_armor(rolled.read(faces), armor).order,
        label,
        lambda n: _BLOWS[n].label,
    )


def roll_against_armor(
    ref: Referee,
    aim: Throw,
    count: int,
    plus: int,
    armor: tuple[int, ...],
    modifiers: Modifiers,
    victim: HeroPointPurse | None,
) -> AttackResult:
    """Roll the damage of a hit. A hero may reroll their own, and may have an NPC's Critical rolled again."""
    if count <= 0:
        return AttackResult.NO_DAMAGE
    by, dice_at = aim.who, partial(_against_armor, count, plus, armor)
    threat = Threat(victim, AttackResult.CRITICAL.order, vital=True) if victim and not by.hero else None
    enough = AttackResult.REGULAR.order
    blow = _BLOWS[heroic_roll(ref, dice_at, DAMAGE, by.purse(aim.group), modifiers, enough, threat=threat)]
    if Move.MAXIMUM_DAMAGE in by.profile.moves and (most := compare_with_armor(6 * count + plus, armor)) is not blow:
        question, alone = "{} rolled {}. Make it {}?", together([by], aim.group)
        if offer_move(ref, alone, by, Move.MAXIMUM_DAMAGE, question, by, blow, most):
            ref.say("{} hits as hard as can be.", by)
            return most
    return blow


def odds_of(title: str, rule: Callable[[Referee], T], bands: Mapping[Hashable, Band] = BANDS) -> Odds:
    """The exact odds of `rule`, worked out when they are first shown. The rule must change no state."""

    def solve() -> dict[Band, Fraction]:
        return {bands[result]: chance for result, chance in exact_odds(rule).items()}

    return Odds(title, solve)


class Evade(YesOrNo, tag="Evade"):
    reaction = "Use Evasive Action"
    craft: Craft
    blow: AttackResult

    def question(self) -> str:
        return f"{self.craft.name} is about to take {self.blow.label} damage. Use Evasive Action?"

    def subject(self) -> str:
        return self.craft.id

    def default(self) -> bool:
        return False

    def option(self, choice: bool) -> Option:
        return Option("Cancel the hit", "Once a battle.") if choice else Option("Take the hit")


def count_blow(ref: Referee, craft: Craft, blow: AttackResult, weapon: str, by: Combatant | None = None) -> None:
    """A hit that gets through the armor is also to blame for any of the crew who fall."""
    if blow in (AttackResult.REGULAR, AttackResult.CRITICAL):
        ref.count_hit(craft, weapon, by)
        for hand in craft.able:
            ref.count_hit(hand, weapon, by)


def reaches_damage_table(ref: Referee, craft: Craft, pilot: Person | None, blow: AttackResult) -> bool:
    """Whether an attack goes on to a damage table.

    First it may break a force shield, be evaded, or hurt the pilot through a control rig.
    """
    if craft.shield and blow is not AttackResult.MISS and ref.roll(total(2), FORCE_SHIELD, craft) >= SHIELD_FAILS:
        craft.shield = 0
        announce(ref, craft, "Shield down", "{} loses its force shield.")
    if blow not in (AttackResult.REGULAR, AttackResult.CRITICAL):
        return False
    setting = craft.setting
    for hand in craft.able:
        for knack, _ in hand.having(Move.EVADE):
            if usable(setting, hand, knack) and ref.ask(hand.seat, Evade(craft, blow)):
                pay(ref, setting, hand, knack)
                announce(ref, craft, "Evaded", "{} slips the hit, thanks to {}.", hand)
                return False
    if pilot and craft.rigged and (rigs := pilot.having(Move.FEEDBACK)):
        shock = pool(rigs[0][1].amount).roll()
        if not passes_throw(ref, setting, pilot, Skill.PHYSICAL, FEEDBACK, vital=True):
            take_damage(ref, setting, pilot, ref.roll(shock, FEEDBACK, pilot))
    return True


def make_plans(ref: Referee, craft: Craft) -> None:
    for hand in craft.able:
        make_plan(ref, craft.setting, hand)


def luck_among(crafts: Iterable[Craft]) -> HeroPointPurse | None:
    """The most Hero Points that any of these crews can spend against a foe's roll."""
    return max(filter(None, (craft.luck for craft in crafts)), key=lambda purse: purse.points, default=None)
