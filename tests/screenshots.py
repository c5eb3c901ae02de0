"""Retake the manual's screenshots: `make screenshots`, or `python -m tests.screenshots xd6/desk` for one."""

import os
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

import sixfold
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


def desk():
    """The address of a campaign that is some minutes into its first evening."""
    path = new_save_path("evening")
    with closing(sixfold.start("xd6/campaign", seed=3, save=path)) as game:
        referee, sana = sixfold.xd6.campaign(game), sixfold.xd6.campaign(game, "Sana Okoro")
        referee.do("place", place="The Long Bar")
        referee.do("invent", kind="patron")
        referee.do("invent", kind="creature")
        referee.do("new-note", title="What is in the crate", text="It is alive.")
        referee.do("meet-1", about="They want a crate moved, and no questions asked.")
        sana.do("say", text="No questions costs extra.")
        referee.do("call", who="a1", skill="social", reason="to raise the fee")
    return f"/play/{path.stem}"


def main(wanted):
    with tempfile.TemporaryDirectory() as home:
        os.environ["SIXFOLD_HOME"] = home
        pages = {
            "marine/table": table_at("marine/boarding", 6, "your orders"),
            "gear/table": table_at("gear/patrol", 3, "What does", 0),
            "fleet/table": table_at("fleet/action", 1, "Where does", 15),
            "xd6/table": table_at("xd6/shootout", 1, "2 actions left"),
            "xd6/desk": desk(),
            "xd6/sector": "/xd6/sector?seed=1",
        }
        with Server(home) as server, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell"))
            size = {"width": 1440, "height": 900}
            page = browser.new_page(viewport=size, color_scheme="dark", reduced_motion="reduce")
            for name in wanted or pages:
                page.goto(server.url + pages[name])
                page.keyboard.press("Escape")  # skips the events that are being played
                if name == "xd6/sector":
                    page.locator("#hex-0404").click()
                page.wait_for_timeout(1500)
                page.screenshot(path=DOCS / f"{name}.png")


if __name__ == "__main__":
    main(sys.argv[1:])
