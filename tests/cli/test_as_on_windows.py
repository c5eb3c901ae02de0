"""Imitations of how Windows differs."""

import mimetypes
import os
import subprocess
import sys

from starlette.testclient import TestClient

from sixfold.web.app import create_app


def test_scripts_are_served_as_scripts_whatever_the_registry_says():
    mimetypes.add_type("text/plain", ".js")
    served = TestClient(create_app(), base_url="http://127.0.0.1").get("/static/table.js")
    assert served.headers["content-type"].startswith("text/javascript")


def test_redirected_output_is_utf8_whatever_the_code_page():
    script = "import sys; sys.stdout.reconfigure(encoding='cp1252'); from sixfold.cli.main import main; main()"
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONIOENCODING"}
    done = subprocess.run([sys.executable, "-c", script, "roll", "1d1 # Бой"], capture_output=True, env=environment)
    assert "Бой" in done.stdout.decode("utf-8")
