"""Runs the table on loopback."""

import os
import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from sixfold.inputs.errors import InputError
from sixfold.web.app import create_app

USUAL_PORT = 6606
_HOST = "127.0.0.1"


def run(port: int | None, open_browser: bool) -> None:
    listener = _listen(port)
    url = f"http://{_HOST}:{listener.getsockname()[1]}/"
    server = uvicorn.Server(uvicorn.Config(create_app(), log_level="warning", timeout_graceful_shutdown=2))
    print(f"Sixfold is at {url} (Ctrl+C stops it; games are saved as you play)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    with listener, suppress(KeyboardInterrupt):
        server.run([listener])


def _listen(port: int | None) -> socket.socket:
    for candidate in range(USUAL_PORT, USUAL_PORT + 20) if port is None else [port]:
        # Naming the protocol makes asyncio turn off Nagle's delay, which would add 40 ms to each answer.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((_HOST, candidate))
            listener.listen()
        except OSError as error:
            listener.close()
            cause = error.strerror
        else:
            return listener
    raise InputError(f"cannot listen there ({cause}); choose another with --port", place=f"port {candidate}")
