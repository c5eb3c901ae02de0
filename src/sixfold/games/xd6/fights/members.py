"""Who is on a side, as a scenario file writes it: a sample by name, a design file, or a design in place."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from sixfold.engine.rules.game import Name
from sixfold.engine.rules.rulebook import Overrides
from sixfold.games.xd6.basics.triage import Injury, Prognosis
from sixfold.games.xd6.catalogue.vocabulary import State
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.designs.base import Choice, DesignReview
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.designs.robot import Robot
from sixfold.games.xd6.fights.fighters import WHOLE_FIGHT, Fighter
from sixfold.games.xd6.fights.make_profiles import character_profile, creature_profile, npc_profile, robot_profile
from sixfold.games.xd6.fights.profiles import Body, FighterProfile, Tier
from sixfold.games.xd6.generators.drafts import Draft, reopen
from sixfold.games.xd6.robots.build import build_robot
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.inputs.convert import OWN_FILE, SHORTHAND, also, convert
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key, fold

MOST_A_SIDE = 24
_DAYS_TO_GO = {Injury.FLESH: 1, Injury.MODERATE: 2, Injury.SEVERE: 35, Injury.CRITICAL: 70}  # house: about halfway
DESIGN_KINDS = ("character", "robot", "creature")


class Member(Struct, frozen=True, kw_only=True):
    """An entry in a side's list of members.

    A `design` is a character, robot or creature file. Unless `tier` is given, characters are heroes and the rest
    regulars. Members with the same `seat` are played from it, and those with none from their side's.
    """

    sample: Annotated[Choice, SHORTHAND, also("npc")] = ""
    design: Annotated[dict[str, Any], OWN_FILE, also("file")] = {}
    name: Name = ""
    count: Annotated[int, Meta(ge=1, le=MOST_A_SIDE)] = 1
    tier: Tier | None = None
    hero_points: Annotated[int, Meta(ge=0, le=20)] | None = None
    seat: Annotated[Name, also("player")] = ""
    encamped: bool = False
    fatigued: bool = False
    recovering: Injury | None = None


def muster(members: Sequence[Member], side: str, letter: str, book: Rulebook, rules: Overrides) -> list[Fighter]:
    """Make a side's fighters, with `letter` and a number as their ids. Errors are placed under "members"."""
    if (count := sum(member.count for member in members)) > MOST_A_SIDE:
        raise InputError(f"a side takes at most {MOST_A_SIDE} combatants, and this has {count}", ("members",))
    drafted: list[tuple[Member, FighterProfile]] = []
    for index, member in enumerate(members):
        with inside("members", index):
            drafted += [(member, _profile(member, book, rules))] * member.count
    names = [member.name or profile.name for member, profile in drafted]
    fighters = []
    for index, ((member, profile), name) in enumerate(zip(drafted, names, strict=True)):
        tier = member.tier or (Tier.HERO if member.design and profile.body is Body.PERSON else Tier.REGULAR)
        number = f" {names[: index + 1].count(name)}" if names.count(name) > 1 else ""
        fighter = Fighter.fresh(f"{letter}{index + 1}", side, profile, tier, name + number)
        if member.hero_points is not None:
            fighter.hero_points = member.hero_points
        fighter.player = member.seat
        if member.fatigued:
            fighter.states[State.FATIGUED] = WHOLE_FIGHT
        if member.recovering and profile.body is Body.PERSON:
            fighter.wounds, fighter.prognosis = 1, Prognosis(member.recovering, _DAYS_TO_GO[member.recovering])
        fighters.append(fighter)
    return fighters


def _profile(member: Member, book: Rulebook, rules: Overrides) -> FighterProfile:
    if bool(member.sample) == bool(member.design):
        raise InputError('give either "sample", a name from the book, or "design", a file')
    if member.recovering is Injury.DEATH:
        raise InputError("no one recovers from Death", ("recovering",))
    if member.sample:
        with inside("sample"):
            return sample_profile(member.sample, book)
    with inside("design"):
        return design_profile(member.design, book, rules, member.encamped)


def sample_names(book: Rulebook) -> dict[str, list[str]]:
    return {
        "Sample NPCs": [npc.name for npc in book.npcs.values()],
        "Sample robots": [robot.name for robot in book.robots.values()],
        "Sample creatures": [fields["name"] for fields in book.fauna.samples.values()],
    }


def sample_profile(name: str, book: Rulebook) -> FighterProfile:
    npcs, robots = ({entry.name: entry for entry in shelf.values()} for shelf in (book.npcs, book.robots))
    creatures = {fields["name"]: fields for fields in book.fauna.samples.values()}
    found = find_key("sample NPC, robot or creature", name, [*npcs, *robots, *creatures])
    if found in npcs:
        return npc_profile(book.find(book.npcs, found), book)
    if found in robots:
        profile = robot_profile(build_robot(book.find(book.robots, found).design, book), book)
        return replace(profile, name=found)
    fields = creatures[found]
    return _creature(Draft(game="xd6", kind="creature", fields=fields, locked=tuple(fields)), book)


def design_profile(data: Mapping[str, Any], book: Rulebook, rules: Overrides, encamped: bool = False) -> FighterProfile:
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


def _creature(draft: Draft, book: Rulebook) -> FighterProfile:
    return creature_profile(reopen(book, draft).result.creature, book)


def _refuse(review: DesignReview) -> None:
    if review.breaches:
        raise InputError(str(review.breaches[0]), review.breaches[0].path)
