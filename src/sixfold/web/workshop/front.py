"""The front page of every game's workshop, and opening a file from it."""

from starlette.responses import Response
from starlette.routing import Route

from sixfold.engine.registry import load_game
from sixfold.engine.rules.game import Document, Scenario
from sixfold.files.documents import among, is_rules, read_document
from sixfold.files.house_rules import put_in_force, rules_in_force
from sixfold.files.library import Library, Work
from sixfold.files.text import TextFile
from sixfold.files.toml import placed_in
from sixfold.inputs.errors import InputError
from sixfold.kit.builder import keep_once
from sixfold.kit.plugin import Plugin
from sixfold.web.pages import Call, page, route, see, templates
from sixfold.web.workshop.links import tool_links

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
        title=f"{game.title} {plugin.workshop_name}",
        book=game.rulebook,
        builders=builders,
        links=tool_links(plugin),
        keeps_things=bool(builders or pages.uploads),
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
    _, document = read_document(file, among({each.name: each for each in files}))
    with placed_in(file):
        work = _as_work(plugin, document)
    item = keep_once(work)
    return f"/{item.game}/{item.kind}?id={item.id}"


def _as_work(plugin: Plugin, document: Document) -> Work:
    if document.game != plugin.game_id:
        raise InputError(f"is for {document.game}, not {plugin.game_id}; open it at /{document.game}/", ("game",))
    for shape, as_work in plugin.pages().uploads.items():
        if isinstance(document, shape):
            return as_work(document)
    for builder in plugin.builders():
        if builder.kind == document.kind:
            return builder.work(builder.checked(document))
    advice = "; play it from the home page" if isinstance(document, Scenario) else ""
    raise InputError(f"is a {document.kind}, which no builder opens{advice}", ("kind",))
