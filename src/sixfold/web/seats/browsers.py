"""What a browser's cookies tell: whether it has opened a link before, and whose secrets its shared screen is showing.

Both concern only pages that a browser goes to, and so puts in its history.
"""

import secrets
from urllib.parse import quote

from starlette.responses import Response

from sixfold.web.pages import Call

_KNOWN, _SHOWING = "known", "showing"
_KEPT_FOR = 400 * 24 * 3600  # the longest that browsers allow


def _navigates(call: Call) -> bool:
    return call.request.method == "GET" and "text/html" in call.request.headers.get("accept", "")


def is_new_to_link(call: Call) -> bool:
    return _navigates(call) and _KNOWN not in call.request.cookies


def remember_link(response: Response, here: str) -> None:
    response.set_cookie(_KNOWN, "yes", _KEPT_FOR, path=here, httponly=True)


def is_behind_the_cover(call: Call) -> bool:
    """Whether this is a page of a seat that is no longer uncovered, as when the next player presses Back."""
    if not _navigates(call) or not call.get("seat"):
        return False
    return call.request.cookies.get(_SHOWING) not in (showing(call.get("seat")), f"cover-{call.get('cover')}")


def showing(seat: str | None) -> str:
    """Each cover has a name of its own, so that its buttons work only while it is up."""
    return f"seat-{quote(seat, safe='')}" if seat else f"cover-{secrets.token_hex(4)}"


def remember_showing(response: Response, here: str, shown: str) -> None:
    response.set_cookie(_SHOWING, shown, path=here, httponly=True)
