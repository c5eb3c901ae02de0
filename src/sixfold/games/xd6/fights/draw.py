"""A fight as a ladder of range bands, with the viewer's own side at the bottom."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import (
    Board,
    Card,
    Counter,
    Effect,
    Fact,
    Ground,
    Overlay,
    Place,
    Stance,
    Stroke,
    Tone,
    box,
)
from sixfold.games.xd6.catalogue.vocabulary import Situation
from sixfold.games.xd6.fights import backdrops
from sixfold.games.xd6.fights.creature_glyphs import creature_glyph
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.fighters import Device, Fighter
from sixfold.games.xd6.fights.state import BANDS, FightState, Team, band_id, reach_of
from sixfold.games.xd6.generators.creatures import spell_skills
from sixfold.games.xd6.people.damage import HITS_TAKEN
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import Body, Profile, Tier
from sixfold.games.xd6.people.setting import Light
from sixfold.games.xd6.people.sheet import attack_summary

_ROW, _EMPTY, COUNTER, _GAP = 162, 52, 84, 5
_LEAST_CELL, _ROOMY_ROW = 124, 750  # a short row is spread out, to leave room for its names
_HEAD, _MARGIN, _ABREAST = 31, 10, 7
_LABEL_SCALE = 120
_SHOULDERS = "M14 92Q15 73 37 69L50 80L63 69Q85 73 86 92Z"
_HELMETED = "M50 8Q27 8 27 34V48Q30 66 50 66Q70 66 73 48V34Q73 8 50 8ZM33 30H67V40Q50 52 33 40Z" + _SHOULDERS
_GLYPHS = {
    Body.PERSON: "M50 11Q32 11 32 34Q32 64 50 64Q68 64 68 34Q68 11 50 11ZM37 30Q52 30 58 22L63 31V34H37Z" + _SHOULDERS,
    Body.ROBOT: "M47 4H53V18H76V62H24V18H47ZM32 30H44V42H32ZM56 30H68V42H56ZM36 50H64V55H36Z"
    "M14 32H21V48H14ZM79 32H86V48H79ZM20 92V74L28 67H72L80 74V92Z",
}
_STANCES = {Fate.DEAD: Stance.DESTROYED, Fate.DESTROYED: Stance.DESTROYED, Fate.FLED: Stance.GONE}
_HELMET_FROM = 8  # Protection


class Parked(NamedTuple):
    """A vehicle's place on the ladder, and its counter at any point."""

    band: int
    spot: int
    counter: Callable[[tuple[float, float]], Counter]


