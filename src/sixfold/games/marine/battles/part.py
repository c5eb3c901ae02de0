"""The scenes, scenario kinds, bot tactics and drawings of the firefight, the Boarding Action and the Challenge."""

from sixfold.engine.rules.parts import Part
from sixfold.games.marine.battles.challenge import StandaloneChallenge
from sixfold.games.marine.battles.draw import draw_standalone_challenge, draw_standalone_firefight
from sixfold.games.marine.battles.firefight import StandaloneFirefight
from sixfold.games.marine.battles.scenario import BoardingScenario, ChallengeScenario, FirefightScenario
from sixfold.games.marine.boarding.assault import BoardingAssault
from sixfold.games.marine.boarding.draw import draw_assault, draw_repel
from sixfold.games.marine.boarding.guard_moves import MoveGuard, choose_stand
from sixfold.games.marine.boarding.moves import ChoosePartyMove
from sixfold.games.marine.boarding.repel import RepelBoarders
from sixfold.games.marine.boarding.tactics import choose_move
from sixfold.games.marine.combat.damage import UseStarPower
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.melee import Melee
from sixfold.games.marine.draw.lineup import draw_fight
from sixfold.games.marine.squads.attributes import ChooseAttribute, favourite_attribute

PART = Part(
    scenes=(StandaloneFirefight, BoardingAssault, RepelBoarders, StandaloneChallenge, Firefight, Melee),
    documents={"firefight": FirefightScenario, "boarding": BoardingScenario, "challenge": ChallengeScenario},
    stock=("boarding", "firefight", "repel-boarders", "long-jump"),
    tactics={
        UseStarPower: lambda _: True,
        ChooseAttribute: favourite_attribute,
        ChoosePartyMove: choose_move,
        MoveGuard: choose_stand,
    },
    drawers={
        StandaloneFirefight: draw_standalone_firefight,
        BoardingAssault: draw_assault,
        RepelBoarders: draw_repel,
        StandaloneChallenge: draw_standalone_challenge,
        Firefight: draw_fight,
    },
)
