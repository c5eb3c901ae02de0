"""A unit's card as it stands in battle."""

from collections.abc import Iterable, Iterator

from sixfold.engine.rules.events import counted
from sixfold.engine.view.drawing import Card
from sixfold.games.gear.catalogue.units import Skill
from sixfold.games.gear.catalogue.weapons import Arc, Trait
from sixfold.games.gear.combat.guns import Gun
from sixfold.games.gear.combat.harm import half_up
from sixfold.games.gear.combat.options import Departure
from sixfold.games.gear.combat.unit import SkillName, Unit

_WAS = " (was "
_SKILLS: dict[SkillName, str] = {"piloting": "Piloting", "gunnery": "Gunnery", "ew": "EW", "leadership": "Leadership"}


def unit_card(unit: Unit, side: int | None = None) -> Card:
    profile = unit.profile
    about = [profile.crew.name, *([profile.post.label] if profile.post else []), f"TV {profile.tv}"]
    title = f"{unit.name} ({', '.join(about)})"
    rows = [("State", ", ".join(conditions(unit)) or "Undamaged"), *_body(unit)]
    rows.append(("Skills", ", ".join(f"{words} {Skill(*unit.skill(name))}" for name, words in _SKILLS.items())))
    rows += [(gun.name, gun_state(unit, gun)) for gun in unit.guns]
    if unit.perks:
        rows.append(
            ("Perks and flaws", ", ".join(fitted.label for perk in unit.perks for fitted in unit.fittings(perk)))
        )
    return Card(title, ("Part", "Now"), tuple(rows), side)


def force_card(name: str, units: Iterable[Unit], side: int | None = None) -> Card:
    """A line for each unit, which gives only what differs from its datacard."""
    rows = tuple((unit.name, ", ".join([*conditions(unit), *_changes(unit)]) or "Undamaged") for unit in units)
    return Card(name, ("Unit", "Damage"), rows, side)


def status(unit: Unit) -> str:
    """The one thing to show on its counter."""
    return next(iter(conditions(unit)), "")


def conditions(unit: Unit) -> list[str]:
    """Words for each thing that ails or affects a unit, the worst first."""
    if not unit.fighting:
        return [unit.fate.label]
    present = {
        "Remote control" if unit.remote else "Crew out" if unit.crew_out else "No crew": not unit.crew,
        "Ruptured": unit.ruptured,
        "Blind": unit.blinded,
        "Immobile": unit.immobile,
        f"Heavy x{unit.heavies}" if unit.heavies > 1 else "Heavy": unit.heavies,
        f"Light x{unit.lights}" if unit.lights > 1 else "Light": unit.lights,
        f"{unit.profile.troopers - len(unit.troopers)} down": len(unit.troopers) < unit.profile.troopers,
        "Burning": unit.burning,
        "Entangled": unit.entangled,
        "Stunned": unit.stuns,
        "Tagged": unit.tagged,
        "Evading": unit.evading,
        "Stabilized": unit.stabilized,
        "Aboard": unit.aboard,
        counted(unit.passengers, "passenger"): unit.passengers,
    }
    return [words for words, applies in present.items() if applies]


def called_shot_terms(unit: Unit) -> str:
    if Departure.SURE_CALLED_SHOTS in unit.departures:
        return "-1, and you pick the system that is damaged."
    return "-1. A 6 on the systems table then hits the system that you pick, for one chance in three in all."


def gun_state(unit: Unit, gun: Gun) -> str:
    if not gun.intact:
        return "Thrown" if gun.thrown else "Destroyed" if gun.destroyed else "No carrier left"
    weapon = gun.weapon
    reach = "Close or thrown" if Trait.THROWN in weapon.traits else "Close"
    parts = [
        reach if weapon.physical else "Range " + "/".join(map(str, weapon.bands)) + '"',
        f"Acc {_now(weapon.acc - gun.penalty, weapon.acc, '+')}",
        f"x{_now(half_up(weapon.dm) if unit.simplified and unit.heavies else weapon.dm, weapon.dm)}",
    ]
    if weapon.rof:
        parts.append(f"ROF {weapon.rof}, {gun.bursts} left")
    if gun.shots is not None:
        parts.append(counted(gun.shots, "shot"))
    if gun.mount.arc is not Arc.FORWARD:
        parts.append(gun.mount.arc.value.capitalize())
    if unit.infantry:
        parts.append(counted(gun.carriers, "carrier"))
    return " · ".join(parts)


def _body(unit: Unit) -> Iterator[tuple[str, str]]:
    profile = unit.profile
    if unit.infantry:
        yield "Troopers", f"{len(unit.troopers)} of {profile.troopers}, with {sum(unit.troopers)} points"
    else:
        yield "Armor", _now(unit.armor, profile.armor) + f": Heavy at {2 * unit.armor}, Overkill at {3 * unit.armor}"
        yield "Maneuver", _now(unit.maneuver, profile.maneuver, "+")
        lost = unit.fire_control_destroyed
        yield "Fire Control", "Destroyed" if lost else _now(unit.fire_control, profile.fire_control, "+")
        yield "Sensors", "Destroyed" if unit.sensors_destroyed else _now(unit.sensors, profile.sensors, "+")
        yield "Communications", "Destroyed" if unit.comms_destroyed else _now(unit.comms, profile.comms, "+")
        if profile.crew_size > 1:
            yield "Crew", _now(unit.crew, profile.crew_size)
    for mode, speed in unit.speeds.items():
        yield f"{mode.label} MP", _now(speed, profile.speeds[mode])
    yield "Actions left", str(unit.actions)
    if unit.charges:
        yield "Charges", str(unit.charges)


def _changes(unit: Unit) -> Iterator[str]:
    if not unit.fighting:
        return
    for part, now in _body(unit):
        if _WAS in now or now == "Destroyed":
            yield f"{part} {now.partition(_WAS)[0].lower()}"
    for gun in unit.guns:
        if not gun.ready:
            yield f"{gun.name} {'empty' if gun.intact else 'lost'}"
        elif gun.penalty:
            yield f"{gun.name} at -{gun.penalty}"


def _now(value: object, built: object, spec: str = "") -> str:
    return format(value, spec) + (f"{_WAS}{built:{spec}})" if value != built else "")


def figures(unit: Unit) -> str:
    """The card in one line."""
    return " · ".join(f"{part} {now.partition(':')[0]}" for part, now in _body(unit) if part != "Actions left")
