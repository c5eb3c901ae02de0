"""`sheets`: a saved game's rosters, service records and ledgers as CSV."""

from pathlib import Path
from typing import Annotated

import typer

from sixfold.cli.output import Output, write_out


def register(app: typer.Typer, odds: typer.Typer) -> None:
    app.command()(sheets)


def sheets(
    file: Annotated[Path, typer.Argument(help="A save.")],
    name: Annotated[str, typer.Argument(help="Leave it out for the list.")] = "",
    output: Output = None,
) -> None:
    """Write a saved game's roster, service records or ledger as CSV."""
    from sixfold.api.matches import onlooker, open_match
    from sixfold.api.spreadsheets import card_as_csv, spreadsheets
    from sixfold.files.saves import SaveFile
    from sixfold.inputs.names import find_key

    with SaveFile(file) as save:
        match = open_match(save)
        found = spreadsheets(match, onlooker(match))
    if name:
        write_out(card_as_csv(found[find_key("sheet", name, found)]), output)
    else:
        print(*found or ["This game has no roster, record or ledger yet."], sep="\n")
