"""The catalogues, with search."""

from starlette.responses import Response

from sixfold.games.gear.ui.api.builders import look_up
from sixfold.games.gear.ui.pages.house_rules import in_force
from sixfold.inputs.names import find_key
from sixfold.kit.plugin import Link
from sixfold.render.export import as_json, markdown
from sixfold.web.pages import Call, download, page, route


def catalogue(call: Call) -> Response:
    words, rules = call.get("q"), in_force()
    everything = {each.key: each for each in look_up("", words, rules)}
    name = call.request.path_params.get("name", "" if words else "chassis")
    key = name and find_key("catalogue", name, everything)
    found = [each for each in everything.values() if each.lines and key in ("", each.key)]
    if call.get("as") == "markdown":
        text = markdown("Heavy Gear catalogue", [each.card() for each in found])
        return download(f"{key or 'catalogue'}.md", text, "text/markdown")
    if call.get("as") == "json":
        text = as_json({"catalogues": {each.key: [line.fields() for line in each.lines] for each in found}})
        return download(f"{key or 'catalogue'}.json", text, "application/json")
    return page(
        "gear/catalogue.html", key=key, words=words, everything=everything, found=found, house_rules=bool(rules)
    )


ROUTES = [route("/catalogue", catalogue), route("/catalogue/{name}", catalogue)]
LINKS = [Link("Catalogues", "/gear/catalogue", "Every chassis, weapon and perk, and where each figure comes from.")]
