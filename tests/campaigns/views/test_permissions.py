"""Every route against every role."""

import pytest
from django.db import connection, transaction

from campaigns.models import Campaign, Decision, Invite, Seat
from campaigns.state import snapshot
from library.models import Rulebook
from sheets.models import Sheet
from tests.campaigns.views.stage import Stage, signed_in
from tests.support.routes import ANYONE, MEMBERS, ROUTES, unlisted

pytestmark = pytest.mark.sweep


def stored():
    return [
        list(model.objects.order_by("pk").values()) for model in (Campaign, Seat, Invite, Sheet, Decision, Rulebook)
    ]


def verdict(response):
    if response.status_code == 401 or response.get("Location", "").startswith("/account/login/?next="):
        return "sign in"
    return "done" if response.status_code < 400 else response.status_code


def expected(route, role):
    if role in route.allowed:
        return {"done"}
    if "$picture" in route.address:
        return {404}
    if role == "anonymous":
        return {"sign in", 404} if route.address.startswith("/library/") else {"sign in"}
    if route.address.startswith("/host/"):
        return {404}
    # A secret, or what is somebody else's own, may not be there at all for a member either.
    unseen = any(name in repr(route) for name in ("$secret", "$book", "$token", "$channel"))
    return {404} if role not in MEMBERS else {403, 404} if unseen else {403}


@pytest.fixture
def stage(transactional_db):
    return Stage()


def test_every_route_is_listed():
    assert unlisted() == []


@pytest.mark.parametrize("role", sorted(ANYONE))
def test_a_role_gets_what_it_may_and_a_refusal_or_a_read_changes_nothing(stage, role, monkeypatch):
    # A download or an import gives its connection back to the pool, which would end the transaction below.
    monkeypatch.setattr(connection, "close", lambda: None)
    client, before, wrong = signed_in(stage.callers[role]), stored(), []
    cookies = client.cookies.output(attrs=[], header="", sep=";")
    for route in ROUTES:
        client.cookies.clear()
        client.cookies.load(cookies)
        with transaction.atomic():
            found, changed = verdict(stage.ask(client, route)), stored() != before
            transaction.set_rollback(True)
        # A cached room must not outlive the writes that were taken back.
        snapshot._cache.clear()
        if found not in expected(route, role) or (changed and (found != "done" or route.method == "GET")):
            wrong.append(f"{route} {route.body}: {found}{', and it wrote' * changed}")
    assert not wrong, "\n".join(wrong)


def test_no_page_takes_a_write_without_its_csrf_token(stage):
    client, before = signed_in(stage.callers["gm"], enforce_csrf_checks=True), stored()
    writes = [route for route in ROUTES if route.method != "GET" and not route.api]
    assert [str(route) for route in writes if stage.ask(client, route).status_code != 403] == []
    assert stored() == before


def test_no_write_is_done_by_a_get(stage):
    client, before = signed_in(stage.callers["gm"]), stored()
    for route in ROUTES:
        if route.method != "GET" and not route.api:
            assert client.get(*route.filled(stage.ids)).status_code < 500, route
            assert stored() == before, route
