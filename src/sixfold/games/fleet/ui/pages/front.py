"""What the shipyard's front page shows that other games' do not."""

from sixfold.games.fleet.fleets.cards import HOUSE_NOTICE
from sixfold.games.fleet.glyphs import GLYPHS
from sixfold.games.fleet.ui.api.battles import stock_battles


def front_values() -> dict[str, object]:
    return {"battles": stock_battles(), "glyphs": GLYPHS, "notice": HOUSE_NOTICE}
