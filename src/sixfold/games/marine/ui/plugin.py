"""What Star Marine adds to the browser, the terminal and Python."""

from collections.abc import Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any

from sixfold.kit.plugin import GamePages, OwnDesign, Plugin

if TYPE_CHECKING:
    from typer import Typer

    from sixfold.engine.match.match import Match
    from sixfold.engine.rules.game import Game, Scenario, Seat
    from sixfold.engine.view.drawing import Card
    from sixfold.kit.setup_form import SetupForm


class MarinePlugin(Plugin):
    about = "5150: Star Marine: careers, and the odds of a shot or a melee."
    pitch = "Lead a squad from airlock to bridge, and live to be promoted."
    campaigns = ("career",)
    look = "marine-look.css"

    def api(self) -> ModuleType:
        from sixfold.games.marine.ui import api

        return api

    def add_commands(self, commands: "Typer", odds_questions: "Typer") -> None:
        from sixfold.games.marine.ui.commands import career, odds

        career.register(commands)
        odds.register_odds(odds_questions)

    def spreadsheets(self, match: "Match", seat: str) -> list["Card"]:
        from sixfold.games.marine.career.sheets import roster_card, service_in

        return [roster_card(service)] if (service := service_in(match.now.stack)) else []

    def setup_forms(self) -> Sequence["SetupForm"]:
        from sixfold.games.marine.ui.setup import FORMS

        return FORMS

    def own_design(self, game: "Game[Any, Any]", scenario: "Scenario", seat: "Seat") -> OwnDesign | None:
        from sixfold.games.marine.ui.own_design import own_roster

        return own_roster(scenario, seat, game.rulebook)

    def pages(self) -> GamePages:
        from sixfold.games.marine.ui.pages import PAGES

        return PAGES
