"""Star Marine as the engine sees it: the `Game` that loads its rulebook, opens its scenarios and makes its views."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from sixfold.dice.stream import Stream
from sixfold.engine.rules.game import Game, Report, Seat
from sixfold.engine.rules.parts import TacticalBot
from sixfold.engine.rules.previews import Pointing, Preview
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.rulebook import Overrides, load_rulebook
from sixfold.engine.rules.scenes import Scene, Stack
from sixfold.engine.rulings.levers import Lever
from sixfold.engine.view.drawing import Card
from sixfold.games.marine.career.career import Career
from sixfold.games.marine.career.history import RECORD_EVENTS, hall_entry
from sixfold.games.marine.common import reports
from sixfold.games.marine.common.scenario import AnyMarineScenario
from sixfold.games.marine.model.figures import FigureProfile
from sixfold.games.marine.model.terms import Armor, Weapon
from sixfold.games.marine.parts import ALL_PARTS
from sixfold.games.marine.previews import preview
from sixfold.games.marine.referee_controls import levers
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.setting_labels import LABELS
from sixfold.games.marine.upgrade import from_format_1
from sixfold.games.marine.view import MarineView


class StarMarine(Game[MarineView, Rulebook]):
    id = "marine"
    lucky_dice = "Low dice pass tests, and high dice wound."
    life_events = RECORD_EVENTS
    title = "5150: Star Marine"
    shelf = 1
    format = 2
    scene_types = ALL_PARTS.scenes
    documents = ALL_PARTS.documents
    row_type = FigureProfile
    stock = ALL_PARTS.stock
    bot = TacticalBot(ALL_PARTS)  # in a fight, the book's own rule for non-player sides (R30)
    setting_labels = LABELS
    blank_numbers: ClassVar[Mapping[str, range]] = {"count": range(4, 9)}  # around one squad of six

    @classmethod
    def upgrade(cls, data: dict[str, Any], format: int) -> dict[str, Any]:
        return from_format_1(data)

    def load_rulebook(self, overrides: Overrides) -> Rulebook:
        return load_rulebook(__package__, Rulebook, overrides)

    def keeps_secrets(self, scenario: AnyMarineScenario) -> bool:
        return False

    def seats(self, scenario: AnyMarineScenario) -> Sequence[Seat]:
        return scenario.seats()

    def opening(self, scenario: AnyMarineScenario) -> Callable[[], Scene]:
        return scenario.opening(self.rulebook)

    def results(self, scenario: AnyMarineScenario) -> Sequence[str]:
        return scenario.results()

    def view(self, stack: Stack, seat: Seat) -> MarineView:
        return MarineView(stack, seat, self.rulebook, ALL_PARTS)

    def imagine(self, view: MarineView, rng: Stream) -> Stack:
        return view.copy_of_state()

    def report(self, document: AnyMarineScenario | Sequence[FigureProfile]) -> Report:
        if isinstance(document, AnyMarineScenario):
            return document.report(self.rulebook)
        return reports.roster_report(document)

    def preview(self, view: MarineView, prompt: Prompt[Any], pointing: Pointing) -> Preview:
        return preview(view.stack, prompt, pointing)

    def setting_names(self) -> Iterable[tuple[str, Sequence[str]]]:
        yield "list", [troops.name for troops in self.rulebook.lists.values()]

    def rule_settings(self, scenario: AnyMarineScenario) -> Mapping[str, Sequence[str]]:
        """Figures that are rolled from a list are not in the scenario, so only the list can change them."""
        sides = getattr(scenario, "sides", ())
        rolled = [side.troops for side in sides if side.troops and (side.count or not (side.roster or side.figures))]
        columns = {"rep": ["3", "4", "5"], "armor": list(map(str, Armor)), "weapon": list(map(str, Weapon))}
        ids = map(self.rulebook.list_names.find, rolled)
        return {f"rules.lists.{id}.{column}": choices for id in ids for column, choices in columns.items()}

    def levers(self, stack: Stack) -> Iterable[Lever]:
        return levers(stack)

    def honours(self, view: MarineView) -> Report | None:
        career = view.stack.scenes[0]
        return hall_entry(career, self.rulebook) if isinstance(career, Career) else None

    def reference(self) -> Sequence[Card]:
        return reports.reference(self.rulebook)
