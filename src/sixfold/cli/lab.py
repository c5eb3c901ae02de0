"""The lab: `sim`, `sweep`, `balance`, `rank` and `settings`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sixfold.cli.output import AsJson, Rules, ScenarioName, Seed, bar, console, print_json, write_out
from sixfold.inputs.errors import InputError
from sixfold.render.numbers import percent

if TYPE_CHECKING:
    from sixfold.lab.results import Results
    from sixfold.lab.studies import Study

_VALUES = "SETTING=VALUES, as in sides.1.count=4..12. `sixfold settings` lists them."
Jobs = Annotated[int | None, typer.Option(help="Worker processes.", show_default="one for each core")]
Bots = Annotated[str, typer.Option(help="random, regular or veteran, in side order: A,B.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this dask cluster.")]
Result = Annotated[str, typer.Option(help="The result to follow.", show_default="the first side")]
Csv = Annotated[Path | None, typer.Option(help="Write the figures to this file.", show_default=False)]
Svg = Annotated[Path | None, typer.Option(help="Write the plot to this file.", show_default=False)]
Decided = Annotated[bool, typer.Option("--decided/--with-draws", help="Whether a rate leaves the draws out.")]


def register(app: typer.Typer, odds: typer.Typer) -> None:
    for command in (sim, sweep, balance, rank, settings):
        app.command()(command)


def sim(
    scenario: ScenarioName,
    games: Annotated[int, typer.Option("-n", "--games", help="How many games to play.")] = 1000,
    seed: Seed = None,
    jobs: Jobs = None,
    bots: Bots = "regular",
    rules: Rules = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    as_json: AsJson = False,
) -> None:
    """Play a scenario many times between bots, and report how it ends. Ctrl+C stops, and keeps what is done."""
    from sixfold.api.lab import plan
    from sixfold.api.study_reports import fields
    from sixfold.files.documents import load_scenario

    playable = load_scenario(scenario, rules)
    study = plan(playable, games, seed, bots.split(","))
    _carry_out(study, jobs, scheduler, csv)
    if as_json:
        print_json(fields(study.cells[()]))
    else:
        _print_results(playable.scenario.title or scenario, study.cells[()])


def sweep(
    scenario: ScenarioName,
    vary: Annotated[list[str], typer.Option(help=f"{_VALUES} Give it twice for a heat map.")],
    games: Annotated[int, typer.Option("-n", "--games", help="Games for each variant.")] = 500,
    result: Result = "",
    decided: Decided = False,
    seed: Seed = None,
    jobs: Jobs = None,
    bots: Bots = "regular",
    rules: Rules = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    svg: Svg = None,
    as_json: AsJson = False,
) -> None:
    """See how results change with one or two settings of a scenario."""
    from sixfold.api.lab import plan
    from sixfold.files.documents import load_scenario

    study = plan(load_scenario(scenario, rules), games, seed, bots.split(","), list(map(_axis, vary)), result, decided)
    _carry_out(study, jobs, scheduler, csv, svg)
    _print_cells(study, as_json, {})


def balance(
    scenario: ScenarioName,
    vary: Annotated[str, typer.Option(help=_VALUES)],
    target: Annotated[str, typer.Option(help="The rate wanted.")] = "50%",
    games: Annotated[int, typer.Option("-n", "--games", help="The most games to play in all.")] = 4000,
    result: Result = "",
    decided: Decided = True,
    output: Annotated[Path, typer.Option("--output", "-o", help="The balanced scenario.")] = Path("balanced.toml"),
    seed: Seed = None,
    jobs: Jobs = None,
    bots: Bots = "regular",
    rules: Rules = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    svg: Svg = None,
    as_json: AsJson = False,
) -> None:
    """Find the value of a setting that gives a chosen win rate, and write that scenario to a new file."""
    from sixfold.api.lab import balanced, plan, read_rate
    from sixfold.api.study_reports import has_no_effect, verdict
    from sixfold.files.documents import load_scenario

    playable = load_scenario(scenario, rules)
    study = plan(playable, games, seed, bots.split(","), [_axis(vary)], result, decided, read_rate(target))
    if output.exists():
        raise InputError("already exists; choose another file with --output", place=str(output))
    _carry_out(study, jobs, scheduler, csv, svg)
    found = balanced(study)
    _print_cells(study, as_json, {"value": found.value, "rate": found.rate, "interval": found.interval})
    if has_no_effect(study):
        console(stderr=as_json).print(verdict(study), "No scenario was written.")
        return
    write_out(found.scenario, output)
    console(stderr=as_json).print(verdict(study), f"Wrote {output}.")


def rank(
    scenario: ScenarioName,
    games: Annotated[int, typer.Option("-n", "--games", help="Games for each change.")] = 200,
    result: Result = "",
    seed: Seed = None,
    jobs: Jobs = None,
    bots: Bots = "regular",
    rules: Rules = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Find what matters most: rank a scenario's settings by their effect on the win rate."""
    from sixfold.api.lab import plan_ranking
    from sixfold.api.study_reports import ranking_card
    from sixfold.files.documents import load_scenario
    from sixfold.lab.ranking import effects
    from sixfold.render.terminal import card_table

    study = plan_ranking(load_scenario(scenario, rules), games, seed, bots.split(","), result)
    _carry_out(study, jobs, scheduler, None)
    if as_json:
        rows = [{"change": e.cell[0], "effect": e.size, "interval": [e.low, e.high]} for e in effects(study)]
        print_json({"effects": rows, "seed": study.seed})
    else:
        console().print(card_table(ranking_card(study)), f"{study.done:,} games from seed {study.seed}.", sep="\n")


