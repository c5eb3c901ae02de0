"""Streams the options' estimated chances of winning, which sharpen for as long as the page listens."""

import asyncio
from collections.abc import AsyncIterator
from time import monotonic

from starlette.concurrency import run_in_threadpool
from starlette.responses import Response, StreamingResponse

from sixfold.api.matches import open_match
from sixfold.files.saves import SaveFile
from sixfold.lab.estimates import Estimator, options_to_weigh
from sixfold.web.pages import templates
from sixfold.web.seats.screen import Screen, is_in_use
from sixfold.web.server.limits import meter

# Seconds of work, unasked and when asked for. A guest's are charged to their link.
_FOR_THE_HOST, _FOR_A_GUEST = (3.0, 30.0), (0.7, 4.0)
_AT_A_TIME, _GIVE_WAY, _BETWEEN_FIGURES = 0.004, 0.02, 0.5  # seconds


def winning_chances(at: Screen) -> Response:
    """The work is done once the save is let go, and pauses for any other request, so no click or preview waits."""
    seat, match, path = at.acting(), at.match, at.save.path
    if seat not in at.asked or at.call.get("token") != match.token(seat):
        return Response(status_code=409)
    if not options_to_weigh(match, seat):
        return Response(status_code=204)
    with SaveFile(path) as save:
        alone = open_match(save)  # with a state of its own, since later requests share the other
    estimator = Estimator(alone, seat, (_FOR_A_GUEST if at.guest else _FOR_THE_HOST)[bool(at.call.get("asked"))])

    def work() -> bool:
        charge = meter(at.call.request.scope)
        more = estimator.work(_AT_A_TIME)
        charge()
        return more

    async def events() -> AsyncIterator[str]:
        due = 0.0
        while await run_in_threadpool(work):
            if estimator.estimates and monotonic() >= due:
                due = monotonic() + _BETWEEN_FIGURES
                yield _event("message", estimator)
            while is_in_use(path):
                await asyncio.sleep(_GIVE_WAY)
        yield _event("done", estimator)

    return StreamingResponse(events(), media_type="text/event-stream")


def _event(name: str, estimator: Estimator) -> str:
    html = templates().get_template("estimates.html").render(estimator=estimator)
    return f"event: {name}\ndata: {' '.join(html.splitlines())}\n\n"
