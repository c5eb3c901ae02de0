"""The lab: `sim`, `sweep`, `balance`, `rank`, `settings` and `runs`."""

import sys
from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from sixfold.cli.output import AsJson, Rules, Seed, bar, console, print_json, print_rows, write_out
from sixfold.inputs.errors import InputError
from sixfold.render.numbers import percent

if TYPE_CHECKING:
    from sixfold.api.kept_runs import Run
    from sixfold.files.documents import Playable
    from sixfold.lab.results import Results
    from sixfold.lab.studies import Study

_VALUES = "SETTING=VALUES, as in sides.1.count=4..12. `sixfold settings` lists them."
ScenarioName = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="An id from `sixfold list`, a file, or save:NAME for a saved game.")
]
Jobs = Annotated[int | None, typer.Option(help="Worker processes.", show_default="one for each core")]
Bots = Annotated[str, typer.Option(help="random, regular or veteran, in side order: A,B.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this dask cluster.")]
Result = Annotated[str, typer.Option(help="The result to follow.", show_default="the first side")]
Csv = Annotated[Path | None, typer.Option(help="Write the figures to this file.", show_default=False)]
Kills = Annotated[
    Path | None, typer.Option(help="Write the kills and losses of each unit to this CSV file.", show_default=False)
]
Svg = Annotated[Path | None, typer.Option(help="Write the plot to this file.", show_default=False)]
Decided = Annotated[bool, typer.Option("--decided/--with-draws", help="Whether a rate leaves the draws out.")]


class Common(NamedTuple):
    """The options of every command that plays a study."""

    scenario: ScenarioName
    seed: Seed = None
    jobs: Jobs = None
    bots: Bots = "regular"
    rules: Rules = None
    scheduler: Scheduler = None
    csv: Csv = None
    kills: Kills = None
    as_json: AsJson = False

    def playable(self) -> "Playable":
        from sixfold.api.lab import lab_scenario

        return lab_scenario(self.scenario, self.rules)

    @property
    def bot_names(self) -> list[str]:
        return self.bots.split(",")

    @property
    def by_script(self) -> bool:
        return self.as_json or not sys.stdout.isatty()


def register(app: typer.Typer, odds: typer.Typer) -> None:
    for command in (sim, sweep, balance, rank):
        app.command()(_with_common_options(command))
    app.command()(settings)
    app.command()(runs)


def _with_common_options(command: Callable[..., None]) -> Callable[..., None]:
    """Typer reads a command's options from its signature, so spell out there what its first parameter holds."""

    @wraps(command)
    def run(**given: Any) -> None:
        command(Common(*map(given.pop, Common._fields)), **given)

    _, *own = signature(command).parameters.values()
    scenario, *common = signature(Common).parameters.values()
    options = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in (scenario, *own, *common)]
    run.__signature__ = Signature(options)  # type: ignore[attr-defined]
    return run


def sim(
    common: Common, games: Annotated[int, typer.Option("-n", "--games", help="How many games to play.")] = 1000
) -> None:
    """Play a scenario many times between bots, and report how it ends. Ctrl+C stops, and keeps what is done."""
    from sixfold.api.lab import plan
    from sixfold.api.study_reports import fields

    playable = common.playable()
    study = plan(playable, games, common.seed, common.bot_names)
    _carry_out(playable, study, common)
    if common.as_json:
        print_json(fields(study.cells[()]))
    else:
        _print_results(playable.scenario.title or common.scenario, study.cells[()])


def sweep(
    common: Common,
    vary: Annotated[list[str], typer.Option(help=f"{_VALUES} Give it twice for a heat map.")],
    games: Annotated[int, typer.Option("-n", "--games", help="Games for each variant.")] = 500,
    result: Result = "",
    decided: Decided = False,
    svg: Svg = None,
) -> None:
    """See how results change with one or two settings of a scenario."""
    from sixfold.api.lab import plan

    playable = common.playable()
    study = plan(playable, games, common.seed, common.bot_names, list(map(_axis, vary)), result, decided)
    _carry_out(playable, study, common, svg)
    _print_cells(study, common.as_json, {})


