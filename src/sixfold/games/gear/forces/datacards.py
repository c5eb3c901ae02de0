"""A unit's datacard, ready to be shown or printed."""

from typing import NamedTuple

from msgspec.structs import replace

from sixfold.engine.rules.tables import Provenance
from sixfold.engine.view.drawing import Card
from sixfold.engine.view.sections import LEGEND, SourcedText
from sixfold.games.gear.catalogue.perks import Fitted, Mode
from sixfold.games.gear.catalogue.units import REFIT_FIGURES, Chassis, Squad
from sixfold.games.gear.catalogue.weapons import Mount
from sixfold.games.gear.forces.figures import Figures, body_figures, crew_figures, mount_figures, shown, table
from sixfold.games.gear.forces.names import find_body, pintle_mounts
from sixfold.games.gear.forces.profile import Profile
from sixfold.games.gear.forces.threat_value import stock_perks
from sixfold.games.gear.rulebook import Rulebook

DISTANCES = "inches (2.54 cm), or hexes on a map"


class Datacard(NamedTuple):
    unit: Profile
    figures: Figures
    skills: Figures
    weapons: list[Figures]  # one for each of `mounts`
    perks: list[tuple[SourcedText, str]]  # each with its effect
    mounts: list[Mount]  # those on pintles too

    @property
    def distances(self) -> str:
        return DISTANCES

    def cards(self) -> list[Card]:
        perks = tuple((str(label), text) for label, text in self.perks)
        return [
            Card(
                "Datacard",
                ("Figure", f"Value ({LEGEND})"),
                (*((k, str(v)) for k, v in (self.figures | self.skills).items()), ("Distances in", DISTANCES)),
            ),
            table("Weapons", self.weapons),
            Card("Perks and flaws", ("Name", "Effect"), perks),
        ]


def datacard(unit: Profile, rulebook: Rulebook) -> Datacard:
    body = _as_built(unit, find_body(unit.chassis, rulebook))
    figures = body_figures(body) | {"Actions": SourcedText(str(unit.actions))}
    skills = crew_figures(unit.crew) if isinstance(body, Chassis) else {"Dice": shown(unit.crew, "level")}
    perks = [(SourcedText(fitted.label, _source(fitted, body)), _effect(fitted, rulebook)) for fitted in unit.perks]
    mounts = [*unit.mounts, *pintle_mounts(unit.perks, rulebook)]
    return Datacard(unit, figures, skills, [mount_figures(mount, unit.infantry) for mount in mounts], perks, mounts)


def _as_built(unit: Profile, body: Chassis | Squad) -> Chassis | Squad:
    """The chassis with the unit's own figures. Those that differ are house."""
    if isinstance(body, Squad):
        return body
    own = {field: getattr(unit, field) for field in REFIT_FIGURES} | {
        mode.value: unit.speeds.get(mode) for mode in Mode
    }
    changed = {field: value for field, value in own.items() if value != getattr(body, field)}
    printed, restored = (
        tuple(field for field in marks if field not in changed) for marks in (body.printed, body.restored)
    )
    return replace(body, **changed, printed=printed, restored=restored)


def _source(fitted: Fitted, body: Chassis | Squad) -> Provenance:
    if isinstance(body, Chassis) and fitted in stock_perks(body):
        return body.source("perks" if fitted in body.perks else "arms")
    return Provenance.HOUSE


def _effect(fitted: Fitted, rulebook: Rulebook) -> str:
    entry = rulebook.perks[fitted.perk]
    return entry.text if entry.in_battle else f"{entry.text} No effect in battle."


def armament(unit: Profile) -> str:
    """As a list writes it: "LAC (60), VB"."""
    if unit.infantry:
        return ", ".join(f"{mount.carriers} × {mount.weapon.name}" for mount in unit.mounts)
    return ", ".join(mount.weapon.code + (f" ({mount.ammo})" if mount.ammo else "") for mount in unit.mounts)
