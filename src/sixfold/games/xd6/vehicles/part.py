"""What Vehicle Combat hands to the game."""

from sixfold.engine.rules.parts import Part
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.draw import draw_chase
from sixfold.games.xd6.vehicles.levers import chase_levers
from sixfold.games.xd6.vehicles.scenario import ChaseScenario
from sixfold.games.xd6.vehicles.tactics import choose_move
from sixfold.games.xd6.vehicles.turns import ChooseMove

PART = Part(
    scenes=(Chase,),
    documents={"chase": ChaseScenario},
    stock=("car-chase",),
    tactics={ChooseMove: choose_move},
    drawers={Chase: draw_chase},
    levers={Chase: chase_levers},
)
