"""The odds of a throw, and of each way to spend a Hero Point on it."""

from starlette.responses import Response

from sixfold.games.xd6.basics.throws import Difficulty
from sixfold.games.xd6.ui.api.throws import MOST_DICE, throw_odds
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Link
from sixfold.web.pages import Call, page, route

_USUAL = {"skill": "1", "dice": "0", "difficulty": "moderate", "target": "8"}


def throw(call: Call) -> Response:
    asked = {name: call.get(name) or usual for name, usual in _USUAL.items()}
    skill, dice, difficulty, target = asked.values()
    try:
        answers = {"The throw": throw_odds(skill, dice, difficulty, target)}
        if (more := convert(dice, int) + 1) <= MOST_DICE:
            answers["With a Hero Point for +1D"] = throw_odds(skill, more, difficulty, target)
        answers["With a Hero Point for a reroll"] = throw_odds(skill, dice, difficulty, target, reroll=True)
    except InputError as error:
        return page("xd6/throw.html", 422, asked=asked, answers={}, difficulties=Difficulty, error=str(error))
    return page("xd6/throw.html", asked=asked, answers=answers, difficulties=Difficulty, error="")


ROUTES = [route("/throw", throw)]
LINKS = [Link("Throw odds", "/xd6/throw", "The exact chance of any throw, and what a Hero Point adds to it.")]
