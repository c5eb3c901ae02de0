"""The Vehicle Damage Table and its results, with fire and sinking."""

from sixfold.dice.rolls import D6, total
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.machines import Medium
from sixfold.games.xd6.crews.craft import AttackResult, announce, reaches_damage_table
from sixfold.games.xd6.people.damage import risk_wound
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.craft import Harm, Ruin
from sixfold.games.xd6.vehicles.morale import may_break_off, morale_throw
from sixfold.games.xd6.vehicles.state import WRECKED, ChaseState, CrewedVehicle, Flames, VehicleFate

CARGO_LOST = Source("Cargo lost, in tenths")
BAIL_OUT = Source("Bail out")
SINKING = Source("Turns afloat")
BURNS_FOR = Source("Turns alight")
_FLAMES = (Flames.DYING,) * 3 + (Flames.OUTSIDE,) * 2 + (Flames.INSIDE,)
FIRE = Source("Incendiary hit", rows={roll: flames.label for roll, flames in enumerate(_FLAMES, 1)})


def apply_vehicle_damage(ref: XD6Referee, road: ChaseState, ride: CrewedVehicle, blow: AttackResult) -> None:
    if ride.afoot:  # a tumble
        risk_wound(ref, ride.setting, ride.driver)
        check_driver(ref, road, ride)
        return
    if not reaches_damage_table(ref, ride, ride.driver if ride.able else None, blow):
        return
    harm = Harm.CRITICAL if blow is AttackResult.CRITICAL else ref.consult(ref.rulebook.craft.vehicle_regular, ride)
    if harm is Harm.CRITICAL:
        _critical(ref, road, ride)
    elif harm is Harm.CREW:
        _crew_hit(ref, ride)
    elif harm is Harm.CARGO:
        _cargo_hit(ref, ride)
    elif harm is Harm.WEAPON:
        _weapon_hit(ref, ride)
    else:
        _part_hit(ref, road, ride, harm)
    check_driver(ref, road, ride)


def check_driver(ref: Referee, road: ChaseState, ride: CrewedVehicle) -> None:
    """A vehicle with no one fit aboard rolls to a stop, is landed by its autopilot, or falls."""
    if ride.running and not ride.able:
        if not ride.afoot:
            ref.say("No one aboard {} can drive.", ride)
        put_out(ref, road, ride, VehicleFate.DESTROYED if _falls(ref, ride) else VehicleFate.STOPPED)


def _falls(ref: Referee, ride: CrewedVehicle) -> bool:
    """Whether it falls when its pilot or its machinery fails. An ionic vehicle's autopilot lands it."""
    if ride.medium is Medium.IONIC:
        ref.say("The autopilot lands {}.", ride)
    return ride.flies and ride.medium is not Medium.IONIC


def check_power(ref: Referee, road: ChaseState, ride: CrewedVehicle) -> None:
    """Deal with a vehicle that can no longer move.

    An aircraft must land or crash. Any other drops out of a chase, but can still fight over range bands.
    """
    if ride.mobile or not ride.running:
        return
    if _falls(ref, ride) and not ride.steer("Land safely", vital=True).run(ref):
        put_out(ref, road, ride, VehicleFate.DESTROYED)
    elif ride.flies or not road.bands:
        put_out(ref, road, ride, VehicleFate.STOPPED)
    else:
        announce(ref, ride, "Immobile", "{} can no longer move.", major=True)


def put_out(ref: Referee, road: ChaseState, ride: CrewedVehicle, fate: VehicleFate) -> None:
    wrecked = fate in (VehicleFate.KNOCKED_OUT, VehicleFate.DESTROYED)
    ride.fate, ride.flames = VehicleFate.DESTROYED if wrecked and ride.flies else fate, None
    announce(ref, ride, ride.fate.label, "{} is out of the fight: {}.", ride.fate.label.lower(), major=True)
    for hand in ride.aboard if ride.fate is VehicleFate.DESTROYED else ():
        risk_wound(ref, ride.setting, hand, BAIL_OUT)
    for home, boarder in road.clinging_to(ride):
        home.away[boarder.id] = ""
        if ride.fate is VehicleFate.DESTROYED:
            risk_wound(ref, home.setting, boarder, BAIL_OUT)
    if wrecked and (ride.medium is Medium.WATER or road.stretch.water):
        start_sinking(ref, ride, 1)


