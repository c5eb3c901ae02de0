import random
from itertools import islice

import pytest

from sixfold.engine.match.journal import StoredLine
from sixfold.files.latest_lines import LatestLines


@pytest.mark.parametrize("seed", range(20))
def test_they_read_as_the_whole_journal_does_through_play_and_undo(seed):
    rng, latest = random.Random(seed), LatestLines()
    end = rng.choice([0, 10, 400])
    journal = [StoredLine(step, "old", {}) for step in range(end)]
    for change in range(30):
        first = max(end - rng.choice([0, 0, 3, 300]), 0)
        end = first + rng.choice([0, 2, 40, 300])
        new = [StoredLine(step, str(change), {}) for step in range(first, end)]
        journal[first:] = new
        latest.replace_from(first, new)
        wanted = rng.choice([0, 30, 1000])
        assert list(islice(latest.back(lambda: reversed(journal)), wanted)) == journal[::-1][:wanted]


def test_a_short_journal_is_read_from_the_file_only_once():
    latest, line = LatestLines(), StoredLine(0, "Hello", {})
    assert list(latest.back(lambda: iter([line]))) == list(latest.back(lambda: 1 / 0)) == [line]
