"""What StarMarines: Ships adds to the browser, the terminal and Python."""

from collections.abc import Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any

from sixfold.kit.plugin import GamePages, OwnDesign, Plugin

if TYPE_CHECKING:
    from typer import Typer

    from sixfold.engine.rules.game import Game, Scenario, Seat
    from sixfold.kit.builder import Builder
    from sixfold.kit.catalogue import Catalogue
    from sixfold.kit.setup_form import SetupForm


class FleetPlugin(Plugin):
    about = "StarMarines: Ships: fleets, the catalogue, and things to print."
    pitch = "Battle lines, carriers and submarines on alien seas."
    campaigns = ("operation",)
    look = "fleet-look.css"
    workshop_name = "shipyard"
    usual_rules = "Sixfold's own figures"

    def api(self) -> ModuleType:
        from sixfold.games.fleet.ui import api

        return api

    def builders(self) -> list["Builder[Any]"]:
        from sixfold.games.fleet.ui.api.builder import FLEET

        return [FLEET]

    def add_commands(self, commands: "Typer", odds_questions: "Typer") -> None:
        from sixfold.games.fleet.ui.commands import register

        register(commands)

    def catalogue(self) -> "Catalogue[Any]":
        from sixfold.games.fleet.ui.catalogue import FleetCatalogue

        return FleetCatalogue(self.game_id)

    def setup_forms(self) -> Sequence["SetupForm"]:
        from sixfold.games.fleet.ui.setup import BATTLE, OPERATION

        return [BATTLE, OPERATION]

    def scenario_editor(self) -> "SetupForm":
        from sixfold.games.fleet.ui.editor import EDITOR

        return EDITOR

    def own_design(self, game: "Game[Any, Any]", scenario: "Scenario", seat: "Seat") -> OwnDesign | None:
        from sixfold.games.fleet.ui.own_design import own_fleet

        return own_fleet(scenario, seat, game.rulebook)

    def pages(self) -> GamePages:
        from sixfold.games.fleet.ui.pages import PAGES

        return PAGES
