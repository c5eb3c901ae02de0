"""A game that someone wrote for the first release, by that release's recipe, still plays."""

import subprocess
import sys
from pathlib import Path

PLAY = """
from sixfold.lab.simulation import simulate
print(sum(simulate(*hunt(), games=5, seed=1, jobs=1).results.values()))
"""


def test_a_game_with_the_old_import_paths_and_no_tags_or_plugin_plays():
    source = (Path(__file__).parent / "fixtures" / "released-game.txt").read_text("utf-8")
    done = subprocess.run([sys.executable, "-c", source + PLAY], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "5\n")
