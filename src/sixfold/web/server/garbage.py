"""Python's garbage is collected a little at a time, just after a reply has gone, so that no answer pauses for it."""

import gc

_NEW_OBJECTS = 2000
_BETWEEN_FULL = 400  # collections of the new objects, for each of all objects


def keep_what_is_loaded() -> None:
    """Modules last as long as the server, so no collection need look at them."""
    gc.freeze()


def collect_if_due() -> None:
    """Survivors skip the middle generation, where they would pile up into one long pause."""
    new, _, collections = gc.get_count()
    if new >= _NEW_OBJECTS:
        gc.collect(2 if collections >= _BETWEEN_FULL else 1)
