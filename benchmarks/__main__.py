"""Measure Muster on loopback and print a Markdown table. docs/performance.md says what each row does."""

import argparse
import asyncio
import resource
import sys
import tempfile
from pathlib import Path

import uvloop

from benchmarks.figures import Figure
from benchmarks.history import archive, history
from benchmarks.idle import idle
from benchmarks.latency import latency
from benchmarks.neighbours import neighbours
from benchmarks.queries import queries
from benchmarks.size import size
from benchmarks.throughput import throughput, workers
from benchmarks.unread import unread
from benchmarks.weight import weight
from tests.support.services import NotInstalled

ROWS = {
    row.__name__: row
    for row in (size, latency, throughput, idle, history, unread, queries, workers, archive, weight, neighbours)
}
# Thousands of sockets, in this process and in the servers that inherit its limit.
OPEN_FILES = 8192


async def measure(names: list[str]) -> bool:
    """Print the rows, and say whether every target was met."""
    print("| Measure | Found | Target |")
    print("|---|---|---|")
    all_met = True
    for name in names:
        with tempfile.TemporaryDirectory(prefix="muster-bench-") as folder:
            try:
                async for figure in ROWS[name](Path(folder)):
                    print(figure, flush=True)
                    if not figure.met:
                        all_met = False
            except NotInstalled as missing:
                print(Figure(name, f"skipped: {missing}"), flush=True)
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all if none is named")
    names = parser.parse_args().rows or list(ROWS)
    unknown = set(names) - set(ROWS)
    if unknown:
        parser.error(f"no row is named {', '.join(sorted(unknown))}; choose from {', '.join(ROWS)}")
    _, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(OPEN_FILES, hard_limit), hard_limit))
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        all_met = runner.run(measure(names))
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
