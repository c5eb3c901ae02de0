"""The preview of whatever a player points at. The page asks for each one as it is wanted."""

from starlette.responses import Response

from sixfold.engine.view.previews import outlook
from sixfold.render.svg import svg_template
from sixfold.web.pages import page, templates
from sixfold.web.seats.screen import Screen


def prepare_previews() -> None:
    """Compile their templates with the table, so that the first preview is as quick as the rest."""
    templates().get_template("preview.html")
    svg_template("preview")


def preview(at: Screen) -> Response:
    """There is none for a page whose question has been answered, or for words that name nothing on offer."""
    seat, call = at.acting(), at.call
    if seat not in at.asked or call.get("token") != at.match.token(seat):
        return Response(status_code=409)
    seen = outlook(at.match, seat, call.get("at"), call.get("target"))
    return Response(status_code=204) if seen.is_empty else page("preview.html", outlook=seen)
