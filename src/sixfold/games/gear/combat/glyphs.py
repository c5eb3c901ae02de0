"""Silhouettes for counters, as SVG paths in a 100 by 100 box. Overlapping shapes cut holes."""

from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.units import Role
from sixfold.games.gear.forces.profile import Profile

_LEGS = "M36 60H48L45 78L47 96H26L33 86L32 76ZM52 60H64L68 76L67 86L74 96H53L55 78Z"
_THICK_LEGS = "M28 66H48L45 96H14L22 86ZM52 66H72L78 86L86 96H55Z"
_TROOPER = f"M33 29H67L62 58H38ZM17 27H31V42L27 62H18ZM69 27H82V45H100V52H84V60H69Z{_LEGS}"
_COMMAND = (  # a wide skirt, since figures cover the top corners of a counter
    "M33 29H67L62 58H38ZM4 29H31L27 44L24 58H14V44ZM96 29H69L73 44L76 58H86V44Z"
    f"M35 58L29 84L4 86ZM65 58L71 84L96 86Z{_LEGS}"
)
_HEAVY_TROOPER = (  # a rocket pod and a shield
    "M33 29H67L62 58H38ZM2 2H30V26H2ZM6 7h8v6h-8ZM18 7h8v6h-8ZM6 16h8v6h-8ZM18 16h8v6h-8Z"
    f"M4 30H30V60L17 74L4 60ZM69 25H86V42H100V54H69Z{_LEGS}"
)
_FIRE_SUPPORT = (  # two raised tubes
    f"M24 38H76L70 64H30ZM4 38H22V70H6ZM78 38H96L94 70H78ZM15 36L2 6L15 0L30 36ZM85 36L98 6L85 0L70 36Z{_THICK_LEGS}"
)
_ASSAULT = (
    "M28 30H72L68 64H32ZM0 20L10 10H29V27L26 30V42H0ZM100 20L90 10H71V27L74 30V42H100Z"
    f"M4 44H22V76H4ZM78 44H96V76H78Z{_THICK_LEGS}"
)
_SCOUT = (  # at a run
    "M44 27H70L58 52H42ZM71 30L78 38H98V44H73L67 39ZM42 27L24 34L18 48L25 50L30 40L41 36Z"
    "M52 54H59L76 68L70 88L82 94H60L64 72L50 62ZM42 54H49L44 76H20L10 86V68H34Z"
)
_LIGHT_SCOUT = (  # sits on a wheel
    "M30 42H66L60 66H30ZM68 46H94V53H68Z"
    "M26 68a14 14 0 1 0 .1 0ZM26 77a5 5 0 1 0 .1 0ZM42 68H62L78 78V88L90 96H66V84L42 78Z"
)
_DISH = "M0 8L24 0Q32 24 10 28Q0 22 0 8ZM18 26L22 22L30 31L26 34Z"  # on a scout's back
_QUADRUPED = (
    "M20 34H74L88 46V58H20ZM68 41H76L81 48H68ZM26 10H46V32H26ZM50 16H70V32H50Z"
    "M20 60H32L16 74L14 96H2L4 68ZM36 60H46L40 78L42 96H30L28 76Z"
    "M56 60H66L74 76L72 96H60L62 78ZM70 60H84L98 68L99 96H88L86 74Z"
)
_STRIDER = (
    "M8 27H66L82 36V50H8ZM58 33H68L74 40H58ZM84 38H100V46H84ZM4 9H28V25H4Z"
    "M18 52H40L22 70L32 88L42 96H8L14 88L4 70ZM54 52H76L64 70L76 88L90 96H54L58 88L46 70Z"
)
_INFANTRY = "".join(
    f"M{x} {y}a7 7 0 1 0 .1 0ZM{x - 10} {y + 16}h20l3 22h-6v26h-5l-2-20l-2 20h-5v-26h-6Z"
    for x, y in ((18, 28), (50, 10), (82, 28))
)
_GLYPHS = {
    Role.TROOPER: _TROOPER,
    Role.COMMAND: _COMMAND,
    Role.HEAVY_TROOPER: _HEAVY_TROOPER,
    Role.SPECIALIST: _SCOUT,
    Role.STRIDER: _STRIDER,
}
_LARGE = {Role.SPECIALIST: _FIRE_SUPPORT, Role.COMMAND: _ASSAULT}
_USUAL_SIZE = 6

# A body tells the class, and a head the chassis. Each head is drawn from the middle of its neck.
_BOX = "m-11 0v-20h22v20zm4-13h14v6h-14z"
_DOME = "m-15 0a15 21 0 0 1 30 0zm9-11h12v6h-12z"
_SPIKE = "m-14 0l14-27l14 27zm10-10h8v5h-8z"
_EARS = "m-12 0l-3-26l11 10h8l11-10l-3 26zm5-11h14v5h-14z"
_HOOD = "m-6 0q-24-24 6-25q30 1 6 25zm-1-18h14v6h-14z"
_HORNS = "m-9 0v-10l-10-5v-12l13 11h12l13-11v12l-10 5v10zm4-10h10v5h-10z"
_MAST = "m-13 0v-11h10v-9h-10v-6h26v6h-10v9h10v11z"
_HEADS = {
    _DOME: ("Jager", "Jager Command", "Iguana", "Chatterbox"),
    _SPIKE: ("Warrior", "Chieftain", "Warrior IV", "Crusader IV"),
    _EARS: ("Cheetah", "White Cat", "Jaguar", "Wild Ferret"),
    _HOOD: ("Black Mamba", "Spitting Cobra", "King Cobra"),
    _HORNS: ("Headhunter", "Kodiak", "Mammoth"),
    _MAST: ("Chieftain IV", "Type 6-16", "Type 2-07", "MOAB"),
}
_HEAD_OF = {chassis: head for head, names in _HEADS.items() for chassis in names}
_NECKS = {_FIRE_SUPPORT: "50 36", _ASSAULT: "50 28", _SCOUT: "58 26", _LIGHT_SCOUT: "52 40", _STRIDER: "52 26"}


def glyph_of(profile: Profile) -> str:
    if profile.role is Role.INFANTRY:
        return _INFANTRY
    if profile.role is Role.STRIDER and len(profile.speeds) > 1:  # it also rolls on wheels
        return _QUADRUPED
    body = _body(profile)
    head = f"M{_NECKS.get(body, '50 27')}{_HEAD_OF.get(profile.chassis, _BOX)}"
    return body + head + _DISH * (profile.role is Role.SPECIALIST and profile.has(Perk.SATELLITE_UPLINK))


def _body(profile: Profile) -> str:
    if profile.size > _USUAL_SIZE and profile.role in _LARGE:
        return _LARGE[profile.role]
    return _LIGHT_SCOUT if profile.size < _USUAL_SIZE and profile.role is Role.SPECIALIST else _GLYPHS[profile.role]
