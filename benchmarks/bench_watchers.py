"""What a hundred watchers cost a player and an idle server. They are another process, on loopback."""

import asyncio
import gzip
import html
import multiprocessing
import os
import re
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

import sixfold
from benchmarks.measures import Measure
from sixfold.web.table.live import LONGEST_WAIT
from tests.server import Server
from tests.web.replies import FRAGMENT, field, links

WATCHERS, ROUNDS, ANSWERS = 100, 4, 8
THINKING, CATCHING_UP = 0.2, 2.5  # seconds before each answer, and for the watchers after a round of them


async def watch(port, link, pages):
    """Ask as a page's script does. A bare socket leaves the machine's cores to the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    query = ""
    while True:
        head = f"GET {link}/live?wait={LONGEST_WAIT}{query} HTTP/1.1\r\nHost: localhost\r\n"
        writer.write(f"{head}X-Fragment: 1\r\nAccept-Encoding: gzip\r\n\r\n".encode())
        reply = await reader.readuntil(b"\r\n\r\n")
        if reply.startswith(b"HTTP/1.1 204"):
            continue
        assert reply.startswith(b"HTTP/1.1 200"), reply
        body = await reader.readexactly(int(re.search(rb"content-length: (\d+)", reply)[1]))
        found = re.search(rb'data-stamp="(\w+)".*?data-read="(\d+)"', gzip.decompress(body))
        query = f"&stamp={found[1].decode()}&read={found[2].decode()}"
        pages.value += 1


def crowd(port, link, pages):
    async def everyone():
        await asyncio.gather(*(watch(port, link, pages) for _ in range(WATCHERS)))

    asyncio.run(everyone())


@contextmanager
def watched(server, link):
    """Yields the count of pages that the watchers have received."""
    pages = multiprocessing.Value("i", 0, lock=False)
    process = multiprocessing.Process(target=crowd, args=(server.guest_port, link, pages))
    process.start()
    try:
        while pages.value < WATCHERS and process.is_alive():
            time.sleep(0.05)
        yield pages
        assert process.is_alive(), "a watcher was refused"
    finally:
        process.kill()


def answer_time(host, table):
    page = host.get(table, headers=FRAGMENT)
    first = [html.unescape(key) for key in re.findall(r'name="answer" value="([^"]*)"', page.text)[:1]]
    time.sleep(THINKING)
    start = time.perf_counter()
    host.post(
        f"{table}/answer", data={"token": field(page, "token"), "answer": first}, headers=FRAGMENT
    ).raise_for_status()
    return time.perf_counter() - start


def shared_game(host, folder, name):
    sixfold.start("gear/patrol", seed=1, save=Path(folder, "saves", f"{name}.sixfold")).close()
    return f"/play/{name}", links(host.post(f"/play/{name}/seats", data={"invite": "*"}))["*"]


def processor_seconds(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def measure():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, public="https://localhost") as server,
        httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True, timeout=60) as host,
    ):
        (warming, _), (alone, _), (table, link) = (shared_game(host, folder, name) for name in "abc")
        for _ in range(ROUNDS * ANSWERS):
            answer_time(host, warming)
        with watched(server, link) as pages:
            crowded, without = [], []
            for _ in range(ROUNDS):  # one game twice over, by turns, so that a busy moment slows both
                without += [answer_time(host, alone) for _ in range(ANSWERS)]
                crowded += [answer_time(host, table) for _ in range(ANSWERS)]
                time.sleep(CATCHING_UP)
            ours, theirs = statistics.mean(crowded), statistics.mean(without)
            detail = f"{1000 * ours:.0f} ms against {1000 * theirs:.0f}; {pages.value} pages were sent to watchers"
            yield Measure(f"An answer with {WATCHERS} watchers", ours / theirs, 2, "times one with none", detail)
            if Path("/proc").is_dir():
                before, seconds = processor_seconds(server.process), LONGEST_WAIT + 1
                time.sleep(seconds)
                used = 100 * (processor_seconds(server.process) - before) / seconds
                yield Measure(f"{WATCHERS} idle pages", used, 2, "% of a core", f"over {seconds} s")
