"""The shape of `data/hazards.toml`."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.catalogue.amounts import Count, check_pools
from sixfold.games.xd6.catalogue.effects import DiceCount, Duration
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.catalogue.vocabulary import Hazard, Period


class Pathogen(Entry, frozen=True, kw_only=True):
    """One with no `interval` is a poison, and one with no `triage` dice only knocks out."""

    noun = "disease or poison"

    virulence: DiceCount
    triage: DiceCount | None = None
    interval: Duration | None = None
    airborne: bool = False
    tailored: bool = False


class Irradiation(Pathogen, frozen=True, kw_only=True):
    """The radiation sickness that comes with at least `rads` rads."""

    rads: Count


class Temperature(Entry, frozen=True, kw_only=True):
    """A row of the temperature table. With no `triage` dice, it wears down Stamina before it calls for Triage."""

    degrees: int
    every: Period
    triage: DiceCount | None = None
    wards: tuple[Hazard, ...] = ()


class Radiation(Entry, frozen=True, kw_only=True):
    """With no `every`, the dose comes all at once."""

    noun = "source of radiation"

    rads: str
    times: Annotated[int, Meta(ge=1, le=10_000)] = 1
    every: Period | None = None

    def __post_init__(self) -> None:
        check_pools(self, "rads")

    @property
    def dose(self) -> str:
        return self.rads + (f"×{self.times}" if self.times > 1 else "")


class HazardTables(Struct, frozen=True, forbid_unknown_fields=True):
    pathogens: dict[str, Pathogen]
    temperatures: dict[str, Temperature]
    radiation: dict[str, Radiation]
    irradiation: dict[str, Irradiation]

    def temperature(self, degrees: int) -> Temperature | None:
        """The row for a temperature, or None if it is harmless. One that falls between two rows takes the milder."""
        rows = (row for row in self.temperatures.values() if degrees <= row.degrees < 0 or 0 < row.degrees <= degrees)
        return max(rows, key=lambda row: abs(row.degrees), default=None)

    def sickness(self, rads: int) -> Irradiation | None:
        return max((row for row in self.irradiation.values() if row.rads <= rads), key=lambda r: r.rads, default=None)

    def cards(self) -> list[Card]:
        pathogens = tuple((row.name, *_course(row)) for row in self.pathogens.values())
        sickness = tuple((f"{row.rads:,} or more", *_course(row)) for row in self.irradiation.values())
        temperatures = tuple(
            (f"{row.degrees}°", row.every.label, _effect(row.triage, "1d6 Stamina, Fatigue, Triage"), row.source)
            for row in self.temperatures.values()
        )
        doses = tuple(
            (row.name, row.dose, row.every.label if row.every else "once", row.source)
            for row in self.radiation.values()
        )
        course = ("Virulence", "Effect", "Interval", "Source")
        return [
            Card("Diseases and poisons", ("Pathogen", *course), pathogens),
            Card("Extreme temperatures", ("Degrees", "Each", "Effect", "Source"), temperatures),
            Card("Radiation exposure", ("Exposure", "Rads", "Each", "Source"), doses),
            Card("Radiation sickness", ("Rads", *course), sickness),
        ]


def _effect(triage: int | None, otherwise: str) -> str:
    return otherwise if triage is None else "Triage" + (f" at {triage:+}D" if triage else "")


def _course(row: Pathogen) -> tuple[str, ...]:
    return f"{row.virulence:+}D", _effect(row.triage, "Unconscious"), str(row.interval or ""), row.source
