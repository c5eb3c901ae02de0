"""Set up an operation with the players' own forces and Gears."""

from sixfold.games.gear.operation import GearOperationPlan
from sixfold.games.gear.ui.api.builders import GAME
from sixfold.kit.operation_form import OperationSetup
from sixfold.kit.plugin import Link

OPERATION = OperationSetup(
    GAME,
    GearOperationPlan,
    force_kind="force",
    design_kind="gear",
    designs_in=lambda gear: [gear.unit],
    title_of=lambda unit: unit.name or unit.chassis,
    see_also=[Link("Build a force", "/gear/force"), Link("Build a Gear", "/gear/gear")],
)
