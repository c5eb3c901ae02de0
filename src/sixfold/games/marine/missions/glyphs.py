"""Symbols for a mission's route, as SVG paths in a 100 by 100 box. Where shapes overlap they cut a hole."""

from sixfold.games.marine.draw.glyphs import SECTIONS
from sixfold.games.marine.tables.deck_plans import SectionKind
from sixfold.games.marine.tables.missions import Encounter, Hazard

DROP_ZONE, CRATES = SECTIONS[SectionKind.HANGAR], SECTIONS[SectionKind.CARGO]
BUILDING = "M8 90V40H30V14H70V40H92V90ZM42 90H58V64H42ZM38 24V34H62V24ZM16 50V60H32V50ZM68 50V60H84V50Z"
FLAG = "M20 6H28V94H20ZM32 10H88L74 31L88 52H32Z"
CIVILIAN = "M50 12A19 22 0 1 0 50 56A19 22 0 1 0 50 12ZM16 92Q16 64 40 61L50 76L60 61Q84 64 84 92Z"
_UNKNOWN = "M26 34Q26 8 51 8Q76 8 76 31Q76 44 64 51Q57 55 57 66H43Q42 48 54 41Q61 37 61 31Q61 21 51 21Q40 21 40 34Z"
_UNKNOWN += "M42 75H58V91H42Z"
_CLEAR = "M10 54L22 42L39 59L79 17L91 29L39 84Z"
_BURST = "M50 4L58 32L82 16L70 42L96 50L70 58L82 84L58 68L50 96L42 68L18 84L30 58L4 50L30 42L18 16L42 32Z"
_POD = "M50 22L62 8L66 24Q84 40 84 64Q84 92 50 92Q16 92 16 64Q16 40 34 24L38 8ZM50 38L38 34L50 56L62 34Z"
_SIGHTS = (
    "M50 12A38 38 0 1 0 50 88A38 38 0 1 0 50 12ZM50 21A29 29 0 1 0 50 79A29 29 0 1 0 50 21Z"
    "M47 26H53V47H74V53H53V74H47V53H26V47H47Z"
)


def for_encounter(met: Encounter | None) -> str:
    if met is None:
        return _UNKNOWN
    if met.fight:
        return _SIGHTS
    if met.hazard:
        return _POD if met.hazard is Hazard.PODS else _BURST
    return CIVILIAN if met.civilians else _CLEAR
