import time

import pytest

from accounts.limits import allow
from tests.support.servers import PASSWORD, submit


def test_a_limit_counts_one_key_in_one_bucket_for_a_minute(settings, monkeypatch):
    settings.RATE_LIMITS = True
    assert [allow("write", "1", 2) for _ in range(3)] == [True, True, False]
    assert allow("write", "2", 2)
    assert allow("invite", "1", 2)
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    assert allow("write", "1", 2)


def test_limits_can_be_switched_off(settings):
    settings.RATE_LIMITS = False
    assert all(allow("write", "1", 2) for _ in range(5))


@pytest.fixture
def limited(new_server):
    return new_server(MUSTER_RATE_LIMITS="on")


def visitor(server, address="127.0.0.1"):
    """A client as a proxy on loopback would present it."""
    client = server.client(headers={"X-Forwarded-For": address})
    client.get("/account/login/")
    return client


def test_wrong_passwords_lock_one_login_at_one_address_only(limited):
    gm, player = limited.account(), limited.account()
    guesser = visitor(limited)
    for _ in range(70):
        submit(guesser, "/account/login/", login=gm.login, password="guess")

    assert "Too many wrong" in submit(guesser, "/account/login/", login=gm.login.upper(), password=PASSWORD).text
    assert submit(visitor(limited), "/account/login/", login=player.login, password=PASSWORD).is_redirect
    assert submit(visitor(limited, "127.0.0.2"), "/account/login/", login=gm.login, password=PASSWORD).is_redirect


def test_a_flood_of_sign_ups_is_refused_while_signing_in_goes_on(limited):
    player = limited.account()
    answers = [submit(visitor(limited), "/account/signup/", username="x") for _ in range(30)]
    assert [answer.status_code for answer in answers[-2:]] == [200, 429]
    assert "Wait a minute" in answers[-1].text
    assert submit(visitor(limited), "/account/login/", login=player.login, password=PASSWORD).is_redirect


def test_one_browser_flooding_sign_ups_spares_its_neighbour(limited):
    flooder = visitor(limited)
    answers = [submit(flooder, "/account/signup/", username="x").status_code for _ in range(40)]
    assert answers == [200] * 10 + [429] * 30
    fields = {"username": "vera", "password1": PASSWORD, "password2": PASSWORD}
    assert submit(visitor(limited), "/account/signup/", **fields).is_redirect
