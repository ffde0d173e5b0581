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
from benchmarks.live import idle, latency, throughput, workers
from benchmarks.queries import queries
from benchmarks.weight import weight
from tests.support.services import NotInstalled

ROWS = {row.__name__: row for row in (latency, throughput, idle, history, queries, workers, archive, weight)}


async def measure(names: list[str]) -> bool:
    print("| Measure | Found | Target |\n|---|---|---|")
    met = True
    for name in names:
        with tempfile.TemporaryDirectory(prefix="muster-bench-") as folder:
            try:
                async for figure in ROWS[name](Path(folder)):
                    print(figure, flush=True)
                    met &= figure.met
            except NotInstalled as missing:
                print(Figure(name, f"skipped: {missing}"), flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all if none is named")
    names = parser.parse_args().rows or list(ROWS)
    if unknown := set(names) - set(ROWS):
        parser.error(f"no row is named {', '.join(sorted(unknown))}; choose from {', '.join(ROWS)}")
    # Thousands of sockets, in this process and in the servers that inherit its limit.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        return 0 if runner.run(measure(names)) else 1


if __name__ == "__main__":
    sys.exit(main())
