"""A real server process on loopback, for tests and benchmarks."""

import os
import re
import subprocess
import sys


class Server:
    program = ("-m", "sixfold")

    def __init__(self, data_folder, share=False, public=None):
        """With `share`, the guests' door is on loopback too, at `guests_url`. So it is for a proxy at `public`."""
        self.data_folder = data_folder
        self.options = ["--share", "--address", "127.0.0.1"] if share else []
        self.port, self.guest_port, self.public = 0, 0, public
        self.log = None  # a file for its errors

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = [sys.executable, *self.program, "serve", "--no-browser", "--port", str(self.port), *self.options]
        if self.public:
            command += ["--public-url", self.public, "--guest-port", str(self.guest_port)]
        environment = os.environ | {"SIXFOLD_HOME": str(self.data_folder)}
        self.process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=self.log, text=True)
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+))/", self.process.stdout.readline()).groups()
        self.port = int(port)
        if self.public:
            self.guest_port = int(re.search(r"tunnel at http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
            self.guests_url = self.public
        if self.options:
            self.guests_url = re.search(r"http://127\.0\.0\.1:\d+", self.process.stdout.readline())[0]

    def kill(self):
        """With no chance to tidy up, as in a crash."""
        self.process.kill()
        self.process.communicate()