def balance(
    common: Common,
    vary: Annotated[str, typer.Option(help=_VALUES)],
    target: Annotated[str, typer.Option(help="The rate wanted.")] = "50%",
    games: Annotated[int, typer.Option("-n", "--games", help="The most games to play in all.")] = 4000,
    result: Result = "",
    decided: Decided = True,
    output: Annotated[Path, typer.Option("--output", "-o", help="The balanced scenario.")] = Path("balanced.toml"),
    svg: Svg = None,
) -> None:
    """Find the value of a setting that gives a chosen win rate, and write that scenario to a new file."""
    from sixfold.api.lab import balanced, plan, read_rate
    from sixfold.api.study_reports import has_no_effect, verdict

    playable, wanted = common.playable(), read_rate(target)
    study = plan(playable, games, common.seed, common.bot_names, [_axis(vary)], result, decided, wanted)
    if output.exists():
        raise InputError("already exists; choose another file with --output", place=str(output))
    _carry_out(playable, study, common, svg)
    found, out = balanced(study), console(stderr=common.as_json)
    _print_cells(study, common.as_json, {"value": found.value, "rate": found.rate, "interval": found.interval})
    if has_no_effect(study):
        out.print(verdict(study), "No scenario was written.")
        return
    write_out(found.scenario, output)
    out.print(verdict(study), f"Wrote {output}.")


def rank(
    common: Common,
    games: Annotated[int, typer.Option("-n", "--games", help="Games for each change.")] = 200,
    result: Result = "",
    decided: Decided = False,
) -> None:
    """Find what matters most: rank a scenario's settings by their effect on the win rate."""
    from sixfold.api.lab import plan_ranking, ranked
    from sixfold.api.study_reports import ranking_cards, ranking_title, without_effect
    from sixfold.render.terminal import card_table

    playable = common.playable()
    study = plan_ranking(playable, games, common.seed, common.bot_names, result, decided)
    _carry_out(playable, study, common)
    if common.as_json:
        print_json({"effects": [each._asdict() for each in ranked(study)], "seed": study.seed})
    else:
        out = console()
        out.print(ranking_title(study), *map(card_table, ranking_cards(study)), sep="\n")
        if idle := without_effect(study):
            out.print("No effect on any game:", *idle, sep="\n  ")
        out.print(f"{_games(study.done)} from seed {study.seed}.")
        out.print("To sweep a setting, get its path with `sixfold settings SCENARIO --find WORDS`.", style="dim")


def settings(
    scenario: ScenarioName,
    find: Annotated[str, typer.Option(metavar="WORDS", help="List only the settings with all these words.")] = "",
    as_json: AsJson = False,
) -> None:
    """List a scenario's settings, with the paths that `--vary` takes. Any house rule can be varied, under `rules.`."""
    from sixfold.api.lab import lab_scenario
    from sixfold.api.setting_names import grouped_settings, named_settings

    by_script = as_json or not (find or sys.stdout.isatty())
    found = named_settings(lab_scenario(scenario), find, brief=not by_script)
    if as_json:
        print_json({"settings": [setting._asdict() for _, setting in found]})
        return
    if by_script:  # one setting a line
        for _, (path, value, choices) in found:
            print(f"{path} = {value}", f"  ({', '.join(choices)})" if choices else "")
        return
    if not found:
        print("No setting has all those words." if find else "This scenario has no settings.")
    for group, listed in grouped_settings(found).items():
        print(group)  # not through rich, which would break a long path across lines
        for name, (path, value, choices) in listed:
            now, others = f" = {value}" if value else "", f"  ({', '.join(choices)})" if choices else ""
            print(f"  {name.label}{now}{others}\n      {path}")


def runs(as_json: AsJson = False) -> None:
    """List the lab's kept runs, newest first. Each opens in the browser, at /lab/ID."""
    from sixfold.api.kept_runs import kept_runs

    rows = [
        {"id": id, "question": question, "games": games, "from": origin, "kept": f"{at:%Y-%m-%d %H:%M}"}
        for id, question, games, origin, at in kept_runs()
    ]
    if as_json:
        print_json({"runs": rows})
    else:
        print_rows("Runs", [{key: str(value) for key, value in row.items()} for row in rows], False)


def _games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"


def _axis(text: str) -> tuple[str, str]:
    path, _, values = text.partition("=")
    return path, values


