"""The example game, set up for tests of the engine."""

from sixfold.engine.registry import register
from sixfold.files.documents import Playable
from sixfold_hunt.game import Hunt, HuntScenario


class UnlistedHunt(Hunt):
    """The example game without its stock scenario, so that registering it changes no list that other tests read."""

    stock = ()


def hunt(**settings):
    register(UnlistedHunt)
    return Playable(UnlistedHunt({}), HuntScenario(game="hunt", kind="chase", title="Hunt", **settings))
