"""An ordeal: its hazards in a row, and the party below."""

from collections.abc import Iterator

from msgspec.structs import replace

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Card, Counter, Fact, Ground, Place, Tone, box
from sixfold.games.xd6.fights.draw import fighter_counter, roster_card
from sixfold.games.xd6.hazards.ordeal import Ordeal
from sixfold.games.xd6.hazards.perils import Danger
from sixfold.games.xd6.people.clock import spell_time

_WIDTH, _TILE, _ROW, _ABREAST = 760, 124, 190, 4
_GLYPHS = {
    Danger.FATIGUE: "M8 30H82V70H8ZM16 38V62H74V38ZM20 42H32V58H20ZM84 42H92V58H84Z",
    Danger.TOIL: "M24 8H56V52L88 66Q94 70 92 80H24ZM24 84H92V92H24Z",
    Danger.SLEEPLESSNESS: "M4 50Q50 0 96 50Q50 100 4 50ZM34 50A16 16 0 1 0 66 50A16 16 0 1 0 34 50Z",
    Danger.PATHOGEN: "M38 8H62V14H58V38L86 86Q88 92 80 92H20Q12 92 14 86L42 38V14H38ZM36 64H64L74 84H26Z",
    Danger.TEMPERATURE: "M42 14A8 8 0 0 1 58 14V58A19 19 0 1 1 42 58ZM47 16V44H53V16ZM64 18H78V24H64ZM64 34H78V40H64Z",
    Danger.FALL: "M42 6H58V44H76L50 76L24 44H42ZM10 84H90V92H10Z",
    Danger.FIRE: "M50 4Q54 28 72 42Q92 76 58 94Q70 74 50 58Q32 76 42 94Q8 78 26 44Q30 54 36 54Q32 26 50 4Z",
    Danger.RADIATION: "M43 50A7 7 0 1 0 57 50A7 7 0 1 0 43 50ZM38 50H6A44 44 0 0 1 28 12L44 40Z"
    "M62 50H94A44 44 0 0 0 72 12L56 40ZM44 60L28 88A44 44 0 0 0 72 88L56 60Z",
    Danger.HUNGER: "M8 44H92Q90 72 66 80V88H34V80Q10 72 8 44Z",
    Danger.THIRST: "M50 6Q80 46 80 64A30 30 0 0 1 20 64Q20 46 50 6Z",
    Danger.SUFFOCATION: "M36 6H64V13H55V20Q72 24 72 40V94H28V40Q28 24 45 20V13H36ZM35 50V60H65V50Z",
    Danger.VACUUM: "M50 4L58 42L96 50L58 58L50 96L42 58L4 50L42 42Z",
    Danger.REST: "M56 8A42 42 0 1 0 92 62A34 34 0 0 1 56 8Z",
}


def draw_ordeal(ordeal: Ordeal, context: DrawContext) -> Board:
    tiles = list(_tiles(ordeal))
    top = -(-len(tiles) // _ABREAST) * (_TILE + 6) + 12
    people = list(_people(ordeal, top))
    depth = -(-len(people) // _ABREAST) * _ROW + 20
    places = (*tiles, Place("", box(4, top, _WIDTH - 8, depth, 22), ground=Ground.BACKDROP))
    facts = [Fact(f"Group Hero Points {ordeal.team.group.points}")]
    if ordeal.queue and (peril := ordeal.perils[ordeal.at]).lasts and ordeal.ready:
        left = peril.rounds - ordeal.cases[ordeal.queue[0]].clock
        facts += [Fact(f"{spell_time(left)} to go", Tone.BAD)] if left > 0 else []
    return Board(ordeal.title, _WIDTH, top + depth + 4, places, (), (), tuple(people), tuple(facts), cards(ordeal))


def cards(ordeal: Ordeal) -> tuple[Card, ...]:
    rows = tuple((p.title, p.hazard.label, p.summary, ", ".join(p.who) or "Everyone") for p in ordeal.perils)
    return roster_card(ordeal.team, 0), Card("Hazards", ("Name", "Hazard", "Settings", "Who"), rows)


def _tiles(ordeal: Ordeal) -> Iterator[Place]:
    width = (_WIDTH - 2) / min(len(ordeal.perils), _ABREAST)
    for index, peril in enumerate(ordeal.perils):
        row, column = divmod(index, _ABREAST)
        ground = Ground.HAZARD if index == ordeal.at else Ground.BACKDROP if index < ordeal.at else Ground.PLAIN
        outline, marks = box(4 + column * width, 4 + row * (_TILE + 6), width - 6, _TILE, 14), peril.summary
        title = f"{index + 1}. {peril.title}"
        yield Place(f"peril-{index + 1}", outline, title, ground, (marks,) if marks else (), _GLYPHS[peril.hazard])


def _people(ordeal: Ordeal, top: float) -> Iterator[Counter]:
    fighters = ordeal.team.fighters
    for index, fighter in enumerate(fighters):
        row, column = divmod(index, _ABREAST)
        abreast, case = min(len(fighters) - row * _ABREAST, _ABREAST), ordeal.cases[fighter.id]
        at = _WIDTH / 2 + (column - (abreast - 1) / 2) * 184, top + row * _ROW + 82
        notes = filter(
            None, (case.injury and case.injury.label.removesuffix(" Injury"), fighter.rads and f"{fighter.rads} rads")
        )
        counter = fighter_counter(ordeal.battle, fighter, at)
        status = "Ill" if fighter.up and (case.sick or case.pending) else counter.status
        yield replace(counter, size=96, caption=" · ".join(map(str, notes)), status=status)
