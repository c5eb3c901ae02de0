"""The scenes, scenario kinds, bot tactics and drawings of the ground missions, Phoebe VII and infested ships."""

from sixfold.engine.rules.parts import Part
from sixfold.games.marine.boarding.draw import draw_assault
from sixfold.games.marine.boarding.tactics import choose_move
from sixfold.games.marine.missions import scenario
from sixfold.games.marine.missions.draw import draw_lab, draw_questioning, draw_route
from sixfold.games.marine.missions.ground import GroundMission
from sixfold.games.marine.missions.infested import ChooseMoveAmongXenos, InfestedShip
from sixfold.games.marine.missions.lab_moves import SearchLab, shortest_search
from sixfold.games.marine.missions.phoebe import Phoebe
from sixfold.games.marine.missions.press_on import PressOn, press_on_while_fit
from sixfold.games.marine.missions.questioning import Questioning, TalkTo, likeliest_talker

PART = Part(
    scenes=(GroundMission, InfestedShip, Phoebe, Questioning),
    documents={
        "defend": scenario.DefendScenario,
        "escort": scenario.EscortScenario,
        "raid": scenario.RaidScenario,
        "questioning": scenario.QuestioningScenario,
        "rescue": scenario.RescueScenario,
        "phoebe": scenario.PhoebeScenario,
    },
    stock=("defend", "escort", "raid", "rescue", "phoebe-vii"),
    tactics={
        PressOn: press_on_while_fit,
        TalkTo: likeliest_talker,
        SearchLab: shortest_search,
        ChooseMoveAmongXenos: choose_move,
    },
    drawers={GroundMission: draw_route, InfestedShip: draw_assault, Phoebe: draw_lab, Questioning: draw_questioning},
)
