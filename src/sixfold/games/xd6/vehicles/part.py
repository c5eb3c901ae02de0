"""The scene, scenario file, bot tactic, drawing and rulings of Vehicle Combat."""

from sixfold.engine.rules.parts import Part
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.draw import draw_chase
from sixfold.games.xd6.vehicles.extra_attacks import ExtraShot
from sixfold.games.xd6.vehicles.rulings import chase_levers
from sixfold.games.xd6.vehicles.scenario import ChaseScenario
from sixfold.games.xd6.vehicles.tactics import choose_extra_shot, choose_order
from sixfold.games.xd6.vehicles.turns import ChooseVehicleOrder

PART = Part(
    scenes=(Chase,),
    documents={"chase": ChaseScenario},
    stock=("car-chase",),
    tactics={ChooseVehicleOrder: choose_order, ExtraShot: choose_extra_shot},
    drawers={Chase: draw_chase},
    levers={Chase: chase_levers},
)
