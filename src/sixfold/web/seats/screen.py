"""One browser's access to a game: the seats it may play and the view it may see. Every table page starts here."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.routing import Route

from sixfold.api.matches import viewpoint
from sixfold.engine.match.match import Match
from sixfold.engine.rules.game import OVERSEER, WATCHER, Seat
from sixfold.engine.rulings.undoing import can_undo_ruling, ruling_is_latest
from sixfold.files.home import SUFFIX, saves_folder
from sixfold.files.links import UndoRequest, read_sharing, save_for, write_sharing
from sixfold.files.saves import SaveError, SaveFile
from sixfold.web.pages import Call, route, see
from sixfold.web.seats import alerts, browsers, changes, open_games
from sixfold.web.server.limits import meter

HOST, GUEST = "/play/{name}", "/seat/{key}"
_NO_LINK = "This link opens no game. It may have been revoked: ask your host for a new one."
_LONGEST_FILE_NAME = 255
_locks: dict[Path, threading.Lock] = {}


class Screen:
    """One request's access to a game. A guest came by a link; the host is at the machine that serves it."""

    def __init__(self, call: Call, save: SaveFile, match: Match) -> None:
        self.call = call
        self.save = save
        self.match = match
        self.sharing = read_sharing(save.path, self.match.setup)
        self.guest = "key" in call.request.path_params
        self.link = self.sharing.seat_of(call.path("key")) if self.guest else None
        if self.guest and self.link is None:
            raise HTTPException(404, _NO_LINK)
        self.here = f"/seat/{call.path('key')}" if self.guest else f"/play/{quote(call.path('name'), safe='')}"
        self.lines_before = dict(self.match.now.tally.lines)

    @property
    def is_referee(self) -> bool:
        return self.link == OVERSEER.id

    @property
    def in_charge(self) -> bool:
        """Whether this screen may change what concerns everyone: the dice, the players and the rulings."""
        return not self.guest or self.is_referee

    @property
    def seats(self) -> list[str]:
        """The seats played from this screen. A guest's seat stays theirs while a bot plays it."""
        controls = self.match.now.controls
        if self.is_referee:
            return [seat for seat in controls.people if seat in self.sharing.refereed]
        if self.guest:
            return [seat for seat in controls.seats if seat == self.link]
        return [seat for seat in controls.people if not self.sharing.is_away(seat)]

    @property
    def asked(self) -> list[str]:
        return [seat for seat in self.seats if seat in self.match.now.prompts]

    @property
    def has_the_turn(self) -> bool:
        return any(self.match.now.prompts[seat].prompt.is_turn() for seat in self.asked)

    @property
    def awaited(self) -> list[str]:
        """The titles of the seats that are being asked. That one is asked at all may be its secret."""
        named = () if self.match.keeps_secrets and not self.is_referee else self.match.now.prompts
        return [self.match.seat(seat).title for seat in named]

    @property
    def takes_turns(self) -> bool:
        """Whether people who must not see each other's secrets share this screen."""
        if self.guest or not self.match.keeps_secrets or self.match.result is not None:
            return False
        present = {*self.seats, self.call.get("seat")}
        return len({seat.side for seat in self.match.seats if seat.id in present}) > 1

    def actor(self, moved: bool = False) -> str | None:
        """The seat whose decision is shown. On a shared screen with secrets, none until a player asks for theirs."""
        named, seats, asked = self.call.get("seat"), self.seats, self.asked
        if self.takes_turns:
            turn_passed = moved and asked and named not in asked
            return named if named in seats and not turn_passed else None
        choices = asked or seats
        return named if named in choices else next(iter(choices), None)

    def eyes(self, actor: str | None) -> Seat:
        if self.is_referee:
            return OVERSEER
        if actor is None and (self.sharing.keys or self.takes_turns):
            return WATCHER
        return self.match.seat(actor or viewpoint(self.match))

    def acting(self) -> str:
        """The seat that a form was sent for, which must be this screen's."""
        seat = self.call.get("seat") or self.actor()
        if seat is None or seat not in self.seats:
            raise HTTPException(403, "That seat is not played from this screen.")
        return seat

    def undoer(self, actor: str | None) -> str | None:
        """Whose answer an undo takes back: among people who hide nothing from each other, the latest."""
        marks = self.match.now.tally.marks
        if self.takes_turns:
            return actor
        answered = [seat for seat in self.seats if seat in marks]
        return max(answered, key=lambda seat: (marks[seat].step, marks[seat].entry), default=actor)

    @property
    def undoes_a_ruling(self) -> bool:
        """Whether Undo here means the last ruling. It does if that came last, or if this screen has no seat."""
        if not self.in_charge:
            return False
        return ruling_is_latest(self.match) or (not self.seats and can_undo_ruling(self.match))

    @property
    def undo_request(self) -> UndoRequest | None:
        request, match = self.sharing.undo, self.match
        if request and match.can_undo(request.seat) and match.now.tally.answered[request.seat] == request.answered:
            return request
        return None

    @property
    def must_agree(self) -> bool:
        """Whether an undo is waiting for this screen."""
        request, people = self.undo_request, self.match.now.controls.people
        return request is not None and any(seat in people and seat not in request.agreed for seat in self.seats)

    def tell_all(self, news: str) -> None:
        """Say that someone else can now see a seat's secrets, while there are any."""
        if self.match.keeps_secrets and self.match.result is None:
            self.match.remark(news)

    def keep_sharing(self) -> None:
        write_sharing(self.save.path, self.sharing)


