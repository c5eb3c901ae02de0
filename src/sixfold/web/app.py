"""The web applications: the host's, and a smaller one that is all that guests can reach."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from sixfold.inputs.errors import InputError
from sixfold.web import dice, home, lab, library, live, reference, replay, saves, seats, table
from sixfold.web.guard import Guard
from sixfold.web.pages import game_pages, page
from sixfold.web.sitting import GUEST, HOST


def create_app(shared_at: str | None = None) -> Starlette:
    """`shared_at` is where guests find their application, if it is being served."""
    routes = [
        *home.ROUTES,
        *seats.ROUTES,
        *table.ROUTES,
        *_table_routes(HOST),
        *reference.ROUTES,
        *library.ROUTES,
        *saves.ROUTES,
        *lab.ROUTES,
        *dice.ROUTES,
        *_guest_routes(),
        *(Mount(f"/{game}", routes=pages.routes) for game, pages in game_pages().items()),
    ]
    app = _application(routes, Middleware(Guard), for_guests=False)
    app.state.shared_at = shared_at
    return app


def create_guest_app(address: str) -> Starlette:
    return _application(_guest_routes(), Middleware(Guard, [address]), for_guests=True)


def _table_routes(prefix: str) -> list[BaseRoute]:
    return [*live.routes(prefix), *replay.routes(prefix), *dice.routes(prefix), *table.routes(prefix)]


def _guest_routes() -> list[BaseRoute]:
    return [*_table_routes(GUEST), Mount("/static", StaticFiles(packages=[("sixfold.web", "static")]))]


def _application(routes: list[BaseRoute], guard: Middleware, for_guests: bool) -> Starlette:
    handlers = {InputError: _refused, HTTPException: _refused, Exception: _failed}
    app = Starlette(routes=routes, middleware=[guard], exception_handlers=handlers)
    app.state.for_guests = for_guests
    return app


def _is_guest(request: Request) -> bool:
    return bool(request.app.state.for_guests) or "key" in request.path_params


def _refused(request: Request, error: Exception) -> Response:
    guest = _is_guest(request)
    if not isinstance(error, HTTPException):
        return page("error.html", 422, message=str(error), guest=guest)
    lost = guest and "key" not in request.path_params
    message = "To join a game, open the link or scan the code that your host gives you." if lost else error.detail
    return page("error.html", error.status_code, message=message, guest=guest)


def _failed(request: Request, error: Exception) -> Response:
    message = f"Sixfold hit a fault of its own ({type(error).__name__}). Your saves are as they were before this click."
    return page("error.html", 500, message=message, guest=_is_guest(request))
