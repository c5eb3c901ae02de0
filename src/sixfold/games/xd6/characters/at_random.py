"""Random characters. The book rolls only for money, so the odds of every other choice are house rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import structs

from sixfold.dice.rolls import chance, total
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.entries import Entry, TalentGroup
from sixfold.games.xd6.catalogue.equipment import Item, Weapon, WeaponGroup
from sixfold.games.xd6.characters import training
from sixfold.games.xd6.characters.build import CREDITS_A_PIP, build_character
from sixfold.games.xd6.designs.base import DesignReview, Purchase
from sixfold.games.xd6.designs.character import HUMAN, PACKAGE_BUDGET, Advance, Character, Gain
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.terms import Skill

E = TypeVar("E", bound=Entry)

STARTING_MONEY = Source("Starting money")
ALIEN = Source("Is it an alien?", provenance=Provenance.HOUSE)
_SIDEARMS = (WeaponGroup.PROJECTILE, WeaponGroup.ENERGY)
_ODDMENTS = 2


def roll_funds(ref: Referee) -> int:
    return ref.roll(total(2), STARTING_MONEY) * CREDITS_A_PIP


def random_species(ref: XD6Referee) -> str:
    if not ref.roll(chance(1), ALIEN):
        return HUMAN
    alien = ref.pick(list(ref.rulebook.aliens.values()))
    return f"{alien.name} ({ref.pick(alien.varieties)})" if alien.varieties else alien.name


def random_archetype(ref: XD6Referee) -> str:
    return ref.pick(list(ref.rulebook.archetypes.values())).name


def with_fitting_archetype(ref: XD6Referee, character: Character) -> Character:
    """If the archetype does not allow the chosen talents and powers, pick another that does, if there is one."""

    def allows(candidate: Character) -> bool:
        training.train(candidate, ref.rulebook, review := DesignReview())
        return not review.breaches

    if allows(character):
        return character
    others = (structs.replace(character, archetype=archetype.name) for archetype in ref.rulebook.archetypes.values())
    return ref.pick(list(filter(allows, others)) or [character])


def complete(ref: XD6Referee, character: Character) -> Character:
    """Make every choice that is still open, and keep those that were made."""
    character = _advance(ref, _finish_training(ref, character))
    return character if character.package or character.equipment else _shop(ref, character)


def _finish_training(ref: XD6Referee, character: Character) -> Character:
    rulebook = ref.rulebook
    known = training.train(character, rulebook, DesignReview())
    allowed = known.allowance
    skills = Counter(character.skills)
    for _ in range(allowed.skill_points - skills.total()):
        open_skills = [skill for skill in _weighted_skills(known) if skills[skill] < training.HIGHEST_STARTING_SKILL]
        skills[ref.pick(open_skills)] += 1
    talents, taken = list(character.talents), [pick.entry for pick in known.talents]
    peaceful = sum(talent.group is not TalentGroup.COMBAT for talent in taken[: len(talents)])
    for _ in range(allowed.talents + allowed.combat_talents - len(talents)):
        fitting = [t for t in rulebook.talents.values() if t.group is TalentGroup.COMBAT or peaceful < allowed.talents]
        taken.append(talent := _pick_new(ref, [t for t in fitting if not t.subject], taken))
        talents.append(talent.name)
        peaceful += talent.group is not TalentGroup.COMBAT
    powers = list(character.powers)
    for _ in range(allowed.powers - len(powers)):
        known.powers.append(power := _pick_new(ref, rulebook.powers.values(), known.powers))
        powers.append(power.name)
    levels = {skill: skills[skill] for skill in Skill if skills[skill]}
    return structs.replace(character, skills=levels, talents=tuple(talents), powers=tuple(powers))


def _advance(ref: XD6Referee, character: Character) -> Character:
    rulebook = ref.rulebook
    for _ in range(training.ranks_gained(character.xp) - len(character.advances)):
        known = training.train(character, rulebook, DesignReview())
        gain = ref.pick([Gain.SKILL, Gain.SKILL, Gain.POWER if known.powers else Gain.TALENT])
        if gain is Gain.SKILL:
            name = ref.pick(
                [skill for skill in _weighted_skills(known) if known.skills[skill] < training.HIGHEST_SKILL]
            ).label
        elif gain is Gain.POWER:
            name = _pick_new(ref, rulebook.powers.values(), known.powers).name
        else:
            plain = (talent for talent in rulebook.talents.values() if not talent.subject)
            name = _pick_new(ref, plain, [pick.entry for pick in known.talents]).name
        character = structs.replace(character, advances=(*character.advances, Advance(gain, name)))
    return character


def _shop(ref: XD6Referee, character: Character) -> Character:
    """Buy a gun, armor, a blade, the archetype's tools and two other items, as far as money and capacity allow."""
    rulebook = ref.rulebook
    if character.funds == PACKAGE_BUDGET and not character.cybernetics:
        character = structs.replace(character, funds=roll_funds(ref))
    weapons = rulebook.weapons.values()
    shelves: list[Iterable[Item]] = [
        _latest([weapon for weapon in weapons if weapon.group in _SIDEARMS], character),
        _latest([suit for suit in rulebook.armor.values() if not suit.over_armor], character),
        [weapon for weapon in weapons if weapon.group is WeaponGroup.MELEE and weapon.name not in rulebook.attachments],
        *([tool] for tool in _tools_of_the_trade(character, rulebook)),
        *[rulebook.gear.values()] * _ODDMENTS,
    ]
    for shelf in shelves:
        hero = build_character(character, rulebook)
        owned = [line.item for line in hero.kit]
        affordable = [
            item
            for item in shelf
            if item.for_sale and item.portable and item.made_in(character.tech_age) and item not in owned
            if item.cost <= hero.cash // 2 and hero.load + item.load(character.tech_age) <= hero.capacity
        ]
        if affordable:
            item = ref.pick(affordable)
            spares = int(isinstance(item, Weapon) and item.ammo_cost > 0 and not item.ammo_encumbrance)
            purchase = Purchase(item.name, magazines=spares)
            character = structs.replace(character, equipment=(*character.equipment, purchase))
    return character


def _latest(items: Sequence[Item], character: Character) -> list[Item]:
    """The available items from the later half of the ages up to the character's, or all of them if there are none."""
    available = [item for item in items if item.made_in(character.tech_age)]
    return [item for item in available if item.age and item.age.order * 2 >= character.tech_age.order] or available


def _tools_of_the_trade(character: Character, rulebook: Rulebook) -> list[Item]:
    archetype = rulebook.find(rulebook.archetypes, character.archetype)
    names = [
        name for package in rulebook.packages.values() if package.name == archetype.name for name in package.contents
    ]
    return [item for item in rulebook.gear.values() if item.name in names]


def _weighted_skills(known: training.Training) -> list[Skill]:
    """A list to pick a skill from. The archetype's three favourites are in it five, four and three times."""
    favoured = zip(known.archetypes[0].favours, (4, 3, 2), strict=False)
    return [*Skill, *(skill for skill, times in favoured for _ in range(times))]


def _pick_new(ref: Referee, entries: Iterable[E], taken: Sequence[E]) -> E:
    return ref.pick([entry for entry in entries if entry not in taken])
