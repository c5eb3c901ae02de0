"""What one seat knows of the chase, and how that is drawn."""

from msgspec import Struct

from sixfold.engine.rules.game import Seat
from sixfold.engine.view.drawing import Board, Counter, Place, box
from sixfold_hunt.chase import Chase
from sixfold_hunt.prompts import DENS

HIDDEN = 0


class HuntView(Struct):
    seat: Seat
    known: Chase  # its den is `HIDDEN` from a seat that may not know it
    fox_is_left: bool

    def draw(self) -> Board:
        places = tuple(Place(str(den), box(100 * den - 95, 5, 90, 90), f"Den {den}") for den in DENS)
        fox = Counter("fox", (100 * self.known.den - 50, 55), 1, "Fox", "M10 10H90L50 90Z", 40)
        counters = () if self.known.den == HIDDEN else (fox,)
        return Board(f"{self.known.rounds} rounds left", 600, 120, places, counters=counters)
