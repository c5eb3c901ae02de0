"""Python's garbage collector, set for the commands that load a game's whole state at every step."""

import gc

_COLLECT_EVERY = 50_000  # new objects; at the usual 700, collecting takes half the time of a large battle


def collect_rarely() -> None:
    gc.set_threshold(_COLLECT_EVERY)
