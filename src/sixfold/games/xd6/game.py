"""The `Game` class through which the engine plays XD6."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from sixfold.dice.stream import Stream
from sixfold.engine.rules.bots import Advice
from sixfold.engine.rules.game import Document, Game, Report, Seat
from sixfold.engine.rules.parts import OpenView, TacticalBot, levers_of
from sixfold.engine.rules.previews import Pointing, Preview
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.rulebook import Overrides, load_rulebook
from sixfold.engine.rules.scenes import Scene, Stack
from sixfold.engine.rulings.levers import Lever
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.designs.base import Design
from sixfold.games.xd6.generators.documents import SETTING_DOCUMENTS, setting_report
from sixfold.games.xd6.generators.reports import reference as setting_reference
from sixfold.games.xd6.generators.sector_files import WorldRow, sector_from_rows, sectors_from_t5
from sixfold.games.xd6.listings.index import TITLES, catalogue
from sixfold.games.xd6.listings.integrity import check_catalogues
from sixfold.games.xd6.migration.scenes import upgrade_format_1
from sixfold.games.xd6.parts import WHOLE
from sixfold.games.xd6.previews import preview
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.scenario import XD6Scenario
from sixfold.games.xd6.setting_labels import LABELS
from sixfold.games.xd6.trade.campaign import known_to
from sixfold.games.xd6.trade.scene_rulings import scene_levers
from sixfold.games.xd6.veteran import advise
from sixfold.games.xd6.workshop import DESIGNS, summarise


class XD6(Game[OpenView[Rulebook], Rulebook]):
    id = "xd6"
    title = "XD6"
    shelf = 2
    format = 2
    scene_types = WHOLE.scenes
    documents: ClassVar[Mapping[str, type[Document]]] = {**DESIGNS, **SETTING_DOCUMENTS, **WHOLE.documents}
    row_documents = {WorldRow: sector_from_rows}
    stock = WHOLE.stock
    bot = TacticalBot(WHOLE)
    setting_labels = LABELS

    @classmethod
    def upgrade(cls, data: dict[str, Any], format: int) -> dict[str, Any]:
        return upgrade_format_1(data)

    def load_rulebook(self, overrides: Overrides) -> Rulebook:
        rulebook = load_rulebook(__package__, Rulebook, overrides)
        if overrides:
            check_catalogues(rulebook)
        return rulebook

    def report(self, document: Document) -> Report:
        if isinstance(document, XD6Scenario):
            return document.report(self.rulebook)
        if not isinstance(document, Design):
            return setting_report(document, self.rulebook)
        summary = summarise(document, self.rulebook)
        summary.refuse_if_illegal()
        return summary.report()

    def reference(self) -> Sequence[Card]:
        catalogues = [catalogue(self.rulebook, key).card(narrow=True) for key in TITLES]
        return [
            *catalogues,
            self.rulebook.loss_table.card(),
            *self.rulebook.craft.cards(),
            *self.rulebook.hazards.cards(),
            *self.rulebook.trade.cards(),
            *setting_reference(self.rulebook),
        ]

    def setting_names(self) -> Iterable[tuple[str, Sequence[str]]]:
        book = self.rulebook
        for samples in (book.npcs, book.robots, book.ships):
            yield "sample", [sample.name for sample in samples.values()]
        yield "npc", [npc.name for npc in book.npcs.values()]
        yield "npc_crew", [crew.name for crew in book.craft.npc_crews.values()]
        yield "model", [vehicle.name for vehicle in book.vehicles.values()]

    def keeps_secrets(self, scenario: XD6Scenario) -> bool:
        return False

    def for_a_group(self, scenario: XD6Scenario) -> XD6Scenario:
        return scenario.for_a_group()

    def with_another_seat(self, scenario: XD6Scenario) -> XD6Scenario | None:
        return scenario.with_another_seat()

    @classmethod
    def read_other_format(cls, file_name: str, text: str) -> dict[str, dict[str, Any]]:
        return sectors_from_t5(file_name, text)

    def seats(self, scenario: XD6Scenario) -> Sequence[Seat]:
        return scenario.seats()

    def usual_people(self, scenario: XD6Scenario) -> Sequence[str]:
        everyone = [seat.id for seat in scenario.seats()]
        return everyone if scenario.refereed else super().usual_people(scenario)

    def opening(self, scenario: XD6Scenario) -> Callable[[], Scene]:
        return scenario.opening(self.rulebook)

    def results(self, scenario: XD6Scenario) -> Sequence[str]:
        return scenario.results()

    def view(self, stack: Stack, seat: Seat) -> OpenView[Rulebook]:
        return OpenView(known_to(stack, seat), seat, self.rulebook, WHOLE)

    def preview(self, view: OpenView[Rulebook], prompt: Prompt[Any], pointing: Pointing) -> Preview:
        return preview(prompt, pointing)

    def advise(self, view: OpenView[Rulebook], prompt: Prompt[Any], rng: Stream) -> Advice | None:
        return advise(prompt)

    def levers(self, stack: Stack) -> Iterable[Lever]:
        return *scene_levers(stack, self.rulebook), *levers_of(WHOLE, stack, self.rulebook)

    def imagine(self, view: OpenView[Rulebook], rng: Stream) -> Stack:
        return view.copy_of_state()
