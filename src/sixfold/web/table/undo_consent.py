"""Undo among several people. Those at other screens agree there."""

from sixfold.engine.match.match import ConsentNeededError
from sixfold.engine.rulings.undoing import undo_ruling
from sixfold.files.links import UndoRequest
from sixfold.inputs.errors import InputError
from sixfold.web.seats.screen import Screen


def undo(at: Screen) -> None:
    if at.undoes_a_ruling:
        undo_ruling(at.match)
        return
    match, seat = at.match, at.undoer(at.acting())
    assert seat
    people = match.now.controls.people
    if set(people) <= set(at.seats) or not match.can_undo(seat):
        match.undo(seat, people if at.call.get("consent") else ())
        return
    request = at.undo_request
    if request is None:
        request = UndoRequest(seat, match.now.tally.answered[seat], at.seats)
    elif request.seat != seat:
        raise InputError("another undo is waiting for an answer")
    _try(at, request)


def agree(at: Screen) -> None:
    request = _open_request(at)
    request.agreed += [seat for seat in at.seats if seat not in request.agreed]
    _try(at, request)


def refuse(at: Screen) -> None:
    """Turn a request down, or withdraw one's own."""
    request = _open_request(at)
    at.sharing.undo = None
    at.keep_sharing()
    if request.seat not in at.seats:
        at.match.remark(f"{at.match.seat(at.seats[0]).title} would rather play on.", (request.seat,))


def _open_request(at: Screen) -> UndoRequest:
    if at.undo_request is None or not set(at.seats) & set(at.match.now.controls.people):
        raise InputError("no undo is waiting for your answer")
    return at.undo_request


def _try(at: Screen, request: UndoRequest) -> None:
    # Where there are secrets everyone is always asked: otherwise the need would tell what they had done since.
    at.sharing.undo = request
    if not at.match.keeps_secrets or set(at.match.now.controls.people) <= set(request.agreed):
        try:
            at.match.undo(request.seat, request.agreed)
            at.sharing.undo = None
        except ConsentNeededError:
            pass
    at.keep_sharing()
