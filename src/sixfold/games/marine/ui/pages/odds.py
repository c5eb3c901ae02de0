"""The odds page."""

from starlette.responses import Response

from sixfold.games.marine.checks.challenge import Difficulty
from sixfold.games.marine.model.terms import Armor, Attribute, Calling, Race, Rank
from sixfold.games.marine.ui.api import challenge_odds, fist_fight_odds, interaction_odds, melee_odds, shot_odds
from sixfold.web.pages import Call, page

_USUAL = {
    "a": {"rep": "5", "armor": "exo", "race": "basic", "rank": "private"},
    "b": {"rep": "4", "armor": "soft", "race": "hishen", "rank": "private"},
}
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
}


def odds(call: Call) -> Response:
    figures = {
        name: {key: call.get(f"{name}-{key}", usual) for key, usual in fields.items()}
        | {"attributes": "+".join(call.all(f"{name}-attributes"))}
        for name, fields in _USUAL.items()
    }
    a, b = (",".join(f"{key}={value}" for key, value in figure.items()) for figure in figures.values())
    on, difficulty = {name: bool(call.get(name)) for name in _SWITCHES}, call.get("difficulty", "normal")
    civilian = call.get("civilian", "")
    answers = {
        "One shot by A at B": shot_odds(a, b, cover=on["cover"], zero_g=on["zero_g"], vacuum=on["vacuum"]),
        "Melee, from contact to the end": melee_odds(a, b, vacuum=on["vacuum"]),
        "A Challenge for A": challenge_odds(
            a, difficulty=difficulty, skill=on["skill"], tool=on["tool"], mental=on["mental"], npc=on["npc"]
        ),
        "A Fist Fight": fist_fight_odds(a, b),
        "A talks to B": interaction_odds(a, b, civilian=civilian, skill=on["skill"], opposite_sex=on["opposite_sex"]),
    }
    terms = {"armors": Armor, "races": Race, "ranks": Rank, "attributes": _ATTRIBUTES, "difficulties": Difficulty}
    return page(
        "marine/odds.html",
        200,
        figures=figures,
        switches=_SWITCHES,
        on=on,
        difficulty=difficulty,
        civilian=civilian,
        callings=[("", "A soldier"), *((calling.value, f"A civilian: {calling.label}") for calling in Calling)],
        answers=answers,
        **terms,
    )
