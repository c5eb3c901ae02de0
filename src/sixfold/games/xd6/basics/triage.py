"""The Wound Triage table (Combat)."""

from msgspec import Struct

from sixfold.dice.rolls import D3, total
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.referee import Modifiers, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import HeroPointPurse, heroic_roll, unwelcome_roll
from sixfold.games.xd6.basics.throws import advantage, succeeds
from sixfold.inputs.names import Term


class Injury(Term):
    DEATH = "death", "Death"
    CRITICAL = "critical", "Critical Injury"
    SEVERE = "severe", "Severe Injury"
    MODERATE = "moderate", "Moderate Injury"
    FLESH = "flesh", "Flesh Wound"


def injury_at(roll: int) -> Injury:
    rows = ((3, Injury.DEATH), (4, Injury.CRITICAL), (7, Injury.SEVERE), (10, Injury.MODERATE))
    return next((injury for highest, injury in rows if roll <= highest), Injury.FLESH)


TRIAGE = Source("Wound Triage", rows={roll: injury_at(roll).label for roll in range(2, 13)})
REOPENING = Source("Not reopening old wounds")
_RECOVERY = Source("Recovery time")
_LASTING = Source("Permanent damage")
_LOSSES = ("scarred", "scarred", "fingers", "an eye lost", "an arm lost", "a leg lost")
_SAFE = 5  # the lowest Triage roll that cannot do permanent damage


class Prognosis(Struct, frozen=True):
    """`days` is the time to recover, and `lasting` any permanent damage."""

    injury: Injury
    days: int = 0
    lasting: str = ""

    @property
    def label(self) -> str:
        if self.injury is Injury.DEATH:
            return self.injury.label
        time = counted(self.days, "day") if self.days else "10 minutes"
        return ", ".join(filter(None, (self.injury.label, f"{time} to recover", self.lasting)))


def worst(injury: Injury, other: Injury | None) -> Injury:
    return min(injury, other or injury, key=tuple(Injury).index)


def worse(earlier: Prognosis | None, found: Prognosis) -> Prognosis:
    """Combine an earlier Triage result with a new one: the worse injury, and the longer recovery."""
    if earlier is None:
        return found
    injury = worst(earlier.injury, found.injury)
    return Prognosis(injury, max(earlier.days, found.days), ", ".join(filter(None, (earlier.lasting, found.lasting))))


def roll_triage(ref: Referee, patient: HeroPointPurse, dice: Modifiers = ()) -> Injury:
    return injury_at(heroic_roll(ref, lambda net: advantage(2, net), TRIAGE, patient, dice, _SAFE, vital=True))


def recovery_days(
    ref: Referee, injury: Injury, patient: HeroPointPurse, medkit: bool = False, care: bool = False
) -> int:
    if injury is Injury.FLESH:
        return 0 if medkit else 1
    if injury is Injury.MODERATE:
        return 1 if care else unwelcome_roll(ref, total(1), _RECOVERY, patient)
    return 7 * unwelcome_roll(ref, total(3 if injury is Injury.SEVERE else 6), _RECOVERY, patient)


def prognosis(
    ref: Referee, injury: Injury, patient: HeroPointPurse, physical: int, medkit: bool = False, care: bool = False
) -> Prognosis:
    who = patient.holder
    if injury is Injury.DEATH:
        return Prognosis(injury)
    days = recovery_days(ref, injury, patient, medkit, care)
    if injury is not Injury.CRITICAL or heroic_roll(
        ref, lambda net: succeeds(physical, net), _LASTING, patient, (), True, vital=True
    ):
        return Prognosis(injury, days)
    loss = _LOSSES[ref.roll(total(1), _LASTING, who) - 1]
    if loss == "fingers":
        loss = ("a finger lost", "two fingers lost", "three fingers lost")[ref.roll(D3, _LASTING, who) - 1]
    return Prognosis(injury, days, loss)
