"""Heavy Gear's set-up forms."""

from sixfold.games.gear.ui.setup.battle import BATTLE
from sixfold.games.gear.ui.setup.operation import OPERATION
from sixfold.games.gear.ui.setup.tracker import TRACKER

FORMS = [BATTLE, TRACKER, OPERATION]
