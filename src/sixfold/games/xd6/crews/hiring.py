"""Turn the people that a scenario file lists into crew members."""

from typing import Annotated, NamedTuple

from msgspec import Struct

from sixfold.engine.rules.game import Name
from sixfold.engine.rules.rulebook import load_rulebook
from sixfold.games.xd6.basics.hero_points import GroupPoints, Orders
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import special
from sixfold.games.xd6.catalogue.entries import Level
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.designs.base import Choice, Choices, Design, DesignReview
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.designs.robot import Robot
from sixfold.games.xd6.generators.drafts import Draft
from sixfold.games.xd6.people.make_profiles import character_profile, npc_profile, robot_profile, sketch_profile
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import Profile, Tier
from sixfold.games.xd6.people.samples import sample_profile
from sixfold.games.xd6.robots.build import build_robot
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.convert import OWN_FILE, SHORTHAND
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import fold


class CrewEntry(Struct, frozen=True, kw_only=True):
    """One of a crew in a scenario file: a `character` or `robot` design, a sample `npc`, or else a hero."""

    name: Name = ""
    character: Annotated[Character | None, OWN_FILE] = None
    robot: Annotated[Robot | None, OWN_FILE] = None
    npc: Annotated[Choice, SHORTHAND] = ""
    skills: dict[Skill, Level] = {}
    archetype: Choice = ""
    talents: Choices = ()


class HiredMember(NamedTuple):
    """A crew member, with the names of their archetypes and talents."""

    person: Person
    training: list[str]


def rules_of(design: Design | Draft, rulebook: Rulebook) -> Rulebook:
    """The rulebook to build a design with: that of its own house rules if it has any, or else `rulebook`."""
    with inside("rules"):
        return load_rulebook("sixfold.games.xd6", Rulebook, design.rules) if design.rules else rulebook


def hire(entry: CrewEntry, id: str, side: str, seat: str, rulebook: Rulebook) -> HiredMember:
    """Gear too heavy to carry, such as an Auto Doc, is aboard with its owner."""
    sketched = entry.skills or entry.archetype or entry.talents
    if sum(map(bool, (entry.character, entry.robot, entry.npc, sketched))) > 1:
        raise InputError("give a character, a robot, an npc, or skills and talents, but only one of them")
    if not (name := name_of(entry)):
        raise InputError('"name" is missing')
    profile, training = _sheet(entry, name, rulebook)
    if profile.drone:
        raise InputError("a drone has no brain, and cannot be one of a crew", ("robot",))
    npc = entry.npc or (profile.machine and not profile.machine.learns)  # an AI of one's own is a player character
    person = Person.fresh(id, side, profile, Tier.REGULAR if npc else Tier.HERO, name)
    person.player = seat
    return HiredMember(person, training)


def _sheet(entry: CrewEntry, name: str, rulebook: Rulebook) -> tuple[Profile, list[str]]:
    if entry.character:
        with inside("character"):
            rulebook = rules_of(entry.character, rulebook)
            hero = build_character(entry.character, rulebook)
            _refuse(hero.review)
        entries = (*hero.training.archetypes, *(talent.entry for talent in hero.training.talents))
        return character_profile(hero, rulebook, encamped=True), [each.name for each in entries]
    if entry.robot:
        with inside("robot"):
            rulebook = rules_of(entry.robot, rulebook)
            machine = build_robot(entry.robot, rulebook)
            _refuse(machine.review)
        return robot_profile(machine, rulebook), []
    if entry.npc:
        with inside("npc"):
            if fold(entry.npc) in (fold(robot.name) for robot in rulebook.robots.values()):
                return sample_profile(entry.npc, rulebook), []
            return npc_profile(rulebook.find(rulebook.npcs, entry.npc), rulebook), []
    with inside("archetype"):
        archetypes = [rulebook.find(rulebook.archetypes, entry.archetype)] if entry.archetype else []
    talents = rulebook.picks(rulebook.talents, entry.talents, "talents")
    training = [each.name for each in (*archetypes, *(talent.entry for talent in talents))]
    return sketch_profile(name, entry.skills, archetypes, talents, rulebook), training


def _refuse(review: DesignReview) -> None:
    if review.breaches:
        raise InputError(str(review.breaches[0]))


def group_of(crew: list[Person], orders: Orders) -> GroupPoints:
    """A crew shares one Hero Point for each hero in it."""
    return GroupPoints(sum(hand.hero for hand in crew), orders=orders)


def name_of(person: CrewEntry) -> str:
    design = person.character or person.robot
    return person.name or (design.name if design else person.npc)


def shield_dice(rulebook: Rulebook) -> int:
    """What a Force Shield Generator takes off each attack."""
    field = special(rulebook.devices["force-shield-generator"].effects, Move.FORCE_FIELD)
    return pool(field.amount).dice if field else 0


def check_side_names(names: list[str]) -> None:
    for index, name in enumerate(names):
        if fold(name) in ("", "draw", "referee", *map(fold, names[:index])):
            raise InputError(f"{quoted(name)} cannot name this side; choose another name", ("sides", index, "name"))
