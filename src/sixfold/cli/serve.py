"""`serve`."""

from typing import Annotated

import typer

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
) -> None:
    """Start the table and open it in the browser. Without --share, only this machine can reach it."""
    from sixfold.web.server.run import run

    if address is not None and not share:
        raise InputError("is only for use with --share", place="--address")
    run(port, not no_browser, share, address)
