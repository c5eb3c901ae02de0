"""What this chapter hands to the game."""

from sixfold.games.marine.parts import Part

PART = Part()
