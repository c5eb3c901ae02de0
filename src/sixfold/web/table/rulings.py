"""The referee in the browser: Rule 0, and dice behind the screen."""

import secrets
import zlib

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.responses import Response

from sixfold.api import dice
from sixfold.engine.match.match import Match
from sixfold.engine.rulings.making import look_behind_the_screen, rule_on, rulings
from sixfold.engine.rulings.undoing import can_undo_ruling, last_ruling, undo_ruling
from sixfold.engine.view.seat_view import Decision
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call, page, see
from sixfold.web.seats.screen import Screen

_MOST_FACES = 30


def referee(at: Screen) -> Response:
    """In a game with secrets the host may be a player, so they must ask to see it, and the others are told."""
    if not at.in_charge:
        raise HTTPException(403, "Only the host or the referee can make rulings.")
    call, match, error = at.call, at.match, None
    posted = call.request.method == "POST"
    if posted and (call.get("ruling") or call.get("do")):
        try:
            _act(at)
            return see(f"{at.here}/referee" if call.get("do") in ("stay", "undo") else at.here)
        except InputError as refusal:
            error = refusal
    guarded = not at.is_referee and match.keeps_secrets and match.result is None and not match.setup.ironman
    if guarded and posted:
        look_behind_the_screen(match)
    closed = guarded and not posted
    groups: dict[str, list[Decision]] = {}
    for ruling in () if closed else rulings(match):
        groups.setdefault(ruling.group, []).append(ruling.decision)
    last = last_ruling(match) if not closed and can_undo_ruling(match) else None
    return page(
        "referee.html",
        422 if error else 200,
        title=match.setup.title,
        groups=groups,
        closed=closed,
        here=at.here,
        guest=at.guest,
        error=error.cause if error else "",
        at_fault=error.path[0] if error and error.path else "",
        typed=changed_values(at.call),
        reason=call.get("reason"),
        form_id=secrets.token_hex(8),
        last_said=" ".join(last.said) or "An earlier ruling." if last else "",
        last_id=last_ruling_id(match),
    )


def _act(at: Screen) -> None:
    call = at.call
    if call.get("do") == "undo":
        if call.get("last") == last_ruling_id(at.match):
            undo_ruling(at.match)
        return
    values = changed_values(call)
    once = call.get("form") and f"{call.get('form')[:16]}:{zlib.crc32(repr(values).encode()):x}"
    rule_on(at.match, values, call.get("reason"), once)


def last_ruling_id(match: Match) -> str:
    """Goes with an Undo button, so that a double click takes back one ruling and not two."""
    mark = match.now.tally.last_ruling
    return f"{mark.step}.{mark.entry}" if mark else ""


def changed_values(call: Call) -> dict[str, str]:
    """Only the fields that differ from what the page showed, so that a stale page puts no old value back."""
    if call.get("ruling"):
        return {call.get("ruling"): call.get("value")}
    keys = [name.removeprefix("is.") for name in call.fields if name.startswith("is.")]
    return {key: call.get(f"is.{key}") for key in keys if call.get(f"is.{key}") != call.get(f"was.{key}")}


def roll(at: Screen) -> None:
    """Roll dice for the referee, without changing the game's own rolls."""
    _check_referee(at)
    notation, reason, hidden = at.call.get("notation"), at.call.get("reason"), not at.call.get("openly")
    rolled = dice.roll(notation)
    faces = f" ({', '.join(map(str, rolled.dice))})" if 1 < len(rolled.dice) <= _MOST_FACES else ""
    how = (" in secret" if hidden else "") + (f" for {reason}" if reason else "")
    at.match.remark(f"The referee rolls {notation}{how}: {rolled.total}{faces}.", () if hidden else None)


def screen_dice(at: Screen) -> None:
    _check_referee(at)
    sides = tuple(side for side in at.match.game.sides(at.match.scenario) if side in at.call.all("side"))
    at.match.configure(replace(at.match.now.controls, screened=sides))


def _check_referee(at: Screen) -> None:
    if not at.is_referee:
        raise HTTPException(403, "Only the referee's seat has a screen to roll behind.")
