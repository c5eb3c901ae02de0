"""The table's requests. Each starts from the game as its save has it, and is answered once its changes are saved."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.routing import Route

from sixfold.api.hall_of_fame import update_hall_of_fame
from sixfold.api.matches import open_match
from sixfold.engine.match.match import ConsentNeededError, StaleAnswerError
from sixfold.engine.match.plans import PLAN_STOPPED, cancel, follow_plan
from sixfold.engine.match.record import DiceMode, Pace, StandingOrder
from sixfold.engine.match.standing_orders import give_orders, reactions
from sixfold.files.documents import Playable
from sixfold.files.save_points import keep_point, return_to_point
from sixfold.files.saves import SaveError
from sixfold.inputs.errors import InputError
from sixfold.kit.setup_form import PERSON
from sixfold.web.home import begin
from sixfold.web.pages import page, see
from sixfold.web.seats.screen import HOST, Screen, save_path, seated
from sixfold.web.table import estimates, previews, rulings, talk, undo_consent
from sixfold.web.table.journal import whole_journal
from sixfold.web.table.page import game_mark, show, wants_fragment
from sixfold.web.table.save_pages import stand_in_for_board
from sixfold.web.table.stints import stint_for

__all__ = ["PERSON", "ROUTES", "routes", "save_path"]
_flushes = ThreadPoolExecutor()  # an answer goes to the disk while its page is drawn


def open_table(at: Screen) -> Response:
    """A game that is being played on one of its own pages opens there, unless something else is asked for."""
    if not (wants_fragment(at) or at.call.fields) and (own := stand_in_for_board(at, at.eyes(at.actor()))):
        return see(f"{at.here}/pages/{own.slug}")
    return show(at)


def sheets(at: Screen) -> Response:
    """Every unit's sheet. They are long and seldom read, so the table asks for them only when they are opened."""
    return page("table-sheets.html", cards=at.match.board(at.eyes(at.actor())).cards)


def tables(at: Screen) -> Response:
    """The game's tables, with the house rules that this save is played by."""
    return page("tables.html", title=at.match.game.title, cards=at.match.game.reference(), guest=at.guest)


def save_point(at: Screen) -> Response:
    earlier, name = at.call.get("return-to"), at.call.get("point")
    try:
        if earlier:
            return_to_point(at.save, earlier)
        else:
            keep_point(at.save, name)
    except InputError as error:
        return show(at, 422, error=_sentence(error))
    if earlier:
        at.match = open_match(at.save)  # a failure must end the request, or the game that was left would stay open
        update_hall_of_fame(at.match)
        if len(at.match.now.controls.people) > 1 or at.sharing.keys:
            at.match.remark("The host has gone back to a save point.")
    news = f"Back at “{earlier}”." if earlier else f"Kept “{name}”."
    return show(at, news=news) if wants_fragment(at) else see(at.here)


def rematch(at: Screen) -> Response:
    """The same scenario, players and settings, with fresh dice."""
    match = at.match
    return begin(
        Playable(match.game, match.scenario), replace(match.now.controls, guided=False), None, match.setup.ironman
    )


def act(at: Screen) -> Response:
    action = _ACTIONS.get(at.call.path("action"))
    if action is None:
        raise HTTPException(404)
    if at.call.get("game") not in ("", game_mark(at)):
        return show(at, 409, error="That page was of an earlier game with this name. Here is the present one.")
    if "x-stints" in at.call.request.headers:  # the page's script will ask for the rest
        at.match.stint = stint_for(at.match.now.controls, hurried=bool(at.call.get("hurry")))
    was_over = at.match.result is not None
    try:
        with at.save.one_transaction():
            response = _carry_out(at, action)
    except SaveError as error:
        at.match = open_match(at.save)
        return show(at, 409, error=f"Nothing was changed: the save {error.cause}.")
    if was_over or at.match.result is not None:
        update_hall_of_fame(at.match)
    return response


