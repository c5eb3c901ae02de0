"""The lab's pages: ask a question of any scenario, watch the answer come in, and open any of its games."""

from typing import Annotated

from msgspec import Meta, Struct, field
from starlette.exceptions import HTTPException
from starlette.responses import Response

from sixfold.api import credit_reports, study_reports
from sixfold.api.kept_runs import Run
from sixfold.api.lab import SAVED, balanced, lab_scenario, plan, plan_ranking, read_rate
from sixfold.api.matches import seating
from sixfold.api.setting_names import Named, SettingNames, grouped_settings, named_settings
from sixfold.engine.registry import game_type, load_game
from sixfold.files.documents import Playable, among, read_scenario, stock_ids, stock_scenario
from sixfold.files.home import slug
from sixfold.files.saves import list_saves
from sixfold.files.scenario_writer import write_scenario
from sixfold.files.text import TextFile
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.lab.lookahead import stock_bots
from sixfold.lab.ranking import is_ranking
from sixfold.lab.settings import Setting
from sixfold.lab.simulation import game_seed
from sixfold.lab.workers import MOST_JOBS
from sixfold.web.home import begin, uploaded_scenario
from sixfold.web.lab.lab_jobs import find_run, is_going, latest_runs, start_run
from sixfold.web.pages import Call, download, page, route, see

_SAVES_OFFERED = 30


class _Numbers(Struct):
    games: int = 200
    seed: int | None = None
    jobs: Annotated[int, Meta(ge=1, le=MOST_JOBS)] | None = field(default=None, name="workers")


def _chosen(form: dict[str, str]) -> Playable:
    if text := form.get("text"):
        return read_scenario(TextFile("the scenario's text", text.replace("\r\n", "\n")), among({}))
    name = form.get("scenario") or stock_ids()[0]
    return lab_scenario(name) if name.startswith(SAVED) else stock_scenario(name)


def _offered(playable: Playable, form: dict[str, str]) -> list[Named]:
    """A chosen setting stays in the list although its path was typed another way, until the scenario changes."""
    named, names = named_settings(playable), SettingNames(playable)
    chosen = () if form.get("do") == "look" else dict.fromkeys(form.get(f"setting-{n}") for n in (1, 2))
    listed = {setting.path for _, setting in named}
    return named + [(names.of(path), Setting(path, "")) for path in chosen if path and path not in listed]


def lab_form(form: dict[str, str], error: str = "") -> Response:
    try:
        game, scenario = _chosen(form)
    except InputError as refusal:
        (game, scenario), error = _chosen({}), error or str(refusal)
    shelves: dict[str, list[tuple[str, str]]] = {}
    for id in stock_ids():
        shelves.setdefault(game_type(id.partition("/")[0]).title, []).append((id, stock_scenario(id).scenario.title))
    saves = [(SAVED + path.stem, f"{save.title} ({path.stem})") for path, save in list_saves() if save.readable]
    saves = saves[:_SAVES_OFFERED] + [save for save in saves[_SAVES_OFFERED:] if save[0] == form.get("scenario")]
    return page(
        "lab.html",
        422 if error else 200,
        form=form,
        error=error,
        shelves=shelves | {"As set up in a saved game": saves},
        sides=game.sides(scenario),
        bots=list(stock_bots(game, scenario)),
        results=game.results(scenario),
        settings=grouped_settings(_offered(Playable(game, scenario), form)),
        runs=latest_runs(),
    )


def _asked(run: Run) -> dict[str, str]:
    """The form that repeats a run. One that was not asked for on this page brings little more than its scenario."""
    if "do" in run.form:
        return run.form
    study, goal = run.study, run.study.goal
    form = {"do": "enter", "seed": str(study.seed), "result": goal.result, "decided": "yes" if goal.decided else ""}
    form |= {f"bot-{n}": str(bot) for n, bot in enumerate(study.bots)}
    form |= (
        {"budget": str(study.games), "target": f"{100 * goal.rate:g}%"} if goal.rate else {"games": str(study.games)}
    )
    for n, axis in enumerate(() if is_ranking(study.axes) else study.axes, 1):
        form |= {f"setting-{n}": axis.path, f"values-{n}": ", ".join(axis.values)}
    return form | run.form


