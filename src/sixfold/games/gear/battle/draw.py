"""A battle's picture: the counters, and for the active unit its reach, its arcs and what it can see."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

import msgspec

from sixfold.board.cell_sets import NO_CELLS, Cell, cells_in
from sixfold.board.hexes import Hex
from sixfold.engine.objectives.display import objective_card, objective_facts, objective_zones, role
from sixfold.engine.objectives.mission import Situation
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import REACH, Board, Card, Counter, Fact, Stance, Tone, Zone
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.communications import jamming
from sixfold.games.gear.battle.deployment import deployment_zone, entry_zone, waiting
from sixfold.games.gear.battle.objectives import situation
from sixfold.games.gear.battle.rounds import Rounds
from sixfold.games.gear.battle.set_up import BattleSetUp
from sixfold.games.gear.battle.sight import detection_limit, hex_obscurement
from sixfold.games.gear.battle.state import Activation, Battle, Phase, Piece
from sixfold.games.gear.battle.victory import points
from sixfold.games.gear.catalogue.weapons import Arc
from sixfold.games.gear.combat.cards import conditions, unit_card
from sixfold.games.gear.combat.glyphs import glyph_of
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.field.field import Field
from sixfold.games.gear.forces.profile import Post
from sixfold.games.gear.rulebook import Rulebook

_BAND_TONES = {SpeedBand.HALF: Tone.BEST, SpeedBand.COMBAT: Tone.GOOD, SpeedBand.TOP: Tone.GOOD}
_BADGES = {Post.COMMANDER: "★", Post.SECOND: "☆", None: ""}
_MOST_RANGE_FANS = 3


def draw_set_up(set_up: BattleSetUp, sight: DrawContext[Rulebook]) -> Board:
    """The picture before the rounds begin, and after they end."""
    if set_up.ended:
        set_up.ended.use_field(set_up.field())
        return draw_battle(set_up.ended, sight.viewer)
    if not set_up.rows:
        return Board(set_up.title, 100, 100)
    return Board(set_up.title, *(picture := set_up.field().picture).size, hexes=picture)


def draw_rounds(rounds: Rounds, sight: DrawContext[Rulebook]) -> Board:
    return draw_battle(rounds.battle, sight.viewer)


def draw_battle(battle: Battle, viewer: str = "") -> Board:
    picture, sides = battle.field.picture, list(battle.sides)
    active = battle.activation.piece if battle.activation else ""
    by_interest = sorted(battle.pieces.values(), key=lambda piece: (piece.id != active, not piece.unit.fighting))
    stage = f"round {battle.round} of {battle.last_round}" if battle.round else "set-up"
    now = situation(battle, battle.mission) if battle.mission else None
    cards = [_card(msgspec.json.encode(piece.unit), sides.index(piece.side)) for piece in by_interest]
    if now:
        cards.insert(bool(active), objective_card(now))
    return Board(
        f"{battle.title}, {stage}",
        *picture.size,
        counters=tuple(_with_role(now, each) if now else each for each in _counters(battle)),
        facts=(*_facts(battle), *(objective_facts(now, viewer) if now else ())),
        cards=tuple(cards),
        hexes=picture,
        zones=(*(objective_zones(now) if now else ()), *_zones(battle)),
    )


def _with_role(now: Situation, counter: Counter) -> Counter:
    asked = role(now, counter.id)
    return msgspec.structs.replace(counter, note=f"{counter.note}. {asked}") if asked else counter


@lru_cache(maxsize=1024)
def _card(saved: bytes, side: int) -> Card:
    """Cached by the unit's saved form, since few units change between one picture and the next."""
    return unit_card(msgspec.json.decode(saved, type=Unit), side)


def _facts(battle: Battle) -> Iterator[Fact]:
    if battle.round:
        yield Fact(f"{battle.phase.label}, at night" if battle.night else battle.phase.label)
    for name, side in battle.sides.items():
        command, parts = battle.commands[name], [] if battle.mission else [f"{points(battle, name):,} points"]
        parts.append(f"{command.points} CP" if command.led else "no leader")
        parts += [counted(len(side.strikes), "strike")] if side.strikes else []
        parts += [f"jammed at {ecm}"] if (ecm := jamming(battle, name)) else []
        yield Fact(f"{name}: {', '.join(parts)}" if battle.round else name)


def _counters(battle: Battle) -> Iterator[Counter]:
    stacks: dict[Cell, list[Piece]] = defaultdict(list)
    for piece in sorted(battle.pieces.values(), key=lambda piece: piece.unit.fighting):  # wrecks lie underneath
        if piece.cell:
            stacks[piece.cell].append(piece)
    for stack in stacks.values():
        wrecks = sum(not piece.unit.fighting for piece in stack)
        for index, piece in enumerate(stack):
            spot = (index - wrecks, len(stack) - wrecks) if piece.unit.fighting else (index, len(stack))
            yield _counter(battle, piece, *spot)


