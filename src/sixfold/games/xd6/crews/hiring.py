"""Turn the people that a scenario file lists into crew members."""

from typing import Annotated

from msgspec import Struct

from sixfold.engine.rules.game import Name
from sixfold.engine.rules.rulebook import load_rulebook
from sixfold.games.xd6.basics.hero_points import GroupPoints, Orders
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Advantage, Bonus, Effect, Offset, Special, figure
from sixfold.games.xd6.catalogue.entries import Level
from sixfold.games.xd6.catalogue.equipment import Armor, Item
from sixfold.games.xd6.catalogue.vocabulary import Move, Stat
from sixfold.games.xd6.characters.build import build_character, stamina
from sixfold.games.xd6.crews.members import CrewMember, special
from sixfold.games.xd6.designs.base import Choice, Choices, Design
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.generators.drafts import Draft
from sixfold.games.xd6.inventory import best_protection
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.convert import OWN_FILE, SHORTHAND
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import fold


class CrewEntry(Struct, frozen=True, kw_only=True):
    """One of a crew in a scenario file: a `character` design, a sample `npc`, or a hero given by the other fields."""

    name: Name = ""
    character: Annotated[Character | None, OWN_FILE] = None
    npc: Annotated[Choice, SHORTHAND] = ""
    skills: dict[Skill, Level] = {}
    archetype: Choice = ""
    talents: Choices = ()


class HiredMember(Struct, frozen=True):
    """A crew member, with the names of their archetypes and talents (`training`) and what they carry."""

    hand: CrewMember
    training: list[str]
    kit: list[Item]


def rules_of(design: Design | Draft, rulebook: Rulebook) -> Rulebook:
    """The rulebook to build a design with: that of its own house rules if it has any, or else `rulebook`."""
    with inside("rules"):
        return load_rulebook("sixfold.games.xd6", Rulebook, design.rules) if design.rules else rulebook


def hire(person: CrewEntry, id: str, side: str, seat: str, rulebook: Rulebook) -> HiredMember:
    if bool(person.character) + bool(person.npc) + bool(person.skills or person.archetype or person.talents) > 1:
        raise InputError("give a character, an npc, or skills and talents, but only one of them")
    hand = CrewMember(
        id=id, name=name_of(person), side=side, seat=seat, skills=dict(person.skills), hero=not person.npc
    )
    if not hand.name:
        raise InputError('"name" is missing')
    if person.character:
        with inside("character"):
            return _character(hand, person.character, rules_of(person.character, rulebook))
    if person.npc:
        with inside("npc"):
            return _npc(hand, person.npc, rulebook)
    with inside("archetype"):
        archetypes = [rulebook.find(rulebook.archetypes, person.archetype)] if person.archetype else []
    talents = rulebook.picks(rulebook.talents, person.talents, "talents")
    effects = [effect for talent in talents for effect in talent.effects]
    hand.effects, hand.archetypes = _used_aboard(effects), tuple(each.effects for each in archetypes)
    hand.stamina = stamina(hand.skill(Skill.PHYSICAL), effects)
    hand.hero_points = figure(Stat.HERO_POINTS, 2, effects)
    return HiredMember(hand, [entry.name for entry in (*archetypes, *(talent.entry for talent in talents))], [])


def group_of(crew: list[CrewMember], orders: Orders) -> GroupPoints:
    """A crew shares one Hero Point for each hero in it."""
    return GroupPoints(sum(hand.hero for hand in crew), orders=orders)


def name_of(person: CrewEntry) -> str:
    return person.name or (person.character.name if person.character else person.npc)


def shield_dice(rulebook: Rulebook) -> int:
    """What a Force Shield Generator takes off each attack."""
    field = special(rulebook.devices["force-shield-generator"].effects, Move.FORCE_FIELD)
    return pool(field.amount).dice if field else 0


def check_side_names(names: list[str]) -> None:
    for index, name in enumerate(names):
        if fold(name) in ("", "draw", "referee", *map(fold, names[:index])):
            raise InputError(f"{quoted(name)} cannot name this side; choose another name", ("sides", index, "name"))


def _character(hand: CrewMember, character: Character, rulebook: Rulebook) -> HiredMember:
    hero = build_character(character, rulebook)
    if hero.review.breaches:
        raise InputError(str(hero.review.breaches[0]))
    training = hero.training
    hand.skills, hand.effects = dict(training.skills), _used_aboard(hero.effects)
    hand.archetypes = tuple(each.effects for each in training.archetypes)
    hand.stamina, hand.protection, hand.wounds_survived = hero.stamina, hero.protection(), hero.wounds_survived
    hand.hero_points = hero.hero_points
    names = [entry.name for entry in (*training.archetypes, *(talent.entry for talent in training.talents))]
    return HiredMember(hand, names, [line.item for line in hero.kit if line.carried])


def _npc(hand: CrewMember, name: str, rulebook: Rulebook) -> HiredMember:
    npc = rulebook.find(rulebook.npcs, name)
    kit = [rulebook.goods[item] for item in npc.equipment if item in rulebook.goods]
    hand.skills = dict(npc.skills)
    hand.stamina = stamina(hand.skill(Skill.PHYSICAL))
    worn = max((item.modern_protection for item in kit if isinstance(item, Armor)), default=0)
    implants = rulebook.picks(rulebook.cybernetics, npc.cybernetics)
    hand.protection = worn + best_protection(effect for implant in implants for effect in implant.effects)
    return HiredMember(hand, [], kit)


def _used_aboard(effects: list[Effect]) -> tuple[Effect, ...]:
    """The effects that matter aboard.

    Stamina bonuses are among them, since full Stamina decides what kills outright.
    """
    return tuple(
        effect
        for effect in effects
        if isinstance(effect, Advantage | Offset | Special)
        or (isinstance(effect, Bonus) and effect.stat is Stat.STAMINA)
    )
