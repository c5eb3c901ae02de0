"""What a seat sees. The game has no secrets, so that is the whole state."""

from msgspec.structs import replace

from sixfold.engine.rules.parts import OpenView
from sixfold.engine.view.drawing import Board
from sixfold.games.marine.rulebook import Rulebook


class MarineView(OpenView[Rulebook]):
    def draw(self) -> Board:
        """The board of the topmost scene that has one. The board below it is the inset, if it has any counters."""
        boards = self.boards()
        board, inset = next(boards), next(boards, None)
        return replace(board, inset=inset) if inset and inset.counters else board
