"""`make quick`: the pinned behaviour of every game, and the tests that mirror each uncommitted change."""

import subprocess
import sys
from pathlib import Path

import pytest

ALWAYS = ["tests/test_playthroughs.py", "tests/test_promises.py", "tests/test_schema.py", "tests/engine"]


def tests_for(changed):
    """A test file stands for itself. A source file gets the tests in the nearest folder that mirrors its own."""
    if changed.match("test_*.py"):
        return [changed] if changed.exists() else []
    if not changed.is_relative_to("src/sixfold"):
        return []
    mirrors = (Path("tests", folder) for folder in changed.relative_to("src/sixfold").parents[:-1])
    return next((found for folder in mirrors if (found := sorted(folder.glob("test_*.py")))), [])


if __name__ == "__main__":
    status = subprocess.check_output(["git", "status", "--porcelain", "--no-renames", "-uall"], text=True)
    mirrored = {str(test) for line in status.splitlines() for test in tests_for(Path(line[3:]))}
    sys.exit(pytest.main(["-q", "-n", "auto", "-k", "not chromium", *sorted({*ALWAYS, *mirrored})]))
