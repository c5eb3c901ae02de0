"""`setup`: list a built-in scenario's choices, or write its file with some of them changed."""

from typing import Annotated

import typer

from sixfold.cli.output import AsJson, Output, Rules, Seed, console, print_json, write_out
from sixfold.inputs.errors import InputError, quoted

Changes = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="Change a choice that `sixfold setup` lists. Repeat for more.",
        show_default=False,
    ),
]
_MOST_OPTIONS = 6


def register(app: typer.Typer, odds: typer.Typer) -> None:
    app.command()(setup)


def setup(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO", help="An id from `sixfold list`.")],
    changes: Changes = None,
    seed: Seed = None,
    output: Output = None,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """List a scenario's choices. With --set or --output, write it as a file. `play --set` plays it at once."""
    from sixfold.api.setting_up import scenario_text, set_up, setup_choices
    from sixfold.engine.view.drawing import Card
    from sixfold.render.terminal import card_table

    if changes or output:
        playable = set_up(scenario, read_changes(changes), seed=seed, rules=rules)
        if output or not as_json:
            write_out(scenario_text(playable), output)
        if as_json:
            print_json({"title": playable.scenario.title, "scenario": scenario_text(playable)})
        return
    choices = setup_choices(scenario, rules=rules)
    if as_json:
        print_json({"choices": {name: choice._asdict() for name, choice in choices.items()}})
        return
    rows = [
        (name, label, options.get(value, value.partition("\n")[0]), _some(list(options.values())))
        for name, (label, value, options) in choices.items()
    ]
    console().print(card_table(Card(f"Choices for {scenario}", ("Name", "Sets", "Now", "Options"), tuple(rows))))


def read_changes(changes: list[str] | None) -> dict[str, str]:
    for change in changes or ():
        if "=" not in change:
            raise InputError(f"expected NAME=VALUE, not {quoted(change)}", place="--set")
    return {name.strip(): value.strip() for name, value in (change.split("=", 1) for change in changes or ())}


def _some(options: list[str]) -> str:
    more = len(options) - _MOST_OPTIONS
    return "; ".join(options[:_MOST_OPTIONS]) + (f"; and {more} more in --json" if more > 0 else "")
