"""Exact odds for questions asked outside a game. They run the same rules that play does."""

from collections.abc import Mapping
from copy import copy
from fractions import Fraction
from typing import TypeVar

from sixfold.engine.referees.exact import exact_odds
from sixfold.games.marine.carousing.fist_fight import wins_fist_fight
from sixfold.games.marine.carousing.people import make_civilian
from sixfold.games.marine.checks.challenge import ChallengeResult, ChallengeTask, challenge, npc_challenge
from sixfold.games.marine.checks.interaction import interact
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.combat.melee import statuses_after_melee
from sixfold.games.marine.combat.shooting import status_after_shot
from sixfold.games.marine.model.figures import Figure, FigureProfile, from_profile
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import DEAD, DUCKED, OUT, UP, Armor, Calling
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, quoted

T = TypeVar("T")
_SHOT = {UP: "miss", DUCKED: "duck-back", OUT: "out-of-the-fight", DEAD: "dead"}
_MELEE = {(DEAD, UP): "a-dead", (OUT, UP): "a-out", (UP, DEAD): "b-dead", (UP, OUT): "b-out"}
_INTERACTION = {1: "favorable", 0: "pleasantries", -1: "goes-badly"}
_FIST_FIGHT = {False: "a-out", True: "b-out"}


def parse_figure(text: str, place: str) -> Figure:
    """Read `rep=4,armor=soft,race=hishen,attributes=rage+resilient`. Armor is soft unless given."""
    fields: dict[str, str] = {}
    try:
        for part in filter(str.strip, text.split(",")):
            key, equals, value = part.partition("=")
            if not equals:
                raise InputError(f"expected key=value, as in rep=4,armor=soft,race=hishen, not {quoted(part)}")
            if key.strip() in fields:
                raise InputError(f"{quoted(key.strip())} is given twice")
            fields[key.strip()] = value.replace("+", ";")
        profile = convert(fields, FigureProfile)
    except InputError as error:
        raise InputError(error.cause, place=", ".join([place, *map(str, error.path[:1])])) from None
    figure = from_profile(profile, place, "")
    figure.armor = profile.armor or Armor.SOFT
    return figure


def shot_odds(a: Figure, b: Figure, cover: bool, conditions: Conditions) -> dict[str, Fraction]:
    """One shot by a at b, before any return fire."""
    own = Force("", "", [a])
    return _named(exact_odds(lambda ref: status_after_shot(ref, a, b, own, cover, conditions)), _SHOT)


def melee_odds(a: Figure, b: Figure, conditions: Conditions) -> dict[str, Fraction]:
    """A melee between a and b, from contact until one of them is down."""
    return _named(exact_odds(lambda ref: statuses_after_melee(ref, a, b, conditions)), _MELEE)


def challenge_odds(figure: Figure, task: ChallengeTask, npc: bool) -> dict[str, Fraction]:
    """A player's figure always takes the second try. An NPC must first pass a roll to dare each try."""
    rule = npc_challenge if npc else challenge
    return _named(
        exact_odds(lambda ref: rule(ref, figure, task)), {attempt: attempt.value for attempt in ChallengeResult}
    )


def interaction_odds(
    a: Figure, b: Figure, civilian: Calling | None, skill: bool, opposite_sex: bool, criminal: bool = False
) -> dict[str, Fraction]:
    """Soldier a talks to b, who is a soldier unless given a civilian's class."""
    a, b = copy(a), copy(b)
    if civilian:
        make_civilian(b, civilian)
    a.calling, b.female = Calling.CRIMINAL if criminal else civilian if skill else None, a.female != opposite_sex
    return _named(exact_odds(lambda ref: interact(ref, a, b)), _INTERACTION)


def fist_fight_odds(a: Figure, b: Figure) -> dict[str, Fraction]:
    """From the first swing to the end."""
    return _named(exact_odds(lambda ref: wins_fist_fight(ref, a, b, (a.rep, b.rep))), _FIST_FIGHT)


def _named(odds: Mapping[T, Fraction], names: Mapping[T, str]) -> dict[str, Fraction]:
    return {name: odds[result] for result, name in names.items() if result in odds}
