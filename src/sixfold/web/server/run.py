"""Runs the table on loopback, and with `--share` the guests' pages on the home network."""

import gc
import os
import socket
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import ExitStack, suppress

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from sixfold.inputs.errors import InputError
from sixfold.web.app import create_app, create_guest_app
from sixfold.web.server.network import checked_address, home_address

USUAL_PORT = 6606
_HOST = "127.0.0.1"
_PORTS_TRIED = 20
_COLLECT_EVERY = 50_000  # new objects; at the usual 700, a full collection stalls one answer in twenty on a big map


def run(port: int | None, open_browser: bool, share: bool = False, address: str | None = None) -> None:
    shared_on = None if not share else home_address() if address is None else checked_address(address)
    with ExitStack() as stack:
        ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]
        own = stack.enter_context(_listen(_HOST, ports))
        listeners, port = [own], own.getsockname()[1]
        news = f"Sixfold is at {_origin(own)}/ (Ctrl+C stops it; games are saved as you play)"
        app: ASGIApp
        if shared_on:
            guests = stack.enter_context(_listen(shared_on, range(port, min(port + _PORTS_TRIED, 1 << 16))))
            listeners.append(guests)
            app = _ByDoor(own.getsockname(), create_app(_origin(guests)), create_guest_app(shared_on))
            news += f"\nGuests' links lead to {_origin(guests)}/ (trusted networks only). Make them under Game, Seats."
        else:
            app = create_app()
            if share:
                news += "\nNo home network was found, so links work on this machine only. Try --address."
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2, lifespan="off"))
        gc.set_threshold(_COLLECT_EVERY)
        print(news, flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[f"{_origin(own)}/"], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run(listeners)


class _ByDoor:
    """Only the host's own socket leads to the host's pages, whatever a request says about itself."""

    def __init__(self, own_socket: tuple[str, int], host: ASGIApp, guests: ASGIApp) -> None:
        self._own_socket = own_socket
        self._host = host
        self._guests = guests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._host if scope.get("server") == self._own_socket else self._guests)(scope, receive, send)


def _origin(listener: socket.socket) -> str:
    return "http://{}:{}".format(*listener.getsockname())


def _listen(address: str, ports: Sequence[int]) -> socket.socket:
    for port in ports:
        # Naming the protocol makes asyncio turn off Nagle's delay, which would add 40 ms to each answer.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((address, port))
            listener.listen()
        except OSError as error:
            listener.close()
            cause = error.strerror
        else:
            return listener
    advice, place = ("--port", f"port {port}") if address == _HOST else ("--address or --port", address)
    raise InputError(f"cannot listen there ({cause}); choose another with {advice}", place=place)
