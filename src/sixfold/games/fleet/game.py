"""StarMarines: Ships' side of the game contract."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

import msgspec

from sixfold.dice.stream import Stream
from sixfold.engine.rules.bots import Advice
from sixfold.engine.rules.game import Document, Foresight, Game, Report, Seat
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
from sixfold.games.fleet.previews import preview
from sixfold.games.fleet.reference import reference
from sixfold.games.fleet.rulebook import Rulebook, key_of
from sixfold.games.fleet.rulings import levers
from sixfold.games.fleet.scenario import BattleScenario, report, set_up
from sixfold.games.fleet.upgrades import from_format_1
from sixfold.games.fleet.view import FleetView, imagined, known_to


class Ships(Game[FleetView, Rulebook]):
    id = "fleet"
    title = "StarMarines: Ships"
    shelf = 4
    format = 2
    scene_types = (NavalBattle,)
    documents: ClassVar[Mapping[str, type[Document]]] = {"battle": BattleScenario, "fleet": Fleet}
    row_documents = {UnitRow: fleet_from_rows}
    stock = ("action", "convoy", "submarine-hunt", "carrier-strike", "landing")
    bot = FleetBot()
    foresight = Foresight(trials=12, horizon=50, margin=0.06)  # about two turns

    def load_rulebook(self, overrides: Overrides) -> Rulebook:
        rulebook = load_rulebook(__package__, Rulebook, overrides)
        rulebook.check()
        return rulebook

    @classmethod
    def upgrade(cls, data: dict[str, Any], format: int) -> dict[str, Any]:
        return from_format_1(data)

    def report(self, document: BattleScenario | Fleet) -> Report:
        if isinstance(document, BattleScenario):
            return report(document, self.rulebook)
        summary = summarise(Muster(document, self.rulebook))
        summary.refuse_if_illegal()
        return summary.report()

    def reference(self) -> Sequence[Card]:
        return reference(self.rulebook)

    def follow_change(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        lab_settings.follow_change(before, after)

    def seats(self, scenario: BattleScenario) -> Sequence[Seat]:
        return [Seat(side.name, side.name, side.name[:1].upper() + side.name[1:]) for side in scenario.sides]

    def keeps_secrets(self, scenario: BattleScenario) -> bool:
        """Without submarines there is only the order of declaring fire to hide, which is not worth a cover page."""
        ships = self.rulebook.ships
        return any(
            not side.fleet or any(ships[key_of("ship type", ships, ship.type)].dives for ship in side.fleet.ships)
            for side in scenario.sides
        )

    def opening(self, scenario: BattleScenario) -> Callable[[], Scene]:
        saved = msgspec.json.encode(set_up(scenario, self.rulebook))
        return lambda: NavalBattle(msgspec.json.decode(saved, type=Battle))

    def view(self, stack: Stack, seat: Seat) -> FleetView:
        return FleetView(seat, self.rulebook, known_to(battle_of(stack), seat))

    def imagine(self, view: FleetView, rng: Stream) -> Stack:
        return Stack([NavalBattle(imagined(view, rng), begun=True)])

    def preview(self, view: FleetView, prompt: Prompt[Any], pointing: Pointing) -> Preview:
        return preview(self.rulebook, view.known, prompt, pointing)

    def levers(self, stack: Stack) -> Iterable[Lever]:
        return levers(battle_of(stack))

    def advise(self, view: FleetView, prompt: Prompt[Any], rng: Stream) -> Advice | None:
        return advise(self, view, prompt, rng)

    def score(self, stack: Stack, side: str) -> float:
        return standing(battle_of(stack), side) if stack.result is None else super().score(stack, side)
