"""All the game's playable parts as one."""

from sixfold.engine.parts import whole

WHOLE = whole()
