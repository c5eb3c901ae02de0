"""The Piloting roll to turn about at Top speed."""

from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.gear.combat.skill import Check
from sixfold.games.gear.combat.unit import Unit

TIGHT_TURN = Source("Half turn at Top speed", provenance=Provenance.HOUSE)
TIGHT_TURN_THRESHOLD = 4


def tight_turn_check(unit: Unit) -> Check:
    dice, attribute = unit.skill("piloting")
    return Check(dice, (("Attribute", attribute), ("Maneuver", unit.handling())))