def ignite(ref: XD6Referee, road: ChaseState, ride: CrewedVehicle) -> None:
    """Roll for an incendiary hit. A fire that is already burning is never made smaller by it."""
    if ride.flames is Flames.INSIDE:
        return
    rolled = _FLAMES[ref.roll(D6, FIRE, ride) - 1]
    ride.flames = ride.flames if ride.flames and rolled is Flames.DYING else rolled
    announce(ref, ride, "On fire", "{} is on fire: {}.", ride.flames.label.lower())
    if ride.flames is not Flames.INSIDE:
        return
    ride.burns_for = ref.roll(D6, BURNS_FOR, ride)
    apply_vehicle_damage(ref, road, ride, AttackResult.REGULAR)
    if may_break_off(ride) and not morale_throw(ref, ride).run(ref):
        put_out(ref, road, ride, VehicleFate.DESTROYED if _falls(ref, ride) else VehicleFate.ABANDONED)


def reroll_fire(ref: XD6Referee, road: ChaseState, ride: CrewedVehicle) -> None:
    """A fire on the outside is rolled afresh at the start of each turn."""
    ride.flames = None
    ignite(ref, road, ride)


def apply_end_of_turn(ref: Referee, road: ChaseState, ride: CrewedVehicle) -> None:
    """At the end of a turn fires burn down, water rises and quick repairs give way."""
    if ride.flames is Flames.INSIDE:
        ride.burns_for -= 1
    if ride.flames is Flames.DYING or (ride.flames is Flames.INSIDE and not ride.burns_for):
        ride.flames = None
        announce(ref, ride, "Fire out", "The fire on {} burns out.")
    if ride.sinking:
        ride.sinking -= 1
        if not ride.sinking:
            put_out(ref, road, ride, VehicleFate.SUNK)
    for part, left in list(ride.patches.items()):
        ride.patches[part] = left - 1
        if left == 1:
            could_move = ride.mobile
            del ride.patches[part]
            announce(ref, ride, "Patch fails", "{}: the quick repair to its {} gives way.", ride.part_name(part))
            if could_move:
                check_power(ref, road, ride)


def start_sinking(ref: Referee, ride: CrewedVehicle, count: int) -> None:
    turns = ref.roll(total(count), SINKING, ride)
    ride.sinking = min(turns, ride.sinking or turns)
    announce(ref, ride, "Sinking", "{} is taking on water, and will sink in {}.", counted(ride.sinking, "turn"))


def _critical(ref: XD6Referee, road: ChaseState, ride: CrewedVehicle) -> None:
    ruin = ref.consult(ref.rulebook.craft.vehicle_critical, ride)
    if ruin is Ruin.CREW:
        _crew_hit(ref, ride)
    else:
        put_out(ref, road, ride, VehicleFate.DESTROYED if ruin is Ruin.DESTROYED else VehicleFate.KNOCKED_OUT)


def _crew_hit(ref: Referee, ride: CrewedVehicle) -> None:
    announce(ref, ride, "Crew", "{} is hit where its people sit.")
    for hand in ride.aboard:
        risk_wound(ref, ride.setting, hand)


def _cargo_hit(ref: Referee, ride: CrewedVehicle) -> None:
    if not ride.cargo:
        announce(ref, ride, "Cargo", "{} has no cargo to lose.")
        return
    lost = min(10 * ref.roll(D6, CARGO_LOST, ride), ride.cargo)
    ride.cargo -= lost
    announce(ref, ride, "Cargo", "{} loses {}% of its cargo.", lost)


def _weapon_hit(ref: Referee, ride: CrewedVehicle) -> None:
    mounts = [gun for gun in ride.mounts if ride.hits.get(gun.id, 0) < WRECKED]
    if not mounts:
        announce(ref, ride, "Weapon", "{} has no mounted weapon to lose.")
        return
    gun = ref.pick(mounts)
    hits = ride.hits[gun.id] = ride.hits.get(gun.id, 0) + 1
    ride.patches.pop(gun.id, None)
    announce(ref, ride, "Weapon", "{}: its {} is {}.", gun.arm, "destroyed" if hits == WRECKED else "disabled")


def _part_hit(ref: Referee, road: ChaseState, ride: CrewedVehicle, harm: Harm) -> None:
    """A fresh hit undoes any quick repair to the part."""
    could_move, part = ride.mobile, harm.value
    hits = ride.hits[part] = min(ride.hits.get(part, 0) + 1, 1 if harm is Harm.BREACH else WRECKED)
    ride.patches.pop(part, None)
    name = ride.part_name(part)
    announce(
        ref, ride, name, "{}: {} {}.", name, "breached" if harm is Harm.BREACH else ("damaged", "wrecked")[hits - 1]
    )
    if harm is Harm.BREACH and ride.medium is Medium.WATER:
        start_sinking(ref, ride, 3 if ride.force > 0 else 1)  # Force shows its size, and a small boat goes down fast
    elif could_move and not ride.mobile:
        check_power(ref, road, ride)
    elif harm is Harm.ENGINE and ride.mobile and not ride.steer("Keep control", vital=True).run(ref):
        ride.doings.skidding = True
        announce(ref, ride, "Skidding", "{} is out of control, and will crash at the end of the turn.")
