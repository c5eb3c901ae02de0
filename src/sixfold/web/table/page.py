"""Draws the table for one screen."""

import hashlib
from typing import Any

import msgspec
from msgspec.structs import replace
from starlette.responses import Response

from sixfold.api.hints import hint
from sixfold.engine.match.guides import guidance
from sixfold.engine.match.plans import can_cancel
from sixfold.engine.match.standing_orders import reactions
from sixfold.engine.rules.game import OVERSEER, WATCHER
from sixfold.engine.rules.prompts import Kind
from sixfold.engine.view.previews import outlook
from sixfold.engine.view.seat_view import Decision, decision, seat_view, view_summary
from sixfold.files.save_points import points
from sixfold.kit.plugin import load_plugin
from sixfold.kit.setup_form import PERSON
from sixfold.lab.debrief import debrief
from sixfold.lab.estimates import is_big_choice, options_to_weigh
from sixfold.render.svg import terrain_mark
from sixfold.web.pages import page
from sixfold.web.seats import browsers, own_design
from sixfold.web.seats.screen import Screen
from sixfold.web.table.previews import prepare_previews
from sixfold.web.table.save_pages import pages_for, stand_in_for_board
from sixfold.web.table.talk import pings_for


def show(at: Screen, status: int = 200, moved: bool = False, **extra: object) -> Response:
    match, call, actor = at.match, at.call, at.actor(moved)
    eyes, controls = at.eyes(actor), match.now.controls
    read = _lines_read(at, eyes.id) if eyes in (WATCHER, OVERSEER) or not actor else 0
    view = seat_view(match, eyes.id, read, brief=not call.get("hint"))
    if actor and at.is_referee:
        view = replace(view, decision=decision(match, actor), spans=tuple(match.spans()) if at.asked else ())
    context: dict[str, object] = {"error": "", "typed": [], "consent": [], "hint": None, "news": ""}
    if call.get("hint") and actor and view.decision and view.decision.kind is not Kind.FACES:
        context["hint"] = hint(match, actor)
    if view.decision:
        prepare_previews()
    pages = None if at.guest else load_plugin(match.game.id).pages()
    showing = browsers.showing(actor) if at.takes_turns else ""
    weighed = options_to_weigh(match, actor or "")
    mark = match.now.tally.marks.get(eyes.id)
    debrief_later = moved and wants_fragment(at) and bool(view.frames[0].beats)
    response = page(
        "table-main.html" if wants_fragment(at) else "table.html",
        status,
        view=view,
        here=at.here,
        can_estimate=bool(weighed),
        big_choices=weighed if is_big_choice(match, actor or "") else [],
        debrief=None if match.result is None or debrief_later else debrief(match, eyes.id),
        outlook=outlook(match, actor) if actor and view.decision else None,
        can_cancel=bool(actor) and can_cancel(match, actor or ""),
        terrain_held=call.request.headers.get("x-terrain", ""),
        present_terrain=terrain_mark(view.board.hexes),
        sheets_later=wants_fragment(at),
        game_mark=game_mark(at),
        look=match.game.id,
        tips=guidance(match, actor or ""),
        guest=at.guest,
        in_charge=at.in_charge,
        referee=at.is_referee,
        stamp=stamp(at, actor) if at.sharing.keys else "",
        wording=_digest(_without_unlisted(view.decision)) if at.sharing.keys else "",
        player_choices=[PERSON, *match.bots],
        points=[] if at.guest else list(points(at.save.path)),
        sheet=pages.sheets.get(match.setup.kind) if pages else None,
        save_pages=pages_for(at, eyes),
        played_on=stand_in_for_board(at, eyes),
        name="" if at.guest else call.path("name"),
        ironman=match.setup.ironman,
        one_side=len({seat.side for seat in match.seats if seat.id in at.seats}) < 2 and eyes.side in view.sides,
        control=controls.seats[actor] if actor else None,
        showing=showing,
        answered=mark.lines if mark else 0,
        reactions=reactions(match) if actor else [],
        has_allies=not at.is_referee and sum(seat.side == eyes.side for seat in match.seats) > 1,
        **_company(at, actor),
        **context | extra,
    )
    if showing:
        browsers.remember_showing(response, at.here, showing)
    return response


def stamp(at: Screen, actor: str | None) -> str:
    """A digest of what this screen shows and nothing else, so that a secret never makes a page refresh."""
    control = at.match.now.controls.seats[actor] if actor else None
    shown = view_summary(at.match, at.eyes(actor).id), at.match.token(actor or ""), control, _company(at, actor)
    return _digest(shown)


def game_mark(at: Screen) -> str:
    """Tells this game from an earlier one of the same name. It is too short to give the seed away."""
    return _digest((at.match.setup.kind, at.match.setup.seed))[:5]


def wants_fragment(at: Screen) -> bool:
    return "x-fragment" in at.call.request.headers


def _company(at: Screen, actor: str | None) -> dict[str, Any]:
    """What this screen is told about the other players."""
    match, request, undoer = at.match, at.undo_request, at.undoer(actor)
    controls = match.now.controls
    offer = own_design.on_offer(at)
    return {
        "actor": match.seat(actor) if actor else None,
        "turns": [match.seat(seat) for seat in at.seats] if at.takes_turns else [],
        "next_up": match.seat(at.asked[0]) if at.takes_turns and at.asked and actor not in at.asked else None,
        "awaited": at.awaited,
        "bots_to_move": match.is_resting,
        "drives_the_bots": match.is_resting and bool(at.seats or at.in_charge),
        "bots_alone": not controls.people,
        "has_the_turn": at.has_the_turn,
        "undoer": undoer if undoer and match.can_undo(undoer) else None,
        "undoes_a_ruling": at.undoes_a_ruling,
        "undo_asker": match.seat(request.seat) if request and at.seats else None,
        "undo_is_mine": request is not None and request.seat in at.seats,
        "must_agree": at.must_agree,
        "players": [(seat, controls.seats[seat.id].bot or PERSON) for seat in match.seats],
        "pings": msgspec.to_builtins(pings_for(at, at.eyes(actor))),
        "own_kind": offer.kind if offer else "",
        "dice": controls.dice,
        "screened": controls.screened,
    }


def _digest(shown: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(shown, enc_hook=str), digest_size=8).hexdigest()


def _without_unlisted(asked: Decision | None) -> Decision | None:
    return asked and replace(asked, options=tuple(option for option in asked.options if option.listed))


def _lines_read(at: Screen, eyes: str) -> int:
    """An onlooker never answers, so what is new to them is what their page has not shown yet."""
    read = at.call.get("read")
    return int(read) if read.isdecimal() and len(read) < 10 else at.lines_before.get(eyes, 0)
