"""A new XD6 sector with its map, and a change to a kept one, as the browser asks for them from a real server."""

import tempfile
import time

import httpx

from benchmarks.measures import Measure, percentile_95
from tests.server import Server

SECTORS = 100


def timed(name, request):
    times = []
    for _ in range(SECTORS):
        start = time.perf_counter()
        page = request().raise_for_status().text
        times.append(1000 * (time.perf_counter() - start))
        assert page.count('<a id="hex-') == 80
    detail = f"{SECTORS} pages; median {sorted(times)[SECTORS // 2]:.0f} ms, worst {max(times):.0f}"
    return Measure(name, percentile_95(times), 100, "ms at the 95th percentile", detail)


def measure():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True) as client,
    ):
        kept = client.post("/xd6/sector?seed=1&hex=0101", data={"do": "add-star:0101"}).url  # also warms the server
        yield timed("A new sector with its map", lambda: client.get("/xd6/sector"))
        yield timed("Rerolling a world of a kept sector", lambda: client.post(kept, data={"do": "reroll:0101"}))
