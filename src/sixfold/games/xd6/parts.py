"""Joins the scenes, scenario files, bot tactics and drawings of every chapter into one `Part`."""

from sixfold.engine.rules.parts import whole
from sixfold.games.xd6.basics import hero_points
from sixfold.games.xd6.fights import part as fights
from sixfold.games.xd6.hacking import part as hacking
from sixfold.games.xd6.hazards import part as hazards
from sixfold.games.xd6.mixed import part as mixed
from sixfold.games.xd6.space import part as space
from sixfold.games.xd6.trade import part as trade
from sixfold.games.xd6.vehicles import part as vehicles

WHOLE = whole(
    hero_points.PART, fights.PART, mixed.PART, vehicles.PART, space.PART, trade.PART, hacking.PART, hazards.PART
)
