"""What each link may ask of a server that is open to the internet. A refusal opens no save, so it slows nobody."""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from starlette.datastructures import QueryParams
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from sixfold.files.links import save_for


class Rate(NamedTuple):
    at_once: float
    each_second: float
    refusal: str


REQUESTS = Rate(300, 30, "This link is sending requests too fast.")
WORK = Rate(30, 15 / 60, "This link has had its share of the host's machine for now.")  # in seconds of processor time
ESTIMATES = Rate(15, 6 / 60, "This link has used up its time for hints and estimates.")
MOST_OPEN_FOR_A_LINK, MOST_OPEN = 200, 800
_LIVE_REQUEST = 0.05  # of a request: a crowd shares one link, and one drawing
_AT_WORK = 2  # requests of one link; the rest queue here, where they hold no thread


class _Allowance:
    def __init__(self, rate: Rate) -> None:
        self.rate = rate
        self._left = rate.at_once
        self._counted = time.monotonic()

    def spend(self, amount: float) -> None:
        self._left = max(self._left - amount, -self.rate.at_once)

    def wait(self) -> int:
        """Seconds until some is left."""
        now = time.monotonic()
        self._left = min(self._left + (now - self._counted) * self.rate.each_second, self.rate.at_once)
        self._counted = now
        return math.ceil(max(-self._left, 0) / self.rate.each_second)


class _Link:
    def __init__(self) -> None:
        self.requests, self.work, self.estimates = map(_Allowance, (REQUESTS, WORK, ESTIMATES))
        self.open = 0
        self.at_work = asyncio.Semaphore(_AT_WORK)


class Limits:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._links: defaultdict[str, _Link] = defaultdict(_Link)
        self._open = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/static/"):
            return await self._app(scope, receive, send)
        key, _, page = scope["path"].removeprefix("/seat/").partition("/")
        link = self._links[key if save_for(key) else ""]  # all who have no link share one allowance
        if refusal := _spent(link.requests) or self._crowded(link):
            return await refusal(scope, receive, send)
        link.requests.spend(_LIVE_REQUEST if page == "live" else 1)
        estimates = page in ("preview", "estimates") or "hint" in QueryParams(scope["query_string"])
        allowance = link.estimates if estimates else link.work
        scope["charge"] = allowance.spend
        link.open, self._open = link.open + 1, self._open + 1
        try:
            if page == "live":
                return await (_spent(allowance) or self._app)(scope, receive, send)
            async with link.at_work:
                await (_spent(allowance) or self._app)(scope, receive, send)
        finally:
            link.open, self._open = link.open - 1, self._open - 1

    def _crowded(self, link: _Link) -> PlainTextResponse | None:
        if link.open >= MOST_OPEN_FOR_A_LINK:
            return _refusal(f"This link is open {MOST_OPEN_FOR_A_LINK} times already.", 30)
        return (
            _refusal("The host's machine has all the visitors that it takes.", 30) if self._open >= MOST_OPEN else None
        )


def meter(scope: Scope) -> Callable[[], None]:
    """Start timing this thread's work. The function returned charges it to the request's link, if that has limits."""
    start, charge = time.thread_time(), scope.get("charge")
    return lambda: charge(time.thread_time() - start) if charge else None


def _spent(allowance: _Allowance) -> PlainTextResponse | None:
    return _refusal(allowance.rate.refusal, wait) if (wait := allowance.wait()) else None


def _refusal(cause: str, wait: int) -> PlainTextResponse:
    return PlainTextResponse(f"{cause} Try again in {wait} s.", 429, {"Retry-After": str(wait)})
