from collections import Counter
from itertools import islice, product

import pytest

from sixfold.dice.rolls import D3, D66, chance, each, passes, total
from sixfold.dice.stream import Stream, numbers, throw

POOLS = [passes(2, 4), passes(3, 6, 2), passes(0, 4), total(4, -1), chance(2), each(2), D3, D66]


@pytest.mark.parametrize("dice", POOLS, ids=lambda dice: dice.label)
def test_weights_are_what_counting_every_throw_gives(dice):
    assert dict(dice.weights()) == Counter(map(dice.read, product(range(1, 7), repeat=dice.count)))


@pytest.mark.parametrize("dice", POOLS, ids=lambda dice: dice.label)
def test_the_fast_table_reads_a_number_as_its_faces_would(dice):
    assert dice.tabulate()
    for number in islice(numbers(1, "test"), 200):
        assert dice.table[number % dice.throws] == dice.read(throw(iter([number]), dice.count))


@pytest.mark.parametrize("count", range(13))
def test_a_throw_is_the_lowest_digits_of_a_number_in_base_six(count):
    for number in islice(numbers(2, "test"), 50):
        assert throw(iter([number]), count) == tuple(number // 6**place % 6 + 1 for place in range(count))


def test_a_six_never_passes():
    assert passes(2, 6).read((6, 5)) == 1


def test_a_stream_resumes_at_any_position():
    expected = list(islice(numbers(7, "dice"), 150))
    assert [Stream(7, "dice", 0, position).number() for position in range(150)] == expected
    assert Stream(7, "other").number() != expected[0] != Stream(8, "dice").number()


def test_each_die_of_a_large_pool_is_fair():
    stream = numbers(3, "test")
    for faces in zip(*(throw(stream, 14) for _ in range(3000)), strict=True):
        counts = Counter(faces)
        chi_squared = sum((counts[face] - 500) ** 2 / 500 for face in range(1, 7))
        assert chi_squared < 25.7  # one in 10,000, at five degrees of freedom
