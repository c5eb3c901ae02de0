"""The odds of an attack, and of a duel."""

from collections.abc import Callable
from fractions import Fraction

from starlette.responses import Response

from sixfold.games.gear.rulebook import read_rulebook
from sixfold.games.gear.ui.api.odds import attack_odds, duel_odds
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Link
from sixfold.web.pages import Call, page, route

_USUAL = {"gunnery": "2", "attack_mod": "1", "piloting": "2", "defense_mod": "-1", "multiplier": "8", "armor": "15"}
_USUAL_DUEL = {"a": "Jaguar", "a_crew": "Qualified", "b": "Black Mamba", "b_crew": "Qualified", "range": "3"}


class _Question:
    def __init__(self, call: Call, usual: dict[str, str], answer: Callable[..., dict[str, Fraction]]) -> None:
        self.asked = {name: call.get(name, value) for name, value in usual.items()}
        try:
            self.odds, self.error = answer(**self.asked), ""
        except InputError as error:
            self.odds, self.error = {}, str(error)


def odds(call: Call) -> Response:
    attack, duel = _Question(call, _USUAL, attack_odds), _Question(call, _USUAL_DUEL, duel_odds)
    book = read_rulebook()
    chassis, crews = ([(name, name) for name in names] for names in (book.chassis, book.crews))
    status = 422 if attack.error or duel.error else 200
    return page("gear/attack-odds.html", status, attack=attack, duel=duel, chassis=chassis, crews=crews)


ROUTES = [route("/odds", odds)]
LINKS = [Link("Attack odds", "/gear/odds", "The exact chances of each grade of damage, and of winning a duel.")]
