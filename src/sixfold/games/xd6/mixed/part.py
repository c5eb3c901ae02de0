"""The scene, scenario file, bot tactic, drawing and rulings of a fight with vehicles or a hack."""

from collections.abc import Iterator

from sixfold.engine.rules.parts import DrawContext, Part
from sixfold.engine.rulings.levers import Lever, dial
from sixfold.games.xd6.fights.rulings import fight_levers
from sixfold.games.xd6.mixed.draw import draw_mixed_fight
from sixfold.games.xd6.mixed.fight import MixedFight
from sixfold.games.xd6.mixed.prompts import ChooseMixedAction
from sixfold.games.xd6.mixed.scenario import MixedScenario
from sixfold.games.xd6.mixed.tactics import choose_mixed_action
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.vehicles.rulings import vehicle_levers


def mixed_levers(fight: MixedFight, context: DrawContext[Rulebook]) -> Iterator[Lever]:
    yield from fight_levers(fight, context)
    if fight.result:
        return
    for ride in fight.battle.vehicles:
        if ride.running:
            yield from vehicle_levers(ride)
    for index, system in enumerate(fight.battle.systems):
        title = f"The hack by {system.side}"
        yield dial(f"hack.{index}", title, "Dice of encryption", system, "encryption", 0, 3)
        yield dial(f"hack.{index}", title, "Earlier hacks today", system, "hacks", 0, max(system.hacks, 10))


PART = Part(
    scenes=(MixedFight,),
    documents={"fight": MixedScenario},
    stock=("roadblock",),
    tactics={ChooseMixedAction: choose_mixed_action},
    drawers={MixedFight: draw_mixed_fight},
    levers={MixedFight: mixed_levers},
)
