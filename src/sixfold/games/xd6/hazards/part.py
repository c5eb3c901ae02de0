"""The scene, scenario file, bot tactic, drawing and rulings of Environmental Hazards."""

from sixfold.engine.rules.parts import Part
from sixfold.games.xd6.hazards.draw import draw_ordeal
from sixfold.games.xd6.hazards.ordeal import FaceHazard, Ordeal, best_remedy
from sixfold.games.xd6.hazards.rulings import ordeal_levers
from sixfold.games.xd6.hazards.scenario import HazardScenario

PART = Part(
    scenes=(Ordeal,),
    documents={"hazard": HazardScenario},
    stock=("hazard",),
    tactics={FaceHazard: best_remedy},
    drawers={Ordeal: draw_ordeal},
    levers={Ordeal: ordeal_levers},
)
