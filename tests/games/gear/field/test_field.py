import pytest

from sixfold.board.facing import turns
from sixfold.board.hexes import Grid
from sixfold.board.paths import Reach
from sixfold.dice.stream import Stream
from sixfold.files.text import TextFile
from sixfold.files.toml import parse_toml
from sixfold.games.gear.catalogue.perks import Mode
from sixfold.games.gear.catalogue.terrain import WET, Terrain
from sixfold.games.gear.field.field import BLOCKED, field_of
from sixfold.games.gear.field.generator import Landscape, generate_map, opposite
from sixfold.games.gear.field.maps import STOCK_MAPS, Map, Tile, map_of, stock_map, write_map
from sixfold.games.gear.field.reach import Mobility, ReachableCells, RouteStep
from sixfold.games.gear.rulebook import read_rulebook
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError

GRID = Grid(12, 8)
# The sheet's table, typed again: walk, ground and hover.
COSTS = dict(zip(Terrain, ("111", "121", "221", "122", "233", "341", "231", "231", "122", "233"), strict=True))


def painted(**tiles):
    """Keys are hex labels after an h, and values are written as in a map file."""
    written = {GRID.find(label[1:]): text for label, text in tiles.items()}
    return field_of(map_of(GRID, written), read_rulebook())


def seen(field, start, end, **more):
    return field.trace(field.find(start), field.find(end), **more)


def test_a_map_file_reads_back_as_it_was_written():
    plan = generate_map(3, Landscape.VALLEY)
    again = convert(parse_toml(TextFile("map.toml", write_map(plan))), Map)
    assert (again.title, again.tiles) == (plan.title, plan.tiles)


def test_spaces_and_case_in_a_row_do_not_matter_and_a_bare_digit_is_a_clear_hill():
    tiles = Map(rows=("W1 r. 2 ~=ud",) * 4).tiles
    assert [str(tiles[Grid(8, 4).at(column, 1)]) for column in range(1, 9)] == [
        *("w1", "r", ".", ".2", "~", "=", "u", "d")
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("...q....", 'row 4, column 4: "q" is no terrain'),
        (".......", "row 4 has 7 hexes, and most rows have 8"),
        ("w12 .......", 'row 4, column 1: a level is from 0 to 9, not "12"'),
    ],
)
def test_a_faulty_row_is_named(row, message):
    with pytest.raises(InputError, match=message):
        _ = Map(rows=("........",) * 3 + (row,)).tiles


def crossable(plan):
    field = field_of(plan, read_rulebook())
    start = field.cell(plan.grid.at(1, plan.grid.rows // 2))
    moves = ReachableCells(field, Mobility(Mode.WALK), RouteStep(start, 1, 0), True, 200)
    return any(field.hexes[cell].q == plan.grid.columns - 1 for cell, _ in moves)


@pytest.mark.parametrize("name", STOCK_MAPS)
def test_a_stock_map_can_be_walked_across_and_is_as_symmetric_as_it_says(name):
    plan = stock_map(name)
    assert crossable(plan)
    symmetric = all(tile == plan.tiles[opposite(plan.grid, hex)] for hex, tile in plan.tiles.items())
    assert symmetric == ("same from either side" in plan.blurb)


@pytest.mark.parametrize("landscape", Landscape)
@pytest.mark.parametrize("grid", [Grid(8, 4), Grid(21, 13), Grid(24, 16)])
def test_generated_maps_repeat_from_their_seed_and_can_be_walked_across(landscape, grid):
    for seed in range(4):
        plan = generate_map(seed, landscape, grid, symmetric=seed % 2)
        assert crossable(plan)
        assert not seed % 2 or all(tile == plan.tiles[opposite(grid, hex)] for hex, tile in plan.tiles.items())
    assert plan == generate_map(3, landscape, grid, True) != generate_map(5, landscape, grid, True)


def test_any_two_cells_know_how_they_lie():
    for grid in (Grid(99, 4), Grid(8, 40)):
        field = field_of(map_of(grid, {}), read_rulebook())
        for start in (min(field.hexes), max(field.hexes), field.find("0204")):
            assert all(field.distance(start, end) == field.hexes[start].distance(to) for end, to in field.hexes.items())


def test_a_hex_higher_than_both_ends_blocks_sight():
    assert seen(painted(h0303=".1"), "0301", "0306") == BLOCKED
    assert seen(painted(h0303=".1", h0306=".1"), "0301", "0306") == 0
    hill = painted(h0303=".1")
    assert seen(hill, "0302", "0306", crests=[hill.find("0303")]) == 0


def test_the_hexes_between_obscure_but_water_does_not():
    assert seen(painted(h0301="j", h0302="w", h0303="j", h0304="=", h0306="j"), "0301", "0306") == 3


@pytest.mark.parametrize("side", ["h0402", "h0403"])
def test_along_a_hexside_the_defender_takes_the_better_side(side):
    assert seen(painted(**{side: "j"}), "0303", "0503") == 2
    assert seen(painted(**{side: ".1"}), "0303", "0503") == BLOCKED


def test_a_cloud_of_smoke_counts_once():
    field = painted()
    assert seen(field, "0301", "0307", clouds=[field.find("0304")]) == 2
    assert seen(field, "0301", "0307", clouds=[field.find("0304"), field.find("0308"), field.find("0804")]) == 4


@pytest.mark.parametrize("seed", range(12))
def test_the_flood_agrees_with_a_plain_search(seed):
    rng = Stream(seed)
    tiles = {
        hex: Tile(rng.choice([*Terrain, *[Terrain.CLEAR] * 9]), rng.choice([0, 0, 0, 1, 2])) for hex in GRID.hexes()
    }
    start, facing, column = GRID.at(6, 4), rng.below(6), seed % 3
    tiles[start] = Tile()
    field, gait = field_of(map_of(GRID, tiles), read_rulebook()), Mobility(list(Mode)[column], swims=column == 2)

    def steps(place):
        hex, facing, free = place
        yield from (((hex, (facing + swing) % 6, False), int(not free)) for swing in (1, -1))
        if (ahead := tiles.get(hex.step(facing))) and (gait.swims or ahead.terrain not in WET):
            slope = {0: "000", 1: "224", -1: "100"}.get(ahead.level - tiles[hex].level)
            if slope:
                yield (hex.step(facing), facing, True), int(COSTS[ahead.terrain][column]) + int(slope[column])

    plain = {}
    for (hex, _, _), cost in Reach((start, facing, seed < 6), steps, 12).costs.items():
        plain.setdefault(field.cell(hex), cost)
    del plain[field.cell(start)]
    moves = ReachableCells(field, gait, RouteStep(field.cell(start), facing, 0), seed < 6, 12)
    assert dict(moves) == plain
    for goal, cost in moves:
        here, spent, free = (start, facing), 0, seed < 6
        for step in moves.route(goal, cost):
            (ahead, _, _), price = list(steps((here[0], step.facing, True)))[2]
            spent += price + max(abs(turns(here[1], step.facing)) - free, 0)
            here, free = (ahead, step.facing), True
        assert (field.cell(here[0]), spent) == (goal, cost)
