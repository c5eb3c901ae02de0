"""The pages of StarMarines: Ships."""

from sixfold.games.fleet.ui.pages import builder, front
from sixfold.kit.plugin import GamePages

PAGES = GamePages(routes=builder.ROUTES, front_values=front.front_values)
