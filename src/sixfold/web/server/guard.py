"""Keeps other web sites out of the server: it answers only at its own address, and only to its own pages."""

from collections.abc import Sequence

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sixfold.api.manage_saves import MOST_IMPORT_BYTES

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_MOST_MEGABYTES, _MOST_TO_IMPORT = 10, MOST_IMPORT_BYTES // 10**6 + 1
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "frame-ancestors 'none'; form-action 'self'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_GAMES, _UNKEPT = ("/play/", "/seat/"), {"Cache-Control": "no-store"}  # a seat's secrets stay out of the cache


class Guard:
    def __init__(self, app: ASGIApp, names: Sequence[str] = _LOOPBACK) -> None:
        self._app = app
        self._names = names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS | (_UNKEPT if scope["path"].startswith(_GAMES) else {}))
            await send(message)

        refusal = _refusal(scope, self._names) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_with_headers)


def _refusal(scope: Scope, names: Sequence[str]) -> PlainTextResponse | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    name, _, port = host.rpartition(":")
    if (name if port.isdigit() else host) not in names:
        return PlainTextResponse(f"Sixfold answers only at {names[0]}.", 403)
    if scope["method"] in ("GET", "HEAD"):
        return None
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return PlainTextResponse("Sixfold takes requests only from its own pages.", 403)
    length = headers.get("content-length", "0")
    most = _MOST_TO_IMPORT if scope["path"] == "/saves/import" else _MOST_MEGABYTES
    if "transfer-encoding" in headers or not length.isdigit() or int(length) > most * 10**6:
        return PlainTextResponse(f"A request must state its size, of {most} MB at most.", 413)
    return None
