"""The street and the bar, as flat shapes behind the counters."""

from math import cos, sin, tau

from sixfold.engine.view.drawing import Ground, Overlay, Place, Point, box

WIDTH, HEIGHT = 900, 690
DOOR = "M22 8H78V88H90V94H10V88H22ZM30 16V88H70V16ZM36 22H64V88H36ZM56 52H61V60H56Z"
CIVILIAN_MAN = (
    "M50 10Q31 10 31 33L36 33Q38 24 46 24Q56 28 64 24L69 33Q69 10 50 10Z"
    "M34 36L40 29Q54 33 62 29L66 36Q67 65 50 65Q33 65 34 36Z"
    "M14 92Q15 73 37 69L46 92ZM86 92Q85 73 63 69L54 92ZM46 70H54L52 76L53 82L50 90L47 82L48 76Z"
)
CIVILIAN_WOMAN = (
    "M50 8Q26 8 26 36L24 64H38Q30 50 34 36Q50 33 57 22Q60 32 66 36Q70 50 62 64H76L74 36Q74 8 50 8Z"
    "M37 39Q50 36 56 29Q59 36 63 39Q65 64 50 65Q35 64 37 39ZM20 92Q22 74 39 70L50 84L61 70Q78 74 80 92Z"
)
CRIMINAL = (
    "M34 26L38 9L50 13L62 9L66 26L84 29V34H16V29ZM33 38H67Q68 66 50 66Q32 66 33 38ZM37 42H48V48H39ZM63 42H52V48H61Z"
    "M12 92L16 74L28 58L47 78V92ZM88 92L84 74L72 58L53 78V92Z"
)


def _shape(outline: tuple[Point, ...], ground: Ground) -> Place:
    return Place("", outline, ground=ground)


def _oval(x: float, y: float, across: float, down: float) -> tuple[Point, ...]:
    return tuple((x + across * cos(tau * n / 32), y + down * sin(tau * n / 32)) for n in range(32))


def _bottle(x: float, foot: float, height: float) -> tuple[Point, ...]:
    half = ((3, -height), (3, 12 - height), (9, 20 - height), (9, 0))
    return tuple((x + dx, foot + dy) for dx, dy in (*half, *((-dx, dy) for dx, dy in reversed(half))))


def _card(x: float, y: float, lean: float) -> tuple[Point, ...]:
    corners = box(-13, -19, 26, 38, 3)
    return tuple((x + dx * cos(lean) - dy * sin(lean), y + dx * sin(lean) + dy * cos(lean)) for dx, dy in corners)


def _building(left: int, top: int, width: int) -> list[Place]:
    windows = [(x, y) for y in range(top + 16, 110, 36) for x in range(left + 17, left + width - 30, 38)]
    return [
        _shape(box(left, top, width, 150 - top), Ground.SOLID),
        *(_shape(box(x, y, 20, 20), Ground.DARK if (x + 2 * y) % 3 else Ground.GOAL) for x, y in windows),
    ]


_DRINKS = (Ground.GOAL, Ground.HAZARD, Ground.PLAIN)
STREET = (
    *_building(24, 44, 130),
    *_building(154, 20, 92),
    *_building(654, 56, 92),
    *_building(746, 24, 130),
    _shape(box(246, 30, 408, 120), Ground.SOLID),
    _shape(box(420, 92, 60, 58), Ground.GOAL),
    *(_shape(box(x, 98, 120, 32, 6), Ground.HAZARD) for x in (274, 506)),
    _shape(box(14, 150, WIDTH - 28, 22), Ground.PLAIN),
    *(_shape(box(x, 416, 56, 8), Ground.PLAIN) for x in range(38, WIDTH - 60, 96)),
)
BAR = (
    *(_shape(_bottle(x, 138, 40 + x % 3 * 7), _DRINKS[x // 31 % 3]) for x in range(52, 420, 31)),
    _shape(box(26, 138, 414, 44, 12), Ground.SOLID),
    _shape(_oval(668, 318, 190, 72), Ground.SOLID),
    _shape(_oval(668, 318, 172, 56), Ground.HAZARD),
    *(_shape(_card(640 + 22 * n, 316 + 3 * abs(n - 1), 0.3 * (n - 1)), Ground.PLAIN) for n in range(3)),
    *(
        _shape(_oval(x, y, 10, 10), Ground.GOAL)
        for x, y in ((560, 312), (577, 326), (752, 322), (768, 308), (774, 329))
    ),
)


def floor(height: float) -> Place:
    return _shape(box(4, 4, WIDTH - 8, height - 8, 26), Ground.BACKDROP)


def sign(name: str, in_street: bool) -> Overlay:
    """The bar's name in lights, over the door or over the bottles."""
    width = min(14 * len(name) + 26, 400)
    return Overlay(box((450 if in_street else 233) - width / 2, 42 if in_street else 28, width, 36, 8), name)
