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
from sixfold.lab import cluster as lab_cluster
from sixfold.lab.workers import start_workers
from sixfold.web.lab import lab_jobs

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
        yield json.loads(card.read_text())["address"], scheduler, workers


def test_the_labs_page_plays_on_the_cluster_that_it_is_given(cluster, client, monkeypatch):
    def page_when_done():
        asked = {"scenario": "marine/firefight", "do": "enter", "games": "20", "scheduler": cluster[0]}
        address = client.post("/lab", data=asked).url.path
        while lab_jobs._under_way:
            time.sleep(0.02)
        return client.get(address).text

    assert "Done: 20 games" in page_when_done()
    monkeypatch.setattr(lab_cluster, "code_digest", lambda: "another version")  # only a cluster's workers check it
    assert "other Sixfold code" in page_when_done()


def test_a_killed_worker_loses_no_game_and_worse_faults_are_explained(cluster, monkeypatch):
    from distributed import Client

    address, scheduler, workers = cluster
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

    with monkeypatch.context() as patched:
        patched.setattr(lab_cluster, "code_digest", lambda: "another version")
        with pytest.raises(sixfold.InputError, match="other Sixfold code"):
            sixfold.simulate("marine/firefight", 4, scheduler=address)

    monkeypatch.setattr(lab_cluster, "WAIT_FOR_WORKERS", 0.5)
    with ExitStack() as stack:
        first, second = (stack.enter_context(start_workers(scheduler=address)) for _ in range(2))
        for hired, victim, message in (
            (first, workers[1], "no workers left"),
            (second, scheduler, "stopped answering"),
        ):
            victim.kill()
            victim.wait()
            with pytest.raises(sixfold.InputError, match=message):
                list(hired.map(abs, [1]))
