"""A unit's datacard, ready to be shown or printed."""

from typing import NamedTuple

from sixfold.engine.view.drawing import Card
from sixfold.engine.view.sections import LEGEND, SourcedText
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.units import Chassis
from sixfold.games.gear.forces.figures import Figures, body_figures, crew_figures, mount_figures, shown, table
from sixfold.games.gear.forces.profile import Profile
from sixfold.games.gear.forces.units import find_body
from sixfold.games.gear.rulebook import Rulebook


class Datacard(NamedTuple):
    unit: Profile
    figures: Figures
    skills: Figures
    weapons: list[Figures]  # one for each of the unit's mounts
    perks: list[tuple[SourcedText, str]]  # each with its effect

    def cards(self) -> list[Card]:
        perks = tuple((str(label), text) for label, text in self.perks)
        return [
            Card(
                "Datacard",
                ("Figure", f"Value ({LEGEND})"),
                tuple((k, str(v)) for k, v in (self.figures | self.skills).items()),
            ),
            table("Weapons", self.weapons),
            Card("Perks and flaws", ("Name", "Effect"), perks),
        ]


def datacard(unit: Profile, rulebook: Rulebook) -> Datacard:
    body = find_body(unit.chassis, rulebook)
    figures = body_figures(body) | {"Actions": SourcedText(str(unit.actions))}
    skills = crew_figures(unit.crew) if isinstance(body, Chassis) else {"Dice": shown(unit.crew, "level")}
    perks = [
        (
            SourcedText(fitted.label, body.source("arms" if fitted.perk is Perk.MANIPULATOR_ARM else "perks")),
            rulebook.perks[fitted.perk].text,
        )
        for fitted in unit.perks
    ]
    return Datacard(unit, figures, skills, list(map(mount_figures, unit.mounts)), perks)


def armament(unit: Profile) -> str:
    """As a list writes it: "LAC (60), VB"."""
    if unit.infantry:
        return ", ".join(f"{mount.carriers} × {mount.weapon.name}" for mount in unit.mounts)
    return ", ".join(mount.weapon.code + (f" ({mount.ammo})" if mount.ammo else "") for mount in unit.mounts)
