"""Turn alerts through apprise. Each is sent from a thread of its own, so a slow or failed one never holds up play."""

import threading
from collections.abc import Collection
from importlib.util import find_spec

from sixfold.engine.match.match import Match
from sixfold.files.links import Sharing
from sixfold.inputs.errors import InputError

_LONGEST_URL = 1000
_MOST_UNDER_WAY = threading.BoundedSemaphore(32)
outcomes: dict[str, bool] = {}  # by URL: whether its last alert was delivered


def available() -> bool:
    return find_spec("apprise") is not None


def checked_url(url: str) -> str:
    """The error does not repeat it, since it often holds a password."""
    if not available():
        raise InputError("alerts need the extra `notify`: pip install 'sixfold[notify]'")
    from apprise import Apprise

    if len(url) > _LONGEST_URL or not Apprise().add(url):
        raise InputError("apprise cannot read that URL; it should be like ntfys://TOPIC or discord://ID/TOKEN")
    return url


def waiting(match: Match) -> set[str] | None:
    """The seats whose turn it is, or None once the game is over."""
    if match.result is not None:
        return None
    return {seat for seat, asked in match.now.prompts.items() if asked.prompt.is_turn()}


def send_due(match: Match, sharing: Sharing, waiting_before: set[str] | None, present: Collection[str]) -> None:
    """Alert each seat whose turn has just come, unless it is played from the screen that brought that about."""
    now = waiting(match)
    for seat, url in sharing.alerts.items():
        if seat in present:
            continue
        if now is None and waiting_before is not None:
            send(url, f"{match.setup.title} is over.")
        elif now and seat in now - (waiting_before or set()):
            send(url, f"Your turn as {match.seat(seat).title} in {match.setup.title}.")


def send(url: str, text: str) -> None:
    outcomes.pop(url, None)
    if _MOST_UNDER_WAY.acquire(blocking=False):
        threading.Thread(target=_deliver, args=(url, text), daemon=True).start()
    else:
        outcomes[url] = False


def _deliver(url: str, text: str) -> None:
    try:
        from apprise import Apprise

        outcomes[url] = bool(Apprise(url).notify(title="Sixfold", body=text))
    except Exception:  # the Seats page reports it; a traceback could put the URL's password in the log
        outcomes[url] = False
    finally:
        _MOST_UNDER_WAY.release()
