"""Live pages. A page asks whether it is out of date, and the answer waits until it is, or until its time is up.

A page reconnects by simply asking again. Pages that show the same thing share a `_Feed`, which draws it once.
"""

import asyncio
import gzip
import threading
import time
from collections.abc import Awaitable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from sixfold.web.pages import Call
from sixfold.web.seats import changes
from sixfold.web.seats.screen import opened, save_path
from sixfold.web.table.page import show, stamp

WAIT, LONGEST_WAIT = 1.5, 25  # seconds; a page may ask for any wait up to the longest
_PLAYER_FIRST = 0.02  # whoever made the change gets their own page before the others are drawn
# Two drawings are this far apart for each page that got the first, so that a crowd never takes the players' time.
_GAP_FOR_A_PAGE, _LONGEST_GAP = 0.015, 2.0
_KEPT_DRAWINGS = 8  # for one feed; onlookers who have read to different lines get different ones
_waits: set[asyncio.Future[Response | None]] = set()
_drawers = ThreadPoolExecutor(4, "live")


class _Feed:
    def __init__(self, save: Path) -> None:
        self._save = save
        self._lock = threading.Lock()
        self._version: object = None
        self._stamp = ""  # of this version, once it is known
        self._drawings: dict[tuple[str, str], Future[bytes]] = {}
        self._drawn_at, self._sent = 0.0, 0

    async def news(self, call: Call) -> Response | None:
        while changes.version(self._save) != self._version and (pause := self._rest()) > 0:
            await asyncio.sleep(pause)
        if (coming := self._drawing(call)) is None:
            return None
        packed = coming.result() if coming.done() else await asyncio.shield(asyncio.wrap_future(coming))
        if not packed:
            return None
        self._sent += 1
        if "gzip" in call.request.headers.get("accept-encoding", ""):
            return HTMLResponse(packed, headers={"Content-Encoding": "gzip"})
        return HTMLResponse(gzip.decompress(packed))

    def _rest(self) -> float:
        return self._drawn_at + min(self._sent * _GAP_FOR_A_PAGE, _LONGEST_GAP) - time.monotonic()

    def _drawing(self, call: Call) -> Future[bytes] | None:
        version, asked = changes.version(self._save), (call.get("stamp"), call.get("read"))
        with self._lock:
            if version != self._version or len(self._drawings) > _KEPT_DRAWINGS:
                self._version, self._stamp, self._drawings = version, "", {}
            if self._stamp and self._stamp == call.get("stamp"):
                return None
            if asked not in self._drawings:
                self._drawings[asked] = _drawers.submit(self._draw, call, version)
            return self._drawings[asked]

    def _draw(self, call: Call, version: object) -> bytes:
        """The page, compressed; or nothing, if whoever asked has it already."""
        try:
            with opened(call) as at:
                latest = stamp(at, at.actor())
                html = b"" if latest == call.get("stamp") else bytes(show(at).body)
        except Exception:
            self._version = None  # the next to ask tries again
            raise
        with self._lock:
            self._stamp = latest if version == self._version else self._stamp
        if html:
            self._drawn_at, self._sent = time.monotonic(), 0
        return html and gzip.compress(html, 4)


@lru_cache(maxsize=128)
def _feed(save: Path, path: str, seat: str, fragment: bool) -> _Feed:
    return _Feed(save)


async def live(request: Request) -> Response:
    """Return the table as soon as this screen's view changes, or else nothing after a fixed wait."""
    asked = request.query_params
    call = Call(request, FormData([(name, asked.get(name, "")) for name in ("stamp", "seat", "read")]), {})
    save, wait = save_path(call), asked.get("wait", "")
    end = time.monotonic() + (min(int(wait[:9]), LONGEST_WAIT) if wait.isdecimal() else WAIT)
    feed = _feed(save, request.scope["path"], call.get("seat"), "x-fragment" in request.headers)
    news = await feed.news(call) or await _first(_next_news(save, feed, call), _hung_up(request), end=end)
    return news or Response(status_code=204)


async def _next_news(save: Path, feed: _Feed, call: Call) -> Response:
    while True:
        changed = asyncio.Event()
        with changes.listening(save, partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)):
            if news := await feed.news(call):
                return news
            await changed.wait()
        await asyncio.sleep(_PLAYER_FIRST)


async def _hung_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def _first(*outcomes: Awaitable[Response | None], end: float) -> Response | None:
    """The wait ends on time even while a drawing is under way, so that its length betrays no secret move."""
    tasks = [asyncio.ensure_future(outcome) for outcome in outcomes]
    _waits.update(tasks)
    try:
        done, _ = await asyncio.wait(tasks, timeout=end - time.monotonic(), return_when=asyncio.FIRST_COMPLETED)
    finally:
        _waits.difference_update(tasks)
        for task in tasks:
            task.cancel()
    return next(filter(None, [task.result() for task in done if not task.cancelled()]), None)


def end_waits() -> None:
    for task in _waits:
        task.cancel()


def routes(table: str) -> list[Route]:
    return [Route(f"{table}/live", live)]
