"""How long the bots play in one request. The page shows their moves and asks for more, so it never waits long."""

from sixfold.engine.match.record import Controls
from sixfold.engine.match.steps import Stint

OPENING_STINT = Stint(3.0)  # a game's first steps also fill the rules' caches
_SECONDS = 0.4
_WATCHED_STEPS = 6  # few enough that every one is played back


def stint_for(controls: Controls, hurried: bool = False) -> Stint:
    return Stint(_SECONDS) if hurried or controls.people else Stint(_SECONDS, _WATCHED_STEPS)
