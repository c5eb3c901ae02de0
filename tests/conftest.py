"""Fixtures for every test: a private data folder, an in-process client, a real server and real Chromium."""

import gc
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from sixfold.cli.garbage import collect_rarely
from tests.server import Server

settings.register_profile("quick", max_examples=100, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
CHROMIUM_NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
]


def pytest_configure():
    collect_rarely()


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    return (yield) + 1  # a worker often waits for its browser or server, which would leave a core idle


def pytest_collection_finish():
    gc.freeze()  # the collected tests last the whole run, so no garbage collection need look through them


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SIXFOLD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def samples():
    return Path(__file__).parent / "fixtures" / "samples"


@pytest.fixture
def client():
    from starlette.testclient import TestClient

    from sixfold.web.app import create_app

    return TestClient(create_app(), base_url="http://127.0.0.1")


@pytest.fixture(scope="session")
def lasting_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def server(lasting_server, data_folder, monkeypatch):
    """`sixfold serve` in its own process. It has `url`, and `kill()` and `start()` for a restart on the same port.

    One process serves every test. All that it remembers, but for the lab's runs, is in the files erased here.
    """
    if lasting_server.process.poll() is not None:
        lasting_server.start()
    for file in lasting_server.data_folder.iterdir():
        (shutil.rmtree if file.is_dir() else Path.unlink)(file)
    monkeypatch.setenv("SIXFOLD_HOME", str(lasting_server.data_folder))
    return lasting_server


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        on_path = filter(None, map(shutil.which, CHROMIUM_NAMES))
        executable = next(on_path, playwright.chromium.executable_path)
        if not Path(executable).exists():
            message = "Chromium was not found: put it on PATH, or run `playwright install chromium`"
            (pytest.fail if os.environ.get("CI") else pytest.skip)(message)
        chromium = playwright.chromium.launch(executable_path=executable, args=[*QUIET_CHROMIUM, "--disable-gpu"])
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A wide page with animation off. A script error or a blocked resource fails the test."""
    context = browser.new_context(viewport={"width": 1400, "height": 860}, reduced_motion="reduce")
    context.set_default_timeout(20_000)
    opened, errors = context.new_page(), []
    opened.on("pageerror", lambda error: errors.append(str(error)))
    opened.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
    yield opened
    context.close()
    assert not errors


@pytest.fixture
def phone(browser):
    """A second browser, which shares nothing with the first."""
    context = browser.new_context(viewport={"width": 390, "height": 800}, reduced_motion="reduce")
    context.set_default_timeout(20_000)
    opened, errors = context.new_page(), []
    opened.on("pageerror", lambda error: errors.append(str(error)))
    yield opened
    context.close()
    assert not errors
