"""Download a game's rosters, service records and ledgers as CSV."""

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.routing import Route

from sixfold.api.spreadsheets import card_as_csv, spreadsheets
from sixfold.web.downloads import download_export
from sixfold.web.pages import page
from sixfold.web.seats.screen import Screen, seated


def sheets(at: Screen) -> Response:
    actor = at.actor()
    found = spreadsheets(at.match, at.eyes(actor).id)
    if not (name := at.call.get("sheet")):
        title = at.match.setup.title
        return page("spreadsheets.html", title=title, sheets=found, here=at.here, guest=at.guest, seat=actor or "")
    if name not in found:
        raise HTTPException(404, "This game has no such sheet now.")
    return download_export(name, "csv", card_as_csv(found[name]))


def routes(table: str) -> list[Route]:
    return [seated(f"{table}/spreadsheets", sheets)]
