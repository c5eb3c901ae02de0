"""A chase: the route along the top, the vehicles on the road, and the viewer's crew below."""

from collections.abc import Iterator

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Card, Counter, Fact, Ground, Place, Stance, Tone, box
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.machines import Going
from sixfold.games.xd6.crews import glyphs
from sixfold.games.xd6.people.setting import Light, through_smoke
from sixfold.games.xd6.people.sheet import attack_summary
from sixfold.games.xd6.tables.craft import Harm
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.driving import WIDEST
from sixfold.games.xd6.vehicles.glyphs import vehicle_glyph
from sixfold.games.xd6.vehicles.guns import Mount
from sixfold.games.xd6.vehicles.state import PARTS, ChaseState, CrewedVehicle, VehicleFate
from sixfold.games.xd6.vehicles.turns import yet_to_act

_WIDTH, _ROUTE, _LANE, _CREW, _SHOWN, _SEATS = 900, 180, 190, 180, 5, 6
_ROUTE_LABELS = 125
_STANCES = {
    VehicleFate.RUNNING: Stance.READY,
    VehicleFate.DESTROYED: Stance.DESTROYED,
    VehicleFate.ESCAPED: Stance.READY,
}


def draw_chase(chase: Chase, context: DrawContext) -> Board:
    road, sides = chase.road, chase.road.sides
    lanes = len(road.rides) if road.bands else max(2, *(sum(r.side == side for r in road.rides) for side in sides))
    top, depth = _ROUTE + 16, lanes * _LANE + 10
    places = [*_route(road), *_surface(road, top, depth)]
    counters = [vehicle_counter(road, ride, _spot(road, ride, top, depth)) for ride in road.rides]
    ours = [ride for ride in road.rides if ride.side == (context.viewer if context.viewer in sides else sides[0])]
    shown = next((ride for ride in ours if road.queue[:1] == [ride.id]), ours[0])
    places.append(Place("", box(4, top + depth + 12, _WIDTH - 8, _CREW, 26), ground=Ground.BACKDROP))
    counters += _crew(road, shown, top + depth + 84)
    facts = [Fact(f"Turn {road.turn} of {road.turns}")] if road.turn else []
    if road.light is not Light.BRIGHT:
        facts.append(Fact(road.light.label, Tone.EVEN))
    for ride in (ride for ride in road.rides if ride.running):
        if troubles := _troubles(road, ride):
            facts.append(Fact(f"{ride.name}: {', '.join(troubles)}", Tone.EVEN))
    height = top + depth + _CREW + 16
    return Board(chase.title, _WIDTH, height, tuple(places), (), (), tuple(counters), tuple(facts), vehicle_cards(road))


def vehicle_cards(road: ChaseState) -> tuple[Card, ...]:
    cards = []
    for ride in road.rides:
        rows = [
            ("Armor", f"{ride.armor[0]}/{ride.armor[1]}"),
            ("Agility and Force", f"{ride.agility:+}, {ride.force:+}"),
            *([("Speed", f"{ride.speed >> ride.slowed_by(road.stretch.going)} km/h")] if ride.speed else []),
            *((name, _state(ride, part)) for part, name in PARTS.items()),
            *((mount.arm.name, f"{_state(ride, mount.id)}; {_load(mount)}") for mount in ride.mounts),
            ("Cargo", f"{ride.cargo}% intact" if ride.cargo else "None"),
        ]
        if ride.afoot:
            rows = []
        for hand in ride.crew:
            arms = (f"{arm.name} ({attack_summary(hand, arm)})" for arm in hand.profile.arms if not arm.unarmed)
            rows.append((hand.name, "; ".join([f"{hand.condition}, Stamina {hand.stamina}", *arms])))
        rows.append(("Hero Points", f"{sum(hand.hero_points for hand in ride.crew)} own, {ride.group.points} shared"))
        if ride.bill:
            rows.append(("Parts used", credits(ride.bill)))
        title = f"{ride.name} ({ride.model})" + ("" if ride.running else f": {ride.fate.label}")
        cards.append(Card(title, ("Part", "State"), tuple(rows), road.sides.index(ride.side)))
    return tuple(cards)


def _load(mount: Mount) -> str:
    return (f"AV {mount.arm.av}, " if mount.arm.av else "") + f"{mount.loaded} loaded"


def _state(ride: CrewedVehicle, part: str) -> str:
    hits = ride.hits.get(part, 0)
    words = ("Working", "✕ Breached" if part == Harm.BREACH else "✕ Damaged", "✕✕ Wrecked")[hits]
    return words + (", patched" if part in ride.patches else "")


def _troubles(road: ChaseState, ride: CrewedVehicle) -> list[str]:
    present = {
        "on fire": ride.flames,
        f"sinks in {ride.sinking}": ride.sinking,
        "out of control": ride.doings.skidding,
        "immobile": not ride.mobile,
        "boarded": road.clinging_to(ride),
        "cannot be fired on": ride.edge.evades,
        "holds Position": ride.edge.over and not road.bands,
        "slowed": ride.shaken,
        "in smoke": through_smoke(road.smoke, ride.band),
    }
    return [words for words, applies in present.items() if applies]


