"""What a phone downloads, as Chromium counts it."""

from collections.abc import AsyncIterator
from pathlib import Path

from playwright.async_api import Request, async_playwright

from benchmarks.figures import Figure
from benchmarks.servers import Muster
from tests.support.browsers import CHROMIUM_FLAGS, find_chromium


async def weight(folder: Path) -> AsyncIterator[Figure]:
    """A player opens a room with a full page of log, in Russian, with nothing cached."""
    server = Muster(folder / "muster")
    [members] = server.seed(rooms=1, size=8, events=200)
    player = members[1]
    requests: list[Request] = []
    with server:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
            context = await browser.new_context(viewport={"width": 360, "height": 640}, locale="ru")
            await context.add_cookies([{"name": "sessionid", "value": player.session, "url": server.url}])
            page = await context.new_page()
            page.on("requestfinished", lambda request: requests.append(request))
            await page.goto(f"{server.url}/c/{player.campaign}/", wait_until="networkidle")
            await page.wait_for_selector("#room")
            sizes = [await request.sizes() for request in requests]
    total_kb = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1000
    found = f"{total_kb:.0f} KB in {len(sizes)} requests"
    measure = "A player's first page load, compressed, with fonts"
    yield Figure(measure, found, target="at most 300 KB", met=total_kb <= 300)