def draw_fight(fight: Fight, context: DrawContext, vehicles: Sequence[Parked] = ()) -> Board:
    battle = fight.battle
    everyone, flipped = battle.everyone, context.viewer == battle.teams[1].side
    bands = range(1, BANDS + 1) if flipped else range(BANDS, 0, -1)
    pieces: list[Parked | Fighter] = [*vehicles, *everyone]
    crowds = {band: sorted((each for each in pieces if each.band == band), key=lambda e: e.spot) for band in bands}
    abreast = min(max(*map(len, crowds.values()), 5), _ABREAST)
    cell = max(_ROOMY_ROW // abreast, _LEAST_CELL)
    width, top = abreast * cell + 2 * _MARGIN, backdrops.SKY_DEPTH + _MARGIN
    focus = battle.fighter(battle.turns[-1].who) if battle.turns else None
    places: list[Place] = []
    overlays: list[Overlay] = []
    counters: list[Counter] = []
    strips = []
    for band, crowd in crowds.items():
        rows = [crowd[start : start + abreast] for start in range(0, len(crowd), abreast)]
        depth = _HEAD + _ROW * len(rows) if rows else _EMPTY
        places.append(_band(battle, band, focus, top, width, depth))
        strips.append(backdrops.Strip(top, depth, band in battle.field.cover, min(len(crowd), abreast) * cell))
        for number, row in enumerate(rows):
            left, row_top = _MARGIN + (abreast - len(row)) * cell / 2, top + _HEAD + number * _ROW
            overlays += _close_range_frames(battle, row, left, row_top, cell)
            for column, each in enumerate(row):
                at = left + (column + 0.5) * cell, row_top + 58
                counters.append(each.counter(at) if isinstance(each, Parked) else fighter_counter(battle, each, at))
        top += depth + _GAP
    cards = tuple(roster_card(team, index) for index, team in enumerate(battle.teams))
    height, facts = top + _MARGIN - _GAP, tuple(_facts(fight))
    parts = tuple(places), (), tuple(overlays), tuple(counters), facts, cards
    picture = backdrops.backdrop(_setting(battle), battle.field.light is Light.DARK, width, height, tuple(strips))
    return Board(fight.title, width, height, *parts, orders=tuple(_suppressive_fire(everyone)), backdrop=picture)


def _setting(battle: FightState) -> str:
    """A fight does not say where it is, so one with wild animals in it is taken to be in the wilds."""
    if battle.field.zero_g or battle.field.water:
        return backdrops.VOID if battle.field.zero_g else backdrops.WATER
    wild = any(team.fighters and team.fighters[0].profile.body is Body.CREATURE for team in battle.teams)
    return backdrops.WILDS if wild else backdrops.TOWN


def _suppressive_fire(everyone: Sequence[Fighter]) -> Iterator[Effect]:
    for gunner in everyone:
        raked = [f for f in everyone if gunner.suppressing and f.spot == gunner.suppressing[0]]
        yield from (Effect(Stroke.AIM, target.id, gunner.id) for target in raked[:1])


def _band(battle: FightState, band: int, focus: Fighter | None, top: float, width: float, depth: float) -> Place:
    """One range band. Its label gives its range from the fighter whose turn it is."""
    field = battle.field
    smoky, covered = any(abs(band - centre) <= 1 for centre in battle.smoke), band in field.cover
    bare = Ground.DARK if field.light is Light.DARK else Ground.PLAIN
    ground = Ground.HAZARD if smoky else Ground.ROUGH if covered else bare
    distance = [reach_of(abs(band - focus.band)).label] if focus else []
    laid = {_device_name(f, d): 1 for f in battle.everyone for d in f.devices if d.band == band}
    label = " · ".join(
        [f"Band {band}", *distance, *(["cover"] if covered else []), *(["smoke"] if smoky else []), *laid]
    )
    return Place(band_id(band), box(_MARGIN, top, width - 2 * _MARGIN, depth, 8), label, ground, scale=_LABEL_SCALE)


def _close_range_frames(
    battle: FightState, row: Sequence[Fighter | Parked], left: float, top: float, cell: float
) -> Iterator[Overlay]:
    """A frame around those at Close range to each other, or under suppressive fire."""
    raked = {f.suppressing[0]: f for f in battle.everyone if f.suppressing}
    for spot, members in groupby(row, key=lambda fighter: fighter.spot):
        count = len(list(members))
        if count > 1 or spot in raked:
            side = battle.teams.index(battle.home(raked[spot])) if spot in raked else None
            yield Overlay(box(left + 2, top + 3, count * cell - 4, _ROW - 6, 12), side=side)
        left += count * cell


def conditions(fighter: Fighter) -> list[str]:
    """Words for the fighter's conditions, the most important first."""
    if not fighter.up:
        return [fighter.fate.label]
    flags = {
        "Ablaze": fighter.burning,
        **{state.value.replace("-", " ").capitalize(): True for state in fighter.states},
        "Suppressing": fighter.suppressing,
        "Holding": fighter.held,
        "Aloft": Situation.ALOFT in fighter.flags,
        "Aiming": Situation.AIMED in fighter.flags,
        "Enraged": Situation.ENRAGED in fighter.flags,
        fighter.running: fighter.running,
        "Repairing": fighter.mending,
        "No orders": fighter.profile.drone and not fighter.command,
        "Aboard": fighter.riding,
        "In cover": fighter.cover,
    }
    return [word for word, applies in flags.items() if applies]


def _health(fighter: Fighter) -> str:
    if fighter.tier in HITS_TAKEN:
        return counted(max(HITS_TAKEN[fighter.tier] - fighter.hits, 0), "hit")
    return f"{max(fighter.stamina, 0)}/{fighter.profile.stamina}"


def _glyph(profile: Profile) -> str:
    if profile.body is Body.CREATURE:
        return creature_glyph(profile.name, profile.calling)
    helmeted = profile.body is Body.PERSON and (profile.sealed or profile.armor >= _HELMET_FROM)
    return _HELMETED if helmeted else _GLYPHS[profile.body]


def fighter_counter(battle: FightState, fighter: Fighter, at: tuple[float, float]) -> Counter:
    profile, words = fighter.profile, conditions(fighter)
    standing = Stance.READY if fighter.able else Stance.HIDING if fighter.up else Stance.DOWN
    facts = (profile.calling, fighter.tier.label, _health(fighter), f"Protection {profile.armor}", *words)
    return Counter(
        id=fighter.id,
        at=at,
        side=int(fighter.side != battle.teams[0].side),
        name=fighter.name,
        glyph=_glyph(profile),
        size=COUNTER,
        caption=fighter.arm.name if fighter.arm else "",
        value=_health(fighter).partition("/")[0].partition(" ")[0] if fighter.up else "",
        badge=f"W{fighter.wounds}" if fighter.wounds and fighter.up else ("★" if fighter.tier is Tier.HERO else ""),
        stance=_STANCES.get(fighter.fate, standing),
        status=words[0] if words else "",
        note=f"{fighter.name}: {', '.join(facts)}",
    )


def _facts(fight: Fight) -> Iterator[Fact]:
    battle, field = fight.battle, fight.battle.field
    if battle.round or any(team.surprised for team in battle.teams):
        yield Fact(f"Round {battle.round}" if battle.round else "Free round")
    for team in battle.teams:
        pools = {"group Hero Points": team.group.points + team.group.rallied, "Tactics dice": team.group.plan}
        held = "".join(f", {name} {count}" for name, count in pools.items() if count)
        yield Fact(f"{team.name} {sum(f.up for f in team.fighters)} of {len(team.fighters)}{held}")
    hazards = {field.light.label: field.light is not Light.BRIGHT, "Zero-G": field.zero_g, "In water": field.water}
    yield from (Fact(name, Tone.BAD) for name, applies in hazards.items() if applies)


def roster_card(team: Team, side: int) -> Card:
    rows = (
        (
            fighter.name,
            fighter.tier.label + (f", {counted(fighter.hero_points, 'Hero Point')}" if fighter.hero_points else ""),
            spell_skills(fighter.profile.skills),
            _health(fighter) + (f", {counted(fighter.wounds, 'Wound')}" if fighter.wounds else ""),
            str(fighter.profile.armor),
            "; ".join(f"{arm.name} ({attack_summary(fighter, arm)})" for arm in fighter.profile.arms),
            fighter.prognosis.label if fighter.prognosis else ", ".join(conditions(fighter)),
        )
        for fighter in team.fighters
    )
    return Card(team.name, ("Name", "Tier", "Skills", "Stamina", "Armor", "Attacks", "State"), tuple(rows), side)


def _device_name(owner: Fighter, device: Device) -> str:
    return "sentry gun" if device.sentry else "missile" if owner.launcher(owner.profile.arms[device.index]) else "bomb"
