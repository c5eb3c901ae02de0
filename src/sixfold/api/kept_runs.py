"""Keep the lab's runs, list them and open them again, for the browser and the terminal alike."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from sixfold.engine.registry import game_type
from sixfold.engine.rules.game import Scenario
from sixfold.files.lab_runs import Origin, read_run, run_files, write_run
from sixfold.inputs.errors import InputError
from sixfold.lab.ranking import is_ranking
from sixfold.lab.results import Results
from sixfold.lab.settings import Axis
from sixfold.lab.studies import Cell, Study, TargetRate


@dataclass
class Run:
    """`form` has the fields of the lab's page that ask its question again."""

    title: str
    study: Study
    form: dict[str, str]
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    stopped: bool = False
    error: str = ""


class _Heading(Struct, kw_only=True):
    """As much of a stored run as a list needs."""

    title: str
    axes: list[Axis]
    done: int
    names: dict[str, str] = {}  # the earliest runs have none, and show their paths

    @property
    def question(self) -> str:
        if is_ranking(self.axes):
            return f"{self.title}: what matters most"
        varied = " and ".join(self.names.get(axis.path, axis.path) for axis in self.axes)
        return f"{self.title}, by {varied}" if varied else self.title


class _Stored(_Heading, kw_only=True):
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
    question: str
    games: int
    origin: Origin
    kept_at: datetime | None = None


def keep_run(run: Run, origin: Origin) -> None:
    study = run.study
    stored = _Stored(
        **msgspec.structs.asdict(_heading(run)),
        form=run.form,
        goal=study.goal,
        games=study.games,
        seed=study.seed,
        bots=list(map(str, study.bots)),
        variants=[(cell, msgspec.to_builtins(scenario)) for cell, scenario in study.variants.items()],
        cells=list(study.cells.items()),
        stopped=run.stopped,
        error=run.error,
    )
    write_run(run.id, origin, stored)


def open_run(id: str) -> Run | None:
    if (kept := read_run(id, _Stored)) is None:
        return None
    try:
        variants = {cell: _scenario(data) for cell, data in kept.variants}
    except (InputError, KeyError, msgspec.ValidationError):  # its game may have gone, or changed its files
        return None
    study = Study(variants, kept.axes, kept.goal, kept.games, kept.seed, kept.bots, kept.names)
    study.cells = dict(kept.cells)
    return Run(kept.title, study, kept.form, id, kept.stopped, kept.error)


def kept_runs(most: int | None = None) -> list[Listed]:
    """Newest first."""
    return [
        Listed(file.id, heading.question, heading.done, file.origin, datetime.fromtimestamp(file.kept_at))
        for file in run_files()[:most]
        if (heading := read_run(file.id, _Heading))
    ]


def not_yet_kept(run: Run) -> Listed:
    return Listed(run.id, _heading(run).question, run.study.done, Origin.BROWSER)


def _heading(run: Run) -> _Heading:
    return _Heading(title=run.title, axes=list(run.study.axes), done=run.study.done, names=dict(run.study.names))


def _scenario(data: dict[str, Any]) -> Scenario:
    scenario = msgspec.convert(data, game_type(data["game"]).documents[data["kind"]], str_keys=True)
    assert isinstance(scenario, Scenario)
    return scenario
