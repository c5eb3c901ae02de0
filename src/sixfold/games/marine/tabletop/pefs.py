"""Possible Enemy Forces: placing, moving and resolving them (pp. 58-59), and revealing Structures (p. 56)."""

from collections.abc import Sequence

from msgspec import Struct

from sixfold.dice.rolls import D3, D6, chance, passes
from sixfold.engine.rules.events import Event, Weight
from sixfold.engine.rules.referee import Modifier, Referee, Roller
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.model.figures import SQUAD_SIZE, Figure
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.enemies import is_xeno, roll_ground_squad
from sixfold.games.marine.squads.muster import Army, StartingForce, muster
from sixfold.games.marine.tabletop.battlefield import TableBattlefield
from sixfold.games.marine.tabletop.movement import closest
from sixfold.games.marine.tabletop.squares import (
    Area,
    Square,
    inches_between,
    middle_of,
    name_of,
    nearest,
    section_of,
    squares_in,
)
from sixfold.games.marine.tabletop.terrain import Structure, building_plot

PEFS, PEF_REP = 3, 4
PEF_MOVEMENT = Source("PEF Movement", 58, {2: "One section nearer", 1: "Stays", 0: "One section away"})
PEF_RESOLUTION = Source("PEF Resolution", 59, {2: "Contact", 1: "Something is out there", 0: "Just nerves"})
_PLACE = Source("The PEF's section", 58)
_HOUSED = Source("Contact: in a Structure?", 59, {True: "In a Structure", False: "In the open"})
_PACK = Source("Xenos, beyond three", 66)
_ON_EDGE = (Modifier("Something is out there", 1, "d6"),)


class EnemyPosture(Struct):
    """What decides how a PEF resolves. `first` is the first contact, where a scenario names one."""

    morale: int
    controls: bool
    attacking: bool
    first: StartingForce = StartingForce()
    on_edge: bool = False


class SquareEvent(Event, tag="Marked"):
    """A journal line with one effect on the board, at a square or on a PEF's marker."""

    template: str
    values: tuple[object, ...]
    effect: Effect
    set_as: Weight = Weight.PLAIN

    def text(self) -> str:
        return self.template.format(*self.values)

    def weight(self) -> Weight:
        return self.set_as

    def effects(self) -> list[Effect]:
        return [self.effect]

    def facts(self) -> dict[str, object]:
        return {"at": self.effect.target}


def label_at(at: Square, label: str) -> Effect:
    return Effect(Stroke.TAG, name_of(at), label=label)


def place_pefs(ref: Referee, table: TableBattlefield, enemy: Army) -> None:
    for number in range(1, PEFS + 1):
        section = ref.roll(D6, _PLACE, enemy)
        table.pefs[f"PEF{number}"] = table.hiding_place(section)
        ref.say("PEF{} is somewhere in section {}.", number, section)


def next_section(ref: Referee, by: Roller, rep: int, section: int, towards: int) -> int | None:
    """The PEF Movement table. None means staying put, which is also what happens at the table's edge."""
    way = ref.roll(passes(2, rep), PEF_MOVEMENT, by) - 1
    (row, column), (to_row, to_column) = divmod(section - 1, 3), divmod(towards - 1, 3)
    row += way * ((to_row > row) - (to_row < row))
    column += way * ((to_column > column) - (to_column < column))
    stays = not way or (way < 0 and section == towards) or not (0 <= row < 3 and 0 <= column < 3)
    return None if stays else 3 * row + column + 1


def farthest_first(table: TableBattlefield) -> list[str]:
    eyes = table.squares(table.ours)
    return sorted(table.pefs, key=lambda id: -inches_between(table.pefs[id], closest(table.pefs[id], eyes)))


def move_pef(ref: Referee, table: TableBattlefield, id: str, enemy: Army) -> None:
    """Roll a PEF's move. If it advances while already in its target's section, it moves next to the target (H56)."""
    start = table.pefs[id]
    quarry = closest(start, table.squares(table.ours))
    section = next_section(ref, enemy, PEF_REP, section_of(start), section_of(quarry))
    if section is None:
        ref.say("{} stays where it is.", id, weight=Weight.MINOR)
        return
    table.pefs[id] = nearest(quarry, table.free) if section == section_of(start) else table.hiding_place(section)
    effect = Effect(Stroke.MOVE, id, name_of(start))
    ref.tell(SquareEvent("{} moves to {}.", (id, name_of(table.pefs[id])), effect, Weight.MINOR))


def reveal(ref: MarineReferee, table: TableBattlefield, section: int) -> Structure:
    structure = Structure(section, design := ref.consult(ref.rulebook.tabletop.structures))
    table.build(structure)
    effect = label_at(middle_of(section), design.name)
    ref.tell(SquareEvent("The Structure in section {} is a {}.", (section, design.name.lower()), effect))
    return structure


def look_around(
    ref: MarineReferee, table: TableBattlefield, threat: EnemyPosture, enemy: Army, options: Options
) -> None:
    """Reveal each Structure, and resolve each PEF, that the player's side has a line of sight to."""
    eyes = table.squares(table.ours)
    for structure in table.terrain.structures:
        if not structure.design and table.any_sight(eyes, list(squares_in(structure.floor))):
            reveal(ref, table, structure.section)
    for id, at in list(table.pefs.items()):
        if table.any_sight(eyes, [at]):
            resolve_pef(ref, table, id, threat, enemy, options)


def resolve_pef(
    ref: MarineReferee, table: TableBattlefield, id: str, threat: EnemyPosture, enemy: Army, options: Options
) -> None:
    at = table.pefs.pop(id)
    dice = passes(2 + threat.on_edge, threat.morale, 2)  # 3d6 counting two passes is the book's lowest two of three
    passed = ref.roll(dice, PEF_RESOLUTION, enemy, _ON_EDGE if threat.on_edge else ())
    if passed == 2 or not (table.pefs or table.theirs):
        ref.tell(
            SquareEvent("{} is the enemy: contact at {}!", (id, name_of(at)), label_at(at, "contact"), Weight.MAJOR)
        )
        _contact(ref, table, at, threat, enemy, options)
    elif passed:
        threat.on_edge = True
        ref.tell(SquareEvent("{} is nobody, but something is out there.", (id,), label_at(at, "nobody")))
    else:
        ref.tell(SquareEvent("{} was only nerves.", (id,), label_at(at, "nerves")))


def _contact(
    ref: MarineReferee, table: TableBattlefield, at: Square, threat: EnemyPosture, enemy: Army, options: Options
) -> None:
    def deploy(figures: Sequence[Figure], centre: Square, *area: Area) -> None:
        table.gather(figures, centre, *area)
        table.theirs += figures

    section = section_of(at)
    enemy.joins(table.theirs)
    if not table.theirs and (threat.first.named or threat.first.count):
        deploy([figure for squad in muster(ref, enemy, threat.first, options) for figure in squad], at)
    elif is_xeno(ref.rulebook, enemy):
        deploy(roll_ground_squad(ref, enemy, 3 + ref.roll(D3, _PACK, enemy), options, threat.controls), at)
    elif not threat.attacking and ref.roll(chance(2), _HOUSED, enemy) and table.is_empty(building_plot(section)):
        structure = table.terrain.structure_in(section)
        for area in (structure if structure and structure.design else reveal(ref, table, section)).areas:
            deploy(roll_ground_squad(ref, enemy, SQUAD_SIZE, options, threat.controls), nearest(at, area), area)
    else:
        deploy(roll_ground_squad(ref, enemy, SQUAD_SIZE, options, threat.controls), at)
