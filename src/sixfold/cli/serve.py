"""`serve`."""

from typing import Annotated

import typer

from sixfold.cli.garbage import collect_rarely
from sixfold.inputs.errors import InputError


def register(app: typer.Typer, odds: typer.Typer) -> None:
    app.command()(serve)


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="0 takes any free port.", show_default="6606, or the next free")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let friends on a trusted home network in, each by a link to one seat.")
    ] = False,
    address: Annotated[
        str | None, typer.Option(help="With --share: this machine's address there.", show_default="found for you")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(help="Where your proxy or tunnel answers, such as https://games.example.org.")
    ] = None,
    guest_port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="With --public-url: the port on 127.0.0.1 that it passes to.")
    ] = None,
) -> None:
    """Start the table and open it in the browser. Without --share or --public-url, only this machine can reach it."""
    from sixfold.web.server.run import run

    if address is not None and not share:
        raise InputError("is only for use with --share", place="--address")
    if (public_url is None) != (guest_port is None):
        given, missing = ("--guest-port", "--public-url") if public_url is None else ("--public-url", "--guest-port")
        raise InputError(f"needs {missing} too", place=given)
    if port and port == guest_port:
        raise InputError("must differ from --port, which serves the host's own pages", place="--guest-port")
    collect_rarely()
    run(port, not no_browser, share, address, public_url, guest_port or 0)
