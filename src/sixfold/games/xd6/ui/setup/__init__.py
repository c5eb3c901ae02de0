"""XD6's set-up forms."""

from sixfold.games.xd6.ui.setup.chase import CHASE
from sixfold.games.xd6.ui.setup.dogfight import DOGFIGHT
from sixfold.games.xd6.ui.setup.fight import FIGHT
from sixfold.games.xd6.ui.setup.hack import HACK
from sixfold.games.xd6.ui.setup.hazard import HAZARD
from sixfold.games.xd6.ui.setup.party import PARTY
from sixfold.games.xd6.ui.setup.trader import TRADER

FORMS = [FIGHT, CHASE, DOGFIGHT, HACK, HAZARD, PARTY, TRADER]  # the first that fits a scenario sets it up
