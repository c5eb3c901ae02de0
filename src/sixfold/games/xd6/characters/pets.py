"""The animal that comes with the Pet talent."""

from msgspec import Struct

from sixfold.games.xd6.catalogue.effects import special
from sixfold.games.xd6.catalogue.entries import Talent
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.characters.training import Training
from sixfold.games.xd6.designs.base import DesignReview
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.rulebook import Pick, Rulebook
from sixfold.games.xd6.terms import Skill

PET_SKILLS = (Skill.COMBAT, Skill.PHYSICAL, Skill.SOCIAL, Skill.STEALTH)
_TALENTS = 2


class Pet(Struct, frozen=True):
    name: str
    skills: dict[Skill, int]
    talents: list[Pick[Talent]]


def raise_pet(character: Character, training: Training, rulebook: Rulebook, review: DesignReview) -> Pet | None:
    """The character's pet, if any. One whose skills were not chosen has a point in each (house)."""
    chosen = {skill: level for skill, level in character.pet_skills.items() if level}
    talents = rulebook.picks(rulebook.talents, character.pet_talents, "pet_talents")
    for pick in training.talents:
        if gift := special(pick.effects, Move.PET):
            skills = chosen or dict.fromkeys(PET_SKILLS, 1)
            review.within(sum(skills.values()), int(gift.amount), "Pet", "The pet's skill points", "pet_skills")
            text = "A pet has only Combat, Physical, Social and Stealth."
            review.require(all(skill in PET_SKILLS for skill in skills), "Pet", text, "pet_skills")
            review.within(len(talents), _TALENTS, "Pet", "The pet's talents", "pet_talents")
            return Pet(pick.detail[:1].upper() + pick.detail[1:] or "Pet", skills, talents)
    review.require(not (chosen or talents), "Pet", "A pet needs the Pet talent.", "talents")
    return None
