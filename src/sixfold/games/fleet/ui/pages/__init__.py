"""The pages of StarMarines: Ships."""

from sixfold.games.fleet.ui.pages import battle, builder, front
from sixfold.kit.plugin import GamePages, Link

PAGES = GamePages(
    routes=[*front.ROUTES, *builder.ROUTES, *battle.ROUTES],
    links=[
        Link("The shipyard", "/fleet/", "Fleets, things to print and house rules, and what you made last."),
        Link("Build a fleet", "/fleet/fleet", "A fleet list that checks itself, with cards and counters to print."),
        Link("Set up a sea battle", battle.ADDRESS, "Your own fleets and other waters, or a kit for a real table."),
    ],
    setup=battle.ADDRESS,
)
