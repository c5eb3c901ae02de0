"""Where things are, and what the next campaign is about (pp. 4, 33-36, 65)."""

from sixfold.dice.rolls import D3, D6, chance, total
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Modifier
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.career.service import Conflict, Planet, Service
from sixfold.games.marine.model.terms import Gravity
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.tables.career import BigEvent, Empire

_SECTOR, _CLASS = Source("Sector", 33), Source("Planet Class", 33)
_ODD_GRAVITY = Source("Unusual gravity", 4, {True: "It is heavy or low", False: "It is normal"})
_HEAVY = Source("Which gravity", 4, {True: "Heavy", False: "Low"})
_WAR_WITH = Source("War with whom", 34)
_SWARM = Source("Outbreak", 65, {True: "Xenos", False: "Bugs"})
_CONTEST = Source("Control or Contest", 36)
_TRANSPORT = Source("Free Company transport", 61, {True: "Has ships of its own", False: "Has none"})
_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "IX")
_ALWAYS_CONTROLS = {"pdf": True, "militia": True, "rebels": False}


def roll_planet(ref: MarineReferee, ring: int, grade: int = 0) -> Planet:
    sector = ref.roll(D6, _SECTOR)
    grade = grade or ref.roll(D3, _CLASS)
    gravity = Gravity.NORMAL
    if grade == 2 and ref.roll(chance(1), _ODD_GRAVITY):  # R32
        gravity = Gravity.HEAVY if ref.roll(chance(3), _HEAVY) else Gravity.LOW
    return Planet(f"{ref.pick(ref.rulebook.career.planets)} {ref.pick(_NUMERALS)}", ring, sector, grade, gravity)


def roll_base(ref: MarineReferee, empire: Empire) -> Planet:
    return roll_planet(ref, ref.consult(ref.rulebook.career.base_ring[empire]))


def big_event(ref: MarineReferee, service: Service) -> Conflict:
    data, own = ref.rulebook.career, ref.rulebook.career.empires[service.empire]
    event = BigEvent.OUTBREAK if service.to_the_bugs else service.summons
    event = event or ref.consult(data.big_event_with_xenos if service.ways.xenos else data.big_event)
    rings, enemy, name = event.value, "pirates", ""
    if event is BigEvent.WAR:
        rival = own.at_war_with[ref.roll(D6, _WAR_WITH) - 1]
        rings, enemy, name = rival.value, data.empires[rival].troops, data.empires[rival].army
    elif event is BigEvent.UNREST:
        enemy = own.unrest
    elif event is BigEvent.OUTBREAK:
        enemy = "xenos" if not service.to_the_bugs and ref.roll(chance(3), _SWARM) else "bugs"
    service.summons, service.to_the_bugs = None, False
    planet = roll_planet(ref, ref.consult(data.event_ring[rings]))
    name = name or ref.rulebook.lists[enemy].name
    ref.say("{} at {}. The enemy: {}.", event, planet, name, weight=Weight.MAJOR)
    if enemy == "free-companies":
        ref.say("They came in {} ships.", "their own" if ref.roll(chance(3), _TRANSPORT) else "their employer's")
    enemy_controls = controls(ref, enemy, own.troops)
    ref.say("The {} {} the planet.", name, "hold" if enemy_controls else "are attacking")
    return Conflict(event, planet, enemy, name, enemy_controls)


def controls(ref: MarineReferee, troops: str, against: str) -> bool:
    """Whether the first list's faction controls the planet. The higher roll contests it."""
    if troops in _ALWAYS_CONTROLS:
        return _ALWAYS_CONTROLS[troops]
    while True:
        first, second = (_contest(ref, side) for side in (troops, against))
        if first != second:
            return first < second


def _contest(ref: MarineReferee, troops: str) -> int:
    faction = ref.rulebook.faction_of(troops)
    return ref.roll(total(1, faction.morale), _CONTEST, None, [Modifier(f"{faction.name} morale", faction.morale)])


def conquered(conflict: Conflict) -> bool | None:
    """Whether the player's side has won the planet or lost it; None while that is open (p. 36)."""
    needed = 4 - conflict.planet.grade
    return True if conflict.won >= needed else False if conflict.lost >= needed else None
