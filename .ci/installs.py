"""Install Sixfold as users do, from a wheel and from a git URL, and run every game outside the checkout."""

import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def output(*command: object, **environment: str) -> str:
    done = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, env=os.environ | environment, check=True)
    return done.stdout.decode("utf-8", "replace")


def install(source: str, folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    output(programs / "python", "-m", "pip", "install", "-q", "--disable-pip-version-check", source)
    return programs / "sixfold"


def check_terminal(sixfold: Path) -> None:
    assert re.fullmatch(r"sixfold \d+\.\d+\.\d+\s*", output(sixfold, "--version"))
    completed = output(sixfold, _SIXFOLD_COMPLETE="complete_bash", COMP_WORDS="sixfold res", COMP_CWORD="1")
    assert completed.split() == ["resume", "restore"]
    ids = [scenario["id"] for scenario in json.loads(output(sixfold, "list", "--json"))["scenarios"]]
    firsts = {id.partition("/")[0]: id for id in reversed(ids)}
    assert firsts.keys() == {path.parent.name for path in ROOT.glob("src/sixfold/games/*/game.py")}
    for id in firsts.values():
        assert json.loads(output(sixfold, "play", id, "--auto", "--seed", 1, "--json"))["result"]
        assert output(sixfold, "play", id, "--auto", "--seed", 1, PYTHONIOENCODING="ascii", PYTHONUTF8="0").isascii()


def check_pages(sixfold: Path) -> None:
    """The home page, all that it links to, and every static file."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    command = [str(sixfold), "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            (url,) = re.findall(r"(http://127\.0\.0\.1:\d+)/", server.stdout.readline())
            links = re.findall(r'href="(/[^"]*)"', opener.open(url).read().decode())
            static = [f"/static/{path.name}" for path in ROOT.glob("src/sixfold/**/static/*.*")]
            for path in dict.fromkeys(links + static):
                assert opener.open(url + path).read(), path
        finally:
            server.kill()


def check_example(sixfold: Path) -> None:
    """A game in a package of its own is found once it is installed beside Sixfold."""
    pip = [sixfold.with_name("python"), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    output(*pip, ROOT / "examples" / "hunt")
    assert json.loads(output(sixfold, "play", "hunt/chase", "--auto", "--json"))["result"]
    assert json.loads(output(sixfold, "hunt", "hound", "--json"))["legal"]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.chdir(folder)
        os.environ["SIXFOLD_HOME"] = str(folder / "data")
        output(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "--wheel-dir", folder, ROOT)
        sources = {"wheel": str(next(folder.glob("*.whl"))), "git": f"git+{ROOT.as_uri()}"}
        for kind, source in sources.items():
            sixfold = install(source, folder / kind)
            check_terminal(sixfold)
            if kind == "wheel":
                check_example(sixfold)
            check_pages(sixfold)
            print(f"Installed from {kind}: every game runs.")
        os.chdir(ROOT)


if __name__ == "__main__":
    main()
