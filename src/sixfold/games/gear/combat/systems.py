"""Detailed damage: the Systems Damage table and its subtables (p. 4)."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from sixfold.dice.rolls import D6
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import RollTable, Source
from sixfold.games.gear.catalogue.damage_tables import Fallback, Hurt, Location, Ruin
from sixfold.games.gear.catalogue.perks import Perk, System
from sixfold.games.gear.catalogue.units import Speed
from sixfold.games.gear.combat.command import Commands, roll_dice, roll_on_table
from sixfold.games.gear.combat.events import note, put_out
from sixfold.games.gear.combat.options import Departure
from sixfold.games.gear.combat.unit import NO_FIRE_CONTROL, CombatStatus, Unit
from sixfold.games.gear.rulebook import GearReferee

T = TypeVar("T")
AUXILIARY_HITS = Source("Auxiliary systems hit", 4)
_MOST_REROLLS = 30  # a user's table may hold nothing but "twice"
_BACKUPS = {Fallback.SENSORS: Perk.BACKUP_SENSORS, Fallback.COMMUNICATIONS: Perk.BACKUP_COMMUNICATIONS}
_RUINOUS = (Hurt.AMMO_FUEL, Hurt.CATASTROPHE)
_WEAPON_PENALTIES = {Hurt.WEAPON_1: 1, Hurt.WEAPON_2: 2, Hurt.ALL_WEAPONS: 1, Hurt.WEAPON_DESTROYED: 0}


def damage_systems(
    ref: GearReferee, unit: Unit, heavy: bool, rolls: int, called: System | None, commands: Commands
) -> bool:
    """Returns whether an Exposed system has made a Light hit Heavy."""
    exposed = [flaw.system for flaw in unit.fittings(Perk.EXPOSED)]
    worsened = False
    for roll in range(rolls):
        sure = called if called and not roll and Departure.SURE_CALLED_SHOTS in unit.departures else None
        for system in [sure] if sure else _systems_hit(ref, unit, heavy, called, commands):
            if system not in exposed:
                _HITS[system](ref, unit, heavy, commands)
            elif heavy:
                put_out(ref, unit, "{} is destroyed by a hit where it is Exposed.")
            else:
                worsened = True
                note(ref, unit, "{} is Exposed there, so the hit is Heavy.")
                _HITS[system](ref, unit, True, commands)
    return worsened


def _systems_hit(
    ref: GearReferee, unit: Unit, heavy: bool, called: System | None, commands: Commands
) -> Iterator[System]:
    """A called shot hits its own system in place of "roll twice" (p. 4)."""

    def system_at(location: Location) -> System | None:
        return called if location is Location.TWICE else System(location.value)

    def fatal(location: Location) -> bool:
        system = system_at(location)
        exposed = any(flaw.system is system for flaw in unit.fittings(Perk.EXPOSED))
        last_hand = system is System.CREW and unit.crew == 1 and not unit.has(Perk.REINFORCED_CREW_COMPARTMENT)
        return (heavy and exposed) or (last_hand and (heavy or exposed))

    def roll() -> Location:
        return roll_on_table(ref, unit, ref.rulebook.damage.systems, commands, fatal)

    for location in _results(unit, roll, None if called else Location.TWICE):
        if called and location is Location.TWICE:
            note(ref, unit, "{} is hit where the shot was called: {}.", called.label)
        if system := system_at(location):
            yield system


def change_speeds(unit: Unit, change: Callable[[int], int]) -> None:
    unit.speeds = {mode: Speed(max(change(mp.combat), 0), max(change(mp.top), 0)) for mode, mp in unit.speeds.items()}


def _results(unit: Unit, roll: Callable[[], T], twice: T | None) -> Iterator[T]:
    """Roll on a table. `twice` gives two more results, rerolling any further `twice`. It stops if the unit is out."""
    if not unit.fighting:
        return
    if (result := roll()) is not twice:
        yield result
        return
    owed = 2
    for _ in range(_MOST_REROLLS):
        if owed and unit.fighting and (result := roll()) is not twice:
            owed -= 1
            yield result


def _spared(ref: Referee, unit: Unit, perk: Perk) -> bool:
    if spared := unit.lose(perk):
        note(ref, unit, "{} is spared by its {}, now used up.", perk.label)
    return spared


def _subtable(
    ref: GearReferee, unit: Unit, table: RollTable[Hurt], heavy: bool, flaw: Perk, commands: Commands
) -> None:
    modifiers = [Modifier(name, 1) for name, applies in (("Heavy", heavy), (flaw.label, unit.has(flaw))) if applies]
    for hurt in _results(
        unit, lambda: roll_on_table(ref, unit, table, commands, _RUINOUS.__contains__, modifiers), Hurt.TWICE
    ):
        _hurt(ref, unit, hurt, commands)


def _fire_control(ref: GearReferee, unit: Unit, heavy: bool, commands: Commands) -> None:
    _subtable(ref, unit, ref.rulebook.damage.fire_control, heavy, Perk.EXPOSED_FIRE_CONTROL, commands)


def _structure(ref: GearReferee, unit: Unit, heavy: bool, commands: Commands) -> None:
    if not _spared(ref, unit, Perk.REINFORCED_CHASSIS):
        _subtable(ref, unit, ref.rulebook.damage.structure, heavy, Perk.FRAGILE_CHASSIS, commands)


def _crew(ref: Referee, unit: Unit, heavy: bool, commands: Commands) -> None:
    if not (unit.crew or unit.passengers):
        note(ref, unit, "{} has nobody aboard to be hurt.")
        return
    if (not heavy and _spared(ref, unit, Perk.EMERGENCY_MEDICAL)) or _spared(
        ref, unit, Perk.REINFORCED_CREW_COMPARTMENT
    ):
        return
    if heavy:
        _casualties(ref, unit, percent=10)
        return
    if _falls_on_a_passenger(ref, unit):
        note(ref, unit, "A passenger of {} is stunned.")
        return
    unit.stuns += not unit.actions
    unit.spend_action()
    note(ref, unit, "The crew of {} is stunned, and loses its next action.")


def _movement(ref: GearReferee, unit: Unit, heavy: bool, commands: Commands) -> None:
    if not _spared(ref, unit, Perk.RUGGED_MOVEMENT_SYSTEMS):
        for hurt in (Hurt.HALF_SPEED, Hurt.MANEUVER_2) if heavy else (Hurt.SLOWED,):
            _hurt(ref, unit, hurt, commands)


def _auxiliary(ref: GearReferee, unit: Unit, heavy: bool, commands: Commands) -> None:
    backed_up: list[Fallback] = []  # a backup covers the whole of one hit
    for _ in range(roll_dice(ref, unit, D6, AUXILIARY_HITS, commands)):
        row = roll_on_table(ref, unit, ref.rulebook.damage.auxiliary, commands)
        if unit.has(row.perk):
            _auxiliary_perk(ref, unit, row.perk, heavy)
        elif row.otherwise in backed_up or _spared(ref, unit, _BACKUPS[row.otherwise]):
            backed_up.append(row.otherwise)
        elif row.otherwise is Fallback.SENSORS and not unit.sensors_destroyed:
            unit.sensors, unit.sensors_destroyed = unit.sensors - (not heavy), heavy
            note(ref, unit, "{}: sensors {}.", "destroyed" if heavy else f"down to {unit.sensors:+}")
        elif row.otherwise is Fallback.COMMUNICATIONS and not unit.comms_destroyed:
            unit.comms, unit.comms_destroyed = unit.comms - (not heavy), heavy
            note(ref, unit, "{}: communications {}.", "destroyed" if heavy else f"down to {unit.comms:+}")
    _check_crew(ref, unit)


def _auxiliary_perk(ref: Referee, unit: Unit, perk: Perk, heavy: bool) -> None:
    if heavy:
        unit.lose(perk)
        note(ref, unit, "{}: {} destroyed.", perk.label)
    elif rating := unit.rating(perk):
        unit.rerate(perk, rating - 1)
        note(ref, unit, "{}: {} down to {}.", perk.label, rating - 1)


def _hurt(ref: GearReferee, unit: Unit, hurt: Hurt, commands: Commands) -> None:
    match hurt:
        case Hurt.SLOWED | Hurt.HALF_SPEED:
            change_speeds(unit, (lambda mp: mp - 1) if hurt is Hurt.SLOWED else (lambda mp: mp // 2))
            note(ref, unit, "{} loses {}.", "1 MP" if hurt is Hurt.SLOWED else "half its MP")
        case Hurt.MANEUVER_1 | Hurt.MANEUVER_2:
            unit.maneuver -= 1 if hurt is Hurt.MANEUVER_1 else 2
            note(ref, unit, "{}: Maneuver down to {:+}.", unit.maneuver)
        case Hurt.NO_MOVEMENT:
            unit.immobile = True
            note(ref, unit, "{} can no longer move.")
        case Hurt.FIRE_CONTROL_DESTROYED:
            unit.fire_control = NO_FIRE_CONTROL
            note(ref, unit, "{}: Fire Control destroyed, for -5 to its attacks.")
        case Hurt.AMMO_FUEL:
            if not _spared(ref, unit, Perk.AMMO_FUEL_CONTAINMENT):
                flaw = Perk.HAZARDOUS_AMMO_FUEL_STORAGE
                modifiers = [Modifier(flaw.label, 2)] if unit.has(flaw) else []
                _ruin(ref, unit, roll_on_table(ref, unit, ref.rulebook.damage.ammo_fuel, commands, modifiers=modifiers))
        case Hurt.CATASTROPHE:
            _ruin(ref, unit, roll_on_table(ref, unit, ref.rulebook.damage.catastrophe, commands))
        case _:
            _hurt_weapons(ref, unit, hurt)


def _hurt_weapons(ref: Referee, unit: Unit, hurt: Hurt) -> None:
    carried = [index for index, gun in enumerate(unit.guns) if gun.intact and not gun.limb]
    if not carried or _spared(ref, unit, Perk.SHIELDED_WEAPONS):
        return
    penalty = _WEAPON_PENALTIES[hurt]
    for index in carried if hurt is Hurt.ALL_WEAPONS else [ref.pick(carried)]:
        gun = unit.guns[index]
        unit.refit(index, replace(gun, penalty=gun.penalty + penalty, destroyed=not penalty))
    what = "every weapon" if hurt is Hurt.ALL_WEAPONS else gun.name
    note(ref, unit, "{}: {} {}.", what, f"loses {penalty} Accuracy" if penalty else "destroyed")


def _ruin(ref: Referee, unit: Unit, ruin: Ruin) -> None:
    if ruin is Ruin.RUPTURE:
        unit.ruptured = True
        note(ref, unit, "{} is holed in its tanks and magazines, and can neither move nor fire.", tag="Ruptured")
    elif ruin is Ruin.CASUALTIES:
        _casualties(ref, unit, percent=75)
    elif ruin is Ruin.EXPLOSION:
        put_out(ref, unit, "{} blows up with its crew." if unit.crew else "{} blows up.")
        unit.crew = unit.passengers = 0
    else:
        put_out(ref, unit, "{} falls apart. The crew get out.")


def _casualties(ref: Referee, unit: Unit, percent: int) -> None:
    lost = -(-(unit.crew + unit.passengers) * percent // 100)
    before = unit.full_actions
    for _ in range(lost):
        if _falls_on_a_passenger(ref, unit):
            unit.passengers -= 1
        else:
            unit.crew -= 1
    unit.actions = max(unit.actions - (before - unit.full_actions), 0) if unit.controlled else 0
    if unit.crew:
        note(ref, unit, "{} loses {} of those aboard.", lost)
    elif unit.remote:
        note(ref, unit, "{} has no crew left, and fights on by remote control.")
    elif unit.has(Perk.AUTOPILOT):
        note(ref, unit, "{} has no crew left. Its Autopilot can only steer, dodge and ram.")
    _check_crew(ref, unit)


def _falls_on_a_passenger(ref: Referee, unit: Unit) -> bool:
    return unit.passengers > 0 and ref.draw(unit.crew + unit.passengers) >= unit.crew


def _check_crew(ref: Referee, unit: Unit) -> None:
    if unit.controlled:
        return
    unit.actions = 0
    if not (unit.has(Perk.AUTOPILOT)):
        put_out(ref, unit, "{} has no crew left, and is out of the fight.", CombatStatus.CREW_LOST)


_HITS = {
    System.FIRE_CONTROL: _fire_control,
    System.STRUCTURE: _structure,
    System.CREW: _crew,
    System.MOVEMENT: _movement,
    System.AUXILIARY: _auxiliary,
}
