"""The party's page, which for the referee is the desk. It is drawn from one seat's view."""

import hashlib
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

import msgspec
from starlette.exceptions import HTTPException
from starlette.responses import Response

from sixfold.engine.match.match import ConsentNeededError, Match, StaleAnswerError
from sixfold.engine.rules.game import OVERSEER, WATCHER
from sixfold.engine.rulings.making import rule_on
from sixfold.engine.rulings.undoing import ruling_is_latest, undo_ruling
from sixfold.engine.view.seat_view import latest_lines
from sixfold.files.library import Library
from sixfold.games.xd6.trade.company.ledger import date
from sixfold.games.xd6.trade.company.state import CREW, DAY, REFEREE
from sixfold.games.xd6.trade.desk import cast
from sixfold.games.xd6.trade.desk.actions import Act
from sixfold.games.xd6.trade.desk.heroes import JoinAsDesigned
from sixfold.games.xd6.trade.desk.kit import spell_purchase
from sixfold.games.xd6.trade.desk.throws import spell_call
from sixfold.games.xd6.trade.port import GiveOrders
from sixfold.games.xd6.ui.api.builders import Build
from sixfold.games.xd6.ui.api.campaigns import FROM_LIBRARY, GAME, CampaignSeat
from sixfold.games.xd6.ui.pages.builders import CHARACTER_PAGE
from sixfold.games.xd6.ui.pages.party_forms import RULING, action_form, given_fields, ruling_form
from sixfold.games.xd6.ui.pages.party_sheets import party_sheets
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import SavePage
from sixfold.web.pages import download, see
from sixfold.web.table.rulings import changed_values
from sixfold.web.table.save_pages import Reader
from sixfold.web.workshop.guest_builder import GuestBuilder

_LINES = 60
_ROLL_PREFIXES = ("/r ", "/roll ")


def party(reader: Reader) -> Response:
    call, at = reader.call, CampaignSeat(reader.match, _seat(reader))
    if number := call.get("evening"):
        return download(f"evening-{convert(number, int)}.md", at.evening(convert(number, int)), "text/markdown")
    if place := call.request.query_params.get("build"):
        return _build(reader, at, place)
    if call.request.method != "POST":
        return Response(status_code=204) if call.get("stamp") == _stamp(reader, at) else _show(reader, at)
    try:
        news = _act(reader, at)
    except StaleAnswerError:
        return _show(reader, at, 409, closed=True, news="That was already done.")
    except ConsentNeededError:
        return _show(reader, at, 409, closed=True, news="That undo needs the others' consent: ask at the table.")
    except InputError as error:
        return _show(reader, at, 422, error=error)
    if "x-fragment" in call.request.headers or news:
        return _show(reader, at, closed=True, news=news)
    return see(reader.here if _in_scene(reader.match) else f"{reader.here}/pages/party?as={at.seat}")


def _build(reader: Reader, at: CampaignSeat, place: str) -> Response:
    """The ordinary character builder, for a place in the party that is empty."""
    page = f"{reader.here}/pages/party?{urlencode({'as': at.seat})}"
    joining = at.actions().get(f"{JoinAsDesigned.verb}-{place}") if at.seat in reader.seats else None
    if not isinstance(joining, JoinAsDesigned):
        if reader.call.request.method != "POST":
            return see(page)
        _require(at.seat in reader.seats, "That seat is not played from this screen.")

    def take(made: Build) -> None:
        if not joining:
            raise InputError("nobody can join just now: a scene is under way, or the place is taken")
        made.summary.refuse_if_illegal()
        at.act(joining.key, {"design": msgspec.json.encode(made.as_written).decode()})

    limit = f"It must be legal. {joining.limit if isinstance(joining, JoinAsDesigned) else ''}"
    address, rules = f"{page}&{urlencode({'build': place})}", reader.match.scenario.rules
    return GuestBuilder(CHARACTER_PAGE, {}, rules, limit, take, address, page).answer(reader.call)


