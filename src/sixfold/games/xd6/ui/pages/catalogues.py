"""The catalogues, with search and a Tech Age filter."""

from urllib.parse import urlencode

from starlette.responses import Response

from sixfold.games.xd6.listings.index import CATALOGUE_NAMES, SHELVES, TITLES, Listing
from sixfold.games.xd6.terms import TechAge
from sixfold.games.xd6.ui.api.catalogues import look_up
from sixfold.games.xd6.ui.pages.house_rules import in_force
from sixfold.kit.plugin import Link
from sixfold.render.export import as_json, markdown
from sixfold.web.pages import Call, download, page, route

_LONGEST_CELL = 30


def catalogue(call: Call) -> Response:
    name = call.request.path_params.get("name", "")
    key, words, age = CATALOGUE_NAMES.find(name) if name else "", call.get("q"), call.get("age")
    everything = look_up("", words, age, rules := in_force())
    found = [each for each in everything if key in ("", each.key)]
    if call.get("as") == "markdown":
        text = markdown("XD6 catalogue", [each.card() for each in found])
        return download(f"{key or 'catalogue'}.md", text, "text/markdown")
    if call.get("as") == "json":
        text = as_json({"catalogues": {each.key: [line.fields() for line in each.lines] for each in found}})
        return download(f"{key or 'catalogue'}.json", text, "application/json")
    return page(
        "xd6/catalogue.html",
        key=key,
        title=TITLES.get(key, "Catalogues"),
        words=words,
        age=TechAge.named(age).value if age else "",
        ages=[("", "Any age"), *((each.value, each.label) for each in TechAge)],
        query=urlencode({"q": words, "age": age}) if words or age else "",
        shelves=SHELVES,
        counts={each.key: len(each.lines) for each in everything},
        found=[(each, _short_columns(each)) for each in found] if key or words else [],
        house_rules=bool(rules),
    )


def _short_columns(found: Listing) -> list[str]:
    """Those narrow enough for the table. The others go under each entry's description."""
    lines = found.lines
    return [name for name in found.headings if all(len(line.columns.get(name, "")) <= _LONGEST_CELL for line in lines)]


ROUTES = [route("/catalogue", catalogue), route("/catalogue/{name}", catalogue)]
LINKS = [Link("Catalogues", "/xd6/catalogue", "Every talent, weapon, implant, vehicle and hull, by Tech Age.")]
