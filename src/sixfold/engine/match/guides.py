"""A guided first game: a short scenario from a fixed seed, with a tip beside each kind of decision."""

import tomllib
from functools import cache
from typing import Any

import msgspec

from sixfold.engine.match.match import Match
from sixfold.engine.rules.game import Game
from sixfold.engine.rules.prompts import Prompt


class Guide(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A game's `guide.toml`."""

    scenario: str  # a file in its `scenarios` folder
    seed: int
    welcome: str
    farewell: str
    tips: dict[str, str]  # by a prompt's tag
    reasons: dict[str, str] = {}  # by a prompt's tag: the rule of thumb that the bots go by, for hints


@cache
def guide_of(game: type[Game[Any, Any]]) -> Guide | None:
    file = game.own_files() / "guide.toml"
    return msgspec.convert(tomllib.loads(file.read_text("utf-8")), Guide) if file.is_file() else None


def guidance(match: Match, seat: str) -> list[str]:
    """What the guide has to say to the seat now."""
    if not match.now.controls.guided or (guide := guide_of(type(match.game))) is None:
        return []
    if match.result is not None:
        return [guide.farewell]
    if seat not in match.now.prompts:
        return []
    tips = [tip] if (tip := tip_for(type(match.game), match.now.prompts[seat].prompt)) else []
    return tips if match.now.tally.answered.get(seat) else [guide.welcome, *tips]


def tip_for(game: type[Game[Any, Any]], prompt: Prompt[Any]) -> str:
    """A tip puts the label of any option that it names in curly quotes, so that a test can look for it."""
    return _entry_for(prompt, guide.tips if (guide := guide_of(game)) else {})


def rule_of_thumb(game: type[Game[Any, Any]], prompt: Prompt[Any]) -> str:
    return _entry_for(prompt, guide.reasons if (guide := guide_of(game)) else {}) or prompt.rule_of_thumb


def _entry_for(prompt: Prompt[Any], by_tag: dict[str, str]) -> str:
    kinds = (kind.stored_tag for kind in type(prompt).__mro__ if issubclass(kind, Prompt))
    return next((by_tag[kind] for kind in kinds if kind in by_tag), "")
