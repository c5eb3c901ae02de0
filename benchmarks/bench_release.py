"""An answer in the browser, against the same in an earlier release. Two servers play the same seeds by turns."""

import statistics
import subprocess
import tempfile
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

import httpx

from benchmarks import bench_answers
from benchmarks.bench_gear import hinted_answers
from benchmarks.measures import Measure, percentile_95
from tests.server import Server

RELEASE, ANSWERS = "521d968", 400
LARGE_BATTLE = "Heavy Gear, 20 a side"
SCENARIOS = (  # those that the release's own benchmarks timed
    *bench_answers.SCENARIOS,
    "marine/tabletop",
    *(f"fleet/{name}" for name in ("action", "carrier-strike", "convoy", "landing", "submarine-hunt")),
    LARGE_BATTLE,
)
_SEEDED = """
import itertools, runpy, sys
sys.path.insert(0, {source!r})
from sixfold.dice import stream
stream.fresh_seed = itertools.count(1).__next__
runpy.run_module("sixfold", run_name="__main__")
"""


def unpacked_release(folder):
    archive = subprocess.run(["git", "archive", RELEASE, "src"], check=True, stdout=subprocess.PIPE).stdout
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return Path(folder, "src")


def by_turns(sources, scenarios=SCENARIOS, count=ANSWERS):
    """For each scenario, each source's times."""
    with ExitStack() as stack:
        clients = []
        for source in sources:
            server = Server(stack.enter_context(tempfile.TemporaryDirectory()))
            server.program = ("-c", _SEEDED.format(source=str(source)))
            url = stack.enter_context(server).url
            clients.append(stack.enter_context(httpx.Client(base_url=url, trust_env=False, timeout=30)))
        for name in scenarios:
            games = [
                hinted_answers(client) if name == LARGE_BATTLE else bench_answers.stock_answers(client, name)
                for client in clients
            ]
            turns = islice(zip(*(filter(None, times) for times in games), strict=True), count)
            yield name, list(zip(*turns, strict=True))


def compared(name, before, now, limit=None):
    before, now = percentile_95(before), percentile_95(now)
    return Measure(name, now / before, limit, f"times {RELEASE}", f"{now:.1f} ms against {before:.1f}")


def measure():
    all_before, all_now, ratios = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        for name, (before, now) in by_turns([unpacked_release(folder), Path("src").resolve()]):
            yield (one := compared(f"An answer in {name}", before, now))
            all_before += before
            all_now += now
            ratios.append(one.value)
    yield Measure("The scenarios' geometric mean", statistics.geometric_mean(ratios), None, f"times {RELEASE}")
    yield compared("An answer at the 95th percentile", all_before, all_now, 0.6)
