"""What a seat sees. The game has no secrets, so that is the whole state."""

from msgspec import Struct
from msgspec.structs import replace

from sixfold.engine.drawing import Board
from sixfold.engine.game import Seat
from sixfold.engine.scenes import Stack
from sixfold.games.marine.chapters import WHOLE
from sixfold.games.marine.parts import Sight
from sixfold.games.marine.rulebook import Rulebook


class MarineView(Struct, gc=False):
    stack: Stack
    seat: Seat
    rulebook: Rulebook

    def draw(self) -> Board:
        """The topmost scene that has a picture, with the one under it as its inset if that has anyone on it."""
        scenes = self.stack.scenes
        drawn = [index for index, scene in enumerate(scenes) if type(scene) in WHOLE.drawers]
        board = self._board(drawn.pop())
        inset = self._board(drawn[-1]) if drawn else None
        return replace(board, inset=inset) if inset and inset.counters else board

    def _board(self, index: int) -> Board:
        scene, *above = self.stack.scenes[index:]
        return WHOLE.drawers[type(scene)](scene, Sight(self.seat.side, self.rulebook, above))
