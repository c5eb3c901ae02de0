"""Small battles laid out by hand. Hexes are written as their labels, and column 03 runs north to south."""

from msgspec.structs import replace

from sixfold.board.hexes import Grid
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.orders import GiveOrder, begin_activation, give_order
from sixfold.games.gear.battle.sight import contact_with
from sixfold.games.gear.battle.state import Battle, Phase, Piece, SideState
from sixfold.games.gear.combat.command import CommandPoints, Spending
from sixfold.games.gear.field.field import field_of
from sixfold.games.gear.field.maps import map_of
from sixfold.games.gear.forces.profile import Post
from tests.games.gear.combat.units import BOOK, dice

GRID = Grid(10, 20)
NORTH, SOUTH = 0, 3


def battle(*placed, points=0, night=False, **tiles):
    """Each unit comes with its hex and facing. A terrain's key is its hex after an h."""
    field = field_of(map_of(GRID, {GRID.find(label[1:]): text for label, text in tiles.items()}), BOOK)
    pieces = {unit.id: Piece(unit, field.find(label), facing) for unit, label, facing in placed}
    sides = {
        name: SideState(name, tuple(id for id in pieces if pieces[id].side == name)[:2]) for name in ("north", "south")
    }
    for side in sides.values():
        for id, post in zip(side.leaders, Post, strict=False):
            pieces[id].unit.profile = replace(pieces[id].unit.profile, post=post)
    commands = {name: CommandPoints(points, Spending.NEVER) for name in sides}
    made = Battle(title="Test", pieces=pieces, sides=sides, commands=commands, agreed_tv=1000, last_round=8)
    made.night, made.round, made.phase, made.first, made.acting = night, 1, Phase.ACTIVATION, "north", "north"
    made.use_field(field)
    return made


def turn(battle, id="a"):
    if not battle.activation or battle.activation.piece != id:
        begin_activation(battle, battle.pieces[id])
    return ActiveUnit(battle, battle.activation)


def offered(battle, id="a"):
    prompt = GiveOrder(turn(battle, id))
    return dict(zip(prompt.keys(), prompt.options(), strict=True))


def order(battle, *answers, id="a", faces=""):
    """Give orders, with their follow-up answers. All of the dice must be used."""
    ref = dice(faces, answers=answers)
    while ref.answers:
        give_order(ref, battle, turn(battle, id).activation)
    assert ref.spent, ref.journal
    return ref.journal


def ways(battle, id="a"):
    """The mode, cost and speed band to each hex in reach."""
    found = turn(battle, id).ways().values()
    return {battle.field.labels[way.cell]: (way.mode.value, way.cost, way.band.value) for way in found}


def at(battle, id="a"):
    return battle.field.labels[battle.pieces[id].cell]


def contact(battle, viewer="a", target="b"):
    return contact_with(battle, battle.pieces[viewer], battle.pieces[target])
