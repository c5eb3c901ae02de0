"""What a seat sees. The game has no secrets, so that is the whole state."""

from msgspec.structs import replace

from sixfold.engine.rules.parts import OpenView
from sixfold.engine.view.drawing import Board


class MarineView(OpenView):
    def draw(self) -> Board:
        """The topmost scene that has a picture, with the one under it as its inset if that has anyone on it."""
        boards = self.boards()
        board, inset = next(boards), next(boards, None)
        return replace(board, inset=inset) if inset and inset.counters else board
