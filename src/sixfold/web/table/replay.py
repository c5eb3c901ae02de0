"""Replaying on the board: a finished game, or what a returning player has missed."""

from collections.abc import Sequence
from pathlib import Path

from starlette.responses import Response
from starlette.routing import Route

from sixfold.engine.rules.game import OVERSEER, Seat
from sixfold.engine.view.replay import Moment, frame, landmarks, moment_number, moments, moments_since
from sixfold.web.pages import page
from sixfold.web.seats.screen import Screen, seated
from sixfold.web.table.page import wants_fragment

_EARLIER_MOMENTS = 6  # whose lines stay in the journal above the present one's
_MOST_MISSED = 2000  # lines that a catch-up goes back over
_latest: dict[tuple[Path, int, int, str], list[Moment]] = {}  # so that scrubbing reads a long journal only once


def replay(at: Screen) -> Response:
    viewpoints = _viewpoints(at)
    seat = next((seat for seat in viewpoints if seat.id == at.call.get("seat")), viewpoints[0])
    story = _story(at, seat)
    number = moment_number(at.call.get("at") or "1", len(story))
    if (step := at.call.get("step")[:9]).isdecimal():  # seats number their moments differently
        number = max(sum(moment.state <= int(step) for moment in story), 1)
    moment = story[number - 1]
    return _show(at, seat, story, number, viewpoints=viewpoints, step=moment.state, caption=moment.title, since=None)


def catch_up(at: Screen) -> Response:
    """It gives no step's number, since a gap in those would betray a secret move."""
    actor, asked = at.actor(), at.call.get("since")[:9]
    seat = at.eyes(actor)
    since = max(int(asked) if asked.isdecimal() else 0, at.match.now.tally.lines.get(seat.id, 0) - _MOST_MISSED)
    story = moments_since(at.match, seat, since)
    number = moment_number(at.call.get("at") or "1", len(story))
    moment = story[number - 1]
    caption = moment.title if moment.lines else "Now" if number == len(story) else "As you left it"
    return _show(at, seat, story, number, viewpoints=[seat], step="", caption=caption, since=since, actor=actor or "")


def _show(at: Screen, seat: Seat, story: list[Moment], number: int, **context: object) -> Response:
    match = at.match
    moment, earlier = story[number - 1], story[max(number - 1 - _EARLIER_MOMENTS, 0) : number - 1]
    before = [line for each in earlier for line in each.lines]
    return page(
        "replay-moment.html" if wants_fragment(at) else "replay.html",
        look=at.match.game.id,
        title=match.setup.title,
        here=at.here,
        guest=at.guest,
        seat=seat,
        number=number,
        count=len(story),
        frame=frame(match, seat, moment),
        lines=[*before, *moment.lines],
        read_up_to=before[-1].number if before else 0,
        landmarks=landmarks(story),
        **context,
    )


def _viewpoints(at: Screen) -> Sequence[Seat]:
    """The game is over, so the host may see it from any seat. A link still opens only its own."""
    own = at.eyes(at.actor())
    if not at.in_charge or not at.match.keeps_secrets:
        return [own]
    return [OVERSEER, *at.match.seats]


def _story(at: Screen, seat: Seat) -> list[Moment]:
    key = at.save.path, at.save.path.stat().st_mtime_ns, at.save.revision(), seat.id
    story = _latest.get(key) or moments(at.match, seat)
    _latest.clear()
    _latest[key] = story
    return story


def routes(table: str) -> list[Route]:
    return [seated(f"{table}/replay", replay), seated(f"{table}/catch-up", catch_up)]
