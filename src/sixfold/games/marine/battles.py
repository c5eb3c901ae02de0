"""What the firefight, the Boarding Action and the Challenge hand to the game."""

from sixfold.engine.rules.parts import Part
from sixfold.games.marine.attributes import ChooseAttribute, favourite_attribute
from sixfold.games.marine.boarding.assault import Assault
from sixfold.games.marine.boarding.moves import ChooseMove
from sixfold.games.marine.boarding.repel import MoveGuard, Repel
from sixfold.games.marine.boarding.tactics import choose_move, choose_stand
from sixfold.games.marine.combat.damage import UseStarPower
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.melee import Melee
from sixfold.games.marine.draw.deck import draw_assault, draw_repel
from sixfold.games.marine.draw.lineup import draw_fight, draw_obstacle, draw_skirmish
from sixfold.games.marine.obstacle import Obstacle
from sixfold.games.marine.scenario import BoardingScenario, ChallengeScenario, FirefightScenario
from sixfold.games.marine.skirmish import Skirmish

PART = Part(
    scenes=(Skirmish, Assault, Repel, Obstacle, Firefight, Melee),
    documents={"firefight": FirefightScenario, "boarding": BoardingScenario, "challenge": ChallengeScenario},
    stock=("boarding", "firefight", "repel-boarders", "long-jump"),
    tactics={
        UseStarPower: lambda _: True,
        ChooseAttribute: favourite_attribute,
        ChooseMove: choose_move,
        MoveGuard: choose_stand,
    },
    drawers={
        Skirmish: draw_skirmish,
        Assault: draw_assault,
        Repel: draw_repel,
        Obstacle: draw_obstacle,
        Firefight: draw_fight,
    },
)
