"""What the tracker hands to the game. Its default answers play a plain battle through, so it needs no tactics."""

from collections.abc import Iterator

from sixfold.engine.rules.parts import DrawContext, Part
from sixfold.engine.rulings.levers import Lever, dial
from sixfold.games.gear.combat.rulings import unit_levers
from sixfold.games.gear.rulebook import Rulebook
from sixfold.games.gear.tracker.draw import draw_tracker
from sixfold.games.gear.tracker.scenario import TrackerScenario
from sixfold.games.gear.tracker.tracker import Tracker


def _levers(tracker: Tracker, sight: DrawContext[Rulebook]) -> Iterator[Lever]:
    for number, army in enumerate(tracker.ledger.armies):
        yield dial(f"side-{number}", army.name, f"{army.name}'s command points", army.command, "points", 0, 20)
    for unit in tracker.ledger.units():
        yield from unit_levers(unit)


PART = Part(
    scenes=(Tracker,),
    documents={"tracker": TrackerScenario},
    stock=("tracker",),
    drawers={Tracker: draw_tracker},
    levers={Tracker: _levers},
)