def _counter(battle: Battle, piece: Piece, index: int, sharing: int) -> Counter:
    unit, field = piece.unit, battle.field
    at, size = field.picture.spot(field.hexes[piece.cell], index, sharing)
    side, glyph = list(battle.sides).index(unit.side), glyph_of(unit.profile)
    if not unit.fighting:
        note = f"{unit.name}: {unit.fate.label}"
        return Counter(unit.id, at, side, "", glyph, size * 0.75, stance=Stance.DESTROYED, note=note)
    posture = {
        "Hull down": piece.hull_down,
        "Standby": piece.standby,
        "Jamming": piece.jamming,
        "Spotted": piece.id in battle.sides[battle.enemy(unit.side)].coordinates,
    }
    states = [*conditions(unit), *(words for words, applies in posture.items() if applies)]
    done = piece.activated and not (battle.activation and battle.activation.piece == unit.id)
    strength = counted(len(unit.troopers), "trooper") if unit.infantry else f"Armor {unit.armor}"
    about = [unit.group, strength, f"moved {unit.moved}", *states, *(["has acted"] if done else [])]
    return Counter(
        unit.id,
        at,
        side,
        unit.name,
        glyph,
        size,
        value=str(len(unit.troopers) or unit.armor),
        badge=_BADGES[unit.profile.post] + ("✓" if done else ""),
        status=next(iter(states), ""),
        facing=None if unit.infantry else field.grid.degrees(piece.facing),
        note=f"{unit.name}: {', '.join(about)}",
    )


def _zones(battle: Battle) -> Iterator[Zone]:
    field = battle.field
    if battle.phase is Phase.SET_UP and battle.round:
        for piece in waiting(battle)[:1]:
            hexes = tuple(field.hexes[cell] for cell in entry_zone(battle, piece))
            yield Zone(f"{piece.side} deploys", hexes, side=list(battle.sides).index(piece.side))
    elif battle.phase is Phase.SET_UP:
        for index, side in enumerate(battle.sides):
            yield Zone(
                f"{side} deploys", tuple(field.hexes[cell] for cell in deployment_zone(battle, side)), side=index
            )
    for cloud in battle.clouds:
        yield Zone("Smoke", tuple(field.hexes[cell] for cell in field.within(cloud, 1)))
    for piece in battle.on_map():
        if piece.unit.crew_out:
            yield Zone(f"The crew of {piece.name}", (field.hexes[piece.crew_at],), Tone.GOOD, filled=False)
    if battle.hazards:
        yield Zone("Under fire", tuple(field.hexes[hazard.cell] for hazard in battle.hazards), Tone.WORST)
    if battle.activation and (active := ActiveUnit(battle, battle.activation)).piece.cell:
        yield from _reach(active)
        yield from _ranges(active)
        seen = _visible(battle, active.piece, field.hexes)
        yield Zone("What it can see", seen, Tone.GOOD, shown=False, layer="Sight")


def field_of_fire(battle: Battle, piece: Piece) -> Zone:
    """The hexes that it can see, and that are in the range and arc of one of its weapons."""
    fans = _ranges(ActiveUnit(battle, Activation(piece.id, piece.unit.speed)))
    covered = {hex for fan in fans for hex in fan.hexes}
    hexes = _visible(battle, piece, [cell for cell, hex in battle.field.hexes.items() if hex in covered])
    return Zone(f"Where {piece.name} can fire", hexes, Tone.WORST)


def _reach(active: ActiveUnit) -> Iterator[Zone]:
    by_band, shaded = dict.fromkeys(_BAND_TONES, NO_CELLS), NO_CELLS
    for band, cells, *_ in active.reach():
        by_band[band] = by_band.get(band, NO_CELLS) | cells & ~shaded
        shaded |= cells
    for band, tone in _BAND_TONES.items():
        if by_band[band]:
            hexes = tuple([active.field.hexes[cell] for cell in cells_in(by_band[band])])
            yield Zone(band.label, hexes, tone, filled=band is not SpeedBand.TOP, layer=REACH)


def _ranges(active: ActiveUnit) -> Iterator[Zone]:
    """The end of each range band within a weapon's arc. The first weapon's are shown, and the others' on request."""
    piece, fans = active.piece, defaultdict[tuple[tuple[int, ...], Arc], dict[str, None]](dict)
    for gun in active.unit.guns:
        if gun.ready and not gun.weapon.physical:
            fans[gun.weapon.bands, Arc.TURRET if active.unit.infantry else gun.mount.arc][gun.name] = None
    for number, ((bands, arc), names) in enumerate(list(fans.items())[:_MOST_RANGE_FANS]):
        layer = f"{', '.join(names)} range"
        label = f"{layer} {'/'.join(map(str, bands))}"
        for hexes in _fan(active.field, piece.cell, piece.facing, arc, bands):
            yield Zone(label, hexes, Tone.WORST, filled=False, shown=not number, layer=layer)


@lru_cache(maxsize=32)
def _fan(field: Field, centre: Cell, facing: int, arc: Arc, bands: tuple[int, ...]) -> list[tuple[Hex, ...]]:
    sideways = arc in (Arc.LEFT, Arc.RIGHT)  # only these need the flank, which is slow to find
    covers, bearings, farthest = cache(arc.covers), field.bearings, bands[-1]
    in_arc = [
        (hex, bearing.distance)
        for cell, hex in field.hexes.items()
        if (bearing := bearings[cell - centre]).distance <= farthest
        and covers(bearing.ahead[facing], field.flank(centre, facing, cell) if sideways else None)
    ]
    return [tuple(hex for hex, distance in in_arc if distance <= end) for end in dict.fromkeys(bands)]


def _visible(battle: Battle, piece: Piece, cells: Iterable[Cell]) -> tuple[Hex, ...]:
    """Those of the cells in which it would detect a unit without active sensors."""
    by_day = detection_limit(battle, piece, piece.cell)
    return tuple(
        battle.field.hexes[cell]
        for cell in cells
        if (obscured := hex_obscurement(battle, piece, cell)) is not None
        and obscured <= (detection_limit(battle, piece, cell) if battle.night else by_day)
    )
