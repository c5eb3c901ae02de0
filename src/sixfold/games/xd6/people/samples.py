"""Profiles from the book's samples by name, and from design files."""

from collections.abc import Mapping
from typing import Any

from sixfold.engine.rules.rulebook import Overrides
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.designs.base import DesignReview
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.designs.robot import Robot
from sixfold.games.xd6.generators.drafts import Draft, reopen
from sixfold.games.xd6.people.make_profiles import (
    character_profile,
    creature_profile,
    npc_profile,
    robot_profile,
    sample_robot_profile,
)
from sixfold.games.xd6.people.profiles import Profile
from sixfold.games.xd6.robots.build import build_robot
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key, fold

DESIGN_KINDS = ("character", "robot", "creature")


def sample_names(book: Rulebook) -> dict[str, list[str]]:
    return {
        "Sample NPCs": [npc.name for npc in book.npcs.values()],
        "Sample robots": [robot.name for robot in book.robots.values()],
        "Sample creatures": [fields["name"] for fields in book.fauna.samples.values()],
    }


def sample_profile(name: str, book: Rulebook) -> Profile:
    npcs, robots = ({entry.name: entry for entry in shelf.values()} for shelf in (book.npcs, book.robots))
    creatures = {fields["name"]: fields for fields in book.fauna.samples.values()}
    found = find_key("sample NPC, robot or creature", name, [*npcs, *robots, *creatures])
    if found in npcs:
        return npc_profile(book.find(book.npcs, found), book)
    if found in robots:
        return sample_robot_profile(book.find(book.robots, found), book)
    fields = creatures[found]
    return _creature(Draft(game="xd6", kind="creature", fields=fields, locked=tuple(fields)), book)


def design_profile(data: Mapping[str, Any], book: Rulebook, rules: Overrides, encamped: bool = False) -> Profile:
    """Refuses a design that breaks the rules, or whose house rules are not those being played."""
    given = {fold(key): value for key, value in data.items()}
    with inside("kind"):
        kind = find_key("kind", str(given.get("kind", "robot" if "chassis" in given else "character")), DESIGN_KINDS)
    if given.get("rules") and given["rules"] != rules:
        raise InputError("this design has house rules of its own; give the scenario the same ones", ("rules",))
    if kind == "creature":
        return _creature(convert({**given, "game": "xd6", "kind": kind}, Draft), book)
    if kind == "robot":
        machine = build_robot(convert(data, Robot), book)
        _refuse(machine.review)
        return robot_profile(machine, book)
    hero = build_character(convert(data, Character), book)
    _refuse(hero.review)
    return character_profile(hero, book, encamped)


def _creature(draft: Draft, book: Rulebook) -> Profile:
    return creature_profile(reopen(book, draft).result.creature, book)


def _refuse(review: DesignReview) -> None:
    if review.breaches:
        raise InputError(str(review.breaches[0]), review.breaches[0].path)
