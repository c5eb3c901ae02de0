"""Pages to look things up in: dice odds, and each game's tables."""

from starlette.responses import Response

from sixfold.api import dice
from sixfold.dice.expression import caveats
from sixfold.dice.notation import parse
from sixfold.engine.registry import load_game
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call, page, route


def dice_page(call: Call) -> Response:
    notation = call.get("notation") or "2d6"
    try:
        notes = caveats(parse(notation))
    except InputError as error:
        return page("dice.html", 422, notation=notation, error=str(error), odds={}, rolled=None, notes=[])
    rolled = dice.roll(notation) if call.get("roll") else None
    try:
        odds = dice.odds(notation)
    except InputError as error:
        odds, notes = {}, [*notes, f"No odds: {error}."]
    return page("dice.html", notation=notation, error="", odds=odds, rolled=rolled, notes=notes)


def tables(call: Call) -> Response:
    game = load_game(call.path("game"))
    return page("tables.html", title=game.title, cards=game.reference())


ROUTES = [route("/dice", dice_page), route("/tables/{game}", tables)]
