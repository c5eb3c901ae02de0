"""Heavy Gear's pages."""

from sixfold.games.gear.ui.pages import (
    attack_odds,
    builders,
    map_editor,
)
from sixfold.kit.plugin import GamePages

PAGES = GamePages(
    routes=[
        *attack_odds.ROUTES,
        *builders.ROUTES,
        *map_editor.ROUTES,
    ],
    links=[
        *attack_odds.LINKS,
    ],
)
