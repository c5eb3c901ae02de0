"""The odds of an attack."""

from starlette.responses import Response

from sixfold.api.games.gear.odds import attack_odds
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call, Link, page, route

_USUAL = {"gunnery": "2", "attack_mod": "1", "piloting": "2", "defense_mod": "-1", "multiplier": "8", "armor": "15"}


def odds(call: Call) -> Response:
    asked = {name: call.get(name, usual) for name, usual in _USUAL.items()}
    try:
        return page("gear/attack-odds.html", 200, asked=asked, odds=attack_odds(**asked), error="")
    except InputError as error:
        return page("gear/attack-odds.html", 422, asked=asked, odds={}, error=str(error))


ROUTES = [route("/odds", odds)]
LINKS = [Link("Attack odds", "/gear/odds", "The exact chances of a miss, no effect, Light, Heavy and Overkill.")]
