"""Live pages. A page asks whether it is out of date, and the answer waits a moment in case it soon will be.

Each wait is short, so a page reconnects by simply asking again.
"""

import asyncio
import time

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sixfold.files.links import read_sharing
from sixfold.files.saves import SaveFile
from sixfold.web.pages import Call
from sixfold.web.seats.screen import Screen, opened
from sixfold.web.table.page import show, stamp

WAIT = 1.5  # seconds
_LOOK_EVERY = 0.1
_QUIET = 0.2  # no look begins this near the end, so the work caused by another seat's secret cannot delay the reply


class _Lookout:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._version: object = None

    def news(self) -> Response | None:
        with opened(self._call) as save:
            if (version := _version(save)) == self._version:
                return None
            self._version, at = version, Screen(self._call, save)
            return None if stamp(at, at.actor()) == self._call.get("stamp") else show(at)


def _version(save: SaveFile) -> object:
    return save.revision(), read_sharing(save.path, save.setup())


async def live(request: Request) -> Response:
    """Return the table as soon as this screen's view changes, or else nothing after a fixed wait."""
    end = time.monotonic() + WAIT
    lookout = _Lookout(Call(request, FormData(list(request.query_params.multi_items())), {}))
    while (news := await run_in_threadpool(lookout.news)) is None:
        await asyncio.sleep(_LOOK_EVERY)
        if time.monotonic() > end - _QUIET:
            await asyncio.sleep(end - time.monotonic())
            return Response(status_code=204)
    return news


def routes(table: str) -> list[Route]:
    return [Route(f"{table}/live", live)]
