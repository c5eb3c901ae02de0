"""A career must cost no more in its twentieth year than in its first month, and simulate in under a second."""

import shutil
import statistics
import tempfile
from pathlib import Path

import httpx
from msgspec.structs import replace

from benchmarks.bench_answers import field
from benchmarks.measures import Measure, seconds, side_by_side
from sixfold.api.matches import open_match, seating, start_match
from sixfold.engine.registry import load_game
from sixfold.engine.view.seat_view import seat_view
from sixfold.files.documents import Playable, stock_scenario
from sixfold.files.saves import SaveFile
from sixfold.games.marine.career.sheets import service_in
from sixfold.lab.simulation import game_seed, simulator
from tests.server import Server

CAREERS, ROUNDS, YEAR_20 = 300, 41, 19 * 12
FEEBLE = ("pirates", "rebels", "grath", "razor", "hishen-marines", "hishen-infantry", "zhuh-zhuh-marines")


def long_career():
    """Every mission is fought in full, but against Rep 2 enemies, so that a Star can live for twenty years."""
    rules = {"lists": {troops: {"rep": [2] * 6} for troops in FEEBLE}}
    scenario = replace(stock_scenario("marine/career").scenario, rules=rules, age=17)
    return Playable(load_game("marine", rules), scenario)


def play_until_orders(match, month):
    """Play, signing on again each term, to the first briefing from this month on. Say whether the Star got there."""
    while match.result is None:
        prompt, service = match.now.prompts["squad"].prompt, service_in(match.now.stack)
        if service and service.month >= month and "miniatures" in prompt.keys():  # noqa: SIM118
            return True
        if "fight" in match.spans():
            match.finish("squad", "mission")
        else:
            match.answer("squad", "stay" if "retire" in prompt.keys() else match.hint("squad"))  # noqa: SIM118
    return False


def two_saves(folder):
    """One career at its first briefing, and at the first of its twentieth year."""
    playable = long_career()
    for seed in range(100):
        if not play_until_orders(start_match(playable, seating(playable), seed), YEAR_20):
            continue
        with SaveFile(folder / "late") as save:
            match = start_match(playable, seating(playable), seed, save)
            play_until_orders(match, 0)
            shutil.copy(save.path, folder / "early")
            play_until_orders(match, YEAR_20)
            lines = match.now.tally.lines["squad"]
            return f"{service_in(match.now.stack).rank.label}, {lines:,} journal lines"
    raise RuntimeError("no Star lived for twenty years")


def opening(path):
    """Just after the same answer at both dates, so that neither has a battle of its own size to play back."""
    answered = shutil.copy(path, path.with_suffix(".answered"))
    with SaveFile(answered) as save:
        open_match(save).answer("squad", "miniatures")

    def open_it():
        with SaveFile(answered) as save:
            seat_view(open_match(save), "squad")

    return lambda: seconds(open_it)


def answering(client, path):
    """The same answer at both dates: it leads to the next question without fighting a battle of unequal size."""

    def answer():
        live = path.parent / "saves" / f"{path.name}.sixfold"
        if not live.exists():
            shutil.copy(path, live)
        table = f"/play/{path.name}"
        form = {"token": field(client.get(table).text, "token")[0], "answer": "miniatures"}
        taken = seconds(
            lambda: client.post(f"{table}/answer", data=form, headers={"X-Fragment": "1"}).raise_for_status()
        )
        client.post(f"{table}/undo").raise_for_status()
        return taken

    return answer


def measure():
    play = simulator(*stock_scenario("marine/career"))
    times = [seconds(lambda index=index: play(game_seed(1, index))) for index in range(CAREERS)]
    detail = f"The slowest of {CAREERS}; median {statistics.median(times) * 1e3:.0f} ms"
    yield Measure("A whole career", max(times), 1, "s", detail)
    with tempfile.TemporaryDirectory() as name, Server(name) as server:
        folder = Path(name)
        (folder / "saves").mkdir()
        about = two_saves(folder) + f", {(folder / 'late').stat().st_size / 1e6:.0f} MB"
        with httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True) as client:
            for what, timer in (
                ("Opening a career", opening),
                ("An answer in a career", lambda path: answering(client, path)),
            ):
                late, early = side_by_side(timer(folder / "late"), timer(folder / "early"), ROUNDS)
                detail = f"{late * 1e3:.1f} ms against {early * 1e3:.1f} ({about})"
                yield Measure(f"{what} in year 20", late / early, 1.5, "times the first month", detail)
