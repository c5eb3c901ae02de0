"""The odds page."""

from starlette.responses import Response

from sixfold.games.marine.checks.challenge import Difficulty
from sixfold.games.marine.model.terms import Armor, Attribute, Calling, Race, Rank
from sixfold.games.marine.ui.api import challenge_odds, fist_fight_odds, interaction_odds, melee_odds, shot_odds
from sixfold.web.pages import Call
from sixfold.web.workshop.odds import Answers, Asked, Field, Question, odds_page

_ATTRIBUTES = (
    Attribute.CRACK_SHOT,
    Attribute.RAGE,
    Attribute.RESILIENT,
    Attribute.HARD_AS_NAILS,
    Attribute.GENIUS,
    Attribute.DIM,
    Attribute.CHARISMATIC,
    Attribute.STUNNING,
)
_SWITCHES = {
    "cover": "B is in cover",
    "zero_g": "Zero-G",
    "vacuum": "Vacuum",
    "skill": "A's profession helps the Challenge, or with a civilian",
    "tool": "A has a tool for it",
    "mental": "It is a Challenge of the mind",
    "npc": "A is run by the rules, and must dare it",
    "opposite_sex": "A and B are of opposite sexes",
    "criminal": "A was a criminal, which cows a civilian",
}


def odds(call: Call) -> Response:
    callings = [("", "A soldier"), *((calling.value, f"A civilian: {calling.label}") for calling in Calling)]
    groups = {
        "Figure A": _figure_fields("a", "5", "exo", "basic"),
        "Figure B": _figure_fields("b", "4", "soft", "hishen"),
        "Situation": [
            *(Field(name, label, kind="switch") for name, label in _SWITCHES.items()),
            Field("difficulty", "The Challenge is", "normal", choices=Difficulty),
            Field("civilian", "In conversation, B is", choices=callings),
        ],
    }
    return odds_page(call, "marine", Question("Star Marine: exact odds", groups, _answers))


def _figure_fields(name: str, rep: str, armor: str, race: str) -> list[Field]:
    return [
        Field(f"{name}-rep", "Rep", rep, choices=[(each, each) for each in "123456"]),
        Field(f"{name}-armor", "Armor", armor, choices=Armor),
        Field(f"{name}-race", "Race, which brings its own Attributes", race, choices=Race),
        Field(f"{name}-rank", "Rank, which sets Social Standing", "private", choices=Rank),
        Field(f"{name}-attributes", "Attributes", kind="switches", choices=_ATTRIBUTES),
    ]


def _figure(asked: Asked, prefix: str) -> str:
    return ",".join(f"{name.removeprefix(prefix)}={value}" for name, value in asked.items() if name.startswith(prefix))


def _answers(asked: Asked) -> Answers:
    a, b = _figure(asked, "a-"), _figure(asked, "b-")
    on = {name: bool(asked[name]) for name in _SWITCHES}
    return {
        "One shot by A at B": shot_odds(a, b, cover=on["cover"], zero_g=on["zero_g"], vacuum=on["vacuum"]),
        "Melee, from contact to the end": melee_odds(a, b, vacuum=on["vacuum"]),
        "A Challenge for A": challenge_odds(
            a, difficulty=asked["difficulty"], skill=on["skill"], tool=on["tool"], mental=on["mental"], npc=on["npc"]
        ),
        "A Fist Fight": fist_fight_odds(a, b),
        "A talks to B": interaction_odds(
            a,
            b,
            civilian=asked["civilian"],
            skill=on["skill"],
            opposite_sex=on["opposite_sex"],
            criminal=on["criminal"],
        ),
    }
