"""A game is a stack of scenes, and the top one takes one short step at a time."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, ClassVar, Union

import msgspec

from sixfold.engine.rules.referee import Referee
from sixfold.engine.tags import Tagged

DRAW = "draw"
MOST_STEPS = 1_000_000


class Finished(msgspec.Struct, frozen=True):
    """The scene is over. The first scene gives the game's result; any other is read by its parent."""

    result: str = ""


class Scene(Tagged, tag_field="scene"):
    """One part of a game, such as a career, a mission or a fight: its state, and the rules that advance it.

    Between steps a scene may be saved and loaded, so no object may be reachable twice. A parent that lends
    units to a child takes them back from it in `resume`.
    """

    span: ClassVar[str] = ""  # a player may hand this much to the bot, as in "finish this fight"

    @abstractmethod
    def step(self, ref: Referee[Any]) -> "Next":
        """Play one step. Return a scene to push, `Finished`, or None to take another step."""

    def resume(self, ref: Referee[Any], child: "Scene") -> "Next":
        """Take the step that follows a pushed scene's end."""
        return None

    def take_result(self, result: str) -> None:
        """Hear the result of a pushed scene, just before `resume`."""

    def share_with(self, child: "Scene") -> None:
        """Give a child scene fixed data, such as a map, when it is pushed or loaded, so that it is saved only once."""


Next = Scene | Finished | None
FINISHED = Finished()


class RunawayError(RuntimeError):
    def __init__(self) -> None:
        super().__init__(f"the game did not end in {MOST_STEPS:,} steps")


class Stack(msgspec.Struct, gc=False):
    """All of a game's state. A finished scene stays on top for one step, so that its end can be drawn."""

    scenes: list[Scene]
    finished: Finished | None = None

    def __post_init__(self) -> None:
        for parent, child in pairwise(self.scenes):
            parent.share_with(child)

    @property
    def result(self) -> str | None:
        return self.finished.result if self.finished and len(self.scenes) == 1 else None

    def advance(self, ref: Referee[Any]) -> bool:
        """Take one step, and say whether the game goes on."""
        scenes = self.scenes
        if self.finished is None:
            following = scenes[-1].step(ref)
        else:
            scenes[-2].take_result(self.finished.result)
            self.finished, child = None, scenes.pop()
            following = scenes[-1].resume(ref, child)
        if following is None:
            return True
        if isinstance(following, Finished):
            self.finished = following
            return len(scenes) > 1
        scenes[-1].share_with(following)
        scenes.append(following)
        return True

    def play_out(self, ref: Referee[Any]) -> str:
        for _ in range(MOST_STEPS):
            if not self.advance(ref):
                return self.result or ""
        raise RunawayError


class Snapshot(msgspec.Struct, frozen=True):
    """A stack as JSON, one text for each scene."""

    scenes: tuple[bytes, ...]
    finished: Finished | None = None

    @classmethod
    def of(cls, stack: Stack) -> "Snapshot":
        return cls(tuple(map(msgspec.json.encode, stack.scenes)), stack.finished)


class SceneReader:
    def __init__(self, scene_types: Sequence[type[Scene]]) -> None:
        self._decode = msgspec.json.Decoder(Union[tuple(scene_types)]).decode  # noqa: UP007

    def restore(self, snapshot: Snapshot) -> Stack:
        return Stack([self._decode(scene) for scene in snapshot.scenes], snapshot.finished)


scene_reader: Callable[[tuple[type[Scene], ...]], SceneReader] = cache(SceneReader)
