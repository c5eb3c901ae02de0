"""Play games on a dask cluster. A dead worker's tasks go to another, and a result depends only on its seeds."""

import hashlib
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from sixfold.inputs.errors import InputError

T = TypeVar("T")
R = TypeVar("R")
WAIT_FOR_WORKERS = 30  # seconds
_OTHER_CODE = "has a worker that runs other Sixfold code than this; install the same version on every machine"


class ClusterError(InputError):
    """The cluster cannot go on. The games that it has finished are still good."""

    done: object = None  # from Python: their `Results`, by each variant's values


class Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client = client
        self._address = address

    def size(self) -> int:
        return int(sum(self._client.nthreads().values()))

    def submit(self, work: Callable[[T], R], task: T) -> Any:
        with self._explained():
            return self._client.submit(_if_same_code, code_digest(), work, task, pure=False)

    def result(self, future: Any) -> Any:
        """Left alone, dask would wait for ever for a worker to come back."""
        last_seen = time.monotonic()
        with self._explained():
            while True:
                with suppress(TimeoutError):
                    return future.result(timeout=1)
                if self.size():
                    last_seen = time.monotonic()
                elif time.monotonic() - last_seen > WAIT_FOR_WORKERS:
                    raise ClusterError("has no workers left; start one with `dask worker`")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except ClusterError as error:
            raise ClusterError(error.cause, place=self._address) from None
        except InputError:
            raise
        except (Exception, CancelledError) as error:
            if self._client.status != "running" or isinstance(error, OSError | CancelledError):
                raise ClusterError("the scheduler has stopped answering", place=self._address) from None
            cause = f"a worker could not play ({type(error).__name__}). Does every machine have this same Sixfold?"
            raise ClusterError(cause, place=self._address) from None


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("needs the extra: pip install 'sixfold[cluster]'", place="scheduler") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # it logs tracebacks for faults that we explain
    try:
        client = Client(address, timeout=5, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no dask scheduler answers there ({error})", place=address) from None
    try:
        try:
            client.wait_for_workers(1, timeout=WAIT_FOR_WORKERS)
        except TimeoutError:
            raise InputError("has no workers; start one with `dask worker`", place=address) from None
        yield Cluster(client, address)
    finally:
        with suppress(OSError):
            client.close()


@cache
def code_digest() -> str:
    """Of Sixfold's source and data, whatever line endings a checkout gave them."""
    root, digest = Path(__file__).parents[1], hashlib.blake2b()
    for name in sorted(path.relative_to(root).as_posix() for path in root.rglob("*")):
        if name.endswith((".py", ".toml")):
            digest.update(name.encode() + (root / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def _if_same_code(digest: str, work: Callable[[T], R], task: T) -> R:
    """Checked with each task, because a worker may join at any time."""
    if digest != code_digest():
        raise ClusterError(_OTHER_CODE)
    return work(task)
