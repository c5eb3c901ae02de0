"""The web application."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from sixfold.inputs.errors import InputError
from sixfold.web import home, library, refereeing, reference, saves, table
from sixfold.web.guard import Guard
from sixfold.web.pages import game_pages, page


def create_app() -> Starlette:
    routes = [
        *home.ROUTES,
        *refereeing.ROUTES,
        *table.ROUTES,
        *reference.ROUTES,
        *library.ROUTES,
        *saves.ROUTES,
        Mount("/static", StaticFiles(packages=[("sixfold.web", "static")])),
        *(Mount(f"/{game}", routes=pages.routes) for game, pages in game_pages().items()),
    ]
    handlers = {InputError: _refused, HTTPException: _refused, Exception: _failed}
    return Starlette(routes=routes, middleware=[Middleware(Guard)], exception_handlers=handlers)


def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return page("error.html", error.status_code, message=error.detail)
    return page("error.html", 422, message=str(error))


def _failed(request: Request, error: Exception) -> Response:
    message = f"Sixfold hit a fault of its own ({type(error).__name__}). Your saves are as they were before this click."
    return page("error.html", 500, message=message)
