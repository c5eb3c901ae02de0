"""What each chapter of the rules hands to the game: its scenes, files, bot tactics and drawings."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from sixfold.engine.drawing import Board
from sixfold.engine.game import Document
from sixfold.engine.prompts import Prompt
from sixfold.engine.scenes import Scene
from sixfold.games.marine.rulebook import Rulebook


class Sight(NamedTuple):
    """What a scene is drawn with. `above` are the scenes that it has pushed, which hold any figures it has lent."""

    viewer: str
    rulebook: Rulebook
    above: Sequence[Scene]


class Part(NamedTuple):
    scenes: Sequence[type[Scene]] = ()
    documents: Mapping[str, type[Document]] = {}
    stock: Sequence[str] = ()
    tactics: Mapping[type[Prompt[Any]], Callable[[Any], object]] = {}  # other prompts get their default answers
    drawers: Mapping[type[Scene], Callable[[Any, Sight], Board]] = {}
