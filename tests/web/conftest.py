import shutil
from pathlib import Path

import pytest

from tests.server import Server


@pytest.fixture(scope="session")
def _lasting_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("workshop")) as running:
        yield running


@pytest.fixture
def workshop(_lasting_server, data_folder, monkeypatch):
    """As `server`, but one process serves every test. All that the workshop remembers is in the files erased here."""
    for file in _lasting_server.data_folder.iterdir():
        (shutil.rmtree if file.is_dir() else Path.unlink)(file)
    monkeypatch.setenv("SIXFOLD_HOME", str(_lasting_server.data_folder))
    return _lasting_server
