"""The manual's examples run, and its links lead somewhere."""

import re
import runpy
import shlex
from itertools import pairwise
from pathlib import Path

import pytest
from typer.testing import CliRunner

from sixfold.cli.main import build_app
from sixfold.files import documents
from sixfold.files.text import TextFile

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def short(page):
    return str(page.relative_to(ROOT))


def having(language):
    return [pytest.param(page, id=short(page)) for page in PAGES if blocks(page, language)]


@pytest.mark.parametrize("page", having("python"))
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in blocks(page, "python"):
        Path("example.py").write_text(example, "utf-8")
        assert [name for name in runpy.run_path("example.py") if not name.startswith("__")]


@pytest.mark.parametrize("page", having("sh"))
def test_the_commands_run(page, tmp_path, monkeypatch):
    """Runs are cut to a few games, and a command that needs the reader's own file or a server is only parsed."""
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks(page, "sh")).splitlines():
        program, *words = shlex.split(re.sub(r"-n \d+", "-n 4 --jobs 1", line), comments=True)
        if program == "sixfold":
            reads = [
                word
                for before, word in pairwise(words)
                if before not in ("-o", "--save") and word.endswith((".toml", ".sixfold"))
            ]
            idle = "serve" in words or not all(Path(file).exists() for file in reads)
            done = CliRunner().invoke(build_app(), words + ["--help"] * idle, input="q\n", catch_exceptions=False)
            assert done.exit_code == 0, line


def test_the_example_files_read_cleanly():
    roster = TextFile("squad.csv", *blocks("files.md", "csv"))
    files = [roster, *(TextFile("example.toml", text) for text in blocks("files.md", "toml"))]
    kinds = [documents.check(file, documents.among({roster.name: roster})).fields["kind"] for file in files]
    assert kinds == ["roster", "firefight", "rules"]


@pytest.mark.parametrize("page", PAGES, ids=short)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