def _seat(reader: Reader) -> str:
    """Of the seats played at this screen: the one asked for, or else the referee's, or else the table's."""
    if (named := reader.call.get("as")) in reader.seats:
        return named
    return REFEREE if REFEREE in reader.seats else reader.seat.id


def _act(reader: Reader, at: CampaignSeat) -> str:
    call, match, do = reader.call, reader.match, reader.call.get("do")
    if do.startswith(RULING):
        _require(_may_rule(reader, at), "Only the host or the referee can make rulings.")
        rule_on(match, changed_values(call), call.get("reason"), call.get("form")[:32])
    elif do.startswith("keep-"):
        _require(not reader.guest, "Only the host can write to the library.")
        at.keep_character(do.removeprefix("keep-"))
        return "Copied to your library."
    elif do == "take-seat":
        _require(reader.in_charge, "Only the host or the referee can change that.")
        match.hand_over({REFEREE: None})
        at.seat = REFEREE
    elif do == "undo":
        _undo(reader, at)
    else:
        seat = call.get("asked") or at.seat
        _require(seat in reader.seats, "That seat is not played from this screen.")
        _play(reader, CampaignSeat(match, seat), do)
    return ""


def _play(reader: Reader, at: CampaignSeat, do: str) -> None:
    call = reader.call
    if do == "reply":
        reader.match.answer(at.seat, ",".join(call.all("answer")), call.get("token"))
    elif do == "leave-seat" and at.seat == REFEREE:
        reader.match.hand_over({REFEREE: "regular"})
    elif do == "chat":
        text, secrecy = call.get("text"), {"secret": "yes"} if call.get("secret") else {}
        if text.startswith(_ROLL_PREFIXES):
            at.act("roll", {"dice": text.partition(" ")[2], **secrecy}, call.get("token"))
        else:
            at.act("say", {"text": text, **secrecy}, call.get("token"))
    else:
        given = given_fields(call)
        if reader.guest and not at.desk.is_referee:
            _require(not any(text.startswith(FROM_LIBRARY) for text in given.values()), "The library is the host's.")
        at.act(do, given, call.get("token"))


def _undo(reader: Reader, at: CampaignSeat) -> None:
    match = reader.match
    if reader.call.get("shown") != _stamp(reader, at):
        raise StaleAnswerError("the game has moved on")
    if _may_rule(reader, at) and ruling_is_latest(match):
        undo_ruling(match)
    else:
        _require(at.seat in reader.seats, "That seat is not played from this screen.")
        match.undo(at.seat, match.now.controls.people if at.desk.is_referee else reader.seats)


def _require(allowed: bool, refusal: str) -> None:
    if not allowed:
        raise HTTPException(403, refusal)


def _may_rule(reader: Reader, at: CampaignSeat) -> bool:
    """The host may while the computer referees, as at any table."""
    unrefereed = REFEREE not in reader.match.now.controls.people
    return (at.desk.is_referee or (reader.in_charge and unrefereed)) and not reader.match.setup.ironman


def _in_scene(match: Match) -> bool:
    return len(match.now.stack.scenes) > 1


def _stamp(reader: Reader, at: CampaignSeat) -> str:
    """A digest of what this seat may see, so that a secret never makes a player's page refresh."""
    match, desk = reader.match, at.desk
    tokens = [match.token(seat) for seat in reader.seats]
    shown = (
        desk.firm,
        desk.secrets,
        latest_lines(match, at.seat, _LINES),
        tokens,
        _waiting_for(reader, at),
        match.result,
    )
    return hashlib.blake2b(repr((shown, _in_scene(match))).encode(), digest_size=8).hexdigest()


def _waiting_for(reader: Reader, at: CampaignSeat) -> list[str]:
    match = reader.match
    anyone_may_act = len(match.now.prompts) > 1 or at.seat in match.now.prompts
    return [] if anyone_may_act else [match.seat(seat).title for seat in match.now.prompts]


