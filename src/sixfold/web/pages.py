"""What every page is built with. A handler is a plain function of a `Call`, run off the event loop."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, Template
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from sixfold.engine.people.obituary import obituary
from sixfold.files.text import MOST_BYTES, TextFile, decode
from sixfold.files.workbooks import is_workbook
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import load_plugin
from sixfold.kit.templates import environment
from sixfold.render.portraits import portrait
from sixfold.render.svg import board_svg, preview_svg
from sixfold.web.table import journal_html, options_html
from sixfold.web.table.option_groups import option_groups

_MOST_FIELDS = 100_000  # the largest army list has some 85,000


class Call(NamedTuple):
    """A request with its fields read: the form's if it is a POST, and otherwise the query's."""

    request: Request
    fields: FormData
    uploads: dict[str, list[tuple[str, bytes]]]

    def get(self, name: str, default: str = "") -> str:
        return str(self.fields.get(name, default)).strip()

    def all(self, name: str) -> list[str]:
        return [str(value).strip() for value in self.fields.getlist(name)]

    def path(self, name: str) -> str:
        return str(self.request.path_params[name])

    def files(self, name: str) -> list[TextFile]:
        sent = self.uploads.get(name, ())
        # A small workbook can unpack to more than the memory holds, which would end every game on the server.
        if "key" in self.request.path_params and any(is_workbook(data) for _, data in sent):
            raise InputError("a guest cannot send a workbook; save its sheet as CSV")
        return [decode(filename, data) for filename, data in sent]


def route(path: str, handler: Callable[[Call], Response], *methods: str) -> Route:
    async def endpoint(request: Request) -> Response:
        uploads: dict[str, list[tuple[str, bytes]]] = {}
        fields: list[tuple[str, str | UploadFile]] = list(request.query_params.multi_items())
        if request.method == "POST":
            async with request.form(max_files=20, max_fields=_MOST_FIELDS) as form:
                for name, value in form.multi_items():
                    if isinstance(value, str):
                        fields.append((name, value))
                    elif value.filename:
                        uploads.setdefault(name, []).append((value.filename, await value.read(MOST_BYTES + 1)))
        return await run_in_threadpool(handler, Call(request, FormData(fields), uploads))

    return Route(path, endpoint, methods=list(methods or ["GET"]), name=handler.__name__)


@cache
def templates() -> Environment:
    env = environment(PackageLoader("sixfold.web"))
    env.globals |= {"board_svg": board_svg, "preview_svg": preview_svg, "option_groups": option_groups}
    env.globals |= {"portrait": portrait, "obituary": obituary}
    env.globals |= {"journal_html": journal_html, "options_html": options_html}
    env.globals["workshop_layout"] = workshop_layout
    env.globals |= {"look": "", "load_plugin": load_plugin}  # `look` is the id of the game whose colours a page wears
    env.globals["guest"] = False  # a guest's pages have no links to the host's
    return env


def workshop_layout(game_id: str) -> Template:
    """The template that a game's workshop pages extend: its own, or else the plain one."""
    return templates().select_template([f"{game_id}/workshop.html", "workshop.html"])


def page(template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    return HTMLResponse(templates().get_template(template).render(context), status)


def see(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)


def download(name: str, content: str | bytes, media_type: str) -> Response:
    return Response(content, media_type=media_type, headers={"Content-Disposition": f"attachment; {_file_name(name)}"})


def _file_name(name: str) -> str:
    return f'filename="{name}"' if quote(name) == name else f"filename*=UTF-8''{quote(name)}"
