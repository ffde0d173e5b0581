"""A program that tests start on a loopback port, and may stop, kill and start again."""

import socket
import subprocess
import time
from contextlib import suppress

import psutil

SECONDS_TO_START = 120
SECONDS_TO_STOP = 20


def reserve_port():
    """A free port that the system will give to no other test for the next minute.

    A closed connection holds its port in TIME_WAIT. Only a program that asks for it by number can listen on it then.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener:
        host, port = listener.getsockname()
        with socket.create_connection((host, port)):
            accepted, _ = listener.accept()
            accepted.close()
    return port


class Program:
    """A subclass gives `command()` and `ready()`, and may set `options` for Popen."""

    def __init__(self, folder):
        self.folder = folder
        self.port = reserve_port()
        self.options = {}
        self.process = None

    @property
    def log(self):
        """Everything the program has printed."""
        return (self.folder / "output.log").read_text(errors="replace")

    def start(self):
        with (self.folder / "output.log").open("ab") as log:
            self.process = subprocess.Popen(self.command(), stdout=log, stderr=log, **self.options)
        deadline = time.monotonic() + SECONDS_TO_START
        while not self.ready():
            if not self.running() or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log}")
            time.sleep(0.05)
        return self

    def running(self):
        return self.process is not None and self.process.poll() is None

    def processes(self):
        """The program's own process and its workers."""
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def ask_to_stop(self):
        self.process.terminate()

    def stop(self):
        if self.running():
            self.ask_to_stop()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(SECONDS_TO_STOP)
            self.kill()

    def kill(self):
        """SIGKILL, for its workers too."""
        if self.running():
            for process in self.processes():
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
