"""Muster overrides two private methods of its libraries. These tests fail if a library stops calling one."""

import inspect

import pytest
from allauth.account.adapter import DefaultAccountAdapter
from channels.layers import InMemoryChannelLayer

from accounts.adapter import AccountAdapter
from muster.layers import MemoryLayer


@pytest.mark.parametrize(
    ("ours", "upstream", "name"),
    [
        (AccountAdapter, DefaultAccountAdapter, "_get_login_attempts_cache_key"),
        (MemoryLayer, InMemoryChannelLayer, "_clean_expired"),
    ],
)
def test_the_library_still_has_the_method_with_the_same_parameters(ours, upstream, name):
    our_parameters = inspect.signature(vars(ours)[name]).parameters
    upstream_parameters = inspect.signature(getattr(upstream, name)).parameters
    assert list(our_parameters) == list(upstream_parameters)


def test_allauth_counts_wrong_passwords_under_our_key(client, db, monkeypatch):
    logins = []

    def record_login(adapter, request, **credentials):
        logins.append(credentials["username"])
        return "key"

    monkeypatch.setattr(AccountAdapter, "_get_login_attempts_cache_key", record_login)
    client.post("/account/login/", {"login": "Anna", "password": "guess"})
    assert set(logins) == {"anna"}


async def test_the_memory_layer_looks_for_expired_messages_once_for_many_sends(monkeypatch):
    scans = []
    monkeypatch.setattr(InMemoryChannelLayer, "_clean_expired", lambda layer: scans.append(layer))
    monkeypatch.setattr(MemoryLayer, "seconds_between_scans", 3600)
    layer = MemoryLayer()
    for _ in range(5):
        await layer.group_send("room.one", {"type": "room.moved"})
    assert scans == [layer]
