"""The scene, scenario file, bot tactics and drawing of Space Combat."""

from sixfold.engine.rules.parts import Part
from sixfold.games.xd6.crews.craft import AttackResult, Evade
from sixfold.games.xd6.space.battle import BreakOff, SpaceBattle
from sixfold.games.xd6.space.bridge import ChooseBridgeOrder
from sixfold.games.xd6.space.damage import Sacrifice
from sixfold.games.xd6.space.draw import draw_battle
from sixfold.games.xd6.space.evasion import SpendEvasion
from sixfold.games.xd6.space.gunnery import RerollWarhead
from sixfold.games.xd6.space.rulings import battle_levers
from sixfold.games.xd6.space.scenario import DogfightScenario
from sixfold.games.xd6.space.tactics import break_off, choose_order

PART = Part(
    scenes=(SpaceBattle,),
    documents={"dogfight": DogfightScenario},
    stock=("dogfight",),
    tactics={
        ChooseBridgeOrder: choose_order,
        BreakOff: break_off,
        SpendEvasion: lambda prompt: True,
        RerollWarhead: lambda prompt: True,
        Sacrifice: lambda prompt: prompt.blow is AttackResult.CRITICAL,
        Evade: lambda prompt: prompt.blow is AttackResult.CRITICAL,
    },
    drawers={SpaceBattle: draw_battle},
    levers={SpaceBattle: battle_levers},
)
