"""`library`: what the user has made and kept."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from sixfold.cli.output import AsJson, Output, Yes, confirm, console, print_json, write_out

Id = Annotated[int, typer.Argument(help="A number from `sixfold library list`.")]


class Format(StrEnum):
    MARKDOWN = "markdown"
    JSON = "json"


def register(app: typer.Typer, odds: typer.Typer) -> None:
    library = typer.Typer(help="What you have made and kept.", no_args_is_help=True)
    library.command("list")(list_items)
    library.command("import")(import_item)
    for command in (show, export, rename, duplicate, versions, go_back, undo, remove, restore, empty_bin):
        library.command()(command)
    app.add_typer(library, name="library")


def list_items(
    search: Annotated[str, typer.Argument(help="Words to look for.")] = "",
    kind: Annotated[str, typer.Option(help="Only this kind of thing.")] = "",
    removed: Annotated[bool, typer.Option("--bin", help="List the bin.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the library, most recently changed first."""
    import msgspec

    from sixfold.engine.view.drawing import Card
    from sixfold.files.library import Library
    from sixfold.render.terminal import card_table

    items = Library().items(kind=kind.lower(), search=search, removed=removed)
    if as_json:
        print_json({"items": msgspec.to_builtins(items)})
    elif items:
        rows = tuple((str(item.id), item.title, f"{item.game} {item.kind}", item.summary) for item in items)
        console().print(card_table(Card("Bin" if removed else "Library", ("Id", "Title", "Kind", "Summary"), rows)))
    else:
        print("Nothing matches." if search or kind else f"The {'bin' if removed else 'library'} is empty.")


def show(id: Id, as_json: AsJson = False) -> None:
    """Print one item."""
    import msgspec

    from sixfold.files.library import Library
    from sixfold.render.terminal import card_table

    item = Library().get(id)
    if as_json:
        print_json(msgspec.to_builtins(item))
    else:
        console().print(item.title, item.summary, *map(card_table, item.cards), sep="\n")


def export(
    id: Id, format: Annotated[Format, typer.Option(help="What to write.")] = Format.MARKDOWN, output: Output = None
) -> None:
    """Write one item as Markdown or JSON."""
    from sixfold.files.library import Library
    from sixfold.render.export import as_json, markdown

    item = Library().get(id)
    write_out(as_json(item.data) if format is Format.JSON else markdown(item.title, item.cards, item.summary), output)


def import_item(
    file: Annotated[Path, typer.Argument(help="A design, map or sector.")], as_json: AsJson = False
) -> None:
    """Add a file to the library."""
    from sixfold.api.importing import import_file
    from sixfold.files.documents import beside
    from sixfold.files.text import read_text

    items = import_file(read_text(file), beside(file))
    if as_json:
        print_json({"id": items[0].id, "ids": [item.id for item in items]})
    else:
        print(*(f"{item.title} is item {item.id} in the library." for item in items), sep="\n")


def rename(id: Id, title: Annotated[str, typer.Argument(help="Its new name.")]) -> None:
    """Rename an item, in its builder and its exports too."""
    from sixfold.files.library import Library

    print(f"Item {id} is now {Library().rename(id, title).title}.")


def duplicate(
    id: Id, title: Annotated[str, typer.Argument(help="A name for the copy.")] = "", as_json: AsJson = False
) -> None:
    """Make a copy of an item."""
    from sixfold.files.library import Library

    copy = Library().duplicate(id, title)
    if as_json:
        print_json({"id": copy.id, "title": copy.title})
    else:
        print(f"{copy.title} is item {copy.id} in the library.")


def versions(id: Id, as_json: AsJson = False) -> None:
    """List an item's earlier versions, newest first."""
    import msgspec

    from sixfold.engine.view.drawing import Card
    from sixfold.files.library import Library
    from sixfold.render.terminal import card_table

    found = Library().versions(id)
    if as_json:
        print_json({"versions": msgspec.to_builtins(found)})
    elif found:
        times = (f"{old.changed.astimezone():%d %b %Y, %H:%M}" if old.changed else "" for old in found)
        rows = tuple((str(old.revision), time, old.title, old.summary) for old, time in zip(found, times, strict=True))
        console().print(card_table(Card("Earlier versions", ("Version", "Saved", "Title", "Summary"), rows)))
    else:
        print("It has no earlier versions.")


def go_back(id: Id, version: Annotated[int, typer.Argument(help="A number from `sixfold library versions`.")]) -> None:
    """Take an item back to an earlier version."""
    from sixfold.files.library import Library

    title = Library().go_back(id, version).title
    print(f"{title} is as it was at version {version}. `sixfold library undo {id}` takes that back.")


def undo(id: Id) -> None:
    """Take back an item's last change."""
    from sixfold.files.library import Library

    print(f"{Library().undo(id).title} is as it was before its last change.")


def remove(id: Id) -> None:
    """Move an item to the bin."""
    from sixfold.files.library import Library

    print(f"{Library().remove(id).title} is in the bin. `sixfold library restore {id}` brings it back.")


def restore(id: Id) -> None:
    """Bring an item back from the bin."""
    from sixfold.files.library import Library

    print(f"{Library().restore(id).title} is back in the library.")


def empty_bin(yes: Yes = False) -> None:
    """Erase everything in the bin, for good."""
    from sixfold.engine.rules.events import counted
    from sixfold.files.library import Library

    if binned := len(Library().items(removed=True)):
        confirm(f"Erase {counted(binned, 'item')} for good?", yes)
    print(f"Erased {counted(Library().empty_bin(), 'item')}.")
