"""A game's plugin declares all that it adds to the browser, the terminal and Python."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, cast

from sixfold.files.plugins import installed_plugin
from sixfold.files.plugins import plugin_ids as plugin_ids

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

    from starlette.responses import Response
    from starlette.routing import BaseRoute
    from typer import Typer

    from sixfold.engine.match.match import Match
    from sixfold.engine.rules.game import Document, Game, Scenario, Seat
    from sixfold.engine.view.drawing import Card
    from sixfold.files.library import ItemEditor, Work
    from sixfold.kit.builder import Builder
    from sixfold.kit.catalogue import Catalogue
    from sixfold.kit.setup_form import SetupForm


class Link(NamedTuple):
    title: str
    href: str
    blurb: str = ""


class SavePage(NamedTuple):
    """A page about a saved game, with a button on the table. Guests open it through their links."""

    slug: str  # it is at TABLE/pages/SLUG
    title: str
    draw: Callable[[Any], "Response"]  # it is given a `web.table.save_pages.Reader`
    kinds: Sequence[str]  # of scenario
    side: str = ""  # if it shows one side's secrets, only that side and the referee may open it
    posts: bool = False  # `draw` also takes the page's forms, and must check that their seat is the reader's
    stands_in: Callable[[Any], bool] | None = None  # whether a `Match` is now played on this page, not on the board


class OwnDesign(NamedTuple):
    """The part of a scenario that a seat's guest may replace with their own."""

    page: Any  # the `BuilderPage` that makes one; or None for a roster, which is only uploaded
    start: Mapping[str, Any]  # the fields that it opens with
    limit: str  # a sentence
    fit: Callable[[Any], "Scenario"]  # the scenario with a built one, or a roster's rows, in place

    @property
    def kind(self) -> str:
        return str(self.page.builder.kind) if self.page else "roster"


class GamePages(NamedTuple):
    """A game's own pages, mounted under its id."""

    routes: Sequence["BaseRoute"] = ()
    links: Sequence[Link] = ()
    sheets: Mapping[str, Link] = {}  # by scenario kind: a page for the host alone, whose path ends in a save's name
    front_values: Callable[[], Mapping[str, object]] = dict  # for the game's own front.html
    save_pages: Sequence[SavePage] = ()


class Plugin:
    """Register a subclass under the entry point group `sixfold.plugins`, with the game's id as its name.

    Each method imports what it returns, so that a command loads no pages and a page loads no commands.
    Beside the subclass's module, `templates/x.html` is the template "GAME/x.html", and `static/` is served at /static.
    """

    about: ClassVar[str] = ""  # one line for `sixfold --help`
    pitch: ClassVar[str] = ""  # one sentence on the game's door on the home page
    campaigns: ClassVar[Sequence[str]] = ()  # the stock scenarios that last many evenings, which lead its page
    look: ClassVar[str] = ""  # a style sheet in `static/` that sets its colours and `--cover` under `.look-GAME`
    workshop_name: ClassVar[str] = "workshop"  # what the lower half of the page at /GAME/ is called
    usual_rules: ClassVar[str] = "the book's rules"  # what is in force without house rules
    builder_commands: ClassVar[Mapping[str, str]] = {}  # by kind, the help of each command made from a builder's struct

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id

    def api(self) -> object:
        """What Python users reach as `sixfold.GAME`: a module of the game's own, or else its builders' functions."""
        if not (builders := self.builders()):
            return None
        from sixfold.kit.builder import Builders

        return Builders(*builders)

    def builders(self) -> Sequence["Builder[Any]"]:
        """Each gets a page made from its struct, unless the game has its own under that name."""
        return ()

    def add_commands(self, commands: "Typer", odds_questions: "Typer") -> None:
        """Add the game's own commands to `sixfold GAME`, and its questions to `sixfold odds GAME`."""

    def catalogue(self) -> "Catalogue[Any] | None":
        """It is offered at /GAME/catalogue and as `sixfold GAME catalogue`."""
        return None

    def pages(self) -> GamePages:
        return GamePages()

    def item_editor(self) -> "ItemEditor":
        """How the library renames the game's items."""
        from sixfold.kit.design_editor import DesignEditor

        return DesignEditor(self.builders())

    def as_work(self, document: "Document") -> "Work | None":
        """What the library keeps of an imported document, or None if the game keeps no such thing."""
        builder = next((builder for builder in self.builders() if builder.kind == document.kind), None)
        return builder.work(builder.checked(document)) if builder else None

    def spreadsheets(self, match: "Match", seat: str) -> Sequence["Card"]:
        """Tables that the seat may export as CSV, besides service records and the cards on the table."""
        return ()

    def setup_forms(self) -> Sequence["SetupForm"]:
        """Each gets a page, a Set up button on its stock scenarios, `sixfold setup` and `sixfold.set_up`."""
        return ()

    def scenario_editor(self) -> "SetupForm | None":
        """A form that makes a scenario from the map up. It gets a page, and only that."""
        return None

    def own_design(self, game: "Game[Any, Any]", scenario: "Scenario", seat: "Seat") -> OwnDesign | None:
        """The character or force that a guest in this seat may upload or build, if the host allows it."""
        return None

    def folder(self, name: str) -> "Traversable":
        from importlib.resources import files

        return files(type(self).__module__.rpartition(".")[0]) / name


def load_plugin(game_id: str) -> Plugin:
    """A game that registers no plugin gets one that declares nothing."""
    return cast(Plugin | None, installed_plugin(game_id)) or Plugin(game_id)


def plugins() -> list[Plugin]:
    return list(map(load_plugin, plugin_ids()))
