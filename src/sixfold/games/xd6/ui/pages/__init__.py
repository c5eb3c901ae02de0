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
    ship_odds,
    tables,
    throws,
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
        *ship_odds.ROUTES,
        *tables.ROUTES,
        *throws.ROUTES,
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
        *ship_odds.LINKS,
        *tables.LINKS,
        *throws.LINKS,
        *trader.LINKS,
    ],
    setups=dogfight.SETUPS | encounters.SETUPS | fights.SETUPS | trader.SETUPS,
    sheets=trader.SHEETS,
)
