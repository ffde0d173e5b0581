"""Every route with a value that a database cannot take, in each of its fields in turn."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

import pytest
from django.db import connection, transaction

from campaigns.state import snapshot
from tests.campaigns.views.stage import Stage, signed_in
from tests.support.routes import ROUTES

pytestmark = pytest.mark.sweep

NUMBERED = ("$seq", "$secret", "$post", "$awaiting", "$moment", "$token", "$user", "$channel")


def with_value(route, odd):
    """The route's request, once for each field, query parameter and number in its path."""
    for name in route.body.keys() - {"file"}:
        yield replace(route, body=route.body | {name: odd})
    path, _, query = route.address.partition("?")
    parameters = dict(parse_qsl(query))
    for name in parameters:
        yield replace(route, address=f"{path}?{urlencode(parameters | {name: odd}, safe='$')}")
    for name in NUMBERED:
        if name in path and isinstance(odd, int):
            yield replace(route, address=route.address.replace(name, str(odd)))


@pytest.mark.parametrize("odd", ["a\x00b", 10**30, -(10**30)], ids=["nul", "huge", "hugely negative"])
def test_no_route_fails_on_it(transactional_db, odd, monkeypatch, settings):
    settings.RATE_LIMITS = False
    # A download or an import gives its connection back to the pool, which would end the transaction below.
    monkeypatch.setattr(connection, "close", lambda: None)
    stage = Stage()
    requests = [request for route in ROUTES for request in with_value(route, odd)]
    failed = []
    for request in requests:
        with transaction.atomic():
            client = signed_in(stage.callers["gm"], raise_request_exception=False)
            if stage.ask(client, request).status_code >= 500:
                failed.append(f"{request} {request.body}")
            transaction.set_rollback(True)
        # A cached room must not outlive the writes that were taken back.
        snapshot._cache.clear()
    assert len(requests) > 100
    assert failed == []
