"""How soon another screen hears of a move, and how fast a long game scrubs: a real server, on loopback."""

import random
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

import sixfold
from benchmarks.measures import Measure, percentile_95
from tests.server import Server
from tests.web.replies import FRAGMENT, field, links

MOVES, MOMENTS = 40, 200


def hearing_times(host, guest):
    table = host.post("/start", data={"scenario": "marine/career"}).url.path
    watcher = links(host.post(f"{table}/seats", data={"invite": "*"}))["*"]
    rng, times = random.Random(1), []
    with ThreadPoolExecutor(1) as pool:
        while len(times) < MOVES and 'id="decision"' in (page := host.get(table)).text:
            asking = {"stamp": field(guest.get(watcher), "stamp")}
            heard = pool.submit(guest.get, f"{watcher}/live", params=asking, headers=FRAGMENT)
            time.sleep(rng.uniform(0.05, 0.3))
            form = {
                "token": field(page, "token"),
                "answer": re.findall(r'name="answer" value="([^"]*)"', page.text)[:1],
            }
            start = time.perf_counter()
            host.post(f"{table}/answer", data=form, headers=FRAGMENT)
            if heard.result().status_code == 200:
                times.append(1000 * (time.perf_counter() - start))
    return times


def scrubbing_times(host, folder):
    sixfold.start("marine/career", seed=2, people=(), save=Path(folder, "saves", "long.sixfold")).close()
    count = int(re.search(r"</output> of (\d+)", host.get("/play/long/replay").text)[1])
    rng, times = random.Random(1), []
    for _ in range(MOMENTS):
        start = time.perf_counter()
        host.get("/play/long/replay", params={"at": rng.randint(1, count)}, headers=FRAGMENT).raise_for_status()
        times.append(1000 * (time.perf_counter() - start))
    return count, times


def measure():
    unit = "ms at the 95th percentile"
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, share=True) as server,
        httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True) as host,
        httpx.Client(base_url=server.guests_url, trust_env=False) as guest,
    ):
        times = hearing_times(host, guest)
        yield Measure("From a move to another screen", percentile_95(times), 500, unit, f"{len(times)} moves")
        count, times = scrubbing_times(host, folder)
        yield Measure("A moment of a career's replay", percentile_95(times), 100, unit, f"{MOMENTS} of {count} moments")
