"""All the game's playable parts as one."""

from sixfold.engine.parts import whole
from sixfold.games.xd6 import heroes
from sixfold.games.xd6.space import part as space

WHOLE = whole(heroes.PART, space.PART)