def _route(road: ChaseState) -> Iterator[Place]:
    first = max(min(road.turn - 1, road.turns - _SHOWN + 1), 1)
    turns = range(first, min(first + _SHOWN, road.turns + 1))
    width = (_WIDTH - 2) / len(turns)
    for index, turn in enumerate(turns):
        stretch = road.stretch_at(turn)
        notes = {
            f"{stretch.obstacle} {f'{stretch.av}d6' if stretch.av else '(light)'}": True,
            "boggy": stretch.boggy,
            stretch.going.label.lower(): stretch.going is not Going.GOOD,
            "perilous": stretch.perilous,
            "strange air": stretch.strange_air,
        }
        ground = Ground.GOAL if turn == road.turn else Ground.BACKDROP if turn < road.turn else Ground.PLAIN
        outline, marks = box(4 + index * width, 4, width - 6, _ROUTE, 14), tuple(n for n, so in notes.items() if so)
        glyph = "M10 20H45L80 50L45 80H10L45 50Z" if turn == road.turn else ""
        title = f"{turn}. {stretch.name}"
        yield Place(f"stretch-{turn}", outline, title, ground, marks, glyph, scale=_ROUTE_LABELS)


def _surface(road: ChaseState, top: float, depth: float) -> Iterator[Place]:
    if road.bands:
        width = (_WIDTH - 4) / (WIDEST + 1)
        yield from (
            Place("", box(4 + n * width, top, width - 4, depth), ground=Ground.BACKDROP) for n in range(WIDEST + 1)
        )
        return
    yield Place("", box(4, top, _WIDTH - 8, depth, 10), ground=Ground.BACKDROP)
    for y in (top + 8, top + depth - 11):
        yield Place("", box(16, y, _WIDTH - 32, 3), ground=Ground.SOLID)
    for x in range(40, _WIDTH - 60, 96):
        yield Place("", box(x, top + depth / 2 - 2, 48, 4), ground=Ground.SOLID)


def _spot(road: ChaseState, ride: CrewedVehicle, top: float, depth: float) -> tuple[float, float]:
    """Where to draw a vehicle. In a chase the quarry is on the right, and a better Position draws it farther ahead."""
    if road.bands:
        bands = [each.band for each in road.rides if each.running] or [ride.band]
        column = min(max(ride.band - min(bands) + (WIDEST - max(bands) + min(bands)) // 2, 0), WIDEST)
        return (column + 0.5) * _WIDTH / (WIDEST + 1), top + 78 + road.rides.index(ride) * _LANE
    fellows = [each.id for each in road.rides if each.side == ride.side]
    y = top + depth / 2 - 18 + (fellows.index(ride.id) - (len(fellows) - 1) / 2) * _LANE
    leads = [road.lead(ride, foe) for foe in road.foes(ride)] if road.turn and ride.running else []
    lead = max(min(*leads, 4), -4) if leads else 4 if ride.fate is VehicleFate.ESCAPED else 0 if ride.running else -4
    return (690 + 24 * lead if ride.side == (road.quarry or road.sides[0]) else 290 + 44 * lead), y


def vehicle_counter(road: ChaseState, ride: CrewedVehicle, at: tuple[float, float]) -> Counter:
    hit = [ride.part_name(part) for part in ride.hits if ride.state(part)]
    damage = "On fire" if ride.flames else hit[0] if len(hit) == 1 else f"{len(hit)} parts hit" if hit else ""
    racing = bool(ride.running and road.turn and not road.bands)
    leads = racing and road.foes(ride) and all(road.has_position(ride, foe) for foe in road.foes(ride))
    figures = f"Armor {ride.armor[0]}/{ride.armor[1]}" + ("" if road.bands else f" · Force {ride.force:+}")
    about = [*([] if ride.model == ride.name else [ride.model]), *(f"{name} hit" for name in hit)]
    return Counter(
        id=ride.id,
        at=at,
        side=road.sides.index(ride.side),
        name=ride.name,
        glyph=vehicle_glyph(ride),
        size=96,
        caption=ride.model if ride.afoot else figures,
        value=str(ride.position) if racing else "",
        badge="Leads" if leads else "",
        stance=_STANCES.get(ride.fate, Stance.DOWN),
        status=damage if ride.running else ride.fate.label,
        facing=90 if racing else None,
        note=f"{ride.name}: {', '.join(about)}" if about else ride.name,
    )


def _crew(road: ChaseState, ride: CrewedVehicle, y: float) -> Iterator[Counter]:
    due = yet_to_act(road, ride)[:1] if road.queue[:1] == [ride.id] else []
    hands = ride.crew if len(ride.crew) <= _SEATS else [*due, *(h for h in ride.crew if h not in due)][:_SEATS]
    for index, hand in enumerate(hands):
        driving, away = hand is ride.driver, ride.away.get(hand.id)
        skill = Skill.PHYSICAL if ride.afoot else Skill.VEHICLES if driving else Skill.COMBAT
        wounds = hand.condition[:14] if hand.wounds else ""
        yield Counter(
            id=hand.id,
            at=(_WIDTH / 2 + (index - (len(hands) - 1) / 2) * min(190, (_WIDTH - 20) / len(hands)), y),
            side=road.sides.index(ride.side),
            name=hand.name,
            glyph=glyphs.STATIONS["pilot" if driving else "gunner"],
            size=86,
            caption=f"{skill.label} {hand.skill(skill)}",
            value=str(hand.stamina),
            badge="Now" if hand in due else "",
            stance=Stance.DOWN if not hand.up else Stance.GONE if away == "" else Stance.READY,
            status="Boarding" if away else "Left behind" if away == "" else wounds,
            note=f"{hand.name}: {hand.condition}, Stamina {hand.stamina}",
        )
