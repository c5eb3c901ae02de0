"""Each game's tables."""

from starlette.responses import Response

from sixfold.engine.registry import game_type, load_game
from sixfold.files.house_rules import rules_in_force
from sixfold.web.pages import Call, page, route


def tables(call: Call) -> Response:
    game_id = game_type(call.path("game")).id
    game = load_game(game_id, rules := rules_in_force(game_id))
    return page("tables.html", title=game.title, cards=game.reference(), game_id=game_id, house_rules=bool(rules))


ROUTES = [route("/tables/{game}", tables)]
