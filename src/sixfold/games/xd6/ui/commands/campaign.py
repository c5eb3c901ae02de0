"""`xd6 campaign`."""

from pathlib import Path
from typing import Annotated

import typer

from sixfold.cli.output import AsJson, console, print_json


def register(xd6: typer.Typer) -> None:
    xd6.command()(campaign)


def campaign(
    file: Annotated[Path, typer.Argument(help="A saved campaign or free trader.")],
    words: Annotated[list[str] | None, typer.Argument(help="An action, then any FIELD=VALUE.")] = None,
    seat: Annotated[str, typer.Option(help="Whose action it is: referee, crew or a character.")] = "referee",
    fields: Annotated[bool, typer.Option("--fields", help="List the action's fields, and do nothing.")] = False,
    keep: Annotated[str, typer.Option(help="Copy this hero to the library.")] = "",
    evening: Annotated[int | None, typer.Option(help="Print this evening's journal as Markdown.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show a campaign's party, or take one action in it. A value such as library:3 brings in that library item."""
    from contextlib import closing

    from rich.text import Text

    from sixfold.engine.view.drawing import Card
    from sixfold.games.xd6.ui.api.campaigns import campaign as open_campaign
    from sixfold.inputs.errors import InputError, quoted
    from sixfold.render.terminal import card_table

    (action, *pairs), out = words or [""], console()
    if bare := [pair for pair in pairs if "=" not in pair]:
        raise InputError(f"write a field as FIELD=VALUE, not {quoted(bare[0])}")
    with closing(open_campaign(file, seat)) as at:
        read, cards, told = len(at.journal), list[Card](), list[str]()
        if keep:
            told = [f"Kept in the library as item {at.keep_character(keep)}."]
        elif evening is not None:
            told = [at.evening(evening)]
        elif action and fields:
            listed = at.fields(action).items()
            rows = ((name, f.question, f.default, " ".join(each.key for each in f.options)) for name, f in listed)
            cards = [Card(action, ("Field", "Meaning", "Default", "Options"), tuple(rows))]
        elif action:
            at.act(action, dict(pair.split("=", 1) for pair in pairs))
            told = at.journal[read:] or ["Done."]
            if at.decision and not at.actions():
                told.append(f"{at.decision.question} Answer with: sixfold resume {file}")
        else:
            actions = tuple((key, each.label) for key, each in at.actions().items() if not key.startswith("for-"))
            records = [record.card() for record in at.records().values() if record.entries]
            cards = [*records, *at.cards(), Card("Actions", ("Key", "Does"), actions)]
    if as_json:
        tables = {card.title: [dict(zip(card.columns, row, strict=True)) for row in card.rows] for card in cards}
        print_json({"journal": told, "tables": tables})
    else:
        out.print(*map(card_table, cards), *map(Text, told), sep="\n", soft_wrap=not cards)
