"""Build a force from an army list."""

from collections import Counter
from collections.abc import Sequence

from msgspec import structs

from sixfold.games.gear.catalogue.units import Faction, Role
from sixfold.games.gear.forces.design import ForceDesign
from sixfold.games.gear.forces.names import find
from sixfold.games.gear.forces.profile import CombatGroup, Force, Post, Profile
from sixfold.games.gear.forces.units import build_unit
from sixfold.games.gear.rulebook import Rulebook
from sixfold.inputs.errors import inside


def build_force(design: ForceDesign, rulebook: Rulebook) -> Force:
    """Build a force, even an illegal one. Raises `InputError` for a name that is in no catalogue."""
    units = []
    for number, group in enumerate(design.groups):
        for index, unit in enumerate(group.units):
            with inside("groups", number, "units", index):
                units.append(build_unit(unit, rulebook))
    ready = iter(with_posts(_told_apart(units)))
    groups = tuple(
        CombatGroup(group.name or f"{group.type.label} {number}", group.type, tuple(next(ready) for _ in group.units))
        for number, group in enumerate(design.groups, 1)
    )
    factions = (find("chassis", unit.chassis, rulebook.chassis).faction for unit in units if not unit.infantry)
    faction = design.faction or next(factions, Faction.OTHER)
    tv = sum(unit.tv for unit in units) + sum(rulebook.strikes[strike].tv for strike in design.strikes)
    name = design.name or f"{faction.spellings[-1]} force"
    return Force(name=name, faction=faction, groups=groups, strikes=design.strikes, tv=tv)


def _told_apart(units: Sequence[Profile]) -> list[Profile]:
    """Number the units that share a name."""
    counts = Counter(unit.name for unit in units)
    taken, named = set(counts), []
    for unit in units:
        if counts[unit.name] > 1:
            numbered = (f"{unit.name} {number}" for number in range(1, 2 * len(units) + 1))
            unit = structs.replace(unit, name=next(name for name in numbered if name not in taken))
            taken.add(unit.name)
        named.append(unit)
    return named


def with_posts(units: list[Profile]) -> list[Profile]:
    """A post that the list leaves empty goes to the best leader, and among equals to a Command Gear."""

    def fitness(index: int) -> tuple[int, bool, bool]:
        unit = units[index]
        return unit.crew.leadership.dice, unit.role is Role.COMMAND, not unit.infantry

    for post in Post:
        free = [index for index, unit in enumerate(units) if unit.post is None]
        if free and all(unit.post is not post for unit in units):
            best = max(free, key=fitness)
            units[best] = structs.replace(units[best], post=post)
    return units
