"""A new XD6 sector with its map, and a change to a kept one, as the browser asks for them from a real server."""

import statistics
import tempfile
import time

import httpx

from benchmarks.measures import Measure, percentile_95
from tests.server import Server

SECTORS = 100


def milliseconds(request, *arguments, **form):
    start = time.perf_counter()
    page = request(*arguments, **form).raise_for_status().text
    taken = 1000 * (time.perf_counter() - start)
    assert page.count('<a id="hex-') == 80
    return taken


def measure():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True) as client,
    ):
        kept = client.post("/xd6/sector?seed=1&hex=0101", data={"do": "add-star:0101"}).url  # also warms the server
        pairs = [
            (milliseconds(client.get, "/xd6/sector"), milliseconds(client.post, kept, data={"do": "reroll:0101"}))
            for _ in range(SECTORS)
        ]
    times = dict(zip(("A new sector with its map", "Rerolling a kept world"), zip(*pairs, strict=True), strict=True))
    for name, each in times.items():
        detail = f"{SECTORS} pages; worst {max(each):.0f}"
        yield Measure(name, percentile_95(each), 100, "ms at the 95th percentile", detail)
    new, rerolled = map(statistics.median, times.values())
    detail = f"Medians of {rerolled:.0f} and {new:.0f} ms"
    yield Measure("Rerolling a world of a kept sector", rerolled / new, 1, "times making a new sector", detail)
