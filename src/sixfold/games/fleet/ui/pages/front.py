"""The shipyard's front page."""

from starlette.responses import Response

from sixfold.files.documents import is_rules
from sixfold.files.library import Library
from sixfold.games.fleet.fleets.cards import HOUSE_NOTICE
from sixfold.games.fleet.glyphs import GLYPHS
from sixfold.games.fleet.ui.api.battles import stock_battles
from sixfold.games.fleet.ui.api.builder import GAME, read_fleet
from sixfold.games.fleet.ui.pages.builder import show
from sixfold.games.fleet.ui.pages.house_rules import in_force, put_in_force
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call, page, route

_MOST_RECENT = 9


def front(call: Call, status: int = 200, error: str = "") -> Response:
    try:
        recent, rules = Library().items(GAME)[:_MOST_RECENT], in_force()
    except InputError as fault:
        recent, rules, error = [], {}, error or str(fault)
    shown = {"battles": stock_battles(), "glyphs": GLYPHS, "notice": HOUSE_NOTICE}
    return page("fleet/front.html", status, recent=recent, house_rules=bool(rules), error=error, **shown)


def open_file(call: Call) -> Response:
    try:
        if not (files := call.files("file")):
            raise InputError("choose a file first")
        return put_in_force(files[0]) if is_rules(files[0]) else show(read_fleet(files[0]), call)
    except InputError as error:
        return front(call, 422, str(error))


ROUTES = [route("/", front), route("/open", open_file, "POST")]
