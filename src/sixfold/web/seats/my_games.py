"""The games whose links a browser has opened. The browser keeps the list, and asks each link how its game stands."""

from starlette.responses import JSONResponse, Response

from sixfold.web.pages import Call, page, route
from sixfold.web.seats.screen import GUEST, Screen, seated


def my_games(call: Call) -> Response:
    return page("my-games.html", guest=True)


def status(at: Screen) -> Response:
    """It tells no more than the link's own table does."""
    if at.match.result is not None:
        state = "Finished"
    elif at.has_the_turn:
        state = "Your turn"
    elif at.must_agree:
        state = "An undo needs your answer"
    elif at.asked:
        state = "Anyone may act"
    else:
        state = f"Waiting for {' and '.join(at.awaited) or ('the other side' if at.seats else 'the players')}"
    seat, yours = at.match.seat(at.link or "").title, at.has_the_turn or at.must_agree
    return JSONResponse({"title": at.match.setup.title, "seat": seat, "state": state, "yours": yours})


ROUTES = [route("/seat/", my_games), seated(f"{GUEST}/status", status)]
