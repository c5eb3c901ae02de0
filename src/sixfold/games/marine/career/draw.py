"""A career between missions: the nine Rings, and the unit beside them."""

import math

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Counter, Fact, Ground, Place, Point, Stance, Tone, box
from sixfold.games.marine.career.campaign import Campaign
from sixfold.games.marine.career.career import Career
from sixfold.games.marine.career.dates import date
from sixfold.games.marine.career.service import CareerEnding, Planet, Service
from sixfold.games.marine.career.sheets import by_post, record_card, roster_card
from sixfold.games.marine.draw.glyphs import SECTIONS, portrait
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.tables.deck_plans import SectionKind

MAP_SIZE = 620
_HUB, _RING = 34, 30
_RINGS, _SECTORS = range(1, 10), range(1, 7)
_UNIT_WIDTH = 400
_LAST_STANCE: dict[CareerEnding | None, Stance] = {
    CareerEnding.KILLED: Stance.DESTROYED,
    CareerEnding.EXECUTED: Stance.DESTROYED,
    CareerEnding.MISSING: Stance.GONE,
}


def _at(ring: float, sector: float) -> Point:
    """Sector 1 is at the top, and they run clockwise."""
    radius, angle = _HUB + (ring - 0.5) * _RING, math.radians(60 * (sector - 1))
    return round(MAP_SIZE / 2 + radius * math.sin(angle), 1), round(MAP_SIZE / 2 - radius * math.cos(angle), 1)


def _cell(ring: int, sector: int) -> tuple[Point, ...]:
    sweep = [sector - 0.5 + step / 6 for step in range(7)]
    return (*(_at(ring + 0.5, along) for along in sweep), *(_at(ring - 0.5, along) for along in reversed(sweep)))


def _label(text: str, at: Point) -> Place:
    return Place("", box(at[0] - 11, at[1] - 11, 22, 22, 6), text, Ground.BACKDROP)


_CELLS = {(ring, sector): _cell(ring, sector) for ring in _RINGS for sector in _SECTORS}
_LABELS = tuple(_label(str(ring), _at(ring, 0.5)) for ring in _RINGS) + tuple(
    _label(f"S{sector}", _at(9, sector)) for sector in _SECTORS
)


def ring_map(service: Service | None, campaign: Campaign | None, rulebook: Rulebook) -> Board:
    """The faction's own Rings are lit, and so is the Sector that the unit is in."""
    owners = {name.lower().replace(" ", "-"): reach for name, reach in rulebook.career.ring_owners.items()}
    own = owners[service.empire].primary if service else ()
    here = (service.ring, service.sector) if service else None
    places = [
        Place("", outline, ground=Ground.GOAL if cell == here else Ground.PLAIN if cell[0] in own else Ground.BACKDROP)
        for cell, outline in sorted(_CELLS.items(), key=lambda item: item[0] == here)
    ]
    counters = []
    if service:
        counters.append(_marker("base", service.base, 0, SECTIONS[SectionKind.CREW], "Base", -0.25))
        if front := campaign.conflict if campaign else service.war:
            counters.append(_marker("front", front.planet, 1, SECTIONS[SectionKind.FIREPOWER], "Front", 0.25))
        note = f"The unit is in Ring {service.ring}, Sector {service.sector}"
        at = _at(service.ring, service.sector)
        counters.append(Counter("unit", at, None, "", SECTIONS[SectionKind.HANGAR], 30, note=note))
    return Board("The nine Rings", MAP_SIZE, MAP_SIZE, (*places, *_LABELS), counters=tuple(counters))


def _marker(id: str, planet: Planet, side: int, glyph: str, role: str, aside: float) -> Counter:
    at = _at(planet.ring, planet.sector + aside * min(1.8, 5 / planet.ring))
    return Counter(id, at, side, "", glyph, 36, note=f"{role}: {planet.label}")


def draw_career(career: Career, sight: DrawContext[Rulebook]) -> Board:
    return _draw(career.service, None, sight)


def draw_campaign(campaign: Campaign, sight: DrawContext[Rulebook]) -> Board:
    return _draw(campaign.service, campaign, sight)


def _draw(service: Service | None, campaign: Campaign | None, sight: DrawContext[Rulebook]) -> Board:
    rings = ring_map(service, campaign, sight.rulebook)
    if service is None:
        return rings
    facts = [Fact(date(service.month)), Fact(f"Rep {service.star.figure.rep}"), Fact(f"Fame {service.fame}")]
    if campaign:
        facts.append(Fact(f"{campaign.conflict.event.label} at {campaign.conflict.planet.name}"))
        facts += [
            Fact(f"Our morale {campaign.own_morale}", Tone.GOOD),
            Fact(f"Theirs {campaign.enemy_morale}", Tone.BAD),
        ]
    elif not service.ending:
        facts.append(Fact(f"Base: {service.base.name}"))
    else:
        facts.append(Fact(service.ending.label))
    if sight.above:  # a mission has the main board, so this one is its inset
        return Board(service.star.title, MAP_SIZE, MAP_SIZE, rings.places, counters=rings.counters, facts=tuple(facts))
    cards = record_card(service, sight.rulebook), roster_card(service)
    counters = (*rings.counters, *_unit(service))
    return Board(
        service.star.title, MAP_SIZE + _UNIT_WIDTH, MAP_SIZE, rings.places, (), (), counters, tuple(facts), cards
    )


def _unit(service: Service) -> list[Counter]:
    """A squad stands two abreast. A platoon has a column for each of its units."""
    soldiers = by_post(service)
    width, height = (
        (_UNIT_WIDTH / (1 + len(service.squads())), MAP_SIZE / 6) if service.officer else (170, MAP_SIZE / 3)
    )
    size, left = height * 0.55, MAP_SIZE + (0 if service.officer else 30)
    counters = []
    for index, soldier in enumerate(soldiers):
        figure, (row, column) = soldier.figure, divmod(index, 2)
        if service.officer:
            row, column = sum(other.unit == soldier.unit for other in soldiers[:index]), soldier.unit
        counters.append(
            Counter(
                id=figure.id,
                at=(left + (column + 0.5) * width, row * height + size * 0.5 + height * 0.1),
                side=0,
                name=figure.name,
                glyph=portrait(figure),
                size=size,
                caption=f"{figure.armor.value.title()} · {figure.arms}",
                value=str(figure.rep),
                badge=("★ " if figure.star else "") + figure.rank.spellings[-1],
                stance=_LAST_STANCE.get(service.ending, Stance.READY) if figure.star else Stance.READY,
                note=", ".join([soldier.title, *(attribute.label for attribute in figure.attributes)]),
            )
        )
    return counters
