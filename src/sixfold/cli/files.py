"""`list`, `check` and `tables`."""

from pathlib import Path
from typing import Annotated

import typer

from sixfold.cli.output import AsJson, Rules, console, print_json, print_rows


def register(app: typer.Typer, odds: typer.Typer) -> None:
    app.command("list")(list_scenarios)
    for command in (check, tables):
        app.command()(command)


def list_scenarios(as_json: AsJson = False) -> None:
    """List the built-in scenarios."""
    from sixfold.files.documents import stock_file, stock_ids
    from sixfold.files.toml import parse_toml

    written = {id: parse_toml(stock_file(id)) for id in stock_ids()}  # checking them would load every rulebook
    rows = [{"id": id, "title": data["title"], "length": data.get("length", "")} for id, data in written.items()]
    print_rows("Scenarios", rows, as_json)


def check(
    file: Annotated[Path, typer.Argument(help="A scenario, roster, design or rules file.")], as_json: AsJson = False
) -> None:
    """Read a file, and print what was understood."""
    import msgspec

    from sixfold.files import documents
    from sixfold.files.text import read_text
    from sixfold.render.terminal import card_table

    report = documents.check(read_text(file), documents.beside(file))
    if as_json:
        print_json(msgspec.to_builtins(dict(report.fields)))
    else:
        console().print(report.title, *map(card_table, report.cards))


def tables(
    game: Annotated[str, typer.Argument(help="A game's id.")], rules: Rules = None, as_json: AsJson = False
) -> None:
    """Print a game's tables, and whether each entry is printed, restored or house."""
    import msgspec

    from sixfold.engine.registry import load_game
    from sixfold.files.documents import read_rules
    from sixfold.files.text import read_text
    from sixfold.render.terminal import card_table

    loaded = load_game(game)
    cards = (load_game(loaded.id, read_rules(read_text(rules), loaded.id)) if rules else loaded).reference()
    if as_json:
        print_json({"tables": msgspec.to_builtins(cards)})
    else:
        console().print(*map(card_table, cards))
