"""What this chapter hands to the game."""

from sixfold.engine.rules.parts import Part
from sixfold.games.marine.carousing.choices import WhatNext
from sixfold.games.marine.carousing.confrontation import Confrontation, FightOrRun
from sixfold.games.marine.carousing.draw import draw_confrontation, draw_liberty, draw_outing
from sixfold.games.marine.carousing.fist_fight import FistFight
from sixfold.games.marine.carousing.gambling import CardGame
from sixfold.games.marine.carousing.liberty import CarousingScenario, Liberty
from sixfold.games.marine.carousing.outing import Outing
from sixfold.games.marine.carousing.tactics import choose_foe, choose_plan

PART = Part(
    scenes=(Liberty, Outing, CardGame, Confrontation, FistFight),
    documents={"carousing": CarousingScenario},
    stock=("carousing",),
    tactics={WhatNext: choose_plan, FightOrRun: choose_foe},
    drawers={Liberty: draw_liberty, Outing: draw_outing, Confrontation: draw_confrontation},
)
