"""Every scenario plays as it did when its playthrough was stored."""

from difflib import unified_diff
from itertools import islice

import pytest

from tests.playthroughs import FOLDER, playthrough, scenario_files, stored_at


@pytest.mark.parametrize("id", scenario_files())
def test_it_plays_as_stored(id):
    stored, played = stored_at(id).read_text("utf-8").splitlines(), playthrough(id).splitlines()
    if diff := "\n".join(islice(unified_diff(stored, played, "stored", "played", lineterm=""), 60)):
        pytest.fail(f"{diff}\nIf this change is meant, run `make playthroughs` and read the diff.", pytrace=False)


def test_no_playthrough_outlives_its_scenario():
    assert set(FOLDER.glob("*/*.txt")) == set(map(stored_at, scenario_files()))
