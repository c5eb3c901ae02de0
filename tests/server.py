"""A real server process on loopback, for tests and benchmarks."""

import os
import re
import subprocess
import sys


class Server:
    program = ("-m", "sixfold")

    def __init__(self, data_folder, share=False):
        """With `share`, the guests' door is on loopback too, at `guests_url`."""
        self.data_folder = data_folder
        self.options = ["--share", "--address", "127.0.0.1"] if share else []
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = [sys.executable, *self.program, "serve", "--no-browser", "--port", str(self.port), *self.options]
        environment = os.environ | {"SIXFOLD_HOME": str(self.data_folder)}
        self.process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+))/", self.process.stdout.readline()).groups()
        self.port = int(port)
        if self.options:
            self.guests_url = re.search(r"http://127\.0\.0\.1:\d+", self.process.stdout.readline())[0]

    def kill(self):
        """With no chance to tidy up, as in a crash."""
        self.process.kill()
        self.process.communicate()
