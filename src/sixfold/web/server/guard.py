"""Keeps other web sites out of the server: it answers only at its own address, and only to its own pages."""

from collections.abc import Sequence

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sixfold.api.manage_saves import MOST_IMPORT_BYTES

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
MOST_PUBLIC_MEGABYTES = 1
_MOST_MEGABYTES, _MOST_TO_IMPORT = 10, MOST_IMPORT_BYTES // 10**6 + 1
_CONFINED = "img-src 'self' data:; frame-ancestors 'none'; form-action 'self'; base-uri 'none'"
_HEADERS = {
    "Content-Security-Policy": f"default-src 'self'; style-src 'self' 'unsafe-inline'; {_CONFINED}",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "strict-origin",  # no path, so no key; `no-referrer` would also blank a form's Origin
    "Cache-Control": "no-cache",
}
_UNKEPT = {"Cache-Control": "no-store"}  # a seat's secrets stay out of the cache
_FOR_GUESTS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; "
    f"style-src-attr 'unsafe-inline'; {_CONFINED}",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Robots-Tag": "noindex, nofollow",
}


class Guard:
    """`public` is the origin of a proxy in front, which may pass on its own name or put a loopback one in its place."""

    def __init__(self, app: ASGIApp, names: Sequence[str] = LOOPBACK, public: str = "") -> None:
        self._app = app
        self._names = names
        self._public = public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_headers(scope["path"]))
            await send(message)

        refusal = self._refusal(scope) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        name, _, port = host.rpartition(":")
        if (name if port.isdigit() else host) not in self._names:
            return PlainTextResponse(f"Sixfold answers only at {self._names[0]}.", 403)
        if scope["method"] in ("GET", "HEAD"):
            return None
        own = self._public or f"http://{host}"
        if headers.get("origin", own) != own:
            return PlainTextResponse("Sixfold takes requests only from its own pages.", 403)
        length = headers.get("content-length", "0")
        most = _MOST_TO_IMPORT if scope["path"] in ("/saves/import", "/import") else _MOST_MEGABYTES
        most = MOST_PUBLIC_MEGABYTES if self._public else most
        if "transfer-encoding" in headers or not length.isdigit() or int(length) > most * 10**6:
            return PlainTextResponse(f"A request must state its size, of {most} MB at most.", 413)
        return None


def _headers(path: str) -> dict[str, str]:
    if path.startswith("/seat/"):
        return _HEADERS | _UNKEPT | _FOR_GUESTS
    return _HEADERS | _UNKEPT if path.startswith("/play/") else _HEADERS