def _question(reader: Reader, at: CampaignSeat) -> CampaignSeat | None:
    """The seat at this screen that must answer a question before anyone can act."""
    prompts = {} if _in_scene(reader.match) else reader.match.now.prompts
    for seat in reader.seats:
        prompt = prompts[seat].prompt if seat in prompts else None
        if prompt and not (isinstance(prompt, GiveOrders) or (isinstance(prompt, Act) and not prompt.about)):
            return CampaignSeat(reader.match, seat)
    return None


def _show(
    reader: Reader,
    at: CampaignSeat,
    status: int = 200,
    closed: bool = False,
    error: InputError | None = None,
    news: str = "",
) -> Response:
    call, match, desk = reader.call, reader.match, at.desk
    firm, actions, may_rule = desk.firm, at.actions() or at.asides(), _may_rule(reader, at)
    library = list(Library().items(GAME)) if desk.is_referee or not reader.guest else []
    do, form = "" if closed else call.get("do"), None
    if do in actions:
        form = action_form(at, actions[do], call, library if at.actions() else [], error)
    elif do.startswith(RULING) and may_rule:
        form = ruling_form(match, do, error)
    context: Mapping[str, Any] = {
        "title": match.setup.title,
        "look": GAME,
        "me": match.seat(at.seat),
        "other_seats": [match.seat(seat) for seat in reader.seats if seat != at.seat and _is_useful(match, seat)],
        "referee": desk.is_referee,
        "refereed": REFEREE in match.now.controls.people,
        "plays": at.seat in reader.seats and at.seat not in (OVERSEER.id, WATCHER.id) and match.result is None,
        "may_rule": may_rule and match.result is None,
        "may_take_seat": reader.in_charge and REFEREE not in match.now.controls.people and match.result is None,
        "can_undo": match.can_undo(at.seat) or (may_rule and ruling_is_latest(match)),
        "firm": firm,
        "story": firm.story,
        "today": f"{date(firm.hour)}, {firm.hour % DAY:02}:00",
        "sheets": party_sheets(at),
        "fallen": [record for record in at.records().values() if record.fell],
        "calls": [(each, desk.member(each.who).person.name, spell_call(each)) for each in firm.story.calls],
        "stash": list(map(spell_purchase, firm.story.stash)),
        "notes": desk.secrets.notes,
        "cast": [(each, cast.particulars(each, desk.rules)) for each in desk.secrets.cast],
        "library": library,
        "cast_kinds": cast.CAST_KINDS,
        "actions": actions,
        "token": match.token(at.seat),
        "stamp": _stamp(reader, at),
        "lines": latest_lines(match, at.seat, _LINES),
        "scene": getattr(match.now.stack.scenes[-1], "title", "") if _in_scene(match) else "",
        "orders": CREW in match.now.prompts and isinstance(match.now.prompts[CREW].prompt, GiveOrders),
        "question": _question(reader, at),
        "waiting_for": _waiting_for(reader, at),
        "result": match.result,
        "form": form,
        "reward": _afterwards(reader, at) if not form or form.key != "reward" else None,
        "error": error.cause[:1].upper() + error.cause[1:] if error and not form else "",
        "news": news,
    }
    fragment = "x-fragment" in call.request.headers
    return reader.page("xd6/party/main.html" if fragment else "xd6/party/page.html", status, **context)


def _afterwards(reader: Reader, at: CampaignSeat) -> object:
    reward = at.actions().get("reward") if at.desk.firm.story.afterwards else None
    return action_form(at, reward, None, [], None) if reward else None


def _is_useful(match: Match, seat: str) -> bool:
    return seat != CREW or seat in match.now.prompts


def _between_scenes(match: Match) -> bool:
    """Whether a person is refereeing, with no scene or orders to show on the board."""
    asked = [each.prompt for each in match.now.prompts.values()]
    on_the_board = _in_scene(match) or not asked or any(isinstance(each, GiveOrders) for each in asked)
    return REFEREE in match.now.controls.people and not on_the_board


PARTY = SavePage("party", "Party", party, ["campaign", "free-trader"], posts=True, stands_in=_between_scenes)
