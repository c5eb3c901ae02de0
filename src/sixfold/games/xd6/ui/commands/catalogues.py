"""`xd6 catalogue`."""

from typing import Annotated

import typer

from sixfold.cli.output import AsJson, Output, Rules, console, print_json, write_out


def register(xd6: typer.Typer) -> None:
    xd6.command()(catalogue)


def catalogue(
    name: Annotated[str, typer.Argument(help="Such as weapons or talents. Leave it out for the list.")] = "",
    search: Annotated[str, typer.Option(help="Only entries that hold all these words.")] = "",
    age: Annotated[str, typer.Option(help="Only what can be had by this Tech Age.")] = "",
    as_markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
    output: Output = None,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """List or search the catalogues."""
    from sixfold.engine.view.drawing import Card
    from sixfold.games.xd6.ui.api.catalogues import look_up
    from sixfold.render import export
    from sixfold.render.terminal import card_table

    found = look_up(name, search, age, rules)
    fields = {"catalogues": {each.key: [line.fields() for line in each.lines] for each in found}}
    if output and (as_json or output.suffix == ".json"):
        write_out(export.as_json(fields), output)
    elif as_json:
        print_json(fields)
    elif as_markdown or output:
        write_out(export.markdown("XD6 catalogue", [each.card() for each in found]), output)
    elif not found:
        print("Nothing matches.")
    elif name or search:
        console().print(*(card_table(each.card(narrow=True)) for each in found))
    else:
        rows = tuple((each.key, each.title, str(len(each.lines))) for each in found)
        console().print(card_table(Card("Catalogues", ("Name", "Holds", "Entries"), rows)))
