"""Heavy Gear's pages."""

from sixfold.games.gear.ui.pages import (
    attack_odds,
    builders,
    map_editor,
)
from sixfold.kit.plugin import GamePages
from sixfold.web.operations import OPERATION_PAGE, hall_link, operation_routes

PAGES = GamePages(
    routes=[
        *attack_odds.ROUTES,
        *builders.ROUTES,
        *map_editor.ROUTES,
        *operation_routes("gear"),
    ],
    links=[
        *attack_odds.LINKS,
        hall_link("gear"),
    ],
    save_pages=[OPERATION_PAGE],
)
