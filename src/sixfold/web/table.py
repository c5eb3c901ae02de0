"""The table page. Every request opens the save afresh, so the file is the only state that there is."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.responses import Response

from sixfold.api.honours import enshrine
from sixfold.api.matches import open_match, viewpoint
from sixfold.engine.match import ConsentNeededError, Match, StaleAnswerError
from sixfold.engine.prompts import ROLL_FOR_ME, Kind
from sixfold.engine.record import DiceMode, Pace
from sixfold.engine.seat_view import highlights, journal, seat_view
from sixfold.files.home import SUFFIX, saves_folder
from sixfold.files.points import keep_point, points, return_to_point
from sixfold.files.saves import SaveError, SaveFile
from sixfold.inputs.errors import InputError
from sixfold.render.export import journal_markdown
from sixfold.web.pages import Call, download, game_pages, page, route, see

PERSON = "person"
_LONG_JOURNAL = 1500  # lines; a longer one opens on its highlights


def save_path(call: Call) -> Path:
    name = call.path("name")
    path = saves_folder() / f"{name}{SUFFIX}"
    if path.stem != name or "\0" in name or not path.is_file():
        raise HTTPException(404, "There is no saved game by that name.")
    return path


def table(call: Call) -> Response:
    with SaveFile(save_path(call)) as save:
        return _show(call, open_match(save))


def whole_journal(call: Call) -> Response:
    with SaveFile(save_path(call)) as save:
        match = open_match(save)
        lines = journal(match, viewpoint(match))
    detail = call.get("detail", "all" if len(lines) < _LONG_JOURNAL else "story")
    lines = lines if detail == "all" else highlights(lines)
    if call.get("as") == "markdown":
        return download(f"{save.path.stem}.md", journal_markdown(match.setup.title, lines), "text/markdown")
    return page("journal.html", title=match.setup.title, lines=lines, here=address(call), detail=detail)


def save_point(call: Call) -> Response:
    with SaveFile(save_path(call)) as save:
        try:
            if call.get("return-to"):
                return_to_point(save, call.get("return-to"))
            else:
                keep_point(save, call.get("point"))
        except InputError as error:
            return _show(call, open_match(save), 422, error=_sentence(error))
        news = f"Back at “{call.get('return-to')}”." if call.get("return-to") else f"Kept “{call.get('point')}”."
        return _show(call, open_match(save), news=news) if _wants_fragment(call) else see(address(call))


def act(call: Call) -> Response:
    action = _ACTIONS.get(call.path("action"))
    if action is None:
        raise HTTPException(404)
    with SaveFile(save_path(call)) as save:
        match = open_match(save)
        try:
            action(call, match, match.seat(call.get("seat") or viewpoint(match)).id)
        except ConsentNeededError as needed:
            return _show(call, match, consent=[seat.title for seat in needed.seats])
        except StaleAnswerError:
            return _show(call, match, 409, error="That question was already answered. Here is the game as it stands.")
        except SaveError as error:
            return _show(call, open_match(save), 409, error=f"Nothing was changed: the save {error.cause}.")
        except InputError as error:
            return _show(call, match, 422, error=_sentence(error), typed=call.all("answer"))
        enshrine(match)
        return _show(call, match) if _wants_fragment(call) else see(address(call))


def _answer(call: Call, match: Match, seat: str) -> None:
    text = call.get("instead") or ",".join(call.all("answer"))
    asked = match.now.prompts.get(seat)
    if not text and asked and asked.prompt.kind is Kind.FACES:
        text = ROLL_FOR_ME
    match.answer(seat, text, call.get("token"))


def _undo(call: Call, match: Match, seat: str) -> None:
    match.undo(seat, match.now.controls.people if call.get("consent") else ())


def _finish(call: Call, match: Match, seat: str) -> None:
    match.finish(seat, call.get("span"))


def _note(call: Call, match: Match, seat: str) -> None:
    match.note(seat, call.get("note"))


def _controls(call: Call, match: Match, seat: str) -> None:
    controls = match.now.controls
    seats = {}
    for index, (id, control) in enumerate(controls.seats.items()):
        player = call.get(f"player-{index}", control.bot or PERSON)
        pace = Pace.named(call.get("pace", control.pace)) if id == seat else control.pace
        seats[id] = replace(control, bot=None if player == PERSON else player, pace=pace)
    match.configure(replace(controls, seats=seats, dice=DiceMode.named(call.get("dice", controls.dice))))


def _show(call: Call, match: Match, status: int = 200, **extra: object) -> Response:
    view = seat_view(match, viewpoint(match))
    context: dict[str, object] = {"error": "", "typed": [], "consent": [], "hint": None, "news": ""}
    if call.get("hint") and view.decision and view.decision.kind is not Kind.FACES:
        context["hint"] = match.hint(view.seat.id)
    controls = match.now.controls
    return page(
        "table-main.html" if _wants_fragment(call) else "table.html",
        status,
        view=view,
        here=address(call),
        game=match.game.id,
        players=[(seat, controls.seats[seat.id].bot or PERSON) for seat in match.seats],
        player_choices=[PERSON, *match.bots],
        pace=controls.seats[view.seat.id].pace,
        dice=controls.dice,
        points=list(points(save_path(call))),
        sheet=pages.sheets.get(match.setup.kind) if (pages := game_pages().get(match.game.id)) else None,
        name=call.path("name"),
        ironman=match.setup.ironman,
        winner=next((seat.title for seat in match.seats if seat.side == view.result), ""),
        **context | extra,
    )


def _sentence(error: InputError) -> str:
    return error.cause[:1].upper() + error.cause[1:]


def address(call: Call) -> str:
    return f"/play/{quote(call.path('name'), safe='')}"


def _wants_fragment(call: Call) -> bool:
    return "x-fragment" in call.request.headers


_ACTIONS: dict[str, Callable[[Call, Match, str], None]] = {
    "answer": _answer,
    "undo": _undo,
    "finish": _finish,
    "note": _note,
    "controls": _controls,
}
ROUTES = [
    route("/play/{name}", table),
    route("/play/{name}/journal", whole_journal),
    route("/play/{name}/points", save_point, "POST"),
    route("/play/{name}/{action}", act, "POST"),
]