def _carry_out(playable: "Playable", study: "Study", common: Common, svg: Path | None = None) -> None:
    from contextlib import closing

    from rich.progress import MofNCompleteColumn, Progress

    from sixfold.api import study_reports
    from sixfold.api.credit_reports import credits_csv
    from sixfold.api.kept_runs import Run
    from sixfold.lab.cluster import ClusterError
    from sixfold.lab.ranking import is_ranking
    from sixfold.lab.workers import start_workers

    run = Run(playable.game.title_of(playable.scenario), study, {})
    errors, columns = console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    # Redrawn by hand: with no drawing thread, workers can be forked, which starts them sooner.
    shown = Progress(*columns, console=errors, auto_refresh=False, transient=True, disable=not errors.is_terminal)
    try:
        with shown, start_workers(common.jobs, common.scheduler) as workers, closing(study.run(workers)) as batches:
            task = shown.add_task("Playing", total=study.most)
            for _ in batches:
                shown.update(task, completed=study.done, refresh=True)
    except KeyboardInterrupt:
        errors.print(f"Stopped after {_games(study.done)}.")
        if not study.done:
            raise
        run.stopped = True
    except ClusterError as error:
        if not study.done:
            raise
        errors.print(f"sixfold: {error}. These are the results of the {study.done:,} games that were played.")
        run.error = str(error)
    _keep(run, playable, common)
    if common.csv:
        write_out(study_reports.study_csv(study), common.csv)
    if common.kills:
        write_out(credits_csv(study), common.kills)
    if svg:
        write_out(study_reports.sweep_plot(study), svg)
    if common.by_script and not is_ranking(study.axes):
        study.names = {}  # a script looks for the paths that it gave
    for trouble in (*study_reports.troubles(study), *study_reports.cautions(study)):
        errors.print(trouble)


def _scenario_field(playable: "Playable", common: Common) -> dict[str, str]:
    """The scenario as the lab's page takes it. A file goes as text, since it may change or move."""
    from sixfold.files.scenario_writer import write_scenario

    game, scenario = playable
    if not common.rules and common.scenario in (f"{game.id}/{name}" for name in game.stock):
        return {"scenario": common.scenario}
    return {"text": write_scenario(scenario)}


def _keep(run: "Run", playable: "Playable", common: Common) -> None:
    """The results matter more than their keeping, so any failure is only mentioned."""
    from sixfold.api.kept_runs import keep_run
    from sixfold.files.disk import plain_cause
    from sixfold.files.lab_runs import Origin

    try:
        run.form = _scenario_field(playable, common)
        keep_run(run, Origin.SCRIPT if common.by_script else Origin.TERMINAL)
    except Exception as error:
        console(stderr=True).print(f"This run was not kept in the data folder: {plain_cause(error)}.")
    else:
        if not common.by_script:
            console(stderr=True).print(f"Kept as run {run.id}, which opens from the Lab page.", style="dim")


def _print_cells(study: "Study", as_json: bool, found: dict[str, object]) -> None:
    from msgspec.structs import replace

    from sixfold.api import study_reports
    from sixfold.render.terminal import card_table

    cells = study.played
    if as_json:
        variants = [{"values": cell, **study_reports.fields(results)} for cell, results in cells.items()]
        print_json({"settings": [axis.path for axis in study.axes], "variants": variants, "seed": study.seed} | found)
        return
    card = study_reports.sweep_card(study)
    rows = tuple((*row, bar(study.share(cell).rate / 3)) for row, cell in zip(card.rows, cells, strict=True))
    names = [study.name(axis.path) for axis in study.axes]
    console().print(f"{card.title}, by {' and '.join(names)}", style="bold")
    console().print(card_table(replace(card, title="", columns=(*card.columns, ""), rows=rows)))
    if len(names) == 2:
        heat = study_reports.heat_card(study)
        console().print(heat.title, style="bold")
        console().print(card_table(replace(heat, title="")))
    console().print(f"{_games(study.done)} from seed {study.seed}.")


def _print_results(title: str, run: "Results") -> None:
    from sixfold.api.credit_reports import credit_cards, credits_title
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
    out.print(f"{title}: {_games(run.games)} from seed {run.seed}, {troubles}")
    out.print(card_table(Card("", ("Result", "Games", "Rate", "95% interval", ""), rows)))
    for name, counts in {"Rounds": run.rounds, **{f"Losses of {side}": n for side, n in run.losses.items()}}.items():
        if any(counts):
            shape = sparkline([counts.get(number, 0) for number in range(min(counts), max(counts) + 1)], 30)
            out.print(f"{name}: {mean(counts):.1f} on average, from {min(counts)} {shape} to {max(counts)}")
    if cards := credit_cards(run):
        out.print(f"\n{credits_title(run)}", *map(card_table, cards))
    examples = ", ".join(f"{seeds[0]} ({name})" for name, seeds in run.examples.items() if seeds)
    out.print(f"To see a game, `play --auto` with the same bots and a --seed: {examples}", style="dim")
