"""What XD6 adds to the browser, the terminal and Python."""

from collections.abc import Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any

from sixfold.kit.plugin import GamePages, OwnDesign, Plugin

if TYPE_CHECKING:
    from typer import Typer

    from sixfold.engine.match.match import Match
    from sixfold.engine.rules.game import Document, Game, Scenario, Seat
    from sixfold.engine.view.drawing import Card
    from sixfold.files.library import ItemEditor, Work
    from sixfold.kit.builder import Builder
    from sixfold.kit.catalogue import Catalogue
    from sixfold.kit.setup_form import SetupForm


class XD6Plugin(Plugin):
    about = "XD6: catalogues, builders and generators."
    pitch = "Shoot, fly, hack and trade your way across a sector of strangers."
    campaigns = ("free-trader", "campaign")
    look = "xd6-look.css"

    def api(self) -> ModuleType:
        from sixfold.games.xd6.ui import api

        return api

    def builders(self) -> list["Builder[Any]"]:
        from sixfold.games.xd6.ui.api.builders import CHARACTER, ROBOT, SHIP

        return [CHARACTER, ROBOT, SHIP]

    def add_commands(self, commands: "Typer", odds_questions: "Typer") -> None:
        from sixfold.games.xd6.ui.commands import register

        register(commands, odds_questions)

    def catalogue(self) -> "Catalogue[Any]":
        from sixfold.games.xd6.ui.catalogue import XD6Catalogue

        return XD6Catalogue(self.game_id)

    def spreadsheets(self, match: "Match", seat: str) -> list["Card"]:
        from sixfold.games.xd6.ui.spreadsheets import campaign_sheets

        return campaign_sheets(match, seat)

    def setup_forms(self) -> Sequence["SetupForm"]:
        from sixfold.games.xd6.ui.setup import FORMS

        return FORMS

    def item_editor(self) -> "ItemEditor":
        from sixfold.games.xd6.ui.api.kept_sheets import SheetEditor

        return SheetEditor(self.builders())

    def own_design(self, game: "Game[Any, Any]", scenario: "Scenario", seat: "Seat") -> OwnDesign | None:
        from sixfold.games.xd6.ui.own_design import own_character

        return own_character(scenario, seat)

    def pages(self) -> GamePages:
        from sixfold.games.xd6.ui.pages import PAGES

        return PAGES

    def as_work(self, document: "Document") -> "Work | None":
        from sixfold.games.xd6.generators.drafts import Draft
        from sixfold.games.xd6.ui.api.uploads import draft_as_work

        return draft_as_work(document) if isinstance(document, Draft) else super().as_work(document)
