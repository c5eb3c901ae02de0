"""The Piloting roll to turn about at Top speed."""

from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.gear.combat.command import Commands, roll_test
from sixfold.games.gear.combat.damage import crash
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.skill import FUMBLE, Check
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.rulebook import GearReferee

TIGHT_TURN = Source("Half turn at Top speed", provenance=Provenance.HOUSE)
TIGHT_TURN_THRESHOLD = 4


def tight_turn_check(unit: Unit) -> Check:
    dice, attribute = unit.skill("piloting")
    return Check(dice, (("Attribute", attribute), ("Maneuver", unit.handling())))


def turn_tightly(ref: GearReferee, unit: Unit, commands: Commands) -> bool:
    """Returns whether it makes the turn. A fumble is a crash (p. 4)."""
    total = roll_test(ref, unit, tight_turn_check(unit), TIGHT_TURN, commands, TIGHT_TURN_THRESHOLD)
    if made := total > TIGHT_TURN_THRESHOLD:
        note(ref, unit, "{} makes a half turn at Top speed.")
    else:
        note(ref, unit, "{} fails to turn at Top speed, and stops.", tag="Skids")
        if total == FUMBLE:
            crash(ref, unit, commands)
    return made
