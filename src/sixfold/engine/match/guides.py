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
    kinds = (kind.stored_tag for kind in type(match.now.prompts[seat].prompt).__mro__ if issubclass(kind, Prompt))
    tips = [guide.tips[kind] for kind in kinds if kind in guide.tips][:1]
    return tips if match.now.tally.answered.get(seat) else [guide.welcome, *tips]
