"""What Heavy Gear adds to the browser, the terminal and Python."""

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


class GearPlugin(Plugin):
    about = "Heavy Gear: catalogues, custom Gears and army lists."
    pitch = "Walking tanks duel for the desert, hex by hex."
    campaigns = ("operation",)
    look = "gear-look.css"

    def api(self) -> ModuleType:
        from sixfold.games.gear.ui import api

        return api

    def builders(self) -> list["Builder[Any]"]:
        from sixfold.games.gear.ui.api.builders import CHARACTER, FORCE, GEAR
        from sixfold.games.gear.ui.api.maps import MAP

        return [FORCE, GEAR, MAP, CHARACTER]

    def add_commands(self, commands: "Typer", odds_questions: "Typer") -> None:
        from sixfold.games.gear.ui.commands import register

        register(commands, odds_questions)

    def catalogue(self) -> "Catalogue[Any]":
        from sixfold.games.gear.ui.catalogue import GearCatalogue

        return GearCatalogue(self.game_id)

    def setup_forms(self) -> Sequence["SetupForm"]:
        from sixfold.games.gear.ui.setup import FORMS

        return FORMS

    def scenario_editor(self) -> "SetupForm":
        from sixfold.games.gear.ui.setup.editor import EDITOR

        return EDITOR

    def own_design(self, game: "Game[Any, Any]", scenario: "Scenario", seat: "Seat") -> OwnDesign | None:
        from sixfold.games.gear.ui.own_design import own_force

        return own_force(scenario, seat)

    def pages(self) -> GamePages:
        from sixfold.games.gear.ui.pages import PAGES

        return PAGES
