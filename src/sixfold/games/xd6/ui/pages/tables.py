"""Roll tables: read one with its odds, roll on it, or take it to Foundry VTT."""

from fractions import Fraction

from starlette.responses import Response

from sixfold.dice.stream import fresh_seed
from sixfold.engine.referees.solitary import Solitary
from sixfold.files.home import slug
from sixfold.files.house_rules import rules_in_force
from sixfold.games.xd6.ui.api import exports
from sixfold.kit.plugin import Link
from sixfold.web.pages import Call, download, page, route

_CHAPTERS = {
    "worlds": "Worlds",
    "world_tags": "Worlds",
    "social": "Social encounters",
    "walks_of_life": "Walks of life",
    "organizations": "Business and organizations",
    "space": "Space",
    "fauna": "Xenofauna",
    "features": "Xenofauna",
}


def index(call: Call) -> Response:
    chapters: dict[str, dict[str, str]] = {}
    for id, table in exports.tables(rules_in_force("xd6")).items():
        chapters.setdefault(_CHAPTERS.get(id.partition(".")[0], "Other"), {})[id] = table.name
    return page("xd6/generators/tables.html", chapters=chapters)


def table_page(call: Call) -> Response:
    table = exports.table_named(call.path("id"), rules_in_force("xd6"))
    dice = table.pool()
    odds = dict.fromkeys((row.roll for row in table.rows), Fraction())
    for roll, ways in dice.weights():
        odds[table.at(roll).roll] += Fraction(ways, dice.throws)
    rolled = Solitary(fresh_seed()).roll(dice, table) if call.get("roll") else None
    return page("xd6/generators/table.html", id=call.path("id"), table=table, odds=odds, rolled=rolled)


def foundry_file(call: Call) -> Response:
    id = call.path("id")
    return download(f"{slug(id)}.foundry.json", exports.foundry_table(id, rules_in_force("xd6")), "application/json")


ROUTES = [route("/tables", index), route("/tables/{id}", table_page), route("/tables/{id}/foundry", foundry_file)]
LINKS = [Link("Roll tables", "/xd6/tables", "Roll on any table, or take it to Foundry VTT.")]
