"""Every game's page for loading, downloading and removing its house rules."""

from starlette.responses import Response
from starlette.routing import Route

from sixfold.files.documents import among, check
from sixfold.files.house_rules import put_in_force, rules_file
from sixfold.files.text import read_text
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Plugin
from sixfold.web.pages import Call, download, page, route, see


def house_rules_routes(plugin: Plugin) -> list[Route]:
    def house_rules(call: Call) -> Response:
        return _posted(plugin, call) if call.request.method == "POST" else _page(plugin)

    def house_rules_file(call: Call) -> Response:
        file = rules_file(plugin.game_id)
        return download(file.name, read_text(file).text, "application/toml")

    return [route("/house-rules", house_rules, "GET", "POST"), route("/house-rules.toml", house_rules_file)]


def _posted(plugin: Plugin, call: Call) -> Response:
    try:
        if call.get("do") == "remove":
            rules_file(plugin.game_id).unlink(missing_ok=True)
        elif files := call.files("file"):
            put_in_force(plugin.game_id, files[0])
        else:
            raise InputError("choose a file first")
    except InputError as error:
        return _page(plugin, str(error))
    return see(f"/{plugin.game_id}/house-rules")


def _page(plugin: Plugin, error: str = "") -> Response:
    file = rules_file(plugin.game_id)
    loaded, cards = file.is_file(), []
    try:
        cards = list(check(read_text(file), among({})).cards) if loaded else []
    except InputError as fault:
        error = error or str(fault)
    status = 422 if error else 200
    return page("house-rules.html", status, game=plugin.game_id, plugin=plugin, loaded=loaded, cards=cards, error=error)
