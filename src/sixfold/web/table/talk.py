"""Chat, which goes in the journal, and pointing at the board. Each is for everyone or for one's own side."""

import time

from starlette.exceptions import HTTPException
from starlette.responses import Response

from sixfold.engine.rules.game import OVERSEER, Seat
from sixfold.files.links import Ping
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.web.seats.screen import Screen

MOST_CHARACTERS = 500
_FARTHEST = 100_000  # in a board's units


def say(at: Screen) -> None:
    speaker, text = _speaker(at), " ".join(at.call.get("words").split())
    side = _side(at, speaker)
    if not 0 < len(text) <= MOST_CHARACTERS:
        raise InputError(f"a line of chat has 1 to {MOST_CHARACTERS} characters")
    hearers = tuple(seat.id for seat in at.match.seats if seat.side == side) if side else None
    at.match.remark(f"{speaker.title}, to {'their side' if side else 'everyone'}: “{text}”", hearers)


def point(at: Screen) -> Response:
    speaker = _speaker(at)
    x, y = (convert(at.call.get(name), int) for name in "xy")
    if max(abs(x), abs(y)) > _FARTHEST:
        raise InputError("that is off the board")
    ping = Ping(speaker.title, _side(at, speaker), x, y, time.time_ns() // 10**6)
    at.sharing.pings = [*(old for old in at.sharing.pings if (old.by, old.side) != (ping.by, ping.side)), ping]
    at.keep_sharing()
    return Response(status_code=204)


def pings_for(at: Screen, eyes: Seat) -> list[Ping]:
    return [ping for ping in at.sharing.pings if eyes == OVERSEER or ping.side in ("", eyes.side)]


def _speaker(at: Screen) -> Seat:
    if not at.is_referee and not at.seats:
        raise HTTPException(403, "Only the players and the referee can talk.")
    return OVERSEER if at.is_referee else at.match.seat(at.acting())


def _side(at: Screen, speaker: Seat) -> str:
    """The side that is addressed, or nothing for everyone."""
    return speaker.side if at.call.get("to") == "side" else ""
