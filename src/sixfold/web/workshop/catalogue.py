"""The catalogue page of any game that declares one."""

from collections.abc import Iterable
from typing import Any, NamedTuple
from urllib.parse import urlencode

from starlette.responses import Response
from starlette.routing import Route

from sixfold.engine.view.sections import Row, Section, filled
from sixfold.files.house_rules import rules_in_force
from sixfold.kit.catalogue import EVERY_SECTION, Catalogue, find_section
from sixfold.render.export import as_json
from sixfold.web.pages import Call, download, page, route

_LONGEST_CELL = 30


class _Table(NamedTuple):
    section: Section[Any]
    rows: list[Row]
    columns: list[str]  # those narrow enough for the table. The others go under each entry


def catalogue_routes(declared: Catalogue[Any]) -> list[Route]:
    def catalogue(call: Call) -> Response:
        return _answer(declared, call)

    return [route("/catalogue", catalogue), route("/catalogue/{name}", catalogue)]


def _answer(catalogue: Catalogue[Any], call: Call) -> Response:
    words, game = call.get("q"), catalogue.game(rules := rules_in_force(catalogue.game_id))
    chosen = catalogue.chosen(game.rulebook, {each.name: call.get(each.name) for each in catalogue.filters})
    sections = catalogue.look_up("", words, rules, **chosen)
    name = call.request.path_params.get("name", "" if words else catalogue.opens_at)
    opened = None if name in ("", EVERY_SECTION) else find_section(sections, name)
    found = [section for section in ([opened] if opened else sections) if section.lines]
    file_name = opened.key if opened else catalogue.file_name
    if call.get("as") == "markdown":
        return download(f"{file_name}.md", catalogue.markdown(found), "text/markdown")
    if call.get("as") == "json":
        return download(f"{file_name}.json", as_json(catalogue.download(found, game.rulebook)), "application/json")
    return page(
        "catalogue.html",
        game=game.id,
        game_title=game.title,
        catalogue=catalogue,
        sections={section.key: section for section in sections},
        opened=opened,
        tables=list(map(_table, found)) if name or words else None,
        words=words,
        menus=[(each, _menu(each.blank, each.choices(game.rulebook).items())) for each in catalogue.filters],
        chosen=chosen,
        query=urlencode({name: value for name, value in {"q": words, **chosen}.items() if value}),
        house_rules=bool(rules),
    )


def _menu(blank: str, choices: Iterable[tuple[str, Iterable[str]]]) -> list[tuple[str, str]]:
    return [("", blank), *((id, label) for id, (label, *_) in choices)]


def _table(section: Section[Any]) -> _Table:
    rows = section.rows
    table = [row.cells for row in rows]
    long = {heading for cells in table for heading, cell in cells.items() if len(cell.text) > _LONGEST_CELL}
    return _Table(section, rows, [heading for heading in filled(table) if heading not in long])
