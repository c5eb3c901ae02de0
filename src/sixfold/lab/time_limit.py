"""Give a user's own bot only so long for each decision."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any

from sixfold.dice.stream import Stream
from sixfold.engine.rules.bots import Bot
from sixfold.engine.rules.prompts import Prompt
from sixfold.inputs.errors import InputError


class _TimeLimited:
    """Python cannot stop a thread, so a late bot is left running, and is not asked again until it has finished."""

    def __init__(self, bot: Bot, seconds: float) -> None:
        self._bot = bot
        self._seconds = seconds
        self._last: Future[Any] | None = None

    def decide(self, view: object, prompt: Prompt[Any], rng: Stream) -> Any:
        if self._last and not self._last.done():
            raise TimeoutError("it is still working on an earlier decision")
        answer: Future[Any] = Future()
        self._last = answer

        def think() -> None:
            try:
                answer.set_result(self._bot.decide(view, prompt, rng))
            except Exception as error:
                answer.set_exception(error)

        (thread := threading.Thread(target=think, daemon=True)).start()
        thread.join(self._seconds)
        if not answer.done():
            raise TimeoutError(f"it took more than {self._seconds:g} seconds")
        return answer.result()


def time_limited(bots: Sequence[str | Bot], seconds: float | None) -> Sequence[str | Bot]:
    """Stock bots need no limit, and their games must repeat from a seed."""
    if seconds is None:
        return bots
    if not seconds > 0:
        raise InputError(f"must be more than 0, not {seconds}", place="bot_seconds")
    return [bot if isinstance(bot, str) else _TimeLimited(bot, seconds) for bot in bots]
