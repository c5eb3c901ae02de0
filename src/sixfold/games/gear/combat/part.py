"""What combat hands to the game."""

from sixfold.engine.rules.parts import Part
from sixfold.games.gear.combat.attacks import FireBack, RaiseShield
from sixfold.games.gear.combat.command import SpendPoint
from sixfold.games.gear.combat.harm import Harm

PART = Part(
    tactics={
        SpendPoint: lambda prompt: prompt.advised,
        FireBack: FireBack.on_enter,
        RaiseShield: lambda prompt: prompt.harm >= Harm.HEAVY,
    },
)
