"""The odds of a throw, with each way to spend a Hero Point on it, and of a ship's attack."""

from starlette.responses import Response

from sixfold.games.xd6.basics.throws import Difficulty
from sixfold.games.xd6.ui.api.ship_odds import ship_attack_odds
from sixfold.games.xd6.ui.api.throws import MOST_DICE, throw_odds
from sixfold.inputs.convert import convert
from sixfold.kit.plugin import Link
from sixfold.web.pages import Call, route
from sixfold.web.workshop.odds import Answers, Asked, Field, Question, odds_page

_THROW = (
    Field("skill", "Skill", "1", "number"),
    Field("difficulty", "Difficulty", "moderate", choices=Difficulty),
    Field("dice", "Net advantage dice: an archetype or a talent gives 1", "0"),
    Field("target", "Total needed", "8", "number"),
)
_SHIP_ATTACK = (
    Field("combat", "The Gunner's Combat", "2", "number"),
    Field("dice", "Net advantage dice: -2 without Position", "0"),
    Field("guns", "Guns dice", "6", "number"),
    Field("armor", "The target's Armor", "18/21"),
)


def throw(call: Call) -> Response:
    return odds_page(call, "xd6", Question("XD6: a throw", {"": _THROW}, _throw))


def ship_odds(call: Call) -> Response:
    return odds_page(call, "xd6", Question("XD6: a ship's attack", {"": _SHIP_ATTACK}, _ship_attack))


def _throw(asked: Asked) -> Answers:
    skill, difficulty, dice, target = (asked[field.name] or field.usual for field in _THROW)
    answers = {"The throw": throw_odds(skill, dice, difficulty, target)}
    if (more := convert(dice, int) + 1) <= MOST_DICE:
        answers["With a Hero Point for +1D"] = throw_odds(skill, more, difficulty, target)
    return answers | {"With a Hero Point for a reroll": throw_odds(skill, dice, difficulty, target, reroll=True)}


def _ship_attack(asked: Asked) -> Answers:
    return {"Before the damage table": ship_attack_odds(**asked)}


ROUTES = [route("/throw", throw), route("/ship-odds", ship_odds)]
LINKS = [
    Link("Throw odds", "/xd6/throw", "The exact chance of any throw, and what a Hero Point adds to it."),
    Link("Ship attack odds", "/xd6/ship-odds", "The exact chances of one ship's guns against another's armor."),
]
