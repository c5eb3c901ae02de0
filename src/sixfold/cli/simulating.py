"""`sim`."""

from typing import Annotated

import typer

from sixfold.cli.output import AsJson, Rules, ScenarioName, Seed, bar, console, print_json
from sixfold.render.numbers import percent


def register(app: typer.Typer, odds: typer.Typer) -> None:
    app.command()(sim)


def sim(
    scenario: ScenarioName,
    games: Annotated[int, typer.Option("-n", "--games", help="How many games to play.")] = 1000,
    seed: Seed = None,
    jobs: Annotated[int | None, typer.Option(help="Worker processes.", show_default="one for each core")] = None,
    bots: Annotated[str, typer.Option(help="random, regular or veteran, in side order: A,B.")] = "regular",
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Play a scenario many times between bots, and report how it ends."""
    from rich import box
    from rich.progress import MofNCompleteColumn, Progress
    from rich.table import Table

    from sixfold.dice.stream import fresh_seed
    from sixfold.files.documents import load_scenario
    from sixfold.lab.simulation import simulate

    playable, errors = load_scenario(scenario, rules), console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Redrawn by hand: forking workers while a drawing thread holds a lock could hang them.
    with Progress(
        *columns, console=errors, auto_refresh=False, transient=True, disable=not errors.is_terminal
    ) as shown:
        task = shown.add_task("Playing", total=games)

        def progress(done: int) -> None:
            shown.update(task, completed=done, refresh=True)

        run = simulate(*playable, games, fresh_seed() if seed is None else seed, jobs, bots.split(","), progress)
    for failure in run.failures:
        errors.print(f"The game with seed {failure.seed} failed: {failure.error}")
    if as_json:
        counts = {"games": run.games, "errors": run.errors, "results": run.results}
        print_json(counts | {"intervals": {name: run.interval(name) for name in run.results}, "seed": run.seed})
        return
    table = Table("Result", "Games", "Rate", "95% interval", "", box=box.SIMPLE_HEAD)
    for name, count in run.results.items():
        interval = " to ".join(percent(end, 1) for end in run.interval(name))
        table.add_row(name, f"{count:,}", percent(run.rate(name), 1), interval, bar(run.rate(name)))
    heading = f"{playable.scenario.title or scenario}: {games:,} games from seed {run.seed}, {run.errors} errors"
    console().print(heading, table)
