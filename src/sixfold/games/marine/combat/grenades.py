"""Grenades (p. 59). The six-inch circle is one Section (R67)."""

from collections.abc import Sequence

from sixfold.dice.rolls import total
from sixfold.engine.rules.events import Event, Weight, spell
from sixfold.engine.rules.referee import Against, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.combat.damage import duck, wound
from sixfold.games.marine.combat.shooting import shooting_roll
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import EXO, UP

GRENADE = Source("Grenade", 59, {2: "Everyone is hit", 1: "All but Exo-Armor duck", 0: "No chance to throw"})
_HULL = Source("Hull breach", 59, {12: "The section is open to space"})


class GrenadeThrown(Event, tag="Thrown"):
    thrower: Figure
    targets: Sequence[Figure]
    passed: int

    def text(self) -> str:
        if not self.passed:
            return f"{self.thrower.name}'s grenade comes to nothing."
        return f"{self.thrower.name}'s grenade lands {'among' if self.passed == 2 else 'near'} {spell(self.targets)}."

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.BLAST, target.id, self.thrower.id) for target in self.targets if self.passed]


def throw_grenade(
    ref: Referee, thrower: Figure, section: Sequence[Figure], won_action: bool, conditions: Conditions
) -> bool:
    """Throw a grenade at the figures of one Section. Returns whether it went off."""
    targets = [figure for figure in section if figure.status is UP]
    if not targets:
        return False
    passed = shooting_roll(ref, thrower, won_action, conditions, Against(GRENADE, spell(targets)))
    ref.tell(GrenadeThrown(thrower, targets, passed))
    for target in targets:
        if passed == 2:
            wound(ref, target, 1, thrower, conditions, "Grenade")
        elif passed and (target.shelter or target.armor) is not EXO:
            duck(ref, target)
    return passed > 0


def breaches_hull(ref: Referee, thrower: Figure, conditions: Conditions) -> bool:
    if not conditions.aboard or conditions.vacuum:
        return False
    breached = ref.roll(total(2), _HULL, thrower) == 12
    if breached:
        ref.say("The blast tears the hull open.", weight=Weight.MAJOR)
    else:
        ref.say("The hull holds.", weight=Weight.MINOR)
    return breached
