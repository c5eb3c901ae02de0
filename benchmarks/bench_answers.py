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


def answers(client, start, choose):
    """Game after game, the milliseconds that each answer takes, and None at each game's end."""
    while True:
        opened = start(client)
        page, url = opened.text, opened.url
        while tokens := field(page, "token"):
            form = {"token": tokens[0], "answer": choose(client, url, page)}
            terrain = "".join(re.findall(r'data-map="([^"]*)"', page)[-1:])  # the page tells which it already has
            began = time.perf_counter()
            reply = client.post(f"{url}/answer", data=form, headers={"X-Fragment": "1", "X-Terrain": terrain})
            page = reply.raise_for_status().text
            yield 1000 * (time.perf_counter() - began)
        yield None


def stock_answers(client, scenario):
    rng = random.Random(1)
    return answers(
        client,
        lambda client: client.post("/start", data={"scenario": scenario}, follow_redirects=True),
        lambda client, url, page: pick(page, rng),
    )


def whole_games(times, count):
    """At least so many answers."""
    kept = []
    while len(kept) < count:
        kept += iter(times.__next__, None)
    return kept


def answer_times(client, scenario, count):
    return whole_games(stock_answers(client, scenario), count)


def measure():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for scenario in SCENARIOS:
            with httpx.Client(base_url=server.url, trust_env=False) as client:
                times = answer_times(client, scenario, ANSWERS)
            detail = f"{len(times)} answers; median {sorted(times)[len(times) // 2]:.0f} ms, worst {max(times):.0f}"
            yield Measure(f"An answer in {scenario}", percentile_95(times), 100, "ms at the 95th percentile", detail)
