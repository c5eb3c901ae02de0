"""Every game's front page, with its scenarios and its workshop, and opening a file from it."""

from starlette.responses import Response
from starlette.routing import Route

from sixfold.api.importing import import_file
from sixfold.engine.match.guides import guide_of
from sixfold.engine.registry import load_game
from sixfold.files.documents import among, is_rules
from sixfold.files.house_rules import put_in_force, rules_in_force
from sixfold.files.library import Library
from sixfold.files.text import TextFile
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Plugin
from sixfold.web.pages import Call, page, route, see, templates
from sixfold.web.workshop.links import tool_links
from sixfold.web.workshop.shelf import shelf

_MOST_RECENT = 9


def front_routes(plugin: Plugin) -> list[Route]:
    def front(call: Call) -> Response:
        return _page(plugin)

    def open_file(call: Call) -> Response:
        try:
            return see(_open(plugin, call.files("file")))
        except InputError as error:
            return _page(plugin, 422, str(error))

    return [route("/", front), route("/open", open_file, "POST")]


def _page(plugin: Plugin, status: int = 200, error: str = "") -> Response:
    game_id, pages = plugin.game_id, plugin.pages()
    try:
        recent, rules = Library().items(game_id)[:_MOST_RECENT], rules_in_force(game_id)
    except InputError as fault:
        recent, rules, error = [], {}, error or str(fault)
    game, builders = load_game(game_id, rules), plugin.builders()
    return page(
        str(templates().select_template([f"{game_id}/front.html", "front.html"]).name),
        status,
        game=game_id,
        title=game.title,
        plugin=plugin,
        guided=guide_of(type(game)) is not None,
        shelf=shelf(game_id),
        book=game.rulebook,
        builders=builders,
        links=tool_links(plugin),
        keeps_things=bool(builders),
        recent=recent,
        house_rules=bool(rules),
        error=error,
        **pages.front_values(),
    )


def _open(plugin: Plugin, files: list[TextFile]) -> str:
    """Put a file in force or in the library, and give its address. Of several, it is the one that no other names."""
    if not files:
        raise InputError("choose a file first")
    file = next((file for file in files if not any(file.name in other.text for other in files)), files[0])
    if is_rules(file):
        put_in_force(plugin.game_id, file)
        return f"/{plugin.game_id}/house-rules"
    first, *others = import_file(file, among({each.name: each for each in files}), plugin.game_id)
    return f"/library?kind={first.kind}" if others else f"/{first.game}/{first.kind}?id={first.id}"
