"""Chromium, and checks that any page can be put through."""

import shutil
from importlib.resources import files

from tests.support.services import find_program

CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Chromium logs each refusal and each dropped connection, and tests cause both on purpose.
EXPECTED = ("the server responded with a status of 4", "Response Status Error Code 4", "net::ERR_", "WebSocket conn")
DROPPED = ("htmx:afterRequest", "htmx:sendError", "htmx:sendAbort")


def find_chromium():
    """The headless shell if it is installed: it opens a page in a quarter of the whole browser's time."""
    return shutil.which("chromium-headless-shell") or find_program("chromium", "chromium")


def watch(page, problems):
    """Collect script errors, policy violations, server errors and missing assets."""

    def on_console(message):
        expected = any(part in message.text for part in EXPECTED + DROPPED)
        if message.type == "error" and not expected:
            problems.append(f"{page.url}: {message.text}")

    def on_response(response):
        if response.status == 404 and "/static/" in response.url:
            problems.append(f"{response.url} is missing")

    page.on("console", on_console)
    page.on("response", on_response)
    page.on("pageerror", lambda error: problems.append(f"{page.url}: {error}"))


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def accessibility_faults(page):
    """What axe-core rates serious or critical on the page as it stands."""
    page.evaluate(files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then(found => found.violations)")
    return [
        f"{violation['id']}: {node['html']} {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
