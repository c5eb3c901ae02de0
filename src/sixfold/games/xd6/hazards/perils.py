"""One exposure to a hazard, as a file or a campaign gives it, and times in rounds."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.rules.game import Name
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.vocabulary import Period
from sixfold.games.xd6.designs.base import Choice
from sixfold.games.xd6.people.clock import WEEK, rounds_a, spell_time
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.tables.hazards import Pathogen, Radiation
from sixfold.inputs.convert import SHORTHAND, also
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import Term

_LONGEST = 52 * WEEK
_MOST_FIRE_DICE = 8


class Danger(Term):
    """The kinds of hazard."""

    FATIGUE = "fatigue", "Fatigue"
    TOIL = "toil", "Hard work or a rough march", "march", "work"
    SLEEPLESSNESS = "sleeplessness", "Going without sleep"
    PATHOGEN = "pathogen", "Disease or poison", "disease", "poison"
    TEMPERATURE = "temperature", "Heat or cold", "heat", "cold"
    FALL = "fall", "Fall", "falling"
    FIRE = "fire", "Fire"
    RADIATION = "radiation", "Radiation"
    HUNGER = "hunger", "Hunger", "starvation"
    THIRST = "thirst", "Thirst", "dehydration"
    SUFFOCATION = "suffocation", "Suffocation"
    VACUUM = "vacuum", "Vacuum"
    REST = "rest", "Rest"


class Gravity(Term):
    NORMAL = "normal", "Normal"
    LOW = "low", "Low"
    HIGH = "high", "High"
    MICRO = "micro", "Microgravity"


class Air(Term):
    THIN = "thin", "Too little air"
    NONE = "none", "No air"
    WATER = "water", "Under water"
    CORROSIVE = "corrosive", "Corrosive air"


_TIMED = (
    Danger.TOIL,
    Danger.SLEEPLESSNESS,
    Danger.TEMPERATURE,
    Danger.HUNGER,
    Danger.THIRST,
    Danger.SUFFOCATION,
    Danger.VACUUM,
    Danger.REST,
)
SETTINGS = {
    "pathogen": Danger.PATHOGEN,
    "degrees": Danger.TEMPERATURE,
    "meters": Danger.FALL,
    "gravity": Danger.FALL,
    "damage": Danger.FIRE,
    "extinguisher": Danger.FIRE,
    "source": Danger.RADIATION,
    "air": Danger.SUFFOCATION,
}
_NEEDED = ("pathogen", "degrees", "meters", "source")


class Peril(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One exposure to a hazard.

    `lasts` is a time such as "3 hours". With no `who`, everyone is exposed. `SETTINGS` says which hazard each of the
    other fields is for.
    """

    hazard: Annotated[Danger, SHORTHAND]
    name: Annotated[str, Meta(max_length=24)] = ""
    who: Annotated[tuple[Name, ...], Meta(max_length=24)] = ()
    lasts: Name = ""
    pathogen: Choice = ""
    degrees: Annotated[int, Meta(ge=-273, le=10_000)] | None = None
    meters: Annotated[Annotated[int, Meta(ge=1, le=100_000)] | None, also("metres")] = None
    gravity: Gravity | None = None
    damage: Name = ""
    extinguisher: bool = False
    source: Choice = ""
    air: Air | None = None

    @property
    def title(self) -> str:
        return self.name or self.hazard.label

    @property
    def rounds(self) -> int:
        """How long it lasts. A hazard that is over at once, such as a fall, lasts one round."""
        return rounds_in(self.lasts) if self.lasts else 1

    @property
    def flames(self) -> str:
        return self.damage or "2d6"

    @property
    def summary(self) -> str:
        settings = (
            self.pathogen or self.source,
            self.degrees is not None and f"{self.degrees}°",
            self.meters and f"{self.meters} m",
            self.gravity and f"{self.gravity.value} gravity",
            self.hazard is Danger.FIRE and self.flames,
            self.air and self.air.label,
            self.lasts and spell_time(self.rounds),
        )
        return ", ".join(setting for setting in settings if setting)

    def germ(self, rulebook: Rulebook) -> Pathogen:
        with inside("pathogen"):
            return rulebook.find(rulebook.hazards.pathogens, self.pathogen)

    def radiation(self, rulebook: Rulebook) -> Radiation:
        with inside("source"):
            return rulebook.find(rulebook.hazards.radiation, self.source)

    def timed(self, rulebook: Rulebook) -> bool:
        return self.hazard in _TIMED or (self.hazard is Danger.RADIATION and bool(self.radiation(rulebook).every))

    def check(self, rulebook: Rulebook) -> None:
        for setting, hazard in SETTINGS.items():
            value = getattr(self, setting)
            given = value is not None and value is not False and value != ""
            if given and hazard is not self.hazard:
                raise InputError(f'"{setting}" is for {hazard.label.lower()}, not for this hazard', (setting,))
            if not given and hazard is self.hazard and setting in _NEEDED:
                raise InputError(f'"{setting}" is missing')
        if self.pathogen:
            self.germ(rulebook)
        with inside("damage"):
            if pool(self.flames).dice > _MOST_FIRE_DICE:
                raise InputError(f"a fire does at most {_MOST_FIRE_DICE}d6")
        if self.timed(rulebook) != bool(self.lasts):
            needs = 'is over at once, so drop "lasts"' if self.lasts else 'needs a time, such as lasts = "3 hours"'
            raise InputError(f"this hazard {needs}", ("lasts",))
        with inside("lasts"):
            if self.rounds > _LONGEST:
                raise InputError("a hazard lasts 52 weeks at most")


def rounds_in(written: str) -> int:
    found = re.fullmatch(r"([1-9][0-9]{0,5}) *(round|minute|hour|day|week)s?", written.strip().lower())
    if not found:
        raise InputError(f'expected rounds, minutes, hours, days or weeks, as in "3 hours", not {quoted(written)}')
    return int(found[1]) * rounds_a(Period(found[2]))
