"""XD6's pages."""

from sixfold.games.xd6.ui.pages import (
    builders,
    catalogues,
    dogfight,
    encounters,
    fights,
    front,
    generators,
    house_rules,
    odds,
    tables,
    trader,
)
from sixfold.kit.plugin import GamePages

PAGES = GamePages(
    routes=[
        *front.ROUTES,
        *builders.ROUTES,
        *catalogues.ROUTES,
        *dogfight.ROUTES,
        *encounters.ROUTES,
        *fights.ROUTES,
        *generators.ROUTES,
        *house_rules.ROUTES,
        *odds.ROUTES,
        *tables.ROUTES,
        *trader.ROUTES,
    ],
    links=[
        *front.LINKS,
        *builders.LINKS,
        *catalogues.LINKS,
        *dogfight.LINKS,
        *encounters.LINKS,
        *fights.LINKS,
        *generators.LINKS,
        *house_rules.LINKS,
        *odds.LINKS,
        *tables.LINKS,
        *trader.LINKS,
    ],
    setups=dogfight.SETUPS | encounters.SETUPS | fights.SETUPS | trader.SETUPS,
    sheets=trader.SHEETS,
)
