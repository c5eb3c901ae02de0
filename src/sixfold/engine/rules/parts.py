"""Assemble a game with no secrets from parts. Each part lists its scenes, files, bot tactics and drawings."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from sixfold.dice.stream import Stream
from sixfold.engine.rules.game import Document, Seat
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.referee import Book
from sixfold.engine.rules.scenes import Scene, Snapshot, Stack, scene_reader
from sixfold.engine.rulings.levers import Lever
from sixfold.engine.view.drawing import Board


class DrawContext(NamedTuple, Generic[Book]):
    """What a scene is drawn with. `above` are the scenes that it has pushed, which hold any units it has lent."""

    viewer: str
    rulebook: Book
    above: Sequence[Scene]


class Part(NamedTuple):
    scenes: Sequence[type[Scene]] = ()
    documents: Mapping[str, type[Document]] = {}
    stock: Sequence[str] = ()
    tactics: Mapping[type[Prompt[Any]], Callable[[Any], object]] = {}  # other prompts get their default answers
    drawers: Mapping[type[Scene], Callable[[Any, DrawContext[Any]], Board]] = {}
    levers: Mapping[type[Scene], Callable[[Any, DrawContext[Any]], Iterable[Lever]]] = {}  # for a human referee


def whole(*parts: Part) -> Part:
    return Part(
        scenes=tuple(scene for part in parts for scene in part.scenes),
        documents={kind: document for part in parts for kind, document in part.documents.items()},
        stock=tuple(name for part in parts for name in part.stock),
        tactics={prompt: tactic for part in parts for prompt, tactic in part.tactics.items()},
        drawers={scene: drawer for part in parts for scene, drawer in part.drawers.items()},
        levers={scene: lister for part in parts for scene, lister in part.levers.items()},
    )


def levers_of(part: Part, stack: Stack, rulebook: object) -> Iterator[Lever]:
    """Those of every scene, the topmost first."""
    for index, scene in reversed(list(enumerate(stack.scenes))):
        if lister := part.levers.get(type(scene)):
            yield from lister(scene, DrawContext("", rulebook, stack.scenes[index + 1 :]))


class TacticalBot:
    """Answers each kind of prompt by its part's tactic."""

    def __init__(self, part: Part) -> None:
        self._tactic_for = part.tactics.get

    def decide(self, view: object, prompt: Prompt[Any], rng: Stream) -> Any:
        tactic = self._tactic_for(type(prompt))
        return tactic(prompt) if tactic else prompt.default()


class OpenView(Struct, Generic[Book], gc=False):
    """Every seat sees the whole state."""

    stack: Stack
    seat: Seat
    rulebook: Book
    part: Part

    def draw(self) -> Board:
        return next(self.boards())

    def boards(self) -> Iterator[Board]:
        """The picture of each scene that has one, the topmost first."""
        for index, scene in reversed(list(enumerate(self.stack.scenes))):
            if drawer := self.part.drawers.get(type(scene)):
                yield drawer(scene, DrawContext(self.seat.side, self.rulebook, self.stack.scenes[index + 1 :]))

    def copy_of_state(self) -> Stack:
        return scene_reader(tuple(self.part.scenes)).restore(Snapshot.of(self.stack))
