"""All the game's playable parts as one."""

from sixfold.engine.parts import whole
from sixfold.games.xd6 import heroes

WHOLE = whole(heroes.PART)
