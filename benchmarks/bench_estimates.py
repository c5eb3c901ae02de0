"""How long after a big choice is put its estimated chances of winning appear in Chromium."""

from benchmarks.bench_previews import table_in_chromium
from benchmarks.measures import Measure
from sixfold.api.matches import viewpoint
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from sixfold.lab.estimates import is_big_choice
from tests.playing import begin

SCENARIOS = ("marine/firefight", "marine/tabletop", "marine/career", "xd6/shootout", "fleet/action", "gear/patrol")
SEEDS = range(1, 6)
NEVER_MS = 5000
WAIT = f"""async () => {{
  const pause = () => new Promise((go) => setTimeout(go, 10));
  while (!document.querySelector(".estimate") && performance.now() < {NEVER_MS}) await pause();
  return performance.now() - performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd;
}}"""


def saved_at_a_big_choice(scenario, seed):
    """At the game's first, which has the most still to play out. None if the game ends without one."""
    with SaveFile(new_save_path("game")) as save:
        match = begin(scenario, seed, store=save)
        while match.result is None and not is_big_choice(match, seat := viewpoint(match)):
            match.answer(seat, match.hint(seat))
    return None if match.result else save.path.stem


def measure():
    with table_in_chromium() as (server, page):
        for scenario in SCENARIOS:
            times = []
            for name in filter(None, [saved_at_a_big_choice(scenario, seed) for seed in SEEDS]):
                page.goto(f"{server.url}/play/{name}")
                times.append(page.evaluate(WAIT))
                page.goto("about:blank")
            times.sort()
            detail = f"{len(times)} games; median {times[len(times) // 2]:.0f} ms"
            yield Measure(f"A win estimate in {scenario}", times[-1], 1000, "ms at worst", detail)