def settings(scenario: ScenarioName, as_json: AsJson = False) -> None:
    """List what `sweep` and `balance` can vary in a scenario, apart from house rules under `rules.`."""
    from sixfold.files.documents import load_scenario
    from sixfold.lab.settings import settings as settings_of

    found = settings_of(load_scenario(scenario).scenario)
    if as_json:
        print_json({"settings": [setting._asdict() for setting in found]})
    else:
        for path, value, choices in found:
            print(f"{path} = {value}", f"  ({', '.join(choices)})" if choices else "")


def _axis(text: str) -> tuple[str, str]:
    path, _, values = text.partition("=")
    return path, values


def _carry_out(
    study: "Study", jobs: int | None, scheduler: str | None, csv: Path | None, svg: Path | None = None
) -> None:
    from contextlib import closing

    from rich.progress import MofNCompleteColumn, Progress

    from sixfold.api import study_reports
    from sixfold.lab.cluster import ClusterError
    from sixfold.lab.workers import start_workers

    errors, columns = console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    # Redrawn by hand: with no drawing thread, workers can be forked, which starts them sooner.
    shown = Progress(*columns, console=errors, auto_refresh=False, transient=True, disable=not errors.is_terminal)
    try:
        with shown, start_workers(jobs, scheduler) as workers, closing(study.run(workers)) as batches:
            task = shown.add_task("Playing", total=study.most)
            for _ in batches:
                shown.update(task, completed=study.done, refresh=True)
    except KeyboardInterrupt:
        errors.print(f"Stopped after {study.done:,} games.")
        if not study.done:
            raise
    except ClusterError as error:
        if not study.done:
            raise
        errors.print(f"sixfold: {error}. These are the results of the {study.done:,} games that were played.")
    for trouble in (*study_reports.troubles(study), *study_reports.cautions(study)):
        errors.print(trouble)
    if csv:
        write_out(study_reports.study_csv(study), csv)
    if svg:
        write_out(study_reports.sweep_plot(study), svg)


def _print_cells(study: "Study", as_json: bool, found: dict[str, object]) -> None:
    from msgspec.structs import replace

    from sixfold.api import study_reports
    from sixfold.render.terminal import card_table

    cells = study_reports.played(study)
    if as_json:
        variants = [{"values": cell, **study_reports.fields(results)} for cell, results in cells.items()]
        print_json({"settings": [axis.path for axis in study.axes], "variants": variants, "seed": study.seed} | found)
        return
    card = study_reports.sweep_card(study)
    rows = tuple((*row, bar(study.share(cell).rate / 3)) for row, cell in zip(card.rows, cells, strict=True))
    paths = [axis.path for axis in study.axes]
    console().print(f"{card.title}, by {' and '.join(paths)}", style="bold")
    console().print(card_table(replace(card, title="", columns=(*card.columns, ""), rows=rows)))
    if len(paths) == 2:
        heat = study_reports.heat_card(study)
        console().print(heat.title, style="bold")
        console().print(card_table(replace(heat, title="")))
    console().print(f"{study.done:,} games from seed {study.seed}.")


def _print_results(title: str, run: "Results") -> None:
    from sixfold.api.study_reports import span
    from sixfold.engine.rules.events import counted
    from sixfold.engine.view.drawing import Card
    from sixfold.lab.results import mean
    from sixfold.render.charts import sparkline
    from sixfold.render.terminal import card_table

    rows = tuple(
        (name, f"{count:,}", percent(run.rate(name), 1), span(run.share(name)), bar(run.rate(name)))
        for name, count in run.results.items()
    )
    troubles = f"{counted(run.errors, 'error')}, {counted(run.timeouts, 'time-out')}"
    out = console()
    out.print(f"{title}: {run.games:,} games from seed {run.seed}, {troubles}")
    out.print(card_table(Card("", ("Result", "Games", "Rate", "95% interval", ""), rows)))
    for name, counts in {"Rounds": run.rounds, **{f"Losses of {side}": n for side, n in run.losses.items()}}.items():
        if any(counts):
            shape = sparkline([counts.get(number, 0) for number in range(min(counts), max(counts) + 1)], 30)
            out.print(f"{name}: {mean(counts):.1f} on average, from {min(counts)} {shape} to {max(counts)}")
    examples = ", ".join(f"{seeds[0]} ({name})" for name, seeds in run.examples.items() if seeds)
    out.print(f"To see a game, `play --auto` with the same bots and a --seed: {examples}", style="dim")
