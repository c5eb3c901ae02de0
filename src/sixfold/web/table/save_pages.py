"""A game's own pages about a saved game, such as a career's record. Each screen opens those that its seat may see."""

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.routing import Route

from sixfold.engine.rules.game import OVERSEER, Seat
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import SavePage, load_plugin
from sixfold.web.pages import page
from sixfold.web.seats.screen import Screen, seated


class Reader:
    """What a `SavePage` is drawn from. It must show only what `seat` knows."""

    def __init__(self, at: Screen) -> None:
        self.call, self.match, self.guest = at.call, at.match, at.guest
        self.seat = at.eyes(at.actor())
        self.here = at.here  # the address of this screen's table
        self.seats, self.in_charge = at.seats, at.in_charge

    def page(self, template: str, status: int = 200, **context: object) -> Response:
        return page(template, status, here=self.here, guest=self.guest, **context)


def pages_for(at: Screen, seat: Seat) -> list[SavePage]:
    declared = load_plugin(at.match.game.id).pages().save_pages
    return [each for each in declared if at.match.setup.kind in each.kinds and _may_see(at, seat, each)]


def stand_in_for_board(at: Screen, seat: Seat) -> SavePage | None:
    return next((each for each in pages_for(at, seat) if each.stands_in and each.stands_in(at.match)), None)


def _may_see(at: Screen, seat: Seat, wanted: SavePage) -> bool:
    if seat == OVERSEER or wanted.side in ("", seat.side):
        return True
    return not at.match.keeps_secrets or not (at.sharing.keys or at.takes_turns)


def _open(at: Screen, slug: str) -> Response:
    reader = Reader(at)
    for each in pages_for(at, reader.seat):
        if each.slug == slug and (each.posts or at.call.request.method != "POST"):
            return each.draw(reader)
    raise HTTPException(404, "This game has no such page for your seat.")


def host_route(path: str, wanted: SavePage, otherwise: str) -> Route:
    """A second address among the game's own pages, for the host. `path` holds `{name}`."""

    def show(at: Screen) -> Response:
        if at.match.setup.kind not in wanted.kinds:
            raise InputError(otherwise)
        return _open(at, wanted.slug)

    return seated(path, show)


def routes(table: str) -> list[Route]:
    return [seated(f"{table}/pages/{{page}}", lambda at: _open(at, at.call.path("page")), "GET", "POST")]
