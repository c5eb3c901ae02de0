"""The manual's examples run, and its links lead somewhere."""

import re
import runpy
from pathlib import Path

import pytest

from sixfold.files import documents
from sixfold.files.text import TextFile

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("example", blocks("commands.md", "python"), ids=["tour", "own-bot"])
def test_the_python_examples_run(example, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("example.py").write_text(example, "utf-8")
    runpy.run_path("example.py")
    assert capsys.readouterr().out.split()[-1] in ("marines", "hishen", "draw")


def test_the_example_files_read_cleanly():
    roster = TextFile("squad.csv", *blocks("files.md", "csv"))
    files = [roster, *(TextFile("example.toml", text) for text in blocks("files.md", "toml"))]
    kinds = [documents.check(file, documents.among({roster.name: roster})).fields["kind"] for file in files]
    assert kinds == ["roster", "firefight", "rules"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
