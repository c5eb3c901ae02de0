"""Python's garbage is collected just after a reply has gone, so that no answer has to pause for it."""

import gc

_NEW_OBJECTS = 2000
_BETWEEN_DEEPER = 20  # collections of one generation, for each of the next


def keep_what_is_loaded() -> None:
    """Modules last as long as the server, so no collection need look at them."""
    gc.freeze()


def collect_if_due() -> None:
    new, young, old = gc.get_count()
    if new >= _NEW_OBJECTS:
        gc.collect(2 if old >= _BETWEEN_DEEPER else 1 if young >= _BETWEEN_DEEPER else 0)