def _carry_out(at: Screen, action: Callable[[Screen], str | None]) -> Response:
    try:
        news = action(at) or ""
    except ConsentNeededError as needed:
        return show(at, consent=[seat.title for seat in needed.seats])
    except StaleAnswerError:
        return show(at, 409, error="That question was already answered. Here is the game as it stands.")
    except SaveError:
        raise
    except InputError as error:
        return show(at, 422, error=_sentence(error), typed=at.call.all("answer"))
    at.save.start_flush(_flushes)
    moved = action in (_answer, _finish, _go_on)
    if wants_fragment(at):
        return show(at, moved=moved, news=news)
    actor = at.actor(moved)
    return see(f"{at.here}?{urlencode({'seat': actor})}" if at.takes_turns and actor else at.here)


def _answer(at: Screen) -> str:
    seat, call = at.acting(), at.call
    if answers := call.get("plan").split():
        whole = follow_plan(at.match, seat, answers, call.get("token"))
        return "" if whole else PLAN_STOPPED
    text = call.get("instead") or ",".join(call.all("answer"))
    at.match.answer(seat, text, call.get("token"))
    return ""


def _cancel(at: Screen) -> None:
    if at.call.get("token") != at.match.token(at.acting()):
        raise StaleAnswerError("that question is no longer open")
    cancel(at.match, at.acting())


def _finish(at: Screen) -> None:
    at.match.finish(at.acting(), at.call.get("span"))


def _go_on(at: Screen) -> None:
    if not (at.seats or at.in_charge):
        raise HTTPException(403, "Only a player can let the bots go on.")
    at.match.go_on()


def _note(at: Screen) -> None:
    writer = at.acting() if at.sharing.keys and not at.is_referee else at.eyes(at.actor()).id
    at.match.note(writer, at.call.get("note"))


def _orders(at: Screen) -> str:
    given = {each: at.call.get("all") or at.call.get(f"order-{each.id}") for each in reactions(at.match)}
    give_orders(at.match, at.acting(), {each: StandingOrder.named(order) for each, order in given.items() if order})
    return "Your standing orders are given."


def _end_guide(at: Screen) -> None:
    at.acting()
    at.match.configure(replace(at.match.now.controls, guided=False))


def _take_back(at: Screen) -> None:
    at.match.hand_over({at.acting(): None})


def _controls(at: Screen) -> None:
    """A guest may change their own seat, and nothing else."""
    call, match = at.call, at.match
    players = {
        seat.id: None if player == PERSON else player
        for index, seat in enumerate(match.seats)
        if (player := call.get(f"player-{index}")) and player != (match.now.controls.seats[seat.id].bot or PERSON)
    }
    if not at.in_charge and (call.get("dice") or set(players) - {at.acting()}):
        raise HTTPException(403, "Only the host or the referee can change that.")
    controls = replace(match.now.controls, dice=DiceMode.named(call.get("dice") or match.now.controls.dice))
    if call.get("pace"):
        seat = at.acting()
        paced = replace(controls.seats[seat], pace=Pace.named(call.get("pace")))
        controls = replace(controls, seats=controls.seats | {seat: paced})
    if controls != match.now.controls:
        match.configure(controls)
    match.hand_over(players)


def _sentence(error: InputError) -> str:
    return error.cause[:1].upper() + error.cause[1:]


_ACTIONS: dict[str, Callable[[Screen], str | None]] = {  # each may return a sentence for the player
    "answer": _answer,
    "cancel": _cancel,
    "undo": undo_consent.undo,
    "agree": undo_consent.agree,
    "refuse": undo_consent.refuse,
    "finish": _finish,
    "go-on": _go_on,
    "note": _note,
    "say": talk.say,
    "orders": _orders,
    "end-guide": _end_guide,
    "take-back": _take_back,
    "controls": _controls,
    "roll": rulings.roll,
    "screen": rulings.screen_dice,
}


def routes(table: str) -> list[Route]:
    """The routes that the host and guests share. The last matches any POST, so add these after all others."""
    return [
        seated(table, open_table),
        seated(f"{table}/journal", whole_journal, "GET", "POST"),
        seated(f"{table}/preview", previews.preview),
        seated(f"{table}/estimates", estimates.winning_chances),
        seated(f"{table}/sheets", sheets),
        seated(f"{table}/tables", tables),
        seated(f"{table}/referee", rulings.referee, "GET", "POST"),
        seated(f"{table}/point", talk.point, "POST"),
        seated(f"{table}/{{action}}", act, "POST"),
    ]


ROUTES = [seated(f"{HOST}/points", save_point, "POST"), seated(f"{HOST}/rematch", rematch, "POST")]
