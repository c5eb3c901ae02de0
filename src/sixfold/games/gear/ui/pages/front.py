"""The workshop's front page."""

from starlette.responses import Response

from sixfold.files.documents import among, is_rules, read_document
from sixfold.files.library import Library
from sixfold.files.text import TextFile
from sixfold.files.toml import placed_in
from sixfold.games.gear.field.maps import Map
from sixfold.games.gear.ui.api.builders import GAME, read_design
from sixfold.games.gear.ui.pages.builders import show
from sixfold.games.gear.ui.pages.house_rules import in_force, put_in_force
from sixfold.games.gear.ui.pages.map_editor import show_map
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Link, load_plugin
from sixfold.web.pages import Call, page, route
from sixfold.web.workshop.links import game_links

_MOST_RECENT = 9
_BENCHES = ("/gear/", "/gear/force", "/gear/map")


def front(call: Call, status: int = 200, error: str = "") -> Response:
    try:
        recent, rules = Library().items(GAME)[:_MOST_RECENT], in_force()
    except InputError as fault:
        recent, rules, error = [], {}, error or str(fault)
    links = [
        *(link for link in game_links(load_plugin(GAME)) if link.href not in _BENCHES),
        Link("Melee-scale characters", "/gear/character", "Convert a role-playing character on the worksheet."),
    ]
    return page("gear/front.html", status, links=links, recent=recent, house_rules=bool(rules), error=error)


def open_file(call: Call) -> Response:
    try:
        if not (files := call.files("file")):
            raise InputError("choose a file first")
        return _opened(files, call)
    except InputError as error:
        return front(call, 422, str(error))


def _opened(files: list[TextFile], call: Call) -> Response:
    """Of several files, the one that no other names."""
    file = next((file for file in files if not any(file.name in other.text for other in files)), files[0])
    if is_rules(file):
        return put_in_force(file)
    _, document = read_document(file, neighbours := among({each.name: each for each in files}))
    if isinstance(document, Map):
        with placed_in(file):
            return show_map(document, call)
    return show(read_design(file, neighbours), call)


ROUTES = [route("/", front), route("/open", open_file, "POST")]
LINKS = [Link("The workshop", "/gear/", "Custom Gears, army lists, maps and house rules, and what you made last.")]
