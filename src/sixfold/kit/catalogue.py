"""A game's catalogue: declared once, and searched alike from the browser, the terminal and Python.

The terminal reads a catalogue's filters to offer them as options, so declaring one must load no rules.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from sixfold.inputs.names import Names

if TYPE_CHECKING:
    from sixfold.engine.rules.game import Game
    from sixfold.engine.view.sections import Line, Section
    from sixfold.files.documents import HouseRules

L = TypeVar("L", bound="Line")
EVERY_SECTION = "*"


class Filter(NamedTuple):
    """A menu in the browser, an option in the terminal and a keyword in Python, each called `name`."""

    name: str
    label: str
    blank: str  # the menu's words for no choice
    help: str
    choices: Callable[[Any], Mapping[str, Sequence[str]]]  # from the rulebook: each id's spellings, its label first

    def find(self, rulebook: Any, written: str) -> str:
        return written and Names(self.name, self.choices(rulebook).items()).find(written)


class Catalogue(ABC, Generic[L]):
    """Return a subclass from `Plugin.catalogue`. Only `sections` must be written."""

    title: ClassVar[str] = "Catalogues"
    blurb: ClassVar[str] = "Every entry, and where its figures come from."
    lead: ClassVar[str] = "Printed is the book's; restored is rebuilt from other sources; house is Sixfold's own."
    filters: ClassVar[Sequence[Filter]] = ()
    opens_at: ClassVar[str] = ""  # the key of a section, `EVERY_SECTION`, or "" for the list of sections
    names_first: ClassVar[bool] = False  # a search lists the entries that it names before the others
    file_name: ClassVar[str] = "catalogue"  # of a download of every section

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id

    @abstractmethod
    def sections(self, rulebook: Any, chosen: Mapping[str, str]) -> "Iterable[Section[L]]":
        """Every section, cut by the filters. `chosen` has each filter's name, with the id of a choice or ""."""

    def shelves(self) -> Mapping[str, Iterable[str]]:
        """The sections' keys under headings, if they are too many for one row of links."""
        return {}

    def notice(self) -> str:
        """What must be said wherever the entries are shown."""
        return ""

    def builder_address(self, key: str, id: str) -> str:
        """Where an entry of that section opens in a builder, if it does."""
        return ""

    def look_up(
        self, name: str = "", words: str = "", rules: "HouseRules" = None, **filters: str
    ) -> "list[Section[L]]":
        """One section or all of them, cut to the entries that hold every word. A section may be left empty."""
        rulebook = self.game(rules).rulebook
        sections = list(self.sections(rulebook, self.chosen(rulebook, filters)))
        wanted = [find_section(sections, name)] if name else sections
        return [section.holding(words, self.names_first) for section in wanted]

    def game(self, rules: "HouseRules" = None) -> "Game[Any, Any]":
        from sixfold.engine.registry import load_game
        from sixfold.files.documents import given_rules
        from sixfold.inputs.errors import inside

        overrides = given_rules(rules, self.game_id)
        with inside("rules"):
            return load_game(self.game_id, overrides)

    def chosen(self, rulebook: Any, written: Mapping[str, str]) -> dict[str, str]:
        return {each.name: each.find(rulebook, written.get(each.name, "")) for each in self.filters}

    def fields(self, found: "Iterable[Section[L]]") -> dict[str, Any]:
        """What `--json` prints."""
        entries = {section.key: [line.fields() for line in section.lines] for section in found}
        return {"catalogues": entries} | ({"note": notice} if (notice := self.notice()) else {})

    def download(self, found: "Iterable[Section[L]]", rulebook: Any) -> object:
        """The browser's JSON download, which should show the ids and fields that a rules file may give."""
        return self.fields(found)

    def markdown(self, found: "Iterable[Section[L]]") -> str:
        from sixfold.render.export import markdown

        return markdown(f"{self.game().title} catalogue", [section.card() for section in found], self.notice())


def find_section(sections: "Iterable[Section[L]]", name: str) -> "Section[L]":
    return Names("catalogue", ((section, (section.key, section.title)) for section in sections)).find(name)
