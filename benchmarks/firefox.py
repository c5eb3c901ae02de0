"""Play each guided game to its end in Firefox, by keyboard, over WebDriver BiDi.

python -m benchmarks.firefox
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

from sixfold.engine.registry import shelved_ids
from tests.server import Server

_ENTER = "\ue006"
_MOST_ANSWERS, _PATIENCE = 200, 60
_PREFERENCES = {"ui.prefersReducedMotion": 1, "network.proxy.type": 0, "app.update.enabled": False}
_SETTLED = (
    "document.readyState == 'complete' && !!document.querySelector('#table:not([aria-busy=true], .choosing)')"
    " && (!document.querySelector('[name=token]') || !!document.activeElement.closest('#decision'))"
)
_TOKEN = "document.querySelector('[name=token]')?.value ?? ''"


class Firefox:
    def __init__(self, socket) -> None:
        self._socket, self._ids, self.errors = socket, count(), []
        self.version = self.send("session.new", capabilities={})["capabilities"]["browserVersion"]
        self.send("session.subscribe", events=["log.entryAdded"])
        # A new tab, because the first one leaves the keyboard's focus in the address bar.
        self._context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method: str, **params) -> dict:
        self._socket.send(json.dumps({"id": (id := next(self._ids)), "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(_PATIENCE))).get("id") != id:
            if reply.get("params", {}).get("type") == "javascript":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url: str) -> None:
        self.send("browsingContext.navigate", context=self._context, url=url, wait="complete")
        self.send("browsingContext.activate", context=self._context)

    def value(self, expression: str) -> object:
        done = self.send("script.evaluate", expression=expression, target={"context": self._context}, awaitPromise=True)
        assert done["type"] == "success", done
        return done["result"].get("value")

    def wait_for(self, expression: str) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not self.value(expression):
            assert time.monotonic() < deadline, f"never true: {expression}"
            time.sleep(0.05)

    def press_enter(self) -> None:
        keys = [{"type": "keyDown", "value": _ENTER}, {"type": "keyUp", "value": _ENTER}]
        self.send("input.performActions", context=self._context, actions=[{"type": "key", "id": "k", "actions": keys}])


def play(firefox: Firefox, url: str, game: str) -> int:
    """How many times Enter was pressed before the game ended."""
    firefox.go(f"{url}/dice")
    start = f"fetch('/learn', {{method: 'POST', body: new URLSearchParams({{game: '{game}'}})}}).then(r => r.url)"
    firefox.go(str(firefox.value(start)))
    for presses in range(_MOST_ANSWERS):
        firefox.wait_for(_SETTLED)
        if not firefox.value(_TOKEN):
            assert firefox.value("getComputedStyle(document.body).backgroundColor") != "rgba(0, 0, 0, 0)"
            return presses
        firefox.press_enter()
        time.sleep(0.1)
    raise AssertionError(f"{game} did not end")


def main() -> None:
    program = (
        shutil.which("firefox-esr") or shutil.which("firefox") or sys.exit("Install Firefox, such as firefox-esr.")
    )
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        (folder / "user.js").write_text(
            "".join(f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in _PREFERENCES.items())
        )
        server = stack.enter_context(Server(folder / "home"))
        command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
        browser = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        stack.callback(browser.wait)
        stack.callback(browser.terminate)
        address = next(found[0] for line in browser.stderr if (found := re.search(r"ws://[\d.:]+", line)))
        firefox = Firefox(stack.enter_context(connect(f"{address}/session", proxy=None)))
        for game in shelved_ids():
            print(
                f"Firefox {firefox.version}: {game} ended after {play(firefox, server.url, game)} presses.", flush=True
            )
        assert not firefox.errors, firefox.errors


if __name__ == "__main__":
    main()
