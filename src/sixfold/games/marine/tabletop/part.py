"""The scene, scenario kind and drawing of the tabletop game."""

from sixfold.engine.rules.parts import Part
from sixfold.games.marine.tabletop.draw import draw_table
from sixfold.games.marine.tabletop.mission import TabletopMission
from sixfold.games.marine.tabletop.scenario import TabletopScenario

PART = Part(
    scenes=(TabletopMission,),
    documents={"tabletop": TabletopScenario},
    stock=("tabletop",),
    drawers={TabletopMission: draw_table},
)
