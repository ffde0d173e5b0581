import runpy

import pytest

import muster.settings
from muster.public_url import origin_of


@pytest.mark.parametrize(
    ("given", "origin", "host"),
    [
        ("https://Пример.РФ/", "https://xn--e1afmkfd.xn--p1ai", "xn--e1afmkfd.xn--p1ai"),
        (" HTTPS://Host.example:443\r", "https://host.example", "host.example"),
        ("http://host.example:80", "http://host.example", "host.example"),
        ("http://host.example:443", "http://host.example:443", "host.example"),
        ("https://[2001:db8::1]:8443", "https://[2001:db8::1]:8443", "[2001:db8::1]"),
    ],
)
def test_the_public_address_is_kept_as_a_browser_sends_it(monkeypatch, given, origin, host):
    monkeypatch.setenv("MUSTER_PUBLIC_URL", given)
    loaded = runpy.run_path(muster.settings.__file__)
    assert loaded["PUBLIC_URL"] == origin
    assert loaded["CSRF_TRUSTED_ORIGINS"] == [origin]
    assert host in loaded["ALLOWED_HOSTS"]


@pytest.mark.parametrize(
    "given",
    ["host.example", "ftp://host", "https://host/muster", "https://host:abc", "https://a..b", "https://me@host"],
)
def test_what_is_not_a_scheme_and_a_host_has_no_origin(given):
    assert origin_of(given) == ""
