"""XD6's side of the game contract. It has designs and generated things to check, and no scenarios to play."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NoReturn

from sixfold.dice.stream import Stream
from sixfold.engine.bots import RandomBot
from sixfold.engine.drawing import Card
from sixfold.engine.game import Document, Game, Report, Seat, View
from sixfold.engine.rulebook import Overrides, load_rulebook
from sixfold.engine.scenes import Stack
from sixfold.games.xd6.catalogue.index import TITLES, catalogue
from sixfold.games.xd6.catalogue.integrity import check_catalogues
from sixfold.games.xd6.designs import Design
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.setting import SETTING_DOCUMENTS, setting_reference, setting_report
from sixfold.games.xd6.workshop import DESIGNS, summarise
from sixfold.inputs.errors import InputError

_NOT_PLAYED = "XD6 files describe things; none of them is a scenario to play"


class XD6(Game[View]):
    id = "xd6"
    title = "XD6"
    scene_types = ()
    documents: ClassVar[Mapping[str, type[Document]]] = {**DESIGNS, **SETTING_DOCUMENTS}
    stock = ()
    bot = RandomBot()
    rulebook: Rulebook

    def load_rulebook(self, overrides: Overrides) -> Rulebook:
        rulebook = load_rulebook(__package__, Rulebook, overrides)
        if overrides:
            check_catalogues(rulebook)
        return rulebook

    def report(self, document: Document) -> Report:
        if not isinstance(document, Design):
            return setting_report(document, self.rulebook)
        summary = summarise(document, self.rulebook)
        summary.refuse_if_illegal()
        return summary.report()

    def reference(self) -> Sequence[Card]:
        catalogues = [catalogue(self.rulebook, key).card(narrow=True) for key in TITLES]
        return [*catalogues, self.rulebook.loss_table.card(), *setting_reference(self.rulebook)]

    def seats(self, scenario: object) -> NoReturn:
        raise InputError(_NOT_PLAYED)

    def opening(self, scenario: object) -> NoReturn:
        raise InputError(_NOT_PLAYED)

    def view(self, stack: Stack, seat: Seat) -> NoReturn:
        raise InputError(_NOT_PLAYED)

    def imagine(self, view: View, rng: Stream) -> NoReturn:
        raise InputError(_NOT_PLAYED)
