"""What every builder's command does: begin from a file or the library, then show, write or keep the design."""

import inspect
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from sixfold.cli.output import AsJson, Output, Rules, console, print_json, write_out
from sixfold.inputs.errors import InputError, quoted
from sixfold.kit.plugin import load_plugin

if TYPE_CHECKING:
    from sixfold.kit.builder import Builder, Builders, M, Made

Text = str | None
Texts = list[str] | None
Start = Annotated[str, typer.Argument(help="A file or a library number to start from.")]
Name = Annotated[Text, typer.Option(help="What it is called.", metavar="TEXT", show_default=False)]
Format = Annotated[str, typer.Option(help="toml, markdown, json, or html for a sheet to print.")]
Keep = Annotated[bool, typer.Option("--keep", help="Put it in the library, or update the item that it came from.")]
_BY_SUFFIX = {".md": "markdown", ".htm": "html", "": "toml"}
_NOT_FLAGS = ("game", "kind", "start", "rules", "format", "output", "keep", "json", "as_json", "help")


def option(help: str, metavar: str = "NAME") -> Any:
    return typer.Option(help=help, metavar=metavar, show_default=False)


def given(**choices: object) -> dict[str, Any]:
    return {field: value for field, value in choices.items() if value}


def library_id(start: str) -> int | None:
    return int(start) if start.isdecimal() and len(start) < 19 else None


def is_name(start: str) -> bool:
    """Whether a starting point is neither a library number nor a file, and so may name one of the game's own."""
    return bool(start) and library_id(start) is None and not (Path(start).suffix or Path(start).is_file())


def begun(builders: "Builders[M]", start: str) -> "M | None":
    """The design that a command starts from, if any."""
    if (id := library_id(start)) is not None:
        return builders.open_design(id)
    return builders.load_design(start) if start else None


def pair(written: str) -> tuple[str, str]:
    key, equals, value = written.partition("=")
    if not equals:
        raise InputError(f"expected a name, = and a value, not {quoted(written)}")
    return key.strip(), value


def table(pairs: Texts) -> dict[str, str]:
    return dict(map(pair, pairs or ()))


def rows(main: str, written: Texts) -> list[dict[str, str]]:
    """Each is its `main` field and then any others: "Rifle,magazines=2"."""
    found = []
    for name, *fields in (text.split(",") for text in written or ()):
        if fields and "=" not in fields[0] and not fields[0].strip().isdecimal():  # as in "Spacesuit, Advanced"
            name += f",{fields.pop(0)}"
        found.append({main: name, **table([field.replace("+", ";") for field in fields])})
    return found


def builder_command(make: Callable[..., "Made"]) -> Callable[..., None]:
    """Turn a function of `start` and a game's own flags into a command that shows, writes or keeps what it makes."""

    @wraps(make)
    def command(*, format: str, output: Path | None, keep: bool, as_json: bool, **own: Any) -> None:
        made = make(**own)
        builder = _builder(made.design.game, made.design.kind)
        kept = (lambda: builder.keep(made, library_id(own["start"]))) if keep else None
        _present(builder, made, kept, "json" if as_json else format, output, as_json)

    shared = [_flag("format", Format, ""), _flag("output", Output), _flag("keep", Keep, False)]
    _set_parameters(command, [*inspect.signature(make).parameters.values(), *shared, _flag("as_json", AsJson, False)])
    return command


def add_builder_command(commands: typer.Typer, game_id: str, kind: str, help: str) -> None:
    """Its flags come from the builder's struct, so the game is loaded only once the command has been chosen."""

    class Deferred(TyperCommand):
        def make_context(self, *args: Any, **options: Any) -> Any:
            whole = typer.Typer(add_completion=False, rich_markup_mode=None)
            whole.command(kind, help=help)(_struct_command(_builder(game_id, kind)))
            return typer.main.get_command(whole).make_context(*args, **options)

    commands.command(kind, help=help, cls=Deferred)(lambda: None)


def _builder(game_id: str, kind: str) -> "Builder[Any]":
    from sixfold.kit.builder import Builders

    return Builders(*load_plugin(game_id).builders())[kind]


def _struct_command(builder: "Builder[Any]") -> Callable[..., None]:
    """It has a flag for each field of the builder's struct."""
    from sixfold.kit.builder import Builders
    from sixfold.kit.controls import controls_of

    controls = [control for control in controls_of(builder.shape) if control.name not in _NOT_FLAGS]

    def make(start: str, rules: Path | None = None, **flags: Any) -> Any:
        choices = {}
        for control in (control for control in controls if flags[control.name]):
            value = flags[control.name]
            if control.kind == "list" and control.parts[0].kind == "group":
                value = rows(control.parts[0].parts[0].name, value)
            choices[control.name] = table(value) if control.kind in ("group", "table") else value
        return builder.build(begun(Builders(builder), start), rules=rules, **choices)

    parameters = [_flag("start", Start, ""), *([_flag("rules", Rules)] if builder.takes_rules else [])]
    for control in controls:
        if control.kind in ("list", "group", "table"):
            metavar = "ITEM" if control.kind == "list" else "NAME=VALUE"
            flag: Any = Annotated[Texts, option(f"{control.label}. Repeat for more.", metavar)]
        else:
            offered = ", ".join(label for _, label in control.choices)
            flag = Annotated[Text, option(f"{control.label}{offered and ': '}{offered}.", "VALUE")]
        parameters.append(_flag(control.name, flag))
    _set_parameters(make, parameters)
    return builder_command(make)


def _flag(name: str, annotation: Any, default: object = None) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _set_parameters(function: Any, parameters: list[inspect.Parameter]) -> None:
    """Typer reads a command's flags from its signature and annotations."""
    function.__signature__ = inspect.Signature(parameters)
    function.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}


def _present(
    builder: "Builder[Any]", made: Any, keep: Callable[[], int] | None, format: str, output: Path | None, as_json: bool
) -> None:
    """An illegal design is shown to people, but is never written or kept."""
    from sixfold.render.terminal import card_table

    if output and not format:
        format = _BY_SUFFIX.get(output.suffix.lower(), output.suffix[1:])
    if not format:
        report = made.summary.report()
        console().print(report.title, *map(card_table, report.cards))
    made.summary.refuse_if_illegal()
    text = builder.export(made, format) if format else ""
    kept = {"library_id": keep()} if keep else {}
    if as_json and not output:
        print_json(made.fields | kept)
    elif text:
        write_out(text, output)
    if kept and not as_json:
        print(f"Kept in the library as number {kept['library_id']}.", file=sys.stderr)
