import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_every_long_command_loads_without_the_paths_that_pytest_adds():
    files = [
        *ROOT.glob("benchmarks/**/[a-z]*.py"),
        *(ROOT / "tests" / f"{name}.py" for name in ("screenshots", "quick")),
    ]
    modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in files]
    modules.remove("benchmarks.firefox")  # it needs a package that only `make firefox` installs
    run = subprocess.run(
        [sys.executable, "-c", f"import {', '.join(modules)}"], cwd=ROOT, capture_output=True, text=True
    )
    assert (run.returncode, run.stderr) == (0, "")
