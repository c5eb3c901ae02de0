"""The workshop's front page."""

from starlette.responses import Response

from sixfold.api.games.xd6.builders import read_design, rulebook
from sixfold.files.library import Library, LibraryError
from sixfold.games.xd6.workshop import DESIGNS
from sixfold.inputs.errors import InputError
from sixfold.web.games.xd6.builders import show
from sixfold.web.pages import Call, Link, game_pages, page, route

_MOST_RECENT = 6


def front(call: Call, status: int = 200, error: str = "") -> Response:
    try:
        recent = Library().items("xd6")[:_MOST_RECENT]
    except LibraryError as fault:
        recent, error = [], error or str(fault)
    links = {link.href: link for link in game_pages()["xd6"].links if link not in LINKS}
    builders = {kind: links.pop(f"/xd6/{kind}") for kind in DESIGNS}
    return page(
        "xd6/front.html", status, builders=builders, links=links.values(), recent=recent, book=rulebook(), error=error
    )


def open_file(call: Call) -> Response:
    try:
        if not (files := call.files("file")):
            raise InputError("choose a file first")
        return show(read_design(files[0]), call)
    except InputError as error:
        return front(call, 422, str(error))


ROUTES = [route("/", front), route("/open", open_file, "POST")]
LINKS = [Link("The workshop", "/xd6/", "Everything for an evening's preparation, and what you made last.")]
