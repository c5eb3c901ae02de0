"""A real dask scheduler and workers, on loopback."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

import sixfold
from sixfold.api.lab import plan
from sixfold.files.documents import stock_scenario
from sixfold.lab.workers import start_workers

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(tmp_path):
    def start(*words):
        command = [sys.executable, "-m", "dask", *words, *LOOPBACK, "--scheduler-file", str(card)]
        process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd=tmp_path))
        stack.callback(process.kill)
        return process

    card = tmp_path / "scheduler.json"
    with ExitStack() as stack:
        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", "--no-nanny", "--nthreads", "1") for _ in range(2)]
        while not (card.exists() and card.read_text().rstrip().endswith("}")):
            assert scheduler.poll() is None
            time.sleep(0.05)
        yield json.loads(card.read_text())["address"], workers


def test_no_game_is_lost_or_counted_twice_when_a_worker_is_killed(cluster):
    from distributed import Client

    address, workers = cluster
    study = plan(stock_scenario("marine/firefight"), 1500, seed=8)
    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2)
        with start_workers(scheduler=address) as hired:
            for _ in study.run(hired):
                if study.done > 300 and workers[0].poll() is None:
                    workers[0].kill()
                    workers[0].wait()
        assert (hired.size, len(client.nthreads())) == (2, 1)
    assert study.cells[()] == sixfold.simulate("marine/firefight", 1500, seed=8)
