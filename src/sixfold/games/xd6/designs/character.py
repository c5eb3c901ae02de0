"""A character as its file holds it: the choices made, and nothing that follows from them."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.games.xd6.catalogue.amounts import Credits
from sixfold.games.xd6.catalogue.entries import Level
from sixfold.games.xd6.designs.base import Choice, Choices, Design, Purchases, Quantity
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.inputs.convert import SHORTHAND, also
from sixfold.inputs.names import Term

HUMAN = "Human"
PASSED = "passed"
PACKAGE_BUDGET = 7000


class Installed(Struct, frozen=True):
    """An implant. `check` records the Social throw that it forced: "passed", or the Loss result.

    `magazines` are spares for its `weapon`, and `poison` is what an injector holds.
    """

    implant: Annotated[Choice, SHORTHAND, also("name")]
    weapon: Choice = ""
    check: Choice = ""
    magazines: Quantity = 0
    poison: Choice = ""


class Gain(Term):
    SKILL = "skill"
    TALENT = "talent"
    POWER = "power"
    ARCHETYPE = "archetype"


class Advance(Struct, frozen=True):
    """What was taken for one new Rank."""

    gain: Gain
    name: Choice


class Character(Design, frozen=True, kw_only=True):
    """`skills`, `talents` and `powers` are those chosen at creation, and `advances` what was gained since.

    `funds` is the starting money, and `earned` the net Credits gained since. `ruled_skills` are the levels that a
    referee has added or taken away.
    """

    kind: str = "character"
    archetype: Choice
    species: Annotated[Choice, also("alien", "race")] = HUMAN
    tech_age: Annotated[TechAge, also("age")] = TechAge.EARLY_INTERSTELLAR
    skills: dict[Skill, Level] = {}
    talents: Annotated[Choices, also("talent")] = ()
    powers: Annotated[Choices, also("psionics")] = ()
    funds: Credits = PACKAGE_BUDGET
    earned: Annotated[int, Meta(ge=-(10**12), le=10**12)] = 0
    package: Choice = ""
    equipment: Purchases = ()
    cybernetics: Annotated[tuple[Installed, ...], Meta(max_length=60), also("implants")] = ()
    xp: Annotated[Quantity, also("experience")] = 0
    advances: Annotated[tuple[Advance, ...], Meta(max_length=20)] = ()
    pet_skills: dict[Skill, Level] = {}
    pet_talents: Choices = ()
    ruled_skills: dict[Skill, Annotated[int, Meta(ge=-5, le=5)]] = {}
