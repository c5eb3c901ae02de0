"""StarMarines: Ships' side of the game contract."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

import msgspec

from sixfold.dice.stream import Stream
from sixfold.engine.rules.bots import Advice
from sixfold.engine.rules.game import Document, Game, Report, Seat
from sixfold.engine.rules.previews import Pointing, Preview
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.rulebook import Overrides, load_rulebook
from sixfold.engine.rules.scenes import Scene, Stack
from sixfold.engine.rulings.levers import Lever
from sixfold.engine.view.drawing import Card
from sixfold.games.fleet import lab_settings
from sixfold.games.fleet.battle.scene import NavalBattle, battle_of
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.battle.victory import standing
from sixfold.games.fleet.bot.regular import FleetBot
from sixfold.games.fleet.bot.veteran import advise
from sixfold.games.fleet.fleets.cards import summarise
from sixfold.games.fleet.fleets.design import Fleet
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.fleets.spreadsheet import UnitRow, fleet_from_rows
from sixfold.games.fleet.operation import FleetOperation, FleetOperationPlan, PortView
from sixfold.games.fleet.previews import preview
from sixfold.games.fleet.reference import reference
from sixfold.games.fleet.rulebook import Rulebook, key_of
from sixfold.games.fleet.rulings import levers
from sixfold.games.fleet.scenario import BattleScenario, report, set_up
from sixfold.games.fleet.setting_labels import LABELS
from sixfold.games.fleet.upgrades import from_format_1
from sixfold.games.fleet.view import FleetView, imagined, known_to


class Ships(Game[FleetView | PortView, Rulebook]):
    id = "fleet"
    title = "StarMarines: Ships"
    shelf = 4
    format = 2
    scene_types = (NavalBattle, FleetOperation)
    documents: ClassVar[Mapping[str, type[Document]]] = {
        "battle": BattleScenario,
        "fleet": Fleet,
        "operation": FleetOperationPlan,
    }
    row_documents = {UnitRow: fleet_from_rows}
    stock = ("action", "convoy", "submarine-hunt", "carrier-strike", "landing", "operation")
    bot = FleetBot()
    setting_labels = LABELS

    def load_rulebook(self, overrides: Overrides) -> Rulebook:
        rulebook = load_rulebook(__package__, Rulebook, overrides)
        rulebook.check()
        return rulebook

    @classmethod
    def upgrade(cls, data: dict[str, Any], format: int) -> dict[str, Any]:
        return from_format_1(data)

    def report(self, document: BattleScenario | Fleet | FleetOperationPlan) -> Report:
        if isinstance(document, FleetOperationPlan):
            return document.report(self.rulebook)
        if isinstance(document, BattleScenario):
            return report(document, self.rulebook)
        summary = summarise(Muster(document, self.rulebook))
        summary.refuse_if_illegal()
        return summary.report()

    def reference(self) -> Sequence[Card]:
        return reference(self.rulebook)

    def setting_names(self) -> Iterable[tuple[str, Sequence[str]]]:
        book = self.rulebook
        for types in (book.ships, book.aircraft, book.troops):
            yield "type", [each.name for each in types.values()]
        yield "race", [race.name for race in book.races.values() if race.sails]

    def follow_change(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        lab_settings.follow_change(before, after)

    def seats(self, scenario: BattleScenario | FleetOperationPlan) -> Sequence[Seat]:
        return [Seat(side.name, side.name, side.name[:1].upper() + side.name[1:]) for side in scenario.sides]

    def keeps_secrets(self, scenario: BattleScenario | FleetOperationPlan) -> bool:
        """Without submarines there is only the order of declaring fire to hide, which is not worth a cover page."""
        types = self.rulebook.ships
        ships = [ship for side in scenario.sides if side.fleet for ship in side.fleet.ships]
        if isinstance(scenario, FleetOperationPlan):
            ships += [design for side in scenario.sides for design in side.designs]
        at_random = not all(side.fleet for side in scenario.sides)
        return at_random or any(types[key_of("ship type", types, ship.type)].dives for ship in ships)

    def opening(self, scenario: BattleScenario | FleetOperationPlan) -> Callable[[], Scene]:
        if isinstance(scenario, FleetOperationPlan):
            return scenario.opening(self.rulebook)
        saved = msgspec.json.encode(set_up(scenario, self.rulebook))
        return lambda: NavalBattle(msgspec.json.decode(saved, type=Battle))

    def view(self, stack: Stack, seat: Seat) -> FleetView | PortView:
        if isinstance(top := stack.scenes[-1], FleetOperation):
            return PortView(seat, self.rulebook, top)
        return FleetView(seat, self.rulebook, known_to(battle_of(stack), seat))

    def imagine(self, view: FleetView | PortView, rng: Stream) -> Stack:
        """In a battle of an operation, it is that battle alone."""
        return Stack([view.imagined() if isinstance(view, PortView) else NavalBattle(imagined(view, rng), begun=True)])

    def preview(self, view: FleetView | PortView, prompt: Prompt[Any], pointing: Pointing) -> Preview:
        return Preview() if isinstance(view, PortView) else preview(self.rulebook, view.known, prompt, pointing)

    def levers(self, stack: Stack) -> Iterable[Lever]:
        for scene in reversed(stack.scenes):
            yield from scene.levers() if isinstance(scene, FleetOperation) else levers(battle_of(stack))

    def honours(self, view: FleetView | PortView) -> Report | None:
        return view.operation.honours(self.rulebook) if isinstance(view, PortView) else None

    def advise(self, view: FleetView | PortView, prompt: Prompt[Any], rng: Stream) -> Advice | None:
        return Advice(prompt.default()) if isinstance(view, PortView) else advise(self, view, prompt, rng)

    def score(self, stack: Stack, side: str) -> float:
        if stack.result is None and isinstance(stack.scenes[-1], NavalBattle):
            return standing(battle_of(stack), side)
        return super().score(stack, side)
