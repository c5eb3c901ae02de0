"""Who a character is: species, archetype, skills, talents and powers, at creation and by Rank (Characters)."""

from msgspec import Struct

from sixfold.engine.rules.tables import Provenance
from sixfold.games.xd6.catalogue.effects import figure
from sixfold.games.xd6.catalogue.entries import Alien, Archetype, Power, Talent, TalentGroup
from sixfold.games.xd6.catalogue.vocabulary import Stat
from sixfold.games.xd6.designs.base import DesignReview
from sixfold.games.xd6.designs.character import HUMAN, Character, Gain
from sixfold.games.xd6.rulebook import Pick, Rulebook
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.errors import inside
from sixfold.inputs.names import fold

RANKS = ("Experienced", "Expert", "Veteran", "Elite", "Legend")
XP_A_RANK = 5
HIGHEST_STARTING_SKILL = 3
HIGHEST_SKILL = 5
_HUMAN = Alien(name=HUMAN, provenance=Provenance.PRINTED, skill_points=5, talents=1)


class Allowance(Struct, frozen=True):
    """What a new character may choose."""

    skill_points: int
    talents: int
    combat_talents: int
    powers: int


class Training(Struct):
    species: Pick[Alien]
    archetypes: list[Archetype]
    allowance: Allowance
    skills: dict[Skill, int]
    talents: list[Pick[Talent]]
    powers: list[Power]


def ranks_gained(xp: int) -> int:
    return min(xp // XP_A_RANK, len(RANKS) - 1)


def species_named(name: str, rulebook: Rulebook) -> Pick[Alien]:
    return Pick(_HUMAN) if fold(name) == fold(HUMAN) else rulebook.pick(rulebook.aliens, name)


def train(character: Character, rulebook: Rulebook, review: DesignReview) -> Training:
    with inside("species"):
        species = species_named(character.species, rulebook)
    with inside("archetype"):
        archetype = rulebook.find(rulebook.archetypes, character.archetype)
    effects = [*species.effects, *archetype.effects]
    extras = (figure(stat, 0, effects) for stat in (Stat.COMBAT_TALENTS, Stat.POWERS))
    training = Training(
        species,
        [archetype],
        Allowance(species.entry.skill_points, species.entry.talents, *extras),
        {skill: character.skills.get(skill, 0) for skill in Skill},
        rulebook.picks(rulebook.talents, character.talents, "talents"),
        [pick.entry for pick in rulebook.picks(rulebook.powers, character.powers, "powers")],
    )
    _check_creation(training, review)
    _advance(training, character, rulebook, review)
    _apply_rulings(training, character, review)
    talents = [
        pick.entry.name + (f" ({pick.detail.lower()})" if pick.entry.repeatable else "") for pick in training.talents
    ]
    review.once_each(talents, "talents")
    review.once_each([power.name for power in training.powers], "powers")
    for pick in training.talents:
        review.remark(pick.entry.subject and not pick.detail, f"{pick.name}: name its {pick.entry.subject}.")
    return training


def _check_creation(training: Training, review: DesignReview) -> None:
    allowed = training.allowance
    review.within(sum(training.skills.values()), allowed.skill_points, "Creation", "Skill points", "skills")
    for skill, level in training.skills.items():
        text = f"{skill.label} is {level}, and no skill starts above {HIGHEST_STARTING_SKILL}."
        review.require(level <= HIGHEST_STARTING_SKILL, "Creation", text, "skills", skill.value)
    talents = allowed.talents + allowed.combat_talents
    review.within(len(training.talents), talents, "Creation", "Talents", "talents")
    peaceful = sum(pick.entry.group is not TalentGroup.COMBAT for pick in training.talents)
    if len(training.talents) <= talents:
        text = "The extra talent must be a combat talent."
        review.require(peaceful <= allowed.talents, training.archetypes[0].name, text, "talents")
    review.within(len(training.powers), allowed.powers, "Creation", "Psionic powers", "powers")


def _advance(training: Training, character: Character, rulebook: Rulebook, review: DesignReview) -> None:
    """One choice for each Rank (Experience). A second archetype brings its die, but no starting talent or powers."""
    what = f"Advances for {character.xp} XP"
    review.within(len(character.advances), ranks_gained(character.xp), "Experience", what, "advances")
    for index, advance in enumerate(character.advances):
        with inside("advances", index, "name"):
            if advance.gain is Gain.SKILL:
                skill = Skill.named(advance.name)
                training.skills[skill] += 1
                text = f"{skill.label} cannot rise above {HIGHEST_SKILL}."
                review.require(training.skills[skill] <= HIGHEST_SKILL, "Experience", text, "advances", index)
            elif advance.gain is Gain.TALENT:
                training.talents.append(rulebook.pick(rulebook.talents, advance.name))
            elif advance.gain is Gain.POWER:
                training.powers.append(rulebook.find(rulebook.powers, advance.name))
            else:
                archetype = rulebook.find(rulebook.archetypes, advance.name)
                allowed = len(training.archetypes) == 1 and archetype not in training.archetypes
                text = "One different, second archetype is all that a lifetime allows."
                review.require(allowed, "Experience", text, "advances", index)
                training.archetypes.append(archetype)


def _apply_rulings(training: Training, character: Character, review: DesignReview) -> None:
    for skill, change in character.ruled_skills.items():
        training.skills[skill] = level = training.skills[skill] + change
        text = f"{skill.label} would be {level}, and a skill is from 0 to {HIGHEST_SKILL}."
        review.require(0 <= level <= HIGHEST_SKILL, "Rulings", text, "ruled_skills", skill.value)
        review.remark(change, f"{skill.label} has {change:+} by a referee's ruling.")
