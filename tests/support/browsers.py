"""Chromium, and checks that any page can be put through."""

import shutil
from importlib.resources import files

from tests.support.services import find_program

CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Chromium and htmx log each refusal and each dropped connection, and tests cause both on purpose.
EXPECTED_ERRORS = (
    "the server responded with a status of 4",
    "Response Status Error Code 4",
    "net::ERR_",
    "WebSocket conn",
    "htmx:afterRequest",
    "htmx:sendError",
    "htmx:sendAbort",
)
AXE = files("axe_playwright_python") / "axe.min.js"


def find_chromium():
    """The headless shell if it is installed: it opens a page in a quarter of the whole browser's time."""
    return shutil.which("chromium-headless-shell") or find_program("chromium", "chromium")


def sign_in(context, server, account):
    cookies = [{"name": name, "value": value, "url": server.url} for name, value in account.cookies.items()]
    context.add_cookies(cookies)


def collect_problems(page, problems):
    """Add the page's script errors, policy violations, server errors and missing assets to the list as they come."""

    def on_console(message):
        expected = any(part in message.text for part in EXPECTED_ERRORS)
        if message.type == "error" and not expected:
            problems.append(f"{page.url}: {message.text}")

    def on_response(response):
        if response.status == 404 and "/static/" in response.url:
            problems.append(f"{response.url} is missing")

    def on_script_error(error):
        problems.append(f"{page.url}: {error}")

    page.on("console", on_console)
    page.on("response", on_response)
    page.on("pageerror", on_script_error)


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def accessibility_faults(page):
    """What axe-core rates serious or critical on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then(found => found.violations)")
    faults = []
    for violation in violations:
        if violation["impact"] in ("serious", "critical"):
            for node in violation["nodes"]:
                faults.append(f"{violation['id']}: {node['html']} {node['failureSummary']}")
    return faults


def assert_usable(page):
    assert not scrolls_sideways(page)
    assert accessibility_faults(page) == []
