import os
from contextlib import ExitStack, contextmanager

import polib
import pytest
from django.core.cache import cache
from django.utils import translation
from playwright.sync_api import expect, sync_playwright

from tests.support.browsers import CHROMIUM_FLAGS, find_chromium, watch
from tests.support.servers import ROOT, Server
from tests.support.services import NotInstalled, PostgreSQL, Redis, new_database, throwaway

STORAGE_FIXTURES = {"db", "transactional_db", "server", "new_server"}
# Tests with these bring their own services or are about the page, so a second run would show nothing new.
ONE_RUN_FIXTURES = {"postgresql", "redis", "browser"}
CATALOGUE = ROOT / "locale/ru/LC_MESSAGES/django.po"
PATIENCE_MS = 15_000


def pytest_configure():
    # `make test` has done this, but a bare `pytest` in a fresh clone would meet no Russian.
    compiled = CATALOGUE.with_suffix(".mo")
    if not compiled.exists() or compiled.stat().st_mtime < CATALOGUE.stat().st_mtime:
        polib.pofile(CATALOGUE).save_as_mofile(compiled)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(item.fixturenames)
        if "browser" in fixtures:
            item.add_marker("browser")
        if (fixtures & STORAGE_FIXTURES or item.get_closest_marker("django_db")) and not fixtures & ONE_RUN_FIXTURES:
            item.add_marker("storage")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A test whose program is not installed is skipped, and under CI a skip is a failure."""
    report = yield
    if call.excinfo and call.excinfo.errisinstance(NotInstalled):
        report.outcome, report.longrepr = "skipped", (str(item.path), item.location[1], str(call.excinfo.value))
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped under CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _nothing_left_over():
    """Forget the last test's rate limits, and the language of its last request."""
    cache.clear()
    translation.deactivate()


@contextmanager
def _serving(folder, **options):
    with ExitStack() as stack:
        if "DATABASE_URL" not in options and (url := os.environ.get("DATABASE_URL")):
            options["DATABASE_URL"] = stack.enter_context(new_database(url))
        server = Server(folder, **options)
        stack.callback(server.close)
        yield server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One running server for all tests. A test that stops it starts it again."""
    with _serving(tmp_path_factory.mktemp("server")) as server:
        yield server.start()


@pytest.fixture
def new_server(tmp_path_factory):
    """Make a server for this test alone: `new_server(workers=1, start=True, ENVIRONMENT_VARIABLE="…")`."""
    with ExitStack() as stack:

        def make(start=True, **options):
            server = stack.enter_context(_serving(tmp_path_factory.mktemp("server"), **options))
            return server.start() if start else server

        yield make


@pytest.fixture
def postgresql():
    with throwaway(PostgreSQL) as service:
        yield service


@pytest.fixture
def redis():
    with throwaway(Redis) as service:
        yield service


# Not for the session: while Playwright runs, its event loop bars the ORM and async tests from this thread.
@pytest.fixture(scope="module")
def browser():
    chromium = find_chromium()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def new_page(browser, server):
    """Open a page in a browser of its own. Script errors and policy violations fail the test."""
    problems = []
    with ExitStack() as stack:

        def make(width=1440, language="ru", *, account=None, at=server, height=None, dark=False, **options):
            phone = width < 700
            context = browser.new_context(
                base_url=at.url,
                viewport={"width": width, "height": height or (640 if phone else 900)},
                locale=language,
                has_touch=phone,
                color_scheme="dark" if dark else "light",
                **options,
            )
            stack.callback(context.close)
            context.set_default_timeout(PATIENCE_MS)
            # A browser allows this after a tap without asking. The headless shell does not.
            context.grant_permissions(["clipboard-write"])
            if account:
                context.add_cookies([{"name": k, "value": v, "url": at.url} for k, v in account.cookies.items()])
            page = context.new_page()
            watch(page, problems)
            return page

        yield make
    assert problems == []
