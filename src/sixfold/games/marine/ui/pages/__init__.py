"""Star Marine's own pages."""

from sixfold.games.marine.ui.pages.career import CAREER, CAREER_ROUTE, hall
from sixfold.games.marine.ui.pages.odds import odds
from sixfold.kit.plugin import GamePages, Link
from sixfold.web.pages import route

PAGES = GamePages(
    routes=[
        route("/odds", odds),
        CAREER_ROUTE,
        route("/hall-of-fame", hall),
    ],
    links=[
        Link("Odds", "/marine/odds", "The exact chances of a shot, a melee or a Challenge."),
        Link("Hall of fame", "/marine/hall-of-fame", "Every career that you have seen to its end."),
        Link("Tables", "/tables/marine", "Lists, ships and tables, each marked printed or house."),
    ],
    save_pages=[CAREER],
)
