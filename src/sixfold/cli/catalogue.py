"""`sixfold GAME catalogue`, for any game that declares one."""

import inspect
from typing import Annotated, Any

import typer

from sixfold.cli.output import AsJson, Output, Rules, console, print_json, write_out
from sixfold.kit.catalogue import EVERY_SECTION, Catalogue, Filter


def add_catalogue(commands: typer.Typer, declared: Catalogue[Any]) -> None:
    def catalogue(
        name: Annotated[str, typer.Argument(help="A section, such as weapons. Leave it out to see them all.")] = "",
        search: Annotated[str, typer.Option(help="Only entries that hold all these words.")] = "",
        as_markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
        output: Output = None,
        rules: Rules = None,
        as_json: AsJson = False,
        **filters: str,
    ) -> None:
        """List or search the catalogues, with the provenance of each entry."""
        from sixfold.engine.view.drawing import Card
        from sixfold.render import export
        from sixfold.render.terminal import card_table

        found = [section for section in declared.look_up(name, search, rules, **filters) if section.lines]
        if output and (as_json or output.suffix == ".json"):
            write_out(export.as_json(declared.fields(found)), output)
        elif as_json:
            print_json(declared.fields(found))
        elif as_markdown or output:
            write_out(declared.markdown(found), output)
        elif not found:
            print("Nothing matches.")
        elif name or search or declared.opens_at == EVERY_SECTION:
            tables = (card_table(section.card(narrow=True)) for section in found)
            console().print(*tables, *filter(None, [declared.notice()]))
        else:
            rows = tuple((section.key, section.title, str(len(section.lines))) for section in found)
            console().print(card_table(Card("Catalogues", ("Name", "Holds", "Entries"), rows)))

    # typer reads options from the signature, so each filter takes the place of `**filters` there.
    *common, _ = inspect.signature(catalogue).parameters.values()
    vars(catalogue)["__signature__"] = inspect.Signature([*common, *map(_option, declared.filters)])
    commands.command()(catalogue)


def _option(declared: Filter) -> inspect.Parameter:
    option = typer.Option("", help=declared.help)
    return inspect.Parameter(declared.name, inspect.Parameter.KEYWORD_ONLY, default=option, annotation=str)
