"""A game's pages: its own, and then those that it gets from what its plugin declares."""

from starlette.routing import BaseRoute

from sixfold.kit.plugin import Plugin
from sixfold.web.workshop.catalogue import catalogue_routes
from sixfold.web.workshop.front import front_routes
from sixfold.web.workshop.house_rules import house_rules_routes
from sixfold.web.workshop.setup import setup_route
from sixfold.web.workshop.struct_builder import builder_routes


def game_routes(plugin: Plugin) -> list[BaseRoute]:
    catalogue = plugin.catalogue()
    return [
        *plugin.pages().routes,
        *front_routes(plugin),
        *builder_routes(plugin),
        *map(setup_route, filter(None, [*plugin.setup_forms(), plugin.scenario_editor()])),
        *house_rules_routes(plugin),
        *(catalogue_routes(catalogue) if catalogue else ()),
    ]
