"""XD6's pages."""

from sixfold.games.xd6.generators.drafts import Draft
from sixfold.games.xd6.ui.pages import (
    builders,
    dogfight,
    encounters,
    fights,
    generators,
    odds,
    tables,
    trader,
    uploads,
)
from sixfold.kit.plugin import GamePages

PAGES = GamePages(
    routes=[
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
    uploads={Draft: uploads.draft_as_work},
)
