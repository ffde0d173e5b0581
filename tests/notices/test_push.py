"""Web Push, read as a browser would read it."""

import re
from base64 import urlsafe_b64decode

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from campaigns.actions import talk
from notices.models import Channel
from notices.transports.web import client as real_client
from tests.support.stand_ins import Subscription

ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"


def subscribe(person, browser, **changed):
    return person.client.post("/notices/browser/", browser.fields | changed, headers={"User-Agent": ANDROID})


def whisper(party, text="Засада"):
    return party.gm.do(talk.post, text, to=[party.anna.seat]).events[0].seq


def test_a_push_is_decrypted_by_another_implementation_and_signed_by_the_pages_key(party, services, clock):
    browser = Subscription()
    subscribe(party.anna, browser)
    page = party.anna.client.get("/notices/")
    assert "Chrome, Android" in page.text
    assert "not-a-real-browser" not in page.text
    seq = whisper(party)
    clock.run()

    [push] = services.taken
    assert browser.read(push) == {
        "title": "Перевал · Грач: gm whispers to you",
        "body": "Засада",
        "url": f"http://testserver/c/{party.id}/?at={seq}",
    }
    assert push.path == "/fcm/send/not-a-real-browser"
    assert push.headers["content-encoding"] == "aes128gcm"
    assert int(push.headers["ttl"]) > 0
    token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", push.headers["authorization"]).groups()
    assert key == page.context["push_key"]
    public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(key + "=="))
    claims = jwt.decode(token, public, ["ES256"], audience="https://fcm.googleapis.com")
    assert claims["sub"] == "mailto:muster@testserver"


def test_the_longest_notices_fit_in_a_push(party, services, clock):
    subscribe(party.anna, Subscription())
    party.gm.set("table", {"name": "🔥" * 80})
    party.gm.set(party.anna.sheet, {"name": "🔥" * 60})
    for _ in range(12):
        whisper(party, "🔥" * 1000)
    clock.run()
    assert len(services.taken) == 1


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_forgotten_until_the_browser_makes_another(party, services, clock, status):
    subscribe(party.anna, Subscription())
    services.failures = [(status, {}, {})]
    whisper(party)
    clock.run()
    assert list(Channel.objects.values_list("state", "address", "details")) == [("dead", "", {})]
    subscribe(party.anna, Subscription())
    assert Channel.objects.get().state == "on"


def test_no_redirect_is_followed_and_every_call_has_a_timeout():
    assert not real_client().follow_redirects
    assert None not in real_client().timeout.as_dict().values()


def test_a_browser_belongs_to_whoever_subscribed_in_it_last(party):
    browser = Subscription()
    for person in (party.anna, party.boris, party.boris):
        subscribe(person, browser)
    assert Channel.objects.get().user == party.boris.user


def test_only_the_browser_makers_hosts_and_real_keys_are_accepted(party, services):
    refused = [
        {"endpoint": "https://push.example/x"},
        {"endpoint": "http://fcm.googleapis.com/x"},
        {"endpoint": "https://fcm.googleapis.com.push.example/x"},
        {"endpoint": "https://fcm.googleapis.com@push.example/x"},
        {"endpoint": "https://push.example/.push.apple.com/x"},
        {"endpoint": "https://fcm.googleapis.com:8443/x"},
        {"endpoint": ""},
        {"p256dh": "AAAA"},
        {"p256dh": "ключ"},
        {"auth": "AAAA"},
        {"auth": "A" * 22 + "\0"},
    ]
    assert {subscribe(party.anna, Subscription(), **changed).status_code for changed in refused} == {400}
    for host in ("updates.push.services.mozilla.com", "web.push.apple.com", "wns2-par02p.notify.windows.com"):
        assert subscribe(party.anna, Subscription(f"https://{host}/w/?token=a%2Bb")).status_code == 302
    assert Channel.objects.count() == 3
    assert services.tried == []
