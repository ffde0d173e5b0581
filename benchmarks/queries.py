"""The one target that is a test and not a timing."""

import asyncio
import sys
from collections.abc import AsyncIterator
from pathlib import Path

from benchmarks.figures import Figure

TEST = "tests/campaigns/rendering/test_queries.py"


async def queries(folder: Path) -> AsyncIterator[Figure]:
    run = await asyncio.create_subprocess_exec(sys.executable, "-m", "pytest", TEST, stdout=asyncio.subprocess.DEVNULL)
    passed = await run.wait() == 0
    result = "passes" if passed else "fails"
    found = f"`{TEST}` {result}"
    yield Figure("Queries for a move, a room and the GM's table", found, target="do not grow", met=passed)
