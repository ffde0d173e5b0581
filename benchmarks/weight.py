"""What a phone downloads, as Chromium counts it."""

from collections.abc import AsyncIterator
from pathlib import Path

from playwright.async_api import Request, async_playwright

from benchmarks.figures import Figure
from benchmarks.servers import Muster
from tests.support.browsers import CHROMIUM_FLAGS
from tests.support.services import find_program


async def weight(folder: Path) -> AsyncIterator[Figure]:
    """A player opens a room with a full page of log, in Russian, with nothing cached."""
    server, requests = Muster(folder / "muster"), list[Request]()
    [[_, player, *_]] = server.seed(1, 8, 200)
    with server:
        async with async_playwright() as playwright:
            program = find_program("chromium", "chromium")
            browser = await playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
            context = await browser.new_context(viewport={"width": 360, "height": 640}, locale="ru")
            await context.add_cookies([{"name": "sessionid", "value": player.session, "url": server.url}])
            page = await context.new_page()
            page.on("requestfinished", lambda request: requests.append(request))
            await page.goto(f"{server.url}/c/{player.campaign}/", wait_until="networkidle")
            await page.wait_for_selector("#room")
            sizes = [await request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1000
    found = f"{total:.0f} KB in {len(sizes)} requests"
    yield Figure("A player's first page load, compressed, with fonts", found, "at most 300 KB", total <= 300)
