"""The `regular` bot. In a fight it follows the book's own rule for non-player sides (R30)."""

from typing import Any

from sixfold.dice.stream import Stream
from sixfold.engine.prompts import Prompt
from sixfold.games.marine.chapters import WHOLE

_tactic_for = WHOLE.tactics.get


class Regular:
    def decide(self, view: object, prompt: Prompt[Any], rng: Stream) -> Any:
        tactic = _tactic_for(type(prompt))
        return tactic(prompt) if tactic else prompt.default()
