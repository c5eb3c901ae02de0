"""`serve`."""

from typing import Annotated

import typer


def register(app: typer.Typer, odds: typer.Typer) -> None:
    app.command()(serve)


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="0 takes any free port.", show_default="6606, or the next free")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Start the table, for this machine only, and open it in the browser."""
    from sixfold.web.server import run

    run(port, open_browser=not no_browser)
