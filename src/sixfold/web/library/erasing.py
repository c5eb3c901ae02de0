"""Erasing a bin, which cannot be undone and so is confirmed on a page of its own."""

from collections.abc import Callable, Sequence

from starlette.responses import Response

from sixfold.web.pages import Call, page, see


def erase_bin(call: Call, titles: Sequence[str], noun: str, erase: Callable[[], int], back: str) -> Response:
    """A GET asks, and a POST erases. It asks again if the bin no longer holds the `count` that was confirmed."""
    if call.request.method == "POST" and call.get("count") in ("", str(len(titles))):
        erase()
    elif titles:
        return page("erase-bin.html", titles=titles, noun=noun, back=back)
    return see(back)
