"""XD6's pages."""

from sixfold.games.xd6.ui.pages import (
    builders,
    generators,
    odds,
    party,
    tables,
    trader,
)
from sixfold.kit.plugin import GamePages

PAGES = GamePages(
    routes=[
        *builders.ROUTES,
        *generators.ROUTES,
        *odds.ROUTES,
        *tables.ROUTES,
        *trader.ROUTES,
    ],
    links=[
        *generators.LINKS,
        *odds.LINKS,
        *tables.LINKS,
    ],
    save_pages=[trader.BOOKS, party.PARTY],
)
