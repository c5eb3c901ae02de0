"""The pages of StarMarines: Ships."""

from sixfold.games.fleet.ui.pages import builder, front
from sixfold.kit.plugin import GamePages
from sixfold.web.operations import OPERATION_PAGE, hall_link, operation_routes

PAGES = GamePages(
    routes=[*builder.ROUTES, *operation_routes("fleet")],
    links=[hall_link("fleet")],
    save_pages=[OPERATION_PAGE],
    front_values=front.front_values,
)
