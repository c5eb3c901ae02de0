"""The generators' pages: the list, each one's sheet to work on, its printed form and its downloads."""

from functools import partial
from secrets import token_hex
from typing import Any

from starlette.responses import Response
from starlette.routing import Route

from sixfold.dice.stream import fresh_seed
from sixfold.files.library import Library
from sixfold.games.xd6.generators.kinds import KINDS, SECTOR
from sixfold.games.xd6.ui.api import exports
from sixfold.games.xd6.ui.api.generators import STANDARD_DRIVE
from sixfold.games.xd6.ui.pages import sectors
from sixfold.games.xd6.ui.pages.desk import Desk, is_setting, open_desk
from sixfold.games.xd6.ui.pages.sheet_form import Question, Submit, act, read_submit
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Link
from sixfold.web.downloads import FILE_FORMATS, download_export
from sixfold.web.pages import Call, page, route, see


def index(call: Call) -> Response:
    families = {
        kind.family: [other for other in KINDS.values() if other.family == kind.family] for kind in KINDS.values()
    }
    return page("xd6/generators/index.html", families=families)


def work_on(kind: str, call: Call) -> Response:
    request = call.request
    if request.method != "POST" and "id" not in request.query_params and not call.get("seed"):
        return see(f"/xd6/{kind}?{request.url.include_query_params(seed=fresh_seed()).query}")
    desk = open_desk(call, kind)
    if request.method != "POST":
        return _sheet_page(desk, call, Submit())
    submit = read_submit(call)
    try:
        outcome = act(desk, submit)
        if isinstance(outcome, Question):
            return _sheet_page(desk, call, submit, question=outcome)
        desk = outcome
        if kind == SECTOR.id and submit.order.startswith("here:"):
            return see(sectors.roll_here(desk, submit.order.removeprefix("here:"), submit.once).url())
    except InputError as error:
        return _sheet_page(desk, call, submit, error)
    return see(desk.url())


def printed(kind: str, call: Call) -> Response:
    desk = open_desk(call, kind)
    if kind == SECTOR.id:
        return page("xd6/generators/print-sector.html", **_context(desk), **sectors.print_context(desk))
    return page("xd6/generators/print.html", **_context(desk))


def exported(kind: str, call: Call) -> Response:
    desk, format = open_desk(call, kind), call.get("format")
    sheet = desk.sheet
    if format not in exports.formats(sheet):
        raise InputError(f"choose from: {', '.join(exports.formats(sheet))}", ("format",))
    start, end = sectors.route_ends(desk) if kind == SECTOR.id else ("", "")
    drive, light = call.get("drive") or STANDARD_DRIVE, call.get("colours") == "light"
    text = exports.export_sheet(sheet, format, drive, start=start, end=end, light=light)
    return download_export(sheet.title, format, text)


def _context(desk: Desk) -> dict[str, Any]:
    return {"desk": desk, "sheet": desk.sheet, "is_setting": partial(is_setting, desk.sheet), "credit": exports.CREDIT}


def _sheet_page(
    desk: Desk, call: Call, submit: Submit, error: InputError | None = None, question: Question | None = None
) -> Response:
    faulty = str(error.path[-1]) if error and error.path else ""
    line = desk.sheet.lines.get(faulty)
    context = _context(desk) | {
        "submit": submit,
        "question": question,
        "once": token_hex(8),
        "faulty": faulty,
        "error": f"{line.label}: {error.cause}" if error and line else str(error or ""),
        "files": {format: FILE_FORMATS[format].label for format in exports.formats(desk.sheet)},
        "parent": Library().get(desk.item.parent) if desk.item and desk.item.parent else None,
    }
    if desk.sheet.kind is SECTOR:
        context |= sectors.page_context(desk, picking=bool(call.get("pick")))
    template = f"xd6/generators/{'sector' if desk.sheet.kind is SECTOR else 'sheet'}.html"
    return page(template, 422 if error else 409 if question else 200, **context)


def _routes(kind: str) -> list[Route]:
    return [
        route(f"/{kind}", lambda call: work_on(kind, call), "GET", "POST"),
        route(f"/{kind}/sheet", lambda call: printed(kind, call)),
        route(f"/{kind}/export", lambda call: exported(kind, call)),
    ]


ROUTES = [route("/generators", index), *(each for kind in KINDS for each in _routes(kind))]
LINKS = [
    Link("Sectors", "/xd6/sector", "Roll a star map, and plot routes across it."),
    Link("Generators", "/xd6/generators", "Worlds, patrons, strangers, passing ships and creatures."),
]
