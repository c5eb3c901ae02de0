"""Heavy Gear's side of the game contract."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Protocol

from sixfold.dice.stream import Stream
from sixfold.engine.rules.bots import Advice
from sixfold.engine.rules.game import Document, Game, Report, Seat
from sixfold.engine.rules.parts import OpenView, TacticalBot, levers_of, whole
from sixfold.engine.rules.previews import Pointing, Preview
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.rulebook import Overrides
from sixfold.engine.rules.scenes import Scene, Stack
from sixfold.engine.rules.tables import roll_tables
from sixfold.engine.rulings.levers import Lever
from sixfold.engine.view.drawing import Card
from sixfold.games.gear import lab_settings, operation
from sixfold.games.gear.battle import part as battle
from sixfold.games.gear.battle.bot.veteran import advise
from sixfold.games.gear.battle.previews import preview
from sixfold.games.gear.catalogue.terrain import Slopes, terrain_card
from sixfold.games.gear.combat import part as combat
from sixfold.games.gear.field.maps import Map
from sixfold.games.gear.forces.design import Design
from sixfold.games.gear.forces.spreadsheet import UnitRow, force_from_rows
from sixfold.games.gear.forces.workshop import DESIGNS, catalogue_cards, design_report
from sixfold.games.gear.rulebook import Rulebook, read_rulebook
from sixfold.games.gear.setting_labels import LABELS
from sixfold.games.gear.tracker import part as tracker

WHOLE = whole(combat.PART, battle.PART, tracker.PART, operation.PART)


class _Scenario(Protocol):
    def seats(self) -> Sequence[Seat]: ...
    def results(self) -> Sequence[str]: ...
    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]: ...
    def report(self, rulebook: Rulebook) -> Report: ...


class HeavyGear(Game[OpenView[Rulebook], Rulebook]):
    """Every miniature stands on the table, so both sides see the whole battle."""

    id = "gear"
    title = "Heavy Gear"
    shelf = 3
    scene_types = WHOLE.scenes
    documents: ClassVar[Mapping[str, type[Document]]] = {**WHOLE.documents, **DESIGNS, "map": Map}
    row_documents = {UnitRow: force_from_rows}
    stock = WHOLE.stock
    bot = TacticalBot(WHOLE)
    setting_labels = LABELS

    def load_rulebook(self, overrides: Overrides) -> Rulebook:
        return read_rulebook(overrides)

    def report(self, document: Design | Map | _Scenario) -> Report:
        if isinstance(document, Design):
            return design_report(document, self.rulebook)
        return document.report() if isinstance(document, Map) else document.report(self.rulebook)

    def reference(self) -> Sequence[Card]:
        book = self.rulebook
        terrain = terrain_card(book.terrain, Slopes(book.uphill, book.downhill))
        return [terrain, *(table.card() for table in roll_tables(book)), *catalogue_cards(book)]

    def seats(self, scenario: _Scenario) -> Sequence[Seat]:
        return scenario.seats()

    def results(self, scenario: _Scenario) -> Sequence[str]:
        return scenario.results()

    def opening(self, scenario: _Scenario) -> Callable[[], Scene]:
        return scenario.opening(self.rulebook)

    def keeps_secrets(self, scenario: _Scenario) -> bool:
        return False

    def view(self, stack: Stack, seat: Seat) -> OpenView[Rulebook]:
        return OpenView(stack, seat, self.rulebook, WHOLE)

    def imagine(self, view: OpenView[Rulebook], rng: Stream) -> Stack:
        return view.copy_of_state()

    def preview(self, view: OpenView[Rulebook], prompt: Prompt[Any], pointing: Pointing) -> Preview:
        return preview(self.rulebook, prompt, pointing)

    def levers(self, stack: Stack) -> Iterable[Lever]:
        return levers_of(WHOLE, stack, self.rulebook)

    def honours(self, view: OpenView[Rulebook]) -> Report | None:
        first = view.stack.scenes[0]
        return first.honours(self.rulebook) if isinstance(first, operation.GearOperation) else None

    def setting_names(self) -> Iterable[tuple[str, Sequence[str]]]:
        book = self.rulebook
        for units in (book.chassis, book.variants, book.infantry):
            yield "chassis", [unit.name for unit in units.values()]
        yield "crew", [crew.name for crew in book.crews.values()]

    def follow_change(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        lab_settings.follow_change(before, after)

    def advise(self, view: OpenView[Rulebook], prompt: Prompt[Any], rng: Stream) -> Advice:
        return advise(prompt) or Advice(self.bot.decide(view, prompt, rng))
