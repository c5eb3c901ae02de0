"""A space battle: ships ranked by Position, torpedoes between them, and the viewer's bridge below."""

from collections.abc import Iterator

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Card, Counter, Fact, Ground, Place, Stance, Tone, box
from sixfold.games.xd6.crews import glyphs
from sixfold.games.xd6.crews.craft import TURN_LIMIT
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.ships.table import spell_armor
from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.space.bridge import yet_to_act
from sixfold.games.xd6.space.starship import STATES, ShipFate, SpaceState, Starship, Station
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.terms import Skill

_WIDTH, _LANE, _SHIP, _BRIDGE, _LEAD = 900, 200, 116, 190, 110
_STANCES = {ShipFate.FIGHTING: Stance.READY, ShipFate.DESTROYED: Stance.DESTROYED, ShipFate.ESCAPED: Stance.GONE}
_SKILLS = {
    Station.CAPTAIN: Skill.SOCIAL,
    Station.ENGINEER: Skill.TECHNOLOGY,
    Station.SENSORS: Skill.TECHNOLOGY,
    Station.PILOT: Skill.VEHICLES,
    Station.GUNNER: Skill.COMBAT,
}


def draw_battle(battle: SpaceBattle, context: DrawContext) -> Board:
    sky, sides = battle.sky, battle.sides
    near = context.viewer if context.viewer in sides else sides[0]
    fleets = [[ship for ship in sky.ships if (ship.side == near) is own] for own in (True, False)]
    depth = max(*map(len, fleets), 2) * _LANE + 30
    best = max(ship.position for ship in sky.ships)
    ships = {}
    for left, fleet in zip((True, False), fleets, strict=True):
        for lane, ship in enumerate(fleet):
            forward = _LEAD - min(best - ship.position, 5) * _LEAD / 5 if ship.fighting and sky.turn else 0
            at = (
                130 + forward if left else _WIDTH - 130 - forward,
                depth / 2 + (lane - (len(fleet) - 1) / 2) * _LANE - 20,
            )
            ships[ship.id] = _ship_counter(sky, ship, at, sides.index(ship.side), left)
    counters = [*ships.values(), *_salvo_counters(sky, ships)]
    places = [Place("", box(4, 4, _WIDTH - 8, depth, 26), ground=Ground.BACKDROP), *_stars(depth)]
    crewed = [ship for ship in fleets[0] if not ship.npc_actions]
    bridge = next((ship for ship in crewed if sky.queue[:1] == [ship.id]), crewed[0] if crewed else None)
    if bridge:
        places.append(Place("", box(4, depth + 16, _WIDTH - 8, _BRIDGE, 26), ground=Ground.BACKDROP))
        counters += _station_counters(sky, bridge, depth + 92, sides.index(near))
    facts = [Fact(f"Turn {sky.turn} of {TURN_LIMIT + sky.free_turns}")] if sky.turn else []
    for ship in (*fleets[0], *fleets[1]):
        if ship.fighting and (edges := _status_words(sky, ship)):
            facts.append(Fact(f"{ship.name}: {', '.join(edges)}", Tone.EVEN))
    height = depth + 8 + (_BRIDGE + 12 if bridge else 0)
    cards = ship_cards(battle, context.viewer if context.viewer in sides else "")
    return Board(battle.title, _WIDTH, height, tuple(places), (), (), tuple(counters), tuple(facts), cards)


def ship_cards(battle: SpaceBattle, viewer: str = "") -> tuple[Card, ...]:
    """A viewer sees inside another side's ship only after a Scan."""
    cards = []
    for ship in sorted(battle.sky.ships, key=lambda ship: ship.side != viewer):
        rows = [
            ("Guns", f"{ship.guns}d6" + (f" of {ship.base_guns}d6" if ship.guns < ship.base_guns else "")),
            ("Armor", spell_armor(ship.armor)),
            ("Agility", f"{ship.handling(battle.sky.turn):+}"),
            *((system.label, _state(ship, system)) for system in System),
        ]
        if viewer in ("", ship.side) or ship.footing.scanned:
            rows += _inside(ship)
        title = f"{ship.name} ({ship.model})" + ("" if ship.fighting else f": {ship.fate.label}")
        cards.append(Card(title, ("Part", "State"), tuple(rows), battle.sides.index(ship.side)))
    return tuple(cards)


def _state(ship: Starship, system: System) -> str:
    state = ship.state(system)
    if system is System.HULL and state:
        return counted(ship.damage.open_hits(system), "Breach", "Breaches")
    return "Patched" if not state and ship.damage.patched.get(system) else f"{'✕' * state} {STATES[state]}".strip()


