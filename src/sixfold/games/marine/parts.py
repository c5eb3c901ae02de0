"""The scenes, scenario kinds, bot tactics and drawings of every chapter, gathered for the game."""

from sixfold.engine.rules.parts import whole
from sixfold.games.marine.battles import part as battles
from sixfold.games.marine.career import part as career
from sixfold.games.marine.carousing import part as carousing
from sixfold.games.marine.missions import part as missions
from sixfold.games.marine.tabletop import part as tabletop

ALL_PARTS = whole(battles.PART, career.PART, missions.PART, carousing.PART, tabletop.PART)
