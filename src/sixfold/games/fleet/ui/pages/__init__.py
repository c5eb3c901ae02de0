"""The pages of StarMarines: Ships."""

from sixfold.games.fleet.ui.pages import battle, builder, front
from sixfold.kit.plugin import GamePages, Link

PAGES = GamePages(
    routes=[*builder.ROUTES, *battle.ROUTES],
    links=[
        Link("Set up a sea battle", battle.ADDRESS, "Your own fleets and other waters, or a kit for a real table."),
    ],
    front_values=front.front_values,
    setup=battle.ADDRESS,
)
