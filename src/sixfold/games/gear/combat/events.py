"""What combat tells the journal and the board."""

from collections.abc import Sequence

from sixfold.engine.rules.events import Event, Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.combat.harm import Harm
from sixfold.games.gear.combat.unit import CombatStatus, Unit


class Attacked(Event, tag="Attacked"):
    """`source` is the attacker's id, and `means` its name with the weapon's."""

    source: str
    means: str
    target: Unit
    margin: int
    damage: int
    armor: int
    harm: Harm
    missed_by: str = ""  # why it missed

    def text(self) -> str:
        if self.harm is Harm.MISS:
            return f"{self.means} misses {self.target.name}{self.missed_by and ': '}{self.missed_by}."
        by = f" by {self.margin}" if self.margin else ""
        hit = f"{self.means} hits {self.target.name}{by}: {self.damage} damage"
        if self.target.infantry:
            return f"{hit}."
        cut = f" (normally {self.target.armor})" if self.armor != self.target.armor else ""
        return (
            f"{hit} against Armor {self.armor}{cut}, {'no effect' if self.harm is Harm.NO_EFFECT else self.harm.label}."
        )

    def effects(self) -> Sequence[Effect]:
        stroke = Stroke.MISS if self.harm is Harm.MISS else Stroke.HIT
        label = "Hit" if self.target.infantry and self.harm else self.harm.label
        return (Effect(stroke, self.target.id, self.source, label),)


class UnitNote(Event, tag="Marked"):
    """Something that befalls one unit. The template's first blank is its name."""

    unit: Unit
    template: str
    values: tuple[str | int, ...]
    tag: str = ""
    major: bool = False

    def text(self) -> str:
        return self.template.format(self.unit.name, *self.values)

    def weight(self) -> Weight:
        return Weight.MAJOR if self.major else Weight.PLAIN

    def effects(self) -> Sequence[Effect]:
        return (Effect(Stroke.TAG, self.unit.id, label=self.tag),) if self.tag else ()


class PointSpent(UnitNote, tag="PointSpent"):
    aside = True


def note(ref: Referee, unit: Unit, template: str, *values: str | int, tag: str = "") -> None:
    ref.tell(UnitNote(unit, template, values, tag))


def put_out(ref: Referee, unit: Unit, template: str, fate: CombatStatus = CombatStatus.DESTROYED) -> None:
    ref.count_loss(unit.side, unit)
    unit.fate, unit.actions, unit.burning = fate, 0, ()
    ref.tell(UnitNote(unit, template, (), fate.label, major=True))
