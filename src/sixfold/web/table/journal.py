"""The whole journal, a page at a time, with a search and the player's own notes to rewrite."""

from math import ceil
from urllib.parse import urlencode

from starlette.responses import Response

from sixfold.engine.match.notes import own_notes, rewrite_note
from sixfold.engine.view.seat_view import highlights, journal, lines_with
from sixfold.files.home import slug
from sixfold.render.export import journal_markdown
from sixfold.web.pages import download, page, see
from sixfold.web.seats.screen import Screen

_LONG_JOURNAL = 1500  # lines; a longer one opens on its highlights, and no page has more


def whole_journal(at: Screen) -> Response:
    call, title = at.call, at.match.setup.title
    actor = call.get("seat") if call.get("seat") in at.seats else at.actor()
    seat = at.eyes(actor).id
    if call.request.method == "POST":
        rewrite_note(at.match, seat, call.get("line"), "" if call.get("delete") else call.get("note"))
        return see(f"{at.here}/journal?{urlencode({'seat': actor or '', 'detail': 'notes'})}")
    lines, notes = journal(at.match, seat), own_notes(at.match, seat)
    detail = call.get("detail", "all" if len(lines) < _LONG_JOURNAL or call.get("find") else "story")
    if detail != "all":
        lines = [line for line in lines if line.number in notes] if detail == "notes" else highlights(lines)
    if call.get("as") == "markdown":
        name = slug(title) if at.guest else at.save.path.stem
        return download(f"{name}.md", journal_markdown(title, lines), "text/markdown")
    lines = lines_with(lines, call.get("find"))
    pages = max(ceil(len(lines) / _LONG_JOURNAL), 1)
    number = min(max(int(call.get("page")[:9]), 1), pages) if call.get("page").isdecimal() else 1
    return page(
        "journal.html",
        title=title,
        lines=lines[(number - 1) * _LONG_JOURNAL : number * _LONG_JOURNAL],
        here=at.here,
        guest=at.guest,
        asked={"seat": actor or "", "detail": detail, "find": call.get("find")},
        has_notes=bool(notes),
        page=number,
        pages=pages,
    )
