"""The referee in the browser: Rule 0, and dice behind the screen."""

from itertools import groupby

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.responses import Response

from sixfold.api import dice
from sixfold.engine.rulings.making import look_behind_the_screen, rule, rulings
from sixfold.inputs.errors import InputError
from sixfold.web.pages import page, see
from sixfold.web.seats.screen import Screen

_MOST_FACES = 30


def referee(at: Screen) -> Response:
    """In a game with secrets the host may be a player, so they must ask to see it, and the others are told."""
    if not at.in_charge:
        raise HTTPException(403, "Only the host or the referee can make rulings.")
    call, match, error = at.call, at.match, ""
    posted = call.request.method == "POST"
    if posted and call.get("ruling"):
        try:
            rule(match, call.get("ruling"), call.get("value"))
            return see(at.here)
        except InputError as refusal:
            error = f"Nothing was changed: {refusal.cause}."
    guarded = not at.is_referee and match.keeps_secrets and match.result is None and not match.setup.ironman
    if guarded and posted:
        look_behind_the_screen(match)
    closed = guarded and not posted
    runs = groupby(() if closed else rulings(match), lambda ruling: ruling.group)
    return page(
        "referee.html",
        422 if error else 200,
        title=match.setup.title,
        groups=[(group, [ruling.decision for ruling in run]) for group, run in runs],
        closed=closed,
        here=at.here,
        guest=at.guest,
        error=error,
        typed={call.get("ruling"): call.get("value")},
    )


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
