"""Each game's tables."""

from starlette.responses import Response

from sixfold.engine.registry import load_game
from sixfold.web.pages import Call, page, route


def tables(call: Call) -> Response:
    game = load_game(call.path("game"))
    return page("tables.html", title=game.title, cards=game.reference())


ROUTES = [route("/tables/{game}", tables)]
