"""What a release offered, and what users stored with it, keep working."""

import json
import shutil
from pathlib import Path

import pytest

from sixfold.files.library import Library
from tests.surface import pinned, public_names, returned, surface

FIXTURES = Path(__file__).parent / "fixtures"


def test_every_function_result_flag_and_route_is_pinned_and_none_is_gone():
    offered = surface()
    assert pinned() - offered - returned() == set(), "programs rely on these"
    assert offered - pinned() == set(), "pin these with `python -m tests.surface`"


def test_the_manual_lists_the_whole_public_api():
    manual = (FIXTURES.parents[1] / "docs" / "python.md").read_text("utf-8")
    assert [name for name in public_names() if f"{name.rpartition('.')[2]}`" not in manual] == []


@pytest.mark.parametrize("stored", sorted(FIXTURES.glob("format-*/library.sqlite")), ids=lambda path: path.parent.name)
def test_a_stored_library_opens_whole_in_its_builders(stored, data_folder, client):
    data_folder.mkdir()
    shutil.copy(stored, data_folder)
    items = Library().items()
    assert {str(item.id): item.title for item in items} == json.loads(stored.with_suffix(".json").read_text("utf-8"))
    for item in items:
        opened = client.get(f"/{item.game}/{item.kind}?id={item.id}")
        assert (opened.status_code, item.title.split()[0] in opened.text) == (200, True), item
