"""The scenes, scenario kind, bot tactics and drawings of Carousing."""

from sixfold.engine.rules.parts import Part
from sixfold.games.marine.carousing.choices import ChooseBarPlan
from sixfold.games.marine.carousing.confrontation import Confrontation, FightOrRun
from sixfold.games.marine.carousing.draw import draw_confrontation, draw_outing, draw_standalone_outing
from sixfold.games.marine.carousing.fist_fight import FistFight
from sixfold.games.marine.carousing.gambling import CardGame
from sixfold.games.marine.carousing.outing import Outing
from sixfold.games.marine.carousing.scenario import CarousingScenario, StandaloneOuting
from sixfold.games.marine.carousing.tactics import choose_foe, choose_plan

PART = Part(
    scenes=(StandaloneOuting, Outing, CardGame, Confrontation, FistFight),
    documents={"carousing": CarousingScenario},
    stock=("carousing",),
    tactics={ChooseBarPlan: choose_plan, FightOrRun: choose_foe},
    drawers={StandaloneOuting: draw_standalone_outing, Outing: draw_outing, Confrontation: draw_confrontation},
)
