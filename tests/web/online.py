"""Real Caddy in front of the guests' port, and a stand-in for an alert service. All of it is on loopback."""

import json
import os
import queue
import re
import shutil
import socket
import ssl
import subprocess
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

ON_LOOPBACK = """{
admin off
skip_install_trust
local_certs
ocsp_stapling off
auto_https disable_redirects
default_bind 127.0.0.1
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def caddy(folder, port, guest_port):
    """Run the manual's own Caddyfile, with a certificate of Caddy's making. Yields the path of its log."""
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Caddy was not found: put it on PATH")
    manual = (Path(__file__).parents[2] / "docs" / "online.md").read_text("utf-8")
    recipe = re.search(r"```caddyfile\n\{\n(.*?)```", manual, re.DOTALL)[1]
    recipe = recipe.replace(":6607", f":{guest_port}").replace("games.example.org", f"localhost:{port}")
    folder.mkdir()
    (folder / "Caddyfile").write_text(ON_LOOPBACK + recipe)
    environment = {"PATH": os.environ["PATH"]} | dict.fromkeys(
        ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder)
    )
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(["caddy", "run"], cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        while not _shakes_hands(folder, port):
            assert process.poll() is None, (folder / "log").read_text()
            time.sleep(0.05)
        yield folder / "log"
    finally:
        process.kill()
        process.wait()


def _shakes_hands(folder, port):
    try:
        trusting = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
        with (
            socket.create_connection(("127.0.0.1", port)) as raw,
            trusting.wrap_socket(raw, server_hostname="localhost"),
        ):
            return True
    except OSError:
        return False


@contextmanager
def alert_service(status=200):
    """It has an apprise `url` and a queue of what it has `received`, and answers only while `answering` is set."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            service.received.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            service.answering.wait()
            self.send_response(status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as service:
        service.url = f"json://user:hunter2@127.0.0.1:{service.server_port}/hook"
        service.received, service.answering = queue.Queue(), threading.Event()
        service.answering.set()
        threading.Thread(target=service.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield service
        finally:
            service.answering.set()
            service.shutdown()
