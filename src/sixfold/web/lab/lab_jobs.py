"""Studies that run behind the lab's pages. They take turns at the machine, and the latest few are remembered."""

import secrets
import threading
from contextlib import closing

from sixfold.inputs.errors import InputError
from sixfold.lab.studies import Study
from sixfold.lab.workers import start_workers

_REMEMBERED, _MOST_WAITING = 20, 5
_machine = threading.Lock()


class Run:
    def __init__(self, title: str, study: Study, form: dict[str, str], jobs: int | None) -> None:
        self.id = secrets.token_hex(4)
        self.title, self.study, self.form = title, study, form
        self.error = ""
        self.stopped = False
        self._thread = threading.Thread(target=self._work, args=[jobs], daemon=True)
        self._thread.start()

    @property
    def going(self) -> bool:
        return self._thread.is_alive() and not self.stopped

    def _work(self, jobs: int | None) -> None:
        try:
            with _machine, start_workers(jobs) as workers, closing(self.study.run(workers)) as batches:
                while not self.stopped and next(batches, True) is None:
                    pass
        except Exception as error:
            self.error = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"


runs: dict[str, Run] = {}


def start_run(title: str, study: Study, form: dict[str, str], jobs: int | None) -> Run:
    if sum(run.going for run in list(runs.values())) >= _MOST_WAITING:
        raise InputError(f"{_MOST_WAITING} runs are already under way; stop one first")
    run = Run(title, study, form, jobs)
    runs[run.id] = run
    for old in [old for old in list(runs.values())[:-_REMEMBERED] if not old.going]:
        runs.pop(old.id, None)
    return run
