"""Where games are played: in this process, in a pool of processes, or on a dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from operator import methodcaller
from typing import Any, NamedTuple, TypeVar

from sixfold.inputs.errors import InputError
from sixfold.lab.cluster import connect

T = TypeVar("T")
R = TypeVar("R")

MOST_JOBS = 61  # the most that a process pool takes on Windows
_QUEUED_EACH = 3


class Workers(NamedTuple):
    size: int = 1
    submit: Callable[..., Any] | None = None  # gives a future
    wait: Callable[[Any], Any] = methodcaller("result")

    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Generator[R, None, None]:
        """Each task's result once, in order. Only a few are ever queued, so memory does not grow with the run."""
        if self.submit is None:
            yield from map(work, tasks)
            return
        queued: deque[Any] = deque()
        try:
            for task in tasks:
                queued.append(self.submit(work, task))
                if len(queued) >= _QUEUED_EACH * self.size:
                    yield self.wait(queued.popleft())
            while queued:
                yield self.wait(queued.popleft())
        finally:
            for future in queued:
                future.cancel()


@contextmanager
def start_workers(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Workers]:
    """Start the workers that play games. `jobs` defaults to one for each core."""
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise InputError(f"use from 1 to {MOST_JOBS} workers, not {jobs}", place="jobs")
    size = min(jobs or os.cpu_count() or 1, MOST_JOBS)
    if scheduler:
        with connect(scheduler) as cluster:
            yield Workers(cluster.size() or 1, cluster.submit, cluster.result)
    elif size == 1:
        yield Workers()
    else:
        # A fork copies other threads' locks as they are, and may hang on one.
        context = multiprocessing.get_context("spawn" if threading.active_count() > 1 else None)
        with ProcessPoolExecutor(size, context, _follow_parent) as pool:
            try:
                yield Workers(size, pool.submit)
            except BrokenExecutor:
                raise InputError("a worker process died; try again with fewer", place="jobs") from None


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and never outlive it."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
