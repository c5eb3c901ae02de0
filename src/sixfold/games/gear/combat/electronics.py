"""Electronic Warfare rolls: active sensors, communications, ECM and ECCM (pp. 1, 2 and 4)."""

from collections.abc import Sequence

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.command import Commands, roll_test
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.situation import RANGE_MODIFIER, Range, doubling_bands, range_band
from sixfold.games.gear.combat.skill import Check
from sixfold.games.gear.combat.unit import Unit

ACTIVE_SENSORS, COMMUNICATIONS = Source("Active sensors", 1), Source("Communications", 1)
ECM, ECCM = Source("ECM", 2), Source("ECCM", 2)
COUNTER_BATTERY = Source("Counter Battery Sensors", 2)
_COUNTER_BATTERY_THRESHOLD = 1
BY_DAY, BY_NIGHT = 4, 2  # the most Concealment that the eye alone sees through


def can_scan(unit: Unit) -> bool:
    return unit.profile.sensor_range > 0 and not unit.sensors_destroyed


def sensor_check(unit: Unit) -> Check:
    return unit.check("ew", ("Sensors", unit.sensors), defective=unit.rating(Perk.DEFECTIVE_ACTIVE_SENSORS))


def sensor_threshold(target: Unit, concealment: int) -> tuple[int, str]:
    """The total that active sensors must beat, and its parts in words."""
    items = {
        "Concealment": concealment,
        "Stealth": target.rating(Perk.STEALTH),
        "Large Sensor Profile": -target.rating(Perk.LARGE_SENSOR_PROFILE),
        "moved": -target.moved,
        "weapons fired": -target.fired,
    }
    return max(sum(items.values()), 0), ", ".join(f"{name} {amount:+}" for name, amount in items.items() if amount)


def scan(ref: Referee, unit: Unit, target: Unit, threshold: int, commands: Commands) -> bool:
    unit.spend_action()
    found = roll_test(ref, unit, sensor_check(unit), ACTIVE_SENSORS, commands, threshold) > threshold
    note(ref, unit, "{}'s sensors {} {}.", "find" if found else "do not find", target.name)
    return found


def counter_battery_reach(unit: Unit) -> int | None:
    """How far away it can locate an indirect firer, if it can at all."""
    listens = unit.has(Perk.COUNTER_BATTERY_SENSORS) and unit.fighting and not unit.sensors_destroyed
    return unit.profile.sensor_range // 2 if listens else None


def trace_fire(ref: Referee, unit: Unit, firer: Unit, distance: int, commands: Commands) -> bool:
    """Whether Counter Battery Sensors locate a unit that has fired indirectly (p. 2)."""
    if (reach := counter_battery_reach(unit)) is None or distance > reach:
        return False
    bands = doubling_bands(unit.rating(Perk.COUNTER_BATTERY_SENSORS) * unit.profile.sensor_range)
    band = range_band(bands, distance) or Range.EXTREME
    check, threshold = unit.check("ew", (band.label, RANGE_MODIFIER[band])), _COUNTER_BATTERY_THRESHOLD
    found = roll_test(ref, unit, check, COUNTER_BATTERY, commands, threshold) > threshold
    note(ref, unit, "{} {} the fire back to {}.", "traces" if found else "fails to trace", firer.name)
    return found


def comms_check(unit: Unit) -> Check:
    return unit.check("ew", ("Communications", unit.comms))


def transmit(ref: Referee, unit: Unit, ecm: int, commands: Commands) -> bool:
    """Whether a message gets through. It takes no action of its own, and no roll unless there is ECM to beat."""
    if unit.comms_destroyed:
        return False
    if not ecm:
        return True
    heard = roll_test(ref, unit, comms_check(unit), COMMUNICATIONS, commands, ecm) > ecm
    verb, tag = ("gets through", "") if heard else ("is jammed by", "Jammed")
    note(ref, unit, "{} {} ECM of {}.", verb, ecm, tag=tag)
    return heard


def jamming_check(unit: Unit, perk: Perk) -> Check:
    """For ECM or ECCM."""
    return unit.check("ew", (perk.label, unit.rating(perk)))


def jam(ref: Referee, unit: Unit, commands: Commands) -> int:
    """Roll for ECM, and return the total that enemy messages must beat: 0 if it fails."""
    unit.spend_action()
    total = max(roll_test(ref, unit, jamming_check(unit, Perk.ECM), ECM, commands), 0)
    note(ref, unit, "{} jams the enemy's communications at {}." if total else "{}'s ECM fails.", total)
    return total


def counter_jam(ref: Referee, unit: Unit, jammers: Sequence[tuple[Unit, int]], commands: Commands) -> list[str]:
    """Each jammer comes with its threshold. Returns the ids of those that are beaten."""
    unit.spend_action()
    highest = max(threshold for _, threshold in jammers)
    total = roll_test(ref, unit, jamming_check(unit, Perk.ECCM), ECCM, commands, highest)
    for jammer, threshold in jammers:
        verb = "cancels" if total > threshold else "fails against"
        note(ref, unit, "{}'s ECCM {} the jamming from {}.", verb, jammer.name)
    return [jammer.id for jammer, threshold in jammers if total > threshold]