def ask(call: Call) -> Response:
    form = {name: call.get(name) for name in call.fields}
    if call.request.method == "GET":
        return lab_form(_asked(earlier) | form if (earlier := find_run(form.get("again", ""))) else form)
    try:
        if files := call.files("files"):
            return lab_form(form | {"text": write_scenario(uploaded_scenario(files).scenario)})
        wanted = call.get("do")
        if wanted == "enter":
            wanted = "sweep" if call.get("setting-1") or call.get("rule") else "run"
        if wanted not in ("run", "sweep", "balance", "rank"):
            return lab_form(form)
        playable = _chosen(form)
        numbers = convert({name: call.get(name) for name in ("games", "seed", "workers")}, _Numbers)
        bots = [call.get(f"bot-{n}") or "regular" for n, _ in enumerate(playable.game.sides(playable.scenario))]
        rows = {"run": (), "rank": (), "sweep": (1, 2), "balance": (1,)}[wanted]
        vary = [(call.get(f"setting-{n}"), call.get(f"values-{n}")) for n in rows if call.get(f"setting-{n}")]
        if rows and call.get("rule"):
            vary.insert(0, (f"rules.{call.get('rule').removeprefix('rules.')}", call.get("rule-values")))
        if rows and not vary:
            raise InputError("choose a setting to vary")
        target = read_rate(call.get("target") or "50%") if wanted == "balance" else None
        games = numbers.games if target is None else convert(call.get("budget") or 4000, int)
        goal = call.get("result"), bool(call.get("decided"))
        if wanted == "rank":
            study = plan_ranking(playable, games, numbers.seed, bots, *goal)
        else:
            study = plan(playable, games, numbers.seed, bots, vary, *goal, target)
        run = start_run(playable.game.title_of(playable.scenario), study, form, numbers.jobs, call.get("scheduler"))
        return see(f"/lab/{run.id}")
    except InputError as error:
        return lab_form(form, str(error))


def _run(call: Call) -> Run:
    if (run := find_run(call.path("id"))) is None:
        raise HTTPException(404, "There is no such run. The lab keeps only the latest, and the same seed repeats one.")
    return run


def _cell(call: Call, run: Run) -> tuple[str, ...]:
    """The variant to look at closely."""
    cells = list(run.study.variants)
    asked = next((cell for number, cell in enumerate(cells) if str(number) == call.get("variant")), None)
    return asked or run.study.nearest or cells[0]


def watch(call: Call, error: str = "") -> Response:
    run = _run(call)
    going, study, cell = is_going(run), run.study, _cell(call, run)
    return page(
        "lab-run.html",
        422 if error else 200,
        run=run,
        going=going,
        study=study,
        error=error or run.error,
        findings=study_reports,
        credits=credit_reports,
        ranking=is_ranking(study.axes),
        cell=cell,
        numbers={cell: number for number, cell in enumerate(study.variants)},
        results=study.cells.get(cell),
        game_number=lambda seed: (seed - study.seed) // (game_seed(0, 1)) + 1,
    )


def stop(call: Call) -> Response:
    _run(call).stopped = True
    return see(f"/lab/{call.path('id')}")


def open_game(call: Call) -> Response:
    """Play one of the run's games again from its seed, this time with a journal and a save."""
    run = _run(call)
    study, cell = run.study, _cell(call, run)
    scenario, played = study.variants[cell], study.cells[cell].games if cell in study.cells else 0
    try:
        if not 1 <= (number := convert(call.get("game"), int)) <= played:
            raise InputError(f"choose a game from 1 to {played:,}")
    except InputError as error:
        return watch(call, str(error))
    playable = Playable(load_game(scenario.game, scenario.rules), scenario)
    bots = dict(zip(playable.game.sides(scenario), map(str, study.bots), strict=True))
    table = begin(playable, seating(playable, (), bots), game_seed(study.seed, number - 1), played_out=True)
    return see(f"{table.headers['location']}/replay")


def export(call: Call) -> Response:
    run, ending = _run(call), call.path("ending")
    name = f"{slug(run.title)}.{ending}"
    if ending == "csv":
        return download(name, study_reports.study_csv(run.study), "text/csv")
    if ending == "kills":
        return download(f"{slug(run.title)}-kills.csv", credit_reports.credits_csv(run.study), "text/csv")
    if ending == "svg" and run.study.axes:
        return download(name, study_reports.sweep_plot(run.study), "image/svg+xml")
    if ending == "toml" and run.study.nearest:
        return download(f"balanced-{name}", balanced(run.study).scenario, "application/toml")
    raise HTTPException(404)


def play_variant(call: Call) -> Response:
    scenario = (run := _run(call)).study.variants[_cell(call, run)]
    playable = Playable(load_game(scenario.game, scenario.rules), scenario)
    return begin(playable, seating(playable))


ROUTES = [
    route("/lab", ask, "GET", "POST"),
    route("/lab/{id}.{ending}", export),
    route("/lab/{id}", watch),
    route("/lab/{id}/stop", stop, "POST"),
    route("/lab/{id}/game", open_game, "POST"),
    route("/lab/{id}/play", play_variant, "POST"),
]
