"""What a referee may correct on a card, as when a battle is taken up from paper."""

from collections.abc import Iterator

from msgspec.structs import replace

from sixfold.engine.rulings.levers import Lever, Menu, dial
from sixfold.games.gear.combat.unit import AWAY, CombatStatus, Unit


def unit_levers(unit: Unit) -> Iterator[Lever]:
    group = unit.name
    fates = Menu(f"{group}'s state", {fate: fate.label for fate in CombatStatus if fate not in AWAY}, unit.fate)
    yield Lever(f"{unit.id}.fate", group, fates, lambda _, fate: _set_fate(unit, fate))
    yield dial(unit.id, group, f"{group}'s actions left", unit, "actions", 0, 9)
    if not unit.infantry:
        yield dial(unit.id, group, f"{group}'s Armor", unit, "armor", 1, unit.profile.armor)
        yield dial(unit.id, group, f"{group}'s Maneuver", unit, "maneuver", -20, 9)
        yield dial(unit.id, group, f"{group}'s Fire Control", unit, "fire_control", -9, 9)
        yield dial(unit.id, group, f"{group}'s light hits", unit, "lights", 0, 99)
        yield dial(unit.id, group, f"{group}'s heavy hits", unit, "heavies", 0, 99)


def _set_fate(unit: Unit, fate: CombatStatus) -> None:
    """A unit that is put back in the fight gets back a crew or its troopers."""
    unit.fate = fate
    if unit.fighting:
        unit.crew = unit.crew or int(not unit.crew_out)
        if unit.infantry and not unit.troopers:
            unit.troopers = (unit.profile.trooper_points,) * unit.profile.troopers
            unit.guns = tuple(replace(gun, carriers=gun.mount.carriers) for gun in unit.guns)
