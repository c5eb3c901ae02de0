"""What an Artificial Intelligence gains with each Rank: a skill point or a talent."""

from typing import NamedTuple

from sixfold.games.xd6.catalogue.effects import special
from sixfold.games.xd6.catalogue.entries import Talent
from sixfold.games.xd6.catalogue.machines import Brain
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.characters.training import HIGHEST_SKILL, ranks_gained
from sixfold.games.xd6.designs.base import DesignReview
from sixfold.games.xd6.designs.character import Gain
from sixfold.games.xd6.designs.robot import Robot
from sixfold.games.xd6.rulebook import Pick, Rulebook
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.errors import inside


class Learning(NamedTuple):
    skills: dict[Skill, int]  # with those that it was built with
    talents: list[Pick[Talent]]


def robot_talents(rulebook: Rulebook) -> list[str]:
    """Those that need no further choice."""
    plain = (each for each in rulebook.talents.values() if not (each.varieties or each.subject))
    return [each.name for each in plain if not special(each.effects, Move.PET)]


def learn(robot: Robot, brain: Brain | None, rulebook: Rulebook, review: DesignReview) -> Learning:
    learning = Learning(dict(robot.skills), [])
    if not (robot.xp or robot.advances):
        return learning
    review.require(brain and brain.learns, "Experience", "Only an Artificial Intelligence gains experience.", "xp")
    review.within(len(robot.advances), ranks_gained(robot.xp), "Experience", "Advances", "advances")
    for index, advance in enumerate(robot.advances):
        with inside("advances", index, "name"):
            if advance.gain is Gain.SKILL:
                skill = Skill.named(advance.name)
                level = learning.skills[skill] = learning.skills.get(skill, 0) + 1
                review.require(level <= HIGHEST_SKILL, "Experience", f"No skill passes {HIGHEST_SKILL}.", "advances")
            elif advance.gain is Gain.TALENT:
                learning.talents.append(rulebook.pick(rulebook.talents, advance.name))
            else:
                review.require(False, "Experience", "A robot gains only skills and talents.", "advances", index)
    review.once_each([pick.name for pick in learning.talents], "advances")
    return learning
