"""Sectors: 8 by 10 hexes of one parsec each (Worlds)."""

from functools import partial

from msgspec import Struct

from sixfold.board.hexes import Grid, Hex
from sixfold.engine.rules.tables import Provenance
from sixfold.games.xd6.generators.fields import Notes, OneOf, happens, labelled, setting
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.names import name_field
from sixfold.games.xd6.generators.terms import Density, Settlement
from sixfold.games.xd6.generators.worlds import World, average_age, roll_world
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import Names

GRID = Grid(8, 10)
HEXES = {GRID.label(hex): hex for hex in GRID.hexes()}

_MIXED = "Mixed"
_REGIONS = ("Unknown", *labelled(Settlement), _MIXED)
_RINGS = ((1, Settlement.CORE), (4, Settlement.SETTLED), (6, Settlement.FRONTIER))  # parsecs from the heart
_SUFFIXES = ("Reach", "Expanse", "Marches", "Drift", "Verge", "Deep")


class Sector(Struct, frozen=True):
    """`regions` gives the settlement level of each hex, where that was known before its world was rolled."""

    name: str
    worlds: tuple[World, ...]
    regions: dict[str, Settlement] = {}
    notes: str = ""

    def at(self, hex: str) -> World | None:
        return next((world for world in self.worlds if world.hex == hex), None)

    def world(self, written: str) -> World:
        """By its hex or its name."""
        if (hex := written.strip()).isdigit():
            if found := self.at(hex.zfill(4)):
                return found
            raise InputError(f"there is no star in hex {quoted(hex)}; hexes run from 0101 to 0810")
        return Names("world", ((world, [world.name]) for world in self.worlds)).find(written)


def roll_sector(form: Form) -> Sector:
    density = form.fill("density", setting("Density", labelled(Density), Density.NORMAL))
    region = form.fill("region", setting("Region", {name: name for name in _REGIONS}, _REGIONS[0], _explain_region))
    average = average_age(form)
    name = form.fill("name", name_field(suffixes=_SUFFIXES))
    level = labelled(Settlement).get(region)
    regions = _mixed_regions(form) if region == _MIXED else dict.fromkeys(HEXES, level) if level else {}
    notes = form.fill("notes", Notes())
    star = happens("Star", form.book.worlds.densities[density])
    worlds: list[World] = []
    for label in HEXES:
        if form.fill(label, star):
            level, taken = regions.get(label), [world.name for world in worlds]
            rule = partial(roll_world, region=level, average=average, taken=taken)
            worlds.append(form.fill_part(label, f"Hex {label}", rule, given=(level, average)))
    return Sector(name, tuple(worlds), regions, notes)


def _mixed_regions(form: Form) -> dict[str, Settlement]:
    def somewhere(label: str) -> OneOf[Hex]:
        return OneOf(label, lambda ref: ref.pick(list(HEXES.values())), HEXES, provenance=Provenance.HOUSE)

    heart, front = form.fill("heart", somewhere("Heart of the core")), form.fill("front", somewhere("War zone"))

    def region_of(hex: Hex) -> Settlement:
        if hex.distance(front) <= 1:
            return Settlement.CONFLICT
        return next((level for reach, level in _RINGS if hex.distance(heart) <= reach), Settlement.UNEXPLORED)

    return {label: region_of(hex) for label, hex in HEXES.items()}


def _explain_region(name: str) -> str:
    return "House rule: a core that fades to unexplored space, and one war zone." if name == _MIXED else ""