def save_path(call: Call) -> Path:
    if "key" in call.request.path_params:
        if (shared := save_for(call.path("key"))) is None:
            raise HTTPException(404, _NO_LINK)
        return shared
    name = call.path("name")
    path = saves_folder() / f"{name}{SUFFIX}"
    if (
        path.stem != name
        or "\0" in name
        or len(path.name.encode(errors="replace")) > _LONGEST_FILE_NAME
        or not path.is_file()
    ):
        raise HTTPException(404, "There is no saved game by that name.")
    return path


@contextmanager
def opened(call: Call) -> Iterator[Screen]:
    """Open the game under a lock, so that two people who answer at once are both heard."""
    path, charge = save_path(call), meter(call.request.scope)
    try:
        with _locks.setdefault(path, threading.Lock()), ExitStack() as on_failure:
            before = changes.version(path)
            try:
                save, match = open_games.take(path)
                on_failure.enter_context(save)
                yield (at := Screen(call, save, match))
                on_failure.pop_all()
                open_games.keep(save, at.match)
            finally:
                charge()
                if call.request.method == "POST" or changes.version(path) != before:
                    changes.announce(path)
    except SaveError:
        if "key" in call.request.path_params:
            raise HTTPException(503, "The game cannot be opened just now. Your host's screen will say why.") from None
        raise


def is_in_use(path: Path) -> bool:
    """Whether a request has the save open."""
    return path in _locks and _locks[path].locked()


def seated(path: str, handler: Callable[[Screen], Response], *methods: str) -> Route:
    def sit(call: Call) -> Response:
        with opened(call) as at:
            return _serve(at, handler)

    return route(path, sit, *methods)


def _serve(at: Screen, handler: Callable[[Screen], Response]) -> Response:
    if at.takes_turns and browsers.is_behind_the_cover(at.call):
        return see(at.here)
    newcomer = at.link if at.link != WATCHER.id and browsers.is_new_to_link(at.call) else None
    if newcomer:
        at.tell_all(f"The link for {at.match.seat(newcomer).title} has been opened in a new browser.")
    waiting = alerts.waiting(at.match)
    response = handler(at)
    alerts.send_due(at.match, at.sharing, waiting, at.seats)
    if newcomer:
        browsers.remember_link(response, at.here)
    return response
