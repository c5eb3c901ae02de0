"""The host's page for seating people: who plays each seat, and the links with their QR codes."""

from typing import NamedTuple

from markupsafe import Markup
from msgspec.structs import replace
from starlette.responses import Response

from sixfold.api.hall_of_fame import update_hall_of_fame
from sixfold.api.matches import add_seat
from sixfold.engine.rules.game import OVERSEER, WATCHER, Seat
from sixfold.files.links import Sharing
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key
from sixfold.web.pages import page, see
from sixfold.web.seats import alerts
from sixfold.web.seats.own_design import may_bring
from sixfold.web.seats.screen import HOST, Screen, seated

_HERE, _LINK, _REFEREE = "here", "link", "referee"
_PLACES = {_HERE: "A person at this screen", _LINK: "A person with a link", _REFEREE: "The referee"}
_ONLOOKERS = (OVERSEER, WATCHER)


class Invitation(NamedTuple):
    seat: Seat
    path: str
    url: str
    code: Markup


def seats(at: Screen) -> Response:
    error = ""
    if at.call.request.method == "POST":
        try:
            had = dict(at.sharing.keys)
            (_change_alert if at.call.get("alert") else _change)(at)
            new_links = at.sharing.keys.items() - had.items()  # these must be seen before the table is
            return see(at.here if at.call.get("then") and not new_links else f"{at.here}/seats")
        except InputError as refusal:
            error = f"Nothing was changed: {refusal.cause}."
    request, match = at.call.request, at.match
    network: str | None = request.app.state.shared_at
    origin = network or str(request.base_url).rstrip("/")
    linked = [seat for seat in (*match.seats, *_ONLOOKERS) if seat.id in at.sharing.keys]
    return page(
        "seats.html",
        422 if error else 200,
        title=match.setup.title,
        here=at.here,
        error=error,
        network=network,
        public=request.app.state.public,
        can_alert=alerts.available(),
        alerted=[(seat, _alert_state(at.sharing.alerts.get(seat.id))) for seat in match.seats],
        may_bring=any(may_bring(match, seat) for seat in match.seats),
        may_add=match.result is None and match.game.with_another_seat(match.scenario) is not None,
        own_designs=at.sharing.own_designs,
        secrets=match.keeps_secrets,
        rows=[(seat, _player(at, seat.id)) for seat in match.seats],
        choices=[*_PLACES.items(), *((bot, f"Bot: {bot}") for bot in match.bots)],
        uninvited=[seat for seat in _ONLOOKERS if seat not in linked],
        invitations=[_invitation(seat, origin, at.sharing.keys[seat.id]) for seat in linked],
    )


def _player(at: Screen, seat: str) -> str:
    place = _LINK if seat in at.sharing.keys else _REFEREE if seat in at.sharing.refereed else _HERE
    return at.match.now.controls.seats[seat].bot or place


def _alert_state(url: str | None) -> str:
    """It names the service alone, since the rest of a URL is often a password."""
    if url is None:
        return ""
    last = {None: "", True: " The last was delivered.", False: " The last could not be delivered."}
    return f"Alerts go by {url.partition(':')[0]}.{last[alerts.outcomes.get(url)]}"


def _change_alert(at: Screen) -> None:
    call, urls = at.call, at.sharing.alerts
    seat = at.match.seat(call.get("alert"))
    if call.get("do") == "remove":
        urls.pop(seat.id, None)
    elif call.get("do") == "test" and seat.id in urls:
        alerts.send(urls[seat.id], f"This is where {seat.title} will hear of their turn in {at.match.setup.title}.")
    else:
        urls[seat.id] = alerts.checked_url(call.get("url"))
    at.keep_sharing()


def _change(at: Screen) -> None:
    call, match, sharing = at.call, at.match, at.sharing
    chosen = {
        seat.id: find_key("player", player, [*_PLACES, *match.bots])
        for index, seat in enumerate(match.seats)
        if (player := call.get(f"player-{index}")) and player != _player(at, seat.id)
    }
    named = {verb: match.seat(call.get(verb)).id for verb in ("invite", "renew", "revoke") if call.get(verb)}
    if call.get("add") == str(len(match.seats)):  # so that a double click adds one
        chosen[add_seat(match).id] = _LINK
    before = _access(at)
    if call.get("designs"):
        sharing.own_designs = call.get("designs") == "own"
    # A link outlives a bot's spell in its seat, so that whoever stepped out can take the seat back.
    for seat, place in chosen.items():
        if place in _PLACES:
            _place(sharing, seat, place)
    for verb, seat in named.items():
        if verb == "revoke":
            sharing.revoke(seat)
        else:
            sharing.invite(seat, afresh=verb == "renew")
    for seat in list(sharing.keys) if call.get("stop") else ():
        sharing.revoke(seat)
    match.hand_over({seat: None if player in _PLACES else player for seat, player in chosen.items()})
    if match.now.controls.screened and OVERSEER.id not in sharing.keys:
        match.configure(replace(match.now.controls, screened=()))
    # Told first, so that no failure can leave a change of hands untold.
    for seat, (key, words) in _access(at).items():
        if (key, words) != before[seat]:
            replaced = words == before[seat][1]
            at.tell_all(f"The link for {match.seat(seat).title} has been replaced." if replaced else words)
    at.keep_sharing()
    update_hall_of_fame(match)


def _access(at: Screen) -> dict[str, tuple[str | None, str]]:
    """Who can see each seat's secrets: its link's key, and the sentence that tells the others."""
    keys, access = at.sharing.keys, {}
    for seat in at.match.seats:
        place = "through a link" if seat.id in keys else "at the host's screen"
        place = "by the referee" if seat.id in at.sharing.refereed else place
        access[seat.id] = keys.get(seat.id), f"The seat of {seat.title} is now held {place}."
    referee = "The host has made a referee's link, which shows every secret."
    key = keys.get(OVERSEER.id)
    return access | {OVERSEER.id: (key, referee if key else "The referee's link has been revoked.")}


def _place(sharing: Sharing, seat: str, place: str) -> None:
    sharing.refereed = [other for other in sharing.refereed if other != seat]
    if place == _LINK:
        sharing.invite(seat)
    else:
        sharing.revoke(seat)
    if place == _REFEREE:
        sharing.invite(OVERSEER.id)
        sharing.refereed.append(seat)


def _invitation(seat: Seat, origin: str, key: str) -> Invitation:
    import segno

    path = f"/seat/{key}"
    code = segno.make_qr(origin + path, error="m").svg_inline(omitsize=True, light="#fff")
    return Invitation(seat, path, origin + path, Markup(code))


ROUTES = [seated(f"{HOST}/seats", seats, "GET", "POST")]
