"""Studies that run behind the lab's pages. They take turns at the machine, and are kept when they end."""

import secrets
import threading
from contextlib import closing, suppress
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from sixfold.engine.registry import game_type
from sixfold.engine.rules.game import Scenario
from sixfold.files.lab_runs import keep_run, kept_run_ids, read_run
from sixfold.inputs.errors import InputError
from sixfold.lab.results import Results
from sixfold.lab.settings import Axis
from sixfold.lab.studies import Cell, Study, TargetRate
from sixfold.lab.workers import start_workers

_LISTED, _MOST_WAITING = 20, 5
_machine = threading.Lock()


class Listing(Struct):
    title: str
    axes: list[Axis]
    done: int


class _Kept(Listing):
    form: dict[str, str]
    goal: TargetRate
    games: int
    seed: int
    bots: list[str]
    variants: list[tuple[Cell, dict[str, Any]]]
    cells: list[tuple[Cell, Results]]
    stopped: bool
    error: str


class Listed(NamedTuple):
    id: str
    run: Listing
    going: bool


class Run:
    def __init__(self, id: str, title: str, study: Study, form: dict[str, str]) -> None:
        self.id, self.title, self.study, self.form = id, title, study, form
        self.error = ""
        self.stopped = False

    @property
    def going(self) -> bool:
        return self.id in _under_way and not self.stopped

    def play(self, jobs: int | None, scheduler: str | None) -> None:
        try:
            with _machine, start_workers(jobs, scheduler) as workers, closing(self.study.run(workers)) as batches:
                while not self.stopped and next(batches, True) is None:
                    pass
        except Exception as error:
            self.error = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        try:
            keep_run(self.id, self._kept())
        except OSError as error:
            self.error, self.stopped = f"This run could not be kept: {error.strerror}", True
        else:
            del _under_way[self.id]

    def _kept(self) -> _Kept:
        study = self.study
        variants = [(cell, msgspec.to_builtins(scenario)) for cell, scenario in study.variants.items()]
        asked = self.form, study.goal, study.games, study.seed, list(map(str, study.bots)), variants
        return _Kept(
            self.title, list(study.axes), study.done, *asked, list(study.cells.items()), self.stopped, self.error
        )


_under_way: dict[str, Run] = {}


def start_run(title: str, study: Study, form: dict[str, str], jobs: int | None, scheduler: str | None = None) -> Run:
    if sum(run.going for run in list(_under_way.values())) >= _MOST_WAITING:
        raise InputError(f"{_MOST_WAITING} runs are already under way; stop one first")
    run = Run(secrets.token_hex(4), title, study, form)
    _under_way[run.id] = run
    threading.Thread(target=run.play, args=[jobs, scheduler], daemon=True).start()
    return run


def find_run(id: str) -> Run | None:
    if run := _under_way.get(id):
        return run
    if (kept := read_run(id, _Kept)) is None:
        return None
    with suppress(InputError, KeyError, msgspec.ValidationError):  # its game may have gone, or changed its files
        variants = {cell: _scenario(data) for cell, data in kept.variants}
        run = Run(id, kept.title, Study(variants, kept.axes, kept.goal, kept.games, kept.seed, kept.bots), kept.form)
        run.study.cells, run.stopped, run.error = dict(kept.cells), kept.stopped, kept.error
    return run


def latest_runs() -> list[Listed]:
    now = [
        Listed(run.id, Listing(run.title, list(run.study.axes), run.study.done), run.going)
        for run in reversed(list(_under_way.values()))
    ]
    ids = [id for id in kept_run_ids()[:_LISTED] if id not in {each.id for each in now}]
    return [*now, *(Listed(id, kept, False) for id in ids if (kept := read_run(id, Listing)))]


def _scenario(data: dict[str, Any]) -> Scenario:
    scenario = msgspec.convert(data, game_type(data["game"]).documents[data["kind"]], str_keys=True)
    assert isinstance(scenario, Scenario)
    return scenario
