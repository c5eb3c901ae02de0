"""Heavy Gear's pages."""

from sixfold.games.gear.ui.pages import (
    attack_odds,
    battle,
    builders,
    map_editor,
    tracker,
)
from sixfold.kit.plugin import GamePages

PAGES = GamePages(
    routes=[
        *attack_odds.ROUTES,
        *battle.ROUTES,
        *builders.ROUTES,
        *map_editor.ROUTES,
        *tracker.ROUTES,
    ],
    links=[
        *attack_odds.LINKS,
        *battle.LINKS,
        *tracker.LINKS,
    ],
    setups=battle.SETUPS | tracker.SETUPS,
)
