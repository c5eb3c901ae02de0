"""How long a preview takes to appear in Chromium after the pointer arrives, and how much an answer sends."""

import os
import re
import shutil
import tempfile
from contextlib import contextmanager
from itertools import count

import httpx
from playwright.sync_api import sync_playwright

from benchmarks.measures import Measure, percentile_95
from sixfold.api.matches import viewpoint
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from tests.conftest import CHROMIUM_NAMES, QUIET_CHROMIUM
from tests.playing import begin
from tests.server import Server

POSITIONS = {
    "gear/patrol": "GiveOrder",
    "fleet/carrier-strike": "Steer",
    "marine/tabletop": "Move",
    "xd6/shootout": "ChooseAction",
    "xd6/roadblock": "ChooseMixedAction",
}
FEWEST_PREVIEWS = 100  # for each scenario, so that the 95th percentile is not simply the worst
EARLIEST = {"gear/patrol": 38, "fleet/carrier-strike": 20}  # answers, so that the sides have met
# Each piece is pointed at once, so no preview comes from the page's cache.
POINT = """async () => {
  const table = document.getElementById("table"), times = [];
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  const board = [...table.querySelectorAll(".canvas .board")].at(-1);
  const places = [...board.querySelectorAll(".pickable:not(.counter)")];
  const some = places.filter((_, index) => index % Math.ceil(places.length / 40) === 0);
  for (const piece of [...some, ...board.querySelectorAll(".standing .figure")]) {
    const start = performance.now();
    const shown = new Promise((done) => table.addEventListener("previewed", done, { once: true }));
    piece.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, movementX: 1 }));
    await shown;
    times.push(performance.now() - start);
    await new Promise((done) => setTimeout(done, 50));
  }
  return times;
}"""


def saved_at(scenario, tag, seed):
    with SaveFile(new_save_path("game")) as save:
        match, answers = begin(scenario, seed, store=save), 0
        while match.now.prompts[seat := viewpoint(match)].prompt.stored_tag != tag or answers < EARLIEST.get(
            scenario, 0
        ):
            match.answer(seat, match.hint(seat))
            answers += 1
            if match.result is not None:
                return None
    return save.path.stem


def answer_sizes(server):
    twin, sizes = begin("gear/patrol", 1), []
    with SaveFile(new_save_path("game")) as save:
        begin("gear/patrol", 1, store=save)
    with httpx.Client(base_url=server.url, trust_env=False, headers={"X-Fragment": "1"}) as client:
        while twin.result is None and len(sizes) < 120:
            seat = viewpoint(twin)
            form = {"token": twin.token(seat), "answer": twin.hint(seat)}
            reply = client.post(f"/play/{save.path.stem}/answer", data=form).raise_for_status()
            client.headers["X-Terrain"] = re.findall(r'data-map="(\w+)"', reply.text)[-1]
            sizes.append(reply.num_bytes_downloaded / 1000)
            twin.answer(seat, form["answer"])
    return sorted(sizes)


@contextmanager
def table_in_chromium():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        os.environ["SIXFOLD_HOME"] = folder
        executable = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), playwright.chromium.executable_path)
        browser = playwright.chromium.launch(executable_path=executable, args=[*QUIET_CHROMIUM, "--disable-gpu"])
        yield server, browser.new_page(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")


def measure():
    with table_in_chromium() as (server, page):
        for scenario, tag in POSITIONS.items():
            times, seeds = [], count(1)
            while len(times) < FEWEST_PREVIEWS:
                if name := saved_at(scenario, tag, next(seeds)):
                    page.goto(f"{server.url}/play/{name}")
                    times = sorted(times + page.evaluate(POINT))
                    page.goto("about:blank")
            detail = f"{len(times)} previews; median {times[len(times) // 2]:.0f} ms, worst {times[-1]:.0f}"
            yield Measure(
                f"A preview in {scenario}",
                percentile_95(times),
                50,
                "ms at the 95th percentile",
                detail,
            )
        sizes = answer_sizes(server)
        detail = f"{len(sizes)} answers; median {sizes[len(sizes) // 2]:.1f} kB, largest {sizes[-1]:.1f}"
        yield Measure(
            "An answer in gear/patrol", percentile_95(sizes), 20, "kB on the wire at the 95th percentile", detail
        )
