"""Exact odds in 5150: Star Marine. A figure is written as "rep=4,armor=soft,race=hishen"."""

from collections.abc import Mapping
from fractions import Fraction

from sixfold.games.marine import odds
from sixfold.games.marine.checks.challenge import ChallengeTask, Difficulty
from sixfold.games.marine.model.options import Conditions, Options
from sixfold.games.marine.model.terms import Calling
from sixfold.inputs.convert import convert

__all__ = ["challenge_odds", "fist_fight_odds", "interaction_odds", "melee_odds", "shot_odds"]


def shot_odds(
    a: str,
    b: str,
    *,
    cover: bool = False,
    zero_g: bool = False,
    vacuum: bool = False,
    options: Mapping[str, str] | None = None,
) -> dict[str, Fraction]:
    """One shot by a at b, before any return fire. `options` are as in a scenario file."""
    conditions = Conditions(convert(options or {}, Options).in_force(), zero_g=zero_g, vacuum=vacuum)
    return odds.shot_odds(odds.parse_figure(a, "figure a"), odds.parse_figure(b, "figure b"), cover, conditions)


def melee_odds(a: str, b: str, *, vacuum: bool = False) -> dict[str, Fraction]:
    """From contact to the end."""
    return odds.melee_odds(
        odds.parse_figure(a, "figure a"), odds.parse_figure(b, "figure b"), Conditions(vacuum=vacuum)
    )


def challenge_odds(
    a: str,
    *,
    difficulty: str = "normal",
    skill: bool = False,
    tool: bool = False,
    mental: bool = False,
    npc: bool = False,
) -> dict[str, Fraction]:
    """A Challenge with its second try. With `npc`, the figure must dare each try."""
    task = ChallengeTask(Difficulty.named(difficulty), mental, skill, tool)
    return odds.challenge_odds(odds.parse_figure(a, "figure a"), task, npc)


def interaction_odds(
    a: str, b: str, *, civilian: str = "", skill: bool = False, opposite_sex: bool = False, criminal: bool = False
) -> dict[str, Fraction]:
    """Soldier a talks to b. A soldier's `rank` sets its Social Standing, and so does a `civilian` class for b.

    `skill` says that a's old profession is of that civilian's class, and `criminal` that a was a criminal.
    """
    speaker, other = odds.parse_figure(a, "figure a"), odds.parse_figure(b, "figure b")
    calling = Calling.named(civilian) if civilian else None
    return odds.interaction_odds(speaker, other, calling, skill, opposite_sex, criminal)


def fist_fight_odds(a: str, b: str) -> dict[str, Fraction]:
    """From the first swing to the end."""
    return odds.fist_fight_odds(odds.parse_figure(a, "figure a"), odds.parse_figure(b, "figure b"))
