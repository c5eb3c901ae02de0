"""XD6's pages."""

from sixfold.games.xd6.ui.pages import (
    builders,
    dogfight,
    encounters,
    fights,
    front,
    generators,
    odds,
    tables,
    trader,
)
from sixfold.kit.plugin import GamePages

PAGES = GamePages(
    routes=[
        *front.ROUTES,
        *builders.ROUTES,
        *dogfight.ROUTES,
        *encounters.ROUTES,
        *fights.ROUTES,
        *generators.ROUTES,
        *odds.ROUTES,
        *tables.ROUTES,
        *trader.ROUTES,
    ],
    links=[
        *front.LINKS,
        *builders.LINKS,
        *dogfight.LINKS,
        *encounters.LINKS,
        *fights.LINKS,
        *generators.LINKS,
        *odds.LINKS,
        *tables.LINKS,
        *trader.LINKS,
    ],
    setups=dogfight.SETUPS | encounters.SETUPS | fights.SETUPS | trader.SETUPS,
    sheets=trader.SHEETS,
)
