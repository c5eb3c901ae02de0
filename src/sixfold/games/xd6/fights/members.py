"""Who is on a side, as a scenario file writes it: a sample by name, a design file, or a design in place."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from sixfold.engine.rules.game import Name
from sixfold.engine.rules.rulebook import Overrides
from sixfold.games.xd6.basics.triage import Injury, Prognosis
from sixfold.games.xd6.catalogue.vocabulary import State
from sixfold.games.xd6.designs.base import Choice
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.people.person import WHOLE_FIGHT
from sixfold.games.xd6.people.profiles import Body, Profile, Tier
from sixfold.games.xd6.people.samples import design_profile, sample_profile
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.inputs.convert import OWN_FILE, SHORTHAND, also
from sixfold.inputs.errors import InputError, inside

MOST_A_SIDE = 24
_DAYS_TO_GO = {Injury.FLESH: 1, Injury.MODERATE: 2, Injury.SEVERE: 35, Injury.CRITICAL: 70}  # house: about halfway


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
    drafted: list[tuple[Member, Profile]] = []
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


def pets_of(fighters: Sequence[Fighter]) -> list[Fighter]:
    """Their pets and robots, which are played from their owners' seats but check morale as NPCs do (house)."""
    pets = []
    for owner in fighters:
        if profile := owner.profile.pet:
            pets.append(
                Fighter.fresh(f"{owner.id}pet", owner.side, profile, Tier.REGULAR, f"{owner.name}'s {profile.name}")
            )
            pets[-1].player = owner.player
        for number, robot in enumerate(owner.profile.robots, 1):
            name = f"{owner.name}'s {robot.name}" + (f" {number}" if owner.profile.robots.count(robot) > 1 else "")
            pets.append(Fighter.fresh(f"{owner.id}robot{number}", owner.side, robot, Tier.REGULAR, name))
            pets[-1].player = owner.player
    return pets


def _profile(member: Member, book: Rulebook, rules: Overrides) -> Profile:
    if bool(member.sample) == bool(member.design):
        raise InputError('give either "sample", a name from the book, or "design", a file')
    if member.recovering is Injury.DEATH:
        raise InputError("no one recovers from Death", ("recovering",))
    if member.sample:
        with inside("sample"):
            return sample_profile(member.sample, book)
    with inside("design"):
        return design_profile(member.design, book, rules, member.encamped)
