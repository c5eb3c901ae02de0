"""The catalogue, with search."""

from starlette.responses import Response

from sixfold.games.fleet.fleets.cards import HOUSE_NOTICE
from sixfold.games.fleet.ui.api.builder import rulebook
from sixfold.games.fleet.ui.api.catalogue import entries, look_up
from sixfold.games.fleet.ui.pages.house_rules import in_force
from sixfold.render.export import as_json, markdown
from sixfold.web.pages import Call, download, page, route


def catalogue(call: Call) -> Response:
    words, race, rules = call.get("q"), call.get("race"), in_force()
    if call.get("as") == "json":
        return download("ships.json", as_json(entries(rules)), "application/json")
    cards = look_up("", words, race, rules)
    if call.get("as") == "markdown":
        return download("ships.md", markdown("StarMarines: Ships catalogue", cards, HOUSE_NOTICE), "text/markdown")
    races = [("", "No race in particular"), *((key, each.name) for key, each in rulebook(rules).races.items())]
    asked = {"words": words, "race": race, "races": races}
    return page("fleet/catalogue.html", cards=cards, notice=HOUSE_NOTICE, house_rules=bool(rules), **asked)


ROUTES = [route("/catalogue", catalogue)]
