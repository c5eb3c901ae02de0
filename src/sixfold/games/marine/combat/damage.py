"""Damage, and the Attributes and Star Power that reduce it (pp. 6, 25-26)."""

from copy import copy
from enum import IntEnum
from functools import cache, partial

from sixfold.dice.rolls import Dice
from sixfold.dice.stream import Faces
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Event, Weight, counted
from sixfold.engine.rules.prompts import Band, Odds, Option, YesOrNo
from sixfold.engine.rules.referee import Against, Modifier, Reason, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.options import Conditions, Marines, SoftKills
from sixfold.games.marine.model.terms import DEAD, DUCKED, EXO, GRATH, OUT, SOFT, UP, Attribute, Status


class DamageResult(IntEnum):
    LIGHT = 1  # a Duck Back when shot, -1 Rep in melee
    OUT = 2
    DEAD = 3


LIGHT, PUT_OUT, KILLED = DamageResult
_WORDS = {LIGHT: "Duck Back", PUT_OUT: "Out of the Fight", KILLED: "Obviously Dead"}
SHOOTING_DAMAGE = Source(
    "Shooting Damage",
    25,
    {KILLED: "6: dead", PUT_OUT: "Rep or more: down", LIGHT: "Under Rep, or a Grath or Marine not killed: ducks"},
)
STAR_POWER = Source("Star Power", 6)
_SOFT_BODY = (Modifier("Soft Body", 1),)
_HARD_AS_NAILS, _RESILIENT = Attribute.HARD_AS_NAILS, Attribute.RESILIENT
_MARINE_LISTS = {
    Marines.STAR_MARINES: ("star-marines",),
    Marines.MARINE_LISTS: ("star-marines", "hishen-marines", "zhuh-zhuh-marines"),
    Marines.NOBODY: (),
}
_ANYONE_IN_EXO, _TOTAL_KILLS = Marines.EXO, SoftKills.TOTAL

# How a figure's fate looks to whoever fired at it.
TARGET_BANDS = {
    DEAD: Band(Tone.BEST, "Dead"),
    OUT: Band(Tone.GOOD, "Out of the fight"),
    DUCKED: Band(Tone.EVEN, "Ducks back"),
    UP: Band(Tone.BAD, "Missed"),
}
FRIEND_BANDS = {
    UP: Band(Tone.BEST, "Fights on"),
    DUCKED: Band(Tone.GOOD, "Ducks back"),
    OUT: Band(Tone.BAD, "Out of the fight"),
    DEAD: Band(Tone.WORST, "Dead"),
}


class Harmed(Event, tag="Harmed"):
    figure: Figure
    status: Status
    by_vacuum: bool = False

    def text(self) -> str:
        if self.by_vacuum:
            return f"{self.figure.name} goes down with a holed suit, and is dead."
        fate = {DUCKED: "ducks back", OUT: "is out of the fight", DEAD: "is dead"}[self.status]
        return f"{self.figure.name} {fate}."

    def weight(self) -> Weight:
        return Weight.PLAIN if self.status is DUCKED else Weight.MAJOR

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.TAG, self.figure.id, label={DUCKED: "ducks", OUT: "down", DEAD: "killed"}[self.status])]


@cache
def damage_dice(hits: int, rep: int, bonus: int, kills_on: int, ducks: bool) -> Dice[DamageResult]:
    """The damage roll: a die for each hit, of which only the worst result counts (R28)."""

    def read(faces: Faces) -> DamageResult:
        worst = max(faces)
        return KILLED if worst >= kills_on else PUT_OUT if worst + bonus >= rep and not ducks else LIGHT

    label = f"{hits}d6{'+1' if bonus else ''}{', worst' if hits > 1 else ''} against Rep {rep}"
    return Dice(hits, read, label, _WORDS.__getitem__, lambda face: read((face,)) > LIGHT)


def wound(ref: Referee, target: Figure, hits: int, by: Figure, conditions: Conditions, weapon: str = "") -> None:
    """Roll hits on the Shooting Damage table (p. 25). With no `weapon`, they are from the attacker's own."""
    options, armor = conditions.options, target.shelter or target.armor
    if options.marines is _ANYONE_IN_EXO:
        ducks = armor is EXO or target.race is GRATH
    else:
        ducks = target.troops in _MARINE_LISTS[options.marines] or target.race is GRATH
    why: Reason = Against(SHOOTING_DAMAGE, target.name) if ref.listening else SHOOTING_DAMAGE
    if armor is SOFT:
        dice = damage_dice(hits, target.rep, 1, 5 if options.soft_kills is _TOTAL_KILLS else 6, ducks)
        harm = ref.roll(dice, why, by, _SOFT_BODY)
    else:
        harm = ref.roll(damage_dice(hits, target.rep, 0, 6, ducks), why, by)
    if harm is LIGHT or take_damage(ref, target, harm, conditions, weapon, by, DUCKED) is LIGHT:
        duck(ref, target)


