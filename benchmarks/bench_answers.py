"""How long the browser waits for an answer: a real server, real saves, and the page's own requests."""

import html
import random
import re
import tempfile
import time

import httpx

from benchmarks.measures import Measure, percentile_95
from tests.server import Server

ANSWERS = 500
SCENARIOS = (
    "marine/boarding",
    "marine/phoebe-vii",
    "marine/career",
    "xd6/shootout",
    "xd6/free-trader",
    "xd6/dogfight",
    "xd6/car-chase",
    "xd6/hazard",
    "xd6/hack",
)
# These skip the fighting, or have their own.
AVOIDED = ("fall-back", "exit", "step-by-step", "miniatures", "tabletop", "give-up")


def field(page, name):
    return [html.unescape(value) for value in re.findall(rf'name="{name}" value="([^"]*)"', page)]


def pick(page, rng):
    """Mostly the first option, and now and then another, so that the prompts with the dearest odds come up."""
    if 'data-kind="share"' in page:
        return re.findall(r'<option value="([^"]*)" selected>\d', page)
    keys = [key for key in field(page, "answer") if key not in AVOIDED]
    return keys[0] if rng.random() < 0.7 else rng.choice(keys)


def answer_times(client, scenario, count):
    rng, times = random.Random(1), []
    while len(times) < count:
        opened = client.post("/start", data={"scenario": scenario}, follow_redirects=True)
        page = opened.text
        while tokens := field(page, "token"):
            form, start = {"token": tokens[0], "answer": pick(page, rng)}, time.perf_counter()
            page = client.post(f"{opened.url}/answer", data=form, headers={"X-Fragment": "1"}).raise_for_status().text
            times.append(1000 * (time.perf_counter() - start))
    return times


def measure():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for scenario in SCENARIOS:
            with httpx.Client(base_url=server.url, trust_env=False) as client:
                times = answer_times(client, scenario, ANSWERS)
            detail = f"{len(times)} answers; median {sorted(times)[len(times) // 2]:.0f} ms, worst {max(times):.0f}"
            yield Measure(f"An answer in {scenario}", percentile_95(times), 100, "ms at the 95th percentile", detail)
