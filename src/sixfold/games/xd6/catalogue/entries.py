"""What every catalogue entry has, and the entries that describe people."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from sixfold.engine.rules.game import Name
from sixfold.engine.rules.tables import Provenance
from sixfold.games.xd6.catalogue.amounts import Count, Credits
from sixfold.games.xd6.catalogue.effects import Effect
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.inputs.names import Term

Level = Annotated[int, Meta(ge=0, le=20)]


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The base of every catalogue entry.

    `also` holds its other names. `house` names those fields of a printed entry whose values are ours. `needs` and
    `excludes` name other entries of the same catalogue.
    """

    noun: ClassVar[str] = "entry"

    name: Name
    provenance: Provenance
    text: str = ""
    age: TechAge | None = None
    also: tuple[str, ...] = ()
    house: tuple[str, ...] = ()
    varieties: tuple[str, ...] = ()  # one is written in brackets after the name
    needs: tuple[str, ...] = ()  # any one of them is enough
    excludes: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()

    @property
    def source(self) -> str:
        ours = self.house and self.provenance is not Provenance.HOUSE
        return self.provenance.value + (f"; house: {', '.join(self.house).replace('_', ' ')}" if ours else "")

    def made_in(self, age: TechAge | None) -> bool:
        return age is None or self.age is None or age.has(self.age)


class Archetype(Entry, frozen=True, kw_only=True):
    """`favours` lists the skills that a random character of this archetype most often takes."""

    noun = "archetype"

    favours: tuple[Skill, ...] = ()


class Alien(Entry, frozen=True, kw_only=True):
    noun = "species"

    skill_points: Level = 4
    talents: Level = 0


class TalentGroup(Term):
    COMBAT = "combat", "Combat"
    CHARACTER = "character", "Character"
    PROFESSIONAL = "professional", "Professional"


class Talent(Entry, frozen=True, kw_only=True):
    """`subject` is what the player names in brackets, as in "Scholar (biology)"."""

    noun = "talent"

    group: TalentGroup
    subject: str = ""
    repeatable: bool = False


class Power(Entry, frozen=True, kw_only=True):
    noun = "power"


class Package(Entry, frozen=True, kw_only=True):
    noun = "package"

    contents: tuple[str, ...]


class LossResult(Entry, frozen=True, kw_only=True):
    noun = "Loss result"


class Npc(Entry, frozen=True, kw_only=True):
    noun = "NPC"

    skills: dict[Skill, Level]
    equipment: tuple[str, ...] = ()
    cybernetics: tuple[str, ...] = ()
    ship: str = ""


class Wage(Entry, frozen=True, kw_only=True):
    """A day's pay at skill 0, 1 and 2."""

    daily: Annotated[tuple[Credits, ...], Meta(min_length=3, max_length=3)]


class LivingStandard(Entry, frozen=True, kw_only=True):
    monthly: Credits
    daily: Count
    fatigues: bool = False
