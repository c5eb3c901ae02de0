"""Heavy Gear's pages."""

from sixfold.games.gear.ui.pages import (
    attack_odds,
    battle,
    builders,
    front,
    map_editor,
    tracker,
)
from sixfold.kit.plugin import GamePages

PAGES = GamePages(
    routes=[
        *front.ROUTES,
        *attack_odds.ROUTES,
        *battle.ROUTES,
        *builders.ROUTES,
        *map_editor.ROUTES,
        *tracker.ROUTES,
    ],
    links=[
        *front.LINKS,
        *attack_odds.LINKS,
        *battle.LINKS,
        *builders.LINKS,
        *map_editor.LINKS,
        *tracker.LINKS,
    ],
    setups=battle.SETUPS | tracker.SETUPS,
)
