"""Retake the manual's screenshots: `make screenshots`."""

import os
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from sixfold.api.matches import seating, start_match, viewpoint
from sixfold.files.documents import stock_scenario
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from tests.server import Server

DOCS = Path(__file__).parents[1] / "docs"


def table_at(scenario, seed, question, skip=0):
    """The address of a game that is played until it asks this question, after `skip` earlier times."""
    with SaveFile(new_save_path("game")) as save:
        playable = stock_scenario(scenario)
        match = start_match(playable, seating(playable, None), seed, save)
        while match.result is None:
            seat = viewpoint(match)
            if question in match.now.prompts[seat].prompt.question() and (skip := skip - 1) < 0:
                return f"/play/{save.path.stem}"
            match.answer(seat, match.hint(seat))
    raise SystemExit(f"{scenario} with seed {seed} never asks {question!r}: choose another seed")


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["SIXFOLD_HOME"] = home
        pages = {
            "marine/table": table_at("marine/boarding", 6, "your orders"),
            "gear/table": table_at("gear/patrol", 3, "What does", 0),
            "fleet/table": table_at("fleet/action", 1, "Where does", 15),
            "xd6/table": table_at("xd6/shootout", 1, "2 actions left"),
            "xd6/sector": "/xd6/sector?seed=1",
        }
        with Server(home) as server, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell"))
            size = {"width": 1440, "height": 900}
            page = browser.new_page(viewport=size, color_scheme="dark", reduced_motion="reduce")
            for name, address in pages.items():
                page.goto(server.url + address)
                page.keyboard.press("Escape")  # skips the events that are being played
                if name == "xd6/sector":
                    page.locator("#hex-0404").click()
                page.wait_for_timeout(1500)
                page.screenshot(path=DOCS / f"{name}.png")


if __name__ == "__main__":
    main()
