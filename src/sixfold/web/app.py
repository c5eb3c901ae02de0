"""The web applications: the host's, and a smaller one that is all that guests can reach."""

import mimetypes

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from sixfold.engine.registry import game_ids
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import load_plugin, plugins
from sixfold.web import dice, home, reference
from sixfold.web.lab import routes as lab
from sixfold.web.library import importing, saves
from sixfold.web.library import items as library
from sixfold.web.pages import page
from sixfold.web.seats import my_games, own_design
from sixfold.web.seats import routes as seats
from sixfold.web.seats.screen import GUEST, HOST
from sixfold.web.server.guard import LOOPBACK, Guard
from sixfold.web.server.limits import Limits
from sixfold.web.server.network import host_name
from sixfold.web.table import live, replay, save_pages, spreadsheets
from sixfold.web.table import routes as table
from sixfold.web.workshop.routes import game_routes


def create_app(shared_at: str | None = None, public: bool = False) -> Starlette:
    """`shared_at` is where guests find their application, if it is being served. It may be a `public` address."""
    routes = [
        *home.ROUTES,
        *seats.ROUTES,
        *table.ROUTES,
        *_table_routes(HOST),
        *reference.ROUTES,
        *library.ROUTES,
        *saves.ROUTES,
        *importing.ROUTES,
        *lab.ROUTES,
        *dice.ROUTES,
        *_guest_routes(),
        *(Mount(f"/{plugin.game_id}", routes=game_routes(plugin)) for plugin in map(load_plugin, game_ids())),
    ]
    app = _application(routes, [Middleware(Guard)], for_guests=False)
    app.state.shared_at, app.state.public = shared_at, public
    return app


def create_guest_app(address: str) -> Starlette:
    return _application(_guest_routes(), [Middleware(Guard, [address])], for_guests=True)


def create_public_app(origin: str) -> Starlette:
    """The guests' application behind a proxy that answers at `origin`."""
    guard = Middleware(Guard, [host_name(origin), *LOOPBACK], origin)
    return _application(_guest_routes(), [guard, Middleware(Limits)], for_guests=True)


def _table_routes(prefix: str) -> list[BaseRoute]:
    return [route for part in (live, replay, spreadsheets, dice, save_pages, table) for route in part.routes(prefix)]


def _guest_routes() -> list[BaseRoute]:
    return [*my_games.ROUTES, *own_design.ROUTES, *_table_routes(GUEST), Mount("/static", _static_files())]


def _static_files() -> StaticFiles:
    # Windows takes these from its registry, where another program may have made them text/plain.
    for suffix, media_type in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(media_type, suffix)
    files = StaticFiles(packages=[("sixfold.web", "static")])
    files.all_directories += [str(plugin.folder("static")) for plugin in plugins()]
    return files


def _application(routes: list[BaseRoute], guards: list[Middleware], for_guests: bool) -> Starlette:
    handlers = {InputError: _refused, HTTPException: _refused, Exception: _failed}
    app = Starlette(
        routes=routes, middleware=[*guards, Middleware(GZipMiddleware, compresslevel=1)], exception_handlers=handlers
    )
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
