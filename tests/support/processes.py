"""A program that tests start on a loopback port, and may stop, kill and start again."""

import socket
import subprocess
import time
from contextlib import suppress

import psutil


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Program:
    """A subclass gives `command()` and `ready()`, and may set `options` for Popen."""

    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.options = {}
        self.process = None

    @property
    def log(self):
        """Everything the program has printed."""
        return (self.folder / "output.log").read_text(errors="replace")

    def start(self):
        with (self.folder / "output.log").open("ab") as log:
            self.process = subprocess.Popen(self.command(), stdout=log, stderr=log, **self.options)
        deadline = time.monotonic() + 120
        while not self.ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log}")
            time.sleep(0.05)
        return self

    def running(self):
        return self.process is not None and self.process.poll() is None

    def ask_to_stop(self):
        self.process.terminate()

    def stop(self):
        if self.running():
            self.ask_to_stop()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(20)
            self.kill()

    def kill(self):
        """SIGKILL, for its workers too."""
        if self.running():
            parent = psutil.Process(self.process.pid)
            for process in [parent, *parent.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
