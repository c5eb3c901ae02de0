from fractions import Fraction
from heapq import heappop, heappush
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixfold.games.marine.tabletop import terrain_setup
from sixfold.games.marine.tabletop.deployment import deploy
from sixfold.games.marine.tabletop.move_prompt import ChooseTableMove
from sixfold.games.marine.tabletop.movement import fast_move, move, zero_g_move
from sixfold.games.marine.tabletop.squares import SQUARE_BY_NAME, column_and_row, contains, cost_of, square, squares_in
from sixfold.games.marine.tabletop.terrain import map_of
from sixfold.inputs.errors import InputError
from tests.games.marine.helpers import chances, figure, grath, hishen, marine, script, states
from tests.games.marine.tabletop.tables import mission, table, terrain, where


def cost(ground, start, end, obstacle=2):
    return cost_of(SQUARE_BY_NAME[end], map_of(ground).reach(SQUARE_BY_NAME[start], 30, obstacle))


@pytest.mark.parametrize(
    ("gravity", "ends"), [("low", "A16 B16 C15"), ("normal", "A14 B14 C12"), ("heavy", "A16 B16 C15")]
)
def test_a_move_goes_by_armor_and_gravity(gravity, ends):
    figures = {"A18": figure(armor="soft"), "B18": figure(armor="hard"), "C18": marine()}
    laid = table(figures, gravity=gravity)
    for name, mover in figures.items():
        move(script(), laid, [mover], SQUARE_BY_NAME[f"{name[0]}1"], zero_g=False)
    assert where(laid, *figures.values()) == ends


def test_woods_halve_speed_and_a_structure_takes_two_inches_to_enter_or_leave():
    assert cost(terrain("... .w. ..."), "I13", "I11") == 8
    assert cost(terrain(s5=2), "I11", "I9") == cost(terrain(s5=2), "I9", "I11") == 6


@pytest.mark.parametrize(("gravity", "extra"), [("low", 1), ("normal", 2), ("heavy", 4)])
def test_an_obstacle_costs_by_gravity(gravity, extra):
    laid = table({"A7": (mover := marine())}, ground=terrain("u.. ... ..."), gravity=gravity)
    assert cost_of(SQUARE_BY_NAME["A6"], laid.reach(mover, 12)) == 2 + extra


def test_figures_pass_through_friends_but_not_enemies():
    mover = marine()
    assert cost_of(SQUARE_BY_NAME["A16"], table({"A18": mover, "A17": marine()}).reach(mover, 12)) == 4
    assert cost_of(SQUARE_BY_NAME["A16"], table({"A18": mover}, {"A17": hishen()}).reach(mover, 12)) == 6


@settings(max_examples=25)
@given(st.text(".huwr", min_size=9, max_size=9), st.sampled_from(sorted(SQUARE_BY_NAME.values())), st.integers(0, 4))
def test_reach_agrees_with_a_plain_search(sections, start, obstacle):
    survey, best, frontier = map_of(terrain_setup.laid_out(terrain(sections).lands)), {}, [(0, start)]
    while frontier:
        spent, here = heappop(frontier)
        if here in best or spent > 16:
            continue
        best[here], (x, y) = spent, column_and_row(here)
        for dx, dy in product((-1, 0, 1), repeat=2):
            if 0 <= x + dx < 18 and 0 <= y + dy < 18:
                there = square(x + dx, y + dy)
                step = (3 if dx and dy else 2) * (1 + contains(survey.woods, there)) + obstacle * contains(
                    survey.walls, there
                )
                heappush(
                    frontier,
                    (spent + step + 2 * (contains(survey.indoors, here) != contains(survey.indoors, there)), there),
                )
    assert {at: n for n, area in enumerate(survey.reach(start, 16, obstacle)) for at in squares_in(area)} == best


def test_a_fast_move_is_one_roll_that_each_reads_against_its_own_rep():
    assert fast_move(script("45"), [figure(5), figure(4), figure(3)], [12, 8, 8]) == [24, 12, 8]


@pytest.mark.parametrize(
    ("mover", "faces", "fast", "result"),
    [
        (marine(4), "126", False, (12, False)),
        (marine(4), "126 116", True, (24, False)),
        (marine(4), "126 166", True, (18, False)),
        (marine(4), "126 666", True, (12, False)),
        (marine(4), "166", True, (6, False)),
        (grath(), "56 3", False, (3, True)),
        (figure(4), "15", False, (6, False)),
    ],
)
def test_zero_g_movement(mover, faces, fast, result):
    ref = script(faces)
    assert zero_g_move(ref, mover, 12, fast) == result
    assert ref.spent


def test_whoever_crashes_in_zero_g_is_prone_and_does_not_get_up_that_turn():
    scene = mission(laid := table({"A18": (mover := figure(4))}))
    ref = script("66 4")
    move(ref, laid, [mover], SQUARE_BY_NAME["A1"], zero_g=True)
    scene.step(ref), scene.step(ref)
    assert (where(laid, mover), states([mover]), scene.active) == ("A16", "ducked", 1)


def test_free_falling_lands_on_target_four_inches_aside_or_not_at_all():
    squad = [figure(4) for _ in range(4)]
    laid = table({})
    laid.ours = squad
    ref = script("12  16 1  16 4  66 66 2 2", "I15")
    deploy(ref, laid, squad, SQUARE_BY_NAME["J3"], defending=False, falling=True)
    assert (where(laid, *squad[:3]), states(squad[3:]), ref.spent) == ("I15 G15 K15", "lost", True)


def test_only_a_defender_may_set_up_beyond_its_own_edge():
    def set_up(defending):
        (laid := table({})).ours = [marine()]
        deploy(script("", "C13"), laid, laid.ours, SQUARE_BY_NAME["J3"], defending, falling=False)
        return where(laid, *laid.ours)

    assert set_up(defending=True) == "C13"
    with pytest.raises(InputError, match="out of reach"):
        set_up(defending=False)


def squad_on_the_edge():
    figures = {f"{letter}18": marine(4, section=1 + n % 2) for n, letter in enumerate("GHIJ")}
    return mission(table(figures)), list(figures.values())


def test_one_answer_moves_the_whole_squad_to_squares_of_their_own():
    scene, squad = squad_on_the_edge()
    scene.step(script("", "g13"))
    ends = where(scene.table, *squad).split()
    assert ends[0] == "G13"
    assert len(set(ends)) == 4
    assert all(int(end[1:]) <= 14 for end in ends)


def test_a_section_or_a_figure_may_move_alone():
    scene, squad = squad_on_the_edge()
    ref = script("", "section-2", "H14", f"only-{squad[2].id}", "I17", "stay")
    while not ref.spent:
        scene.step(ref)
    assert where(scene.table, *squad).startswith("G18 H14 I17 ")
    assert where(scene.table, squad[3]) != "J18"


def test_a_far_square_is_a_fast_move_with_exact_odds():
    scene, _ = squad_on_the_edge()
    prompt = ChooseTableMove(scene.table, scene.objective, "squad-1", False)
    assert prompt.option(("G12",)).odds is None
    assert chances(prompt.option(("G9",)).odds)["Gets there"] == 1 - Fraction(2, 6) ** 2
    assert chances(prompt.option(("G6",)).odds)["Gets there"] == Fraction(4, 6) ** 2
    for answer, complaint in (("G5", "out of reach"), ("G17,G16", "only the square"), ("Z9", "not one of")):
        with pytest.raises(InputError, match=complaint):
            prompt.read(answer)
