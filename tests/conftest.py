"""Fixtures for every folder. Each pytest worker has its own database, server, browser and ports."""

import os
from contextlib import ExitStack
from dataclasses import replace

import polib
import pytest
from django.contrib.contenttypes.management import create_contenttypes
from django.core.cache import cache
from django.db.models.signals import post_migrate
from django.utils import translation
from playwright.sync_api import expect, sync_playwright

from accounts.models import User
from tests.support.browsers import CHROMIUM_FLAGS, collect_problems, find_chromium, sign_in
from tests.support.project import ROOT
from tests.support.servers import PASSWORD, unstarted_server
from tests.support.services import NotInstalled, Redis, UnsyncedPostgreSQL, throwaway

pytest.register_assert_rewrite("tests.campaigns.live.play")

SERVER_FIXTURES = {"server", "new_server"}
STORAGE_FIXTURES = {"db", "transactional_db", *SERVER_FIXTURES}
SERVICE_FIXTURES = {"postgresql", "redis"}
CATALOGUE = ROOT / "locale/ru/LC_MESSAGES/django.po"
PATIENCE_MS = 15_000
WIDEST_PHONE = 699


def pytest_configure():
    # `make test` has done this, but a bare `pytest` in a fresh clone would meet no Russian.
    compiled = CATALOGUE.with_suffix(".mo")
    if not compiled.exists() or compiled.stat().st_mtime < CATALOGUE.stat().st_mtime:
        polib.pofile(CATALOGUE).save_as_mofile(compiled)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for marker in _markers_for(item):
            item.add_marker(marker)


def _markers_for(item):
    """A test's fixtures say what it needs. The markers are described in pyproject.toml."""
    fixtures = set(item.fixturenames)
    if fixtures & SERVER_FIXTURES:
        yield "server"
    if fixtures & SERVICE_FIXTURES:
        yield "service"
    if "browser" in fixtures:
        yield "browser"
    uses_storage = fixtures & STORAGE_FIXTURES or item.get_closest_marker("django_db")
    # These bring their own services or are about the page, so a run on PostgreSQL would show nothing new.
    runs_once = fixtures & SERVICE_FIXTURES or "browser" in fixtures
    if uses_storage and not runs_once:
        yield "storage"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A test whose program is not installed is skipped, and under CI a skip is a failure."""
    report = yield
    if call.excinfo and call.excinfo.errisinstance(NotInstalled):
        line = item.location[1]
        report.outcome = "skipped"
        report.longrepr = (str(item.path), line, str(call.excinfo.value))
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped under CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def _no_permission_rows():
    """Django would write its permissions and content types again after every test. Muster reads neither."""
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
    post_migrate.disconnect(create_contenttypes)


@pytest.fixture(autouse=True)
def _nothing_left_over():
    """Forget the last test's rate limits, and the language of its last request."""
    cache.clear()
    translation.deactivate()


@pytest.fixture
def set_quotas(settings):
    def change(**quotas):
        settings.QUOTAS = replace(settings.QUOTAS, **quotas)

    return change


@pytest.fixture
def volkov(db):
    """A user who can sign in with `PASSWORD`."""
    return User.objects.create_user("Волков", PASSWORD)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One running server for all of a worker's tests. A test that stops it starts it again."""
    with unstarted_server(tmp_path_factory.mktemp("server")) as server:
        yield server.start()


@pytest.fixture
def new_server(tmp_path_factory):
    """Make a server for this test alone: `new_server(workers=1, start=True, ENVIRONMENT_VARIABLE="…")`."""
    with ExitStack() as stack:

        def make(start=True, **options):
            folder = tmp_path_factory.mktemp("server")
            server = stack.enter_context(unstarted_server(folder, **options))
            if start:
                server.start()
            return server

        yield make


@pytest.fixture
def postgresql():
    with throwaway(UnsyncedPostgreSQL) as service:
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
    """Open a page with cookies and a cache of its own. Script errors and policy violations fail the test."""
    problems = []
    with ExitStack() as stack:

        def make(width=1440, language="ru", *, account=None, at=server, height=None, dark=False, **options):
            is_phone = width <= WIDEST_PHONE
            usual_height = 640 if is_phone else 900
            context = browser.new_context(
                base_url=at.url,
                viewport={"width": width, "height": height or usual_height},
                locale=language,
                has_touch=is_phone,
                color_scheme="dark" if dark else "light",
                **options,
            )
            stack.callback(context.close)
            context.set_default_timeout(PATIENCE_MS)
            # A browser allows this after a tap without asking. The headless shell does not.
            context.grant_permissions(["clipboard-write"])
            if account:
                sign_in(context, at, account)
            page = context.new_page()
            collect_problems(page, problems)
            return page

        yield make
    assert problems == []