def duck(ref: Referee, figure: Figure) -> None:
    figure.status = DUCKED
    if ref.listening:
        ref.tell(Harmed(figure, DUCKED))


def take_damage(
    ref: Referee,
    figure: Figure,
    harm: DamageResult,
    conditions: Conditions,
    cause: str = "",
    by: Figure | None = None,
    if_light: Status = UP,
) -> DamageResult:
    """Apply an Out of the Fight or Obviously Dead result, and return what it came to.

    An Attribute may cancel it first, and then Star Power may reduce it (R31). If it is reduced to `LIGHT`, the figure
    is left as it is and the caller applies the light result; `if_light` is the status that the odds show for that.
    """
    shrug = _HARD_AS_NAILS if harm is KILLED else _RESILIENT
    if shrug in figure.attributes and shrug not in figure.spent:
        figure.spent += (shrug,)
        ref.say("{} is {}, and shrugs off the worst of it.", figure, shrug)
        return LIGHT
    if figure.star_dice and ref.ask(figure.side, UseStarPower(figure, harm, conditions, if_light)):
        harm = star_power(ref, figure, harm)
    if harm is not LIGHT:
        if ref.crediting:
            ref.count_hit(figure, cause or _weapon_of(by), by)
        go_down(ref, figure, harm, conditions)
    return harm


def _weapon_of(attacker: Figure | None) -> str:
    """A stand-in for a sniper or a mine has no gun, and goes by its own name."""
    return "" if attacker is None else attacker.arms if attacker.shots else attacker.name


def go_down(ref: Referee, figure: Figure, harm: DamageResult, conditions: Conditions) -> None:
    """Put a figure Out of the Fight or kill it. In a vacuum or hostile air, going down kills all but Grath (p. 26)."""
    airless = conditions.vacuum or (conditions.hostile_air and figure.side != conditions.indoors)
    by_vacuum = harm is PUT_OUT and airless and figure.race is not GRATH and not figure.shelter
    if figure.status is not OUT:
        ref.count_loss(figure.side, figure)
    figure.status = DEAD if harm is KILLED or by_vacuum else OUT
    figure.went_down = True
    if ref.listening:
        ref.tell(Harmed(figure, figure.status, by_vacuum))


@cache
def _star_dice(count: int) -> Dice[tuple[int, int]]:
    def read(faces: Faces) -> tuple[int, int]:
        return min(sum(face <= 3 for face in faces), 2), faces.count(6)

    def show(reading: tuple[int, int]) -> str:
        return f"{counted(reading[0], 'step')} lighter, {counted(reading[1], 'die', 'dice')} lost"

    return Dice(count, read, f"{count}d6: 1-3 soften it, a 6 is lost", show, lambda face: face <= 3)


def star_power(ref: Referee, star: Figure, harm: DamageResult) -> DamageResult:
    """Each 1 to 3 lowers the damage a step, and each 6 is gone for the mission (p. 6)."""
    steps, lost = ref.roll(_star_dice(star.star_dice), STAR_POWER, star)
    star.star_dice, star.used_star_power = star.star_dice - lost, True
    template = "{}'s Star Power softens the blow" if steps else "{}'s Star Power fails"
    ref.say(template + "; dice left: {}.", star, star.star_dice)
    return DamageResult(max(harm - steps, LIGHT))


class UseStarPower(YesOrNo, tag="UseStarPower"):
    reaction = "Use Star Power"
    star: Figure
    harm: DamageResult
    conditions: Conditions
    if_light: Status

    def question(self) -> str:
        return f"{self.star.name} would be {_WORDS[self.harm]}. Use Star Power?"

    def subject(self) -> str:
        return self.star.id

    def default(self) -> bool:
        return False

    def on_enter(self) -> bool:
        return True

    def option(self, choice: bool) -> Option:
        if not choice:
            return Option("Take the blow")
        label = f"Roll {counted(self.star.star_dice, 'Star Power die', 'Star Power dice')}"
        return Option(
            label, "Any 6 is lost for the mission.", odds=Odds(self.star.name, partial(exact_odds, self._try))
        )

    def _try(self, ref: Referee) -> Band:
        star = copy(self.star)
        if (harm := star_power(ref, star, self.harm)) is LIGHT:
            return FRIEND_BANDS[self.if_light]
        go_down(ref, star, harm, self.conditions)
        return FRIEND_BANDS[star.status]
