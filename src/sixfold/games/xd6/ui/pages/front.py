"""The workshop's front page."""

from starlette.responses import Response

from sixfold.files.documents import among, is_rules, read_document
from sixfold.files.library import Library
from sixfold.files.text import TextFile
from sixfold.files.toml import placed_in
from sixfold.games.xd6.generators.drafts import Draft, reopen
from sixfold.games.xd6.ui.api.builders import read_design, rulebook
from sixfold.games.xd6.ui.api.generators import keep_sheet
from sixfold.games.xd6.ui.pages.builders import show
from sixfold.games.xd6.ui.pages.house_rules import in_force, put_in_force
from sixfold.games.xd6.workshop import DESIGNS
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Link, load_plugin
from sixfold.web.pages import Call, page, route, see
from sixfold.web.workshop.links import game_links

_MOST_RECENT = 6


def front(call: Call, status: int = 200, error: str = "") -> Response:
    try:
        recent, rules = Library().items("xd6")[:_MOST_RECENT], in_force()
    except InputError as fault:
        recent, rules, error = [], {}, error or str(fault)
    links = {link.href: link for link in game_links(load_plugin("xd6")) if link not in LINKS}
    builders = {kind: links.pop(f"/xd6/{kind}") for kind in DESIGNS}
    return page(
        "xd6/front.html",
        status,
        builders=builders,
        links=links.values(),
        recent=recent,
        book=rulebook(rules),
        house_rules=bool(rules),
        error=error,
    )


def open_file(call: Call) -> Response:
    try:
        if not (files := call.files("file")):
            raise InputError("choose a file first")
        return _opened(files[0], call)
    except InputError as error:
        return front(call, 422, str(error))


def _opened(file: TextFile, call: Call) -> Response:
    if is_rules(file):
        return put_in_force(file)
    game, document = read_document(file, among({}))
    if not isinstance(document, Draft):
        return show(read_design(file), call)
    with placed_in(file):
        game.report(document)
    return see(f"/xd6/{document.kind}?id={keep_sheet(reopen(game.rulebook, document))}")


ROUTES = [route("/", front), route("/open", open_file, "POST")]
LINKS = [Link("The workshop", "/xd6/", "Everything for an evening's preparation, and what you made last.")]