def _inside(ship: Starship) -> list[tuple[str, str]]:
    rows = [("Cargo", f"{ship.cargo}% intact" if ship.cargo else "None")]
    if ship.tubes:
        rows.append(("Torpedoes", f"{ship.torpedoes}, with {ship.tubes} tubes"))
    if ship.fittings:
        rows.append(("Fittings", ", ".join(ship.fittings)))
    if ship.npc_actions:
        rows.append(("NPC crew", f"{ship.npc_actions} actions at skill {ship.crew[0].skill(Skill.COMBAT)}"))
    else:
        rows += [(hand.name, f"{_posted(ship, hand)}: {hand.condition}") for hand in ship.crew]
        rows.append(("Hero Points", f"{sum(hand.hero_points for hand in ship.crew)} own, {ship.group.points} shared"))
    if ship.unnamed:
        rows.append(("Unnamed people", f"{ship.unnamed - ship.damage.casualties} of {ship.unnamed} fit"))
    if ship.passengers:
        rows.append(("Passengers", f"{ship.passengers - ship.damage.passengers_hurt} of {ship.passengers} fit"))
    return rows


def _posted(ship: Starship, hand: Person) -> str:
    return " and ".join(post.label for post, ids in ship.stations.items() if hand.id in ids) or "Passenger"


def _status_words(sky: SpaceState, ship: Starship) -> list[str]:
    footing = ship.footing
    present = {
        "attack vector": footing.vector,
        "overcharged": footing.overcharged,
        "braced": footing.braced,
        "redlined": footing.redlined,
        f"evading {footing.evasion}D": footing.evasion,
        f"jammed -{footing.jammed}D": footing.jammed,
        "under a lock": any(ship.id in foe.footing.locks for foe in sky.foes(ship)),
        "at the edge": footing.edge_turn >= max(sky.turn - 1, 1),
        "spinning up FTL": footing.ftl_turns,
        "shielded": ship.shield,
        "short-handed": ship.short_handed,
        "unsuited": ship.unsuited,
    }
    return [words for words, applies in present.items() if applies]


def _ship_counter(sky: SpaceState, ship: Starship, at: tuple[float, float], side: int, left: bool) -> Counter:
    hurt = [system.label for system in System if ship.state(system)]
    leads = ship.fighting and sky.turn and all(ship.position > foe.position for foe in sky.foes(ship))
    damage = hurt[0] if len(hurt) == 1 else f"{len(hurt)} systems hit" if hurt else ""
    return Counter(
        id=ship.id,
        at=at,
        side=side,
        name=ship.name,
        glyph=glyphs.ship_glyph(ship.complement, ship.base_guns),
        size=_SHIP,
        caption=f"{ship.guns}d6 · Armor {spell_armor(ship.armor)}",
        value=str(ship.position) if ship.fighting and sky.turn else "",
        badge="Leads" if leads else "",
        stance=_STANCES.get(ship.fate, Stance.DOWN),
        status=damage if ship.fighting else ship.fate.label,
        facing=(90 if left else 270) if ship.fighting else None,
        note=", ".join([ship.name, ship.model, f"Position {ship.position}", *(f"{name} hit" for name in hurt)]),
    )


def _salvo_counters(sky: SpaceState, ships: dict[str, Counter]) -> Iterator[Counter]:
    for number, salvo in enumerate(sky.salvos):
        source, target = ships[salvo.source], ships[salvo.target]
        flown = 0.66 if salvo.due <= sky.turn else 0.34
        x, y = (start + (end - start) * flown for start, end in zip(source.at, target.at, strict=True))
        note = f"{counted(salvo.count, 'torpedo', 'torpedoes')} for {target.name}, due at the end of turn {salvo.due}"
        at = x, y + (44 if source.side else -44)
        yield Counter(
            f"salvo-{number}",
            at,
            source.side,
            "",
            glyphs.TORPEDO,
            52,
            value=str(salvo.count),
            facing=source.facing,
            note=note,
        )


def _station_counters(sky: SpaceState, ship: Starship, y: float, side: int) -> Iterator[Counter]:
    due = yet_to_act(ship)[:1] if sky.queue[:1] == [ship.id] else []
    for index, station in enumerate(Station):
        posted = [hand for hand in ship.crew if hand.id in ship.stations.get(station, ())]
        hand = ship.first_at(station) or next(iter(posted), None)
        bonus = ship.footing.bonus.get(station, 0)
        acted = hand and hand.id in ship.footing.acted and sky.queue
        yield Counter(
            id=f"station-{station}",
            at=(_WIDTH / 2 + (index - 2) * 168, y),
            side=side if hand else None,
            name=hand.name if hand else station.label,
            glyph=glyphs.STATIONS[station],
            size=92,
            caption=station.label if hand else "Empty",
            value=str(hand.skill(_SKILLS[station])) if hand else "",
            badge="Now" if hand in due else f"+{bonus}D" if bonus else "",
            stance=Stance.GONE if not hand else Stance.DOWN if not hand.up else Stance.READY,
            status="Wounded" if hand and hand.wounds else "Done" if acted else "",
            note=f"{hand.name}, {_SKILLS[station].label} {hand.skill(_SKILLS[station])}" if hand else "",
        )


def _stars(depth: float) -> Iterator[Place]:
    """A fixed scatter, so that the sky does not flicker from one frame to the next."""
    for star in range(1, 46):
        x, y, size = 24 + star * star * 137 % (_WIDTH - 48), 24 + star * 211 % (depth - 44), 1 + star % 2
        yield Place("", ((x, y - size), (x + size, y), (x, y + size), (x - size, y)), ground=Ground.SOLID)
