"""The odds of a ship's attack."""

from starlette.responses import Response

from sixfold.games.xd6.ui.api.ship_odds import ship_attack_odds
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Link
from sixfold.web.pages import Call, page, route

_USUAL = {"combat": "2", "dice": "0", "guns": "6", "armor": "18/21"}


def ship_odds(call: Call) -> Response:
    asked = {name: call.get(name, usual) for name, usual in _USUAL.items()}
    try:
        return page("xd6/ship-odds.html", 200, asked=asked, odds=ship_attack_odds(**asked), error="")
    except InputError as error:
        return page("xd6/ship-odds.html", 422, asked=asked, odds={}, error=str(error))


ROUTES = [route("/ship-odds", ship_odds)]
LINKS = [Link("Ship attack odds", "/xd6/ship-odds", "The exact chances of one ship's guns against another's armor.")]
