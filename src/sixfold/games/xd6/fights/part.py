"""The scene, bot tactics, drawing and rulings of personal combat."""

from sixfold.engine.rules.parts import Part
from sixfold.games.xd6.fights.draw import draw_fight
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.opening import ChooseRange
from sixfold.games.xd6.fights.prompts import ChooseAction, ExtraAttack
from sixfold.games.xd6.fights.rulings import fight_levers
from sixfold.games.xd6.fights.tactics import choose_action, choose_extra, choose_range
from sixfold.games.xd6.people.costs import UseEffect
from sixfold.games.xd6.people.reactions import Sway

PART = Part(
    scenes=(Fight,),
    stock=("shootout",),
    tactics={
        ChooseAction: choose_action,
        ExtraAttack: choose_extra,
        ChooseRange: choose_range,
        Sway: Sway.friendliest,
        UseEffect: lambda prompt: prompt.wise,
    },
    drawers={Fight: draw_fight},
    levers={Fight: fight_levers},
)
