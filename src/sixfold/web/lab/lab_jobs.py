"""Studies that run behind the lab's pages. They take turns at the machine, and are kept when they end."""

import threading
from contextlib import closing

from sixfold.api.kept_runs import Listed, Run, keep_run, kept_runs, not_yet_kept, open_run
from sixfold.files.lab_runs import Origin
from sixfold.inputs.errors import InputError
from sixfold.lab.studies import Study
from sixfold.lab.workers import start_workers

_LISTED, _MOST_WAITING = 20, 5
_machine = threading.Lock()
_under_way: dict[str, Run] = {}


def start_run(title: str, study: Study, form: dict[str, str], jobs: int | None, scheduler: str | None = None) -> Run:
    if sum(map(is_going, list(_under_way.values()))) >= _MOST_WAITING:
        raise InputError(f"{_MOST_WAITING} runs are already under way; stop one first")
    run = Run(title, study, form)
    _under_way[run.id] = run
    threading.Thread(target=_play, args=[run, jobs, scheduler], daemon=True).start()
    return run


def is_going(run: Run) -> bool:
    return run.id in _under_way and not run.stopped


def find_run(id: str) -> Run | None:
    return _under_way.get(id) or open_run(id)


def latest_runs() -> list[tuple[Listed, bool]]:
    """Each with whether it is still going."""
    now = {run.id: (not_yet_kept(run), is_going(run)) for run in reversed(list(_under_way.values()))}
    return [*now.values(), *((kept, False) for kept in kept_runs(_LISTED) if kept.id not in now)]


def _play(run: Run, jobs: int | None, scheduler: str | None) -> None:
    try:
        with _machine, start_workers(jobs, scheduler) as workers, closing(run.study.run(workers)) as batches:
            while not run.stopped and next(batches, True) is None:
                pass
    except Exception as error:
        run.error = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
    try:
        keep_run(run, Origin.BROWSER)
    except OSError as error:
        run.error, run.stopped = f"This run could not be kept: {error.strerror}", True
    else:
        del _under_way[run.id]
