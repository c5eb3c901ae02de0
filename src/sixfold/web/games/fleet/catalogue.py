"""The catalogue, with search."""

from starlette.responses import Response

from sixfold.api.games.fleet.builder import rulebook
from sixfold.api.games.fleet.catalogue import entries, look_up
from sixfold.games.fleet.fleets.cards import HOUSE_NOTICE
from sixfold.render.export import as_json, markdown
from sixfold.web.games.fleet.house_rules import in_force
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
