"""Runs the table on loopback, and the guests' pages on the home network or for a proxy."""

import logging
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from sixfold.inputs.errors import InputError
from sixfold.web.app import create_app, create_guest_app, create_public_app
from sixfold.web.server import garbage
from sixfold.web.server.logs import without_keys
from sixfold.web.server.network import checked_address, checked_origin, home_address
from sixfold.web.table import live

USUAL_PORT = 6606
_HOST = "127.0.0.1"
_PORTS_TRIED = 20
_THREADS_TURN = 0.001  # seconds; at the usual 0.005, a preview waits too long behind an estimate or a lab run
_ALONE = ", so links work on this machine only"


def run(
    port: int | None,
    open_browser: bool,
    share: bool = False,
    address: str | None = None,
    public_url: str | None = None,
    guest_port: int = 0,
) -> None:
    shared_on = None if not share else home_address() if address is None else checked_address(address)
    public = None if public_url is None else checked_origin(public_url)
    with ExitStack() as stack:
        guests: dict[socket.socket, ASGIApp] = {}
        shared_at, news = public, []
        if public:  # first, so that the host's search for a free port cannot take the proxy's
            proxied = stack.enter_context(_listen(_HOST, [guest_port], "--guest-port"))
            guests[proxied] = create_public_app(public)
            news.append(f"Guests' links lead to {public}/. Point your proxy or tunnel at {_origin(proxied)}/.")
            if public.startswith("http:"):
                news.append("That address is not HTTPS, so anyone on the way can read a link and take its seat.")
        ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]
        own = stack.enter_context(_listen(_HOST, ports, "--port"))
        port = own.getsockname()[1]
        if shared_on:
            at_home = stack.enter_context(_listen(shared_on, range(port, min(port + _PORTS_TRIED, 1 << 16))))
            guests[at_home], shared_at = create_guest_app(shared_on), public or _origin(at_home)
            lead = "They also work at" if public else "Guests' links lead to"
            news.append(f"{lead} {_origin(at_home)}/ (trusted networks only). Make them under Game, Seats.")
        elif share:
            news.append(f"No home network was found{'' if public else _ALONE}. Try --address.")
        app = _ByDoor(guests | {own: create_app(shared_at, bool(public))})
        settings = uvicorn.Config(
            app, log_level="warning", access_log=False, timeout_graceful_shutdown=2, lifespan="off"
        )
        logging.getLogger("uvicorn.error").addFilter(without_keys)
        print(
            f"Sixfold is at {_origin(own)}/ (Ctrl+C stops it; games are saved as you play)", *news, sep="\n", flush=True
        )
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[f"{_origin(own)}/"], daemon=True).start()
        garbage.keep_what_is_loaded()
        sys.setswitchinterval(_THREADS_TURN)
        with suppress(KeyboardInterrupt):
            _Server(settings).run([own, *guests])


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Pages that are waiting for a move would hold it up."""
        live.end_waits()
        await super().shutdown(sockets)


class _ByDoor:
    """The socket that a request came in by decides which application gets it, whatever it says about itself."""

    def __init__(self, doors: Mapping[socket.socket, ASGIApp]) -> None:
        self._apps = {door.getsockname(): app for door, app in doors.items()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._apps[scope["server"]](scope, receive, send)
        garbage.collect_if_due()


def _origin(listener: socket.socket) -> str:
    return "http://{}:{}".format(*listener.getsockname())


def _listen(address: str, ports: Sequence[int], flag: str = "--address or --port") -> socket.socket:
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
    place = f"port {port}" if address == _HOST else address
    raise InputError(f"cannot listen there ({cause}); choose another with {flag}", place=place)
