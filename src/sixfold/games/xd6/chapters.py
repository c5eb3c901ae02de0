"""All the game's playable parts as one."""

from sixfold.engine.parts import whole
from sixfold.games.xd6 import heroes
from sixfold.games.xd6.fights import part as fights
from sixfold.games.xd6.space import part as space
from sixfold.games.xd6.trade import part as trade

WHOLE = whole(heroes.PART, fights.PART, space.PART, trade.PART)
